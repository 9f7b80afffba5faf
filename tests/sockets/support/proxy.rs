//! A loopback TCP proxy that can be cut, so that one node loses a service that the others keep.

use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
    sync::watch,
};

pub struct Proxy {
    pub port: u16,
    is_open: watch::Sender<bool>,
}

impl Proxy {
    pub async fn to(target_port: u16) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let port = listener.local_addr().unwrap().port();
        let (is_open, state) = watch::channel(true);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(forward(client, target_port, state.clone()));
            }
        });
        Self { port, is_open }
    }

    /// Cutting it ends its connections, and each new one at once.
    pub fn set_open(&self, is_open: bool) {
        self.is_open.send_replace(is_open);
    }
}

async fn forward(mut client: TcpStream, target_port: u16, mut is_open: watch::Receiver<bool>) {
    let Ok(mut target) = TcpStream::connect(("127.0.0.1", target_port)).await else { return };
    tokio::select! {
        biased;
        _ = is_open.wait_for(|is_open| !is_open) => {}
        _ = copy_bidirectional(&mut client, &mut target) => {}
    }
}
