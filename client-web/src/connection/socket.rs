//! One WebSocket. Dropping it closes it and silences its events.

use gloo_events::EventListener;
use shared::protocol::{ClientMessage, ServerMessage};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

pub enum Signal {
    Opened,
    Frame(ServerMessage),
    Closed,
}

pub struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    pub fn open(url: &str, on_signal: &Callback<Signal>) -> Option<Self> {
        let socket = WebSocket::new(url).ok()?;
        let listen = |name, read: fn(&web_sys::Event) -> Signal| {
            let on_signal = on_signal.clone();
            EventListener::new(&socket, name, move |event| on_signal.emit(read(event)))
        };
        let listeners =
            [listen("open", |_| Signal::Opened), listen("message", read_frame), listen("close", |_| Signal::Closed)];
        Some(Self { socket, _listeners: listeners })
    }

    pub fn is_open(&self) -> bool {
        self.socket.ready_state() == WebSocket::OPEN
    }

    /// Does nothing unless it is open.
    pub fn send(&self, message: &ClientMessage) {
        if let Some(text) = serde_json::to_string(message).ok().filter(|_| self.is_open()) {
            self.socket.send_with_str(&text).ok();
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close().ok();
    }
}

fn read_frame(event: &web_sys::Event) -> Signal {
    let text = event.unchecked_ref::<MessageEvent>().data().as_string();
    Signal::Frame(text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or(ServerMessage::Unknown))
}
