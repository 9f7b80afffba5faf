//! From pointer and key events on the field to changes of [`Selection`].

use std::{cell::RefCell, rc::Rc};

use gloo_events::EventListener;
use gloo_utils::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

use super::{
    field::Props,
    selection::{Selection, Spot},
    tiles::runs_right_to_left,
};
use crate::browser::{self, animation};

/// A press that wanders less than this many pixels is a tap.
const DRAG_THRESHOLD: f64 = 10.0;

pub struct Gestures {
    pub on_tap: Callback<(Spot, MouseEvent)>,
    pub on_press: Callback<PointerEvent>,
    pub on_key: Callback<KeyboardEvent>,
    /// Where the keyboard last was.
    pub cursor: Option<Spot>,
    /// The string that is being dragged, and the element that follows the pointer with it.
    pub dragged: Option<usize>,
    pub drag_image: NodeRef,
}

struct Press {
    spot: Spot,
    origin: (i32, i32),
    is_down: bool,
    has_dragged: bool,
}

#[hook]
pub fn use_gestures(props: &Props) -> Gestures {
    let press = use_mut_ref(|| None::<Press>);
    let drag_image = use_node_ref();
    let cursor = use_state_eq(|| None);
    let dragged = use_state_eq(|| None);
    // On the document, since a drag may wander off the field and end anywhere.
    let drag =
        Drag { props: props.clone(), press: press.clone(), drag_image: drag_image.clone(), dragged: dragged.setter() };
    use_effect(move || {
        let listeners = ["pointermove", "pointerup", "pointercancel"].map(|name| {
            let drag = drag.clone();
            EventListener::new(&document(), name, move |event| drag.follow(event.unchecked_ref()))
        });
        move || drop(listeners)
    });

    let live = props.live;
    let pressed = press.clone();
    let on_press = Callback::from(move |event: PointerEvent| {
        let target = event.target_unchecked_into::<Element>().closest(".cell, .handle").ok().flatten();
        let spot = if live && event.button() == 0 { target.as_ref().and_then(spot_of) } else { None };
        *pressed.borrow_mut() = spot.map(|spot| Press {
            spot,
            origin: (event.client_x(), event.client_y()),
            is_down: true,
            has_dragged: false,
        });
    });
    let selection = props.selection;
    let on_select = props.on_select.clone();
    let on_tap = Callback::from(move |(spot, event): (Spot, MouseEvent)| {
        let by_keyboard = event.detail() == 0;
        if by_keyboard || !press.take().is_some_and(|press| press.has_dragged) {
            let selection = selection.tap(spot);
            on_select.emit(selection);
            if by_keyboard && selection.is_complete() {
                browser::focus(".tray-move");
            }
        }
    });
    let keyed = props.clone();
    let set_cursor = cursor.setter();
    let on_key = Callback::from(move |event: KeyboardEvent| {
        if let Some(spot) = handle_key(&keyed, &event) {
            event.prevent_default();
            set_cursor.set(Some(spot));
        }
    });
    Gestures { on_tap, on_press, on_key, cursor: *cursor, dragged: *dragged, drag_image }
}

#[derive(Clone)]
struct Drag {
    props: Props,
    press: Rc<RefCell<Option<Press>>>,
    drag_image: NodeRef,
    dragged: UseStateSetter<Option<usize>>,
}

impl Drag {
    fn follow(&self, event: &PointerEvent) {
        let mut press = self.press.borrow_mut();
        let Some(press) = press.as_mut().filter(|press| press.is_down) else { return };
        if event.type_() != "pointermove" {
            press.is_down = false;
            self.dragged.set(None);
            return;
        }
        let (x, y) = (event.client_x(), event.client_y());
        if !press.has_dragged && f64::from(x - press.origin.0).hypot(f64::from(y - press.origin.1)) < DRAG_THRESHOLD {
            return;
        }
        let under = document().element_from_point(x as f32, y as f32);
        let over = under.as_ref().and_then(spot_of);
        let is_whole = press.spot.letter.is_none();
        if is_whole && let Some(drag_image) = self.drag_image.cast::<HtmlElement>() {
            animation::set_pixels(&drag_image, &[("left", x.into()), ("top", y.into())]);
            self.dragged.set(Some(press.spot.string));
        }
        // Crossing the margin of its own string, between two rows, leaves a span as it is.
        let is_margin = |over: &Spot| !is_whole && over.string == press.spot.string && over.letter.is_none();
        let Some(over) = over.filter(|over| !is_margin(over) && (press.has_dragged || *over != press.spot)) else {
            return;
        };
        press.has_dragged = true;
        let tiles = self.props.field.strings().get(over.string).map_or(&[][..], Vec::as_slice);
        let length = tiles.len();
        let at_start = match over.letter {
            Some(letter) if 2 * letter + 1 != length => 2 * letter < length,
            _ => under.and_then(|under| under.closest(".cell, .strand").ok()?).is_some_and(|target| {
                let bounds = target.get_bounding_client_rect();
                (f64::from(x) < bounds.x() + bounds.width() / 2.0) != runs_right_to_left(tiles)
            }),
        };
        self.props.on_select.emit(Selection::drag(press.spot, over, at_start));
    }
}

fn spot_of(element: &Element) -> Option<Spot> {
    let number = |name: &str| element.closest(&format!("[{name}]")).ok()??.get_attribute(name)?.parse().ok();
    Some(Spot { string: number("data-string")?, letter: number("data-letter") })
}

/// Acts on a key, and returns where the keyboard is afterwards; or `None` if the key is not the field's.
fn handle_key(props: &Props, event: &KeyboardEvent) -> Option<Spot> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        return None;
    }
    let here = spot_of(&event.target_unchecked_into())?;
    let strings = props.field.strings();
    let string = here.string;
    let letter = here.letter.unwrap_or(0);
    let last = strings.get(string)?.len() - 1;
    let backwards = if runs_right_to_left(&strings[string]) { "ArrowRight" } else { "ArrowLeft" };
    let (to_string, to_letter) = match event.key().as_str() {
        key if key == backwards => (string, letter.saturating_sub(1)),
        "ArrowLeft" | "ArrowRight" => (string, last.min(letter + 1)),
        "Home" => (string, 0),
        "End" => (string, last),
        "ArrowUp" => (string.saturating_sub(1), 0),
        "ArrowDown" => ((string + 1).min(strings.len() - 1), 0),
        "Escape" => {
            props.on_select.emit(Selection::Nothing);
            return Some(here);
        }
        "Enter" if props.selection.is_complete() && here.letter.is_some() => {
            browser::focus(".tray-move");
            return Some(here);
        }
        _ => return None,
    };
    if event.shift_key() && to_string == string && last > 0 {
        props.on_select.emit(props.selection.extend(string, letter, to_letter));
    }
    browser::focus(&format!(".strand[data-string='{to_string}'] .cell:nth-child({})", to_letter + 1));
    Some(Spot { string: to_string, letter: Some(to_letter) })
}
