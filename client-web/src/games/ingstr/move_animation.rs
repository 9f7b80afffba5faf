//! Shows a move happening: tiles are measured before the field is redrawn, and then flown from where they were.

use std::collections::HashMap;

use gloo_utils::{body, window};
use serde_json::json;
use wasm_bindgen::JsCast;
use web_sys::{DomRect, HtmlElement};

use super::tiles::TileEffect;
use crate::browser::{animation, find, find_all};

const MOVE_MS: u32 = 480;
const CLAIM_MS: u32 = 900;
/// How far apart a claimed word's tiles land, so that it stays readable on the way.
const LANDING_GAP: f64 = 16.0;

pub struct MoveAnimation {
    /// By tile id: a copy of the tile, and where it was on the screen.
    before: HashMap<usize, (HtmlElement, DomRect)>,
    scrolled: f64,
    effects: Vec<TileEffect>,
}

impl MoveAnimation {
    /// Call while the page still shows the old field. `None` if the player wants no motion.
    pub fn prepare(effects: Vec<TileEffect>) -> Option<Self> {
        let measure = |(id, tile): (usize, HtmlElement)| {
            Some((id, (tile.clone_node_with_deep(true).ok()?.unchecked_into(), tile.get_bounding_client_rect())))
        };
        animation::is_wanted().then(|| Self {
            before: tiles().filter_map(measure).collect(),
            scrolled: scroll(),
            effects,
        })
    }

    /// Call once it shows the new one.
    pub fn play(self) {
        for (id, tile) in tiles() {
            let Some((_, from)) = self.before.get(&id) else { continue };
            let to = tile.get_bounding_client_rect();
            let (x, y) = (from.x() - to.x(), from.y() + self.scrolled - to.y() - scroll());
            if x.hypot(y) > 1.0 {
                // Tiles that cross in a flip pass above and below each other.
                let arc = (x / 6.0).clamp(-22.0, 22.0);
                let (half_x, half_y) = (x / 2.0, y / 2.0 + arc);
                let path = [format!("{x}px {y}px"), format!("{half_x}px {half_y}px"), "0 0".to_owned()];
                let frames = json!({ "translate": path, "zIndex": [2, 2] });
                animation::animate(&tile, &frames, MOVE_MS);
            }
        }
        for effect in &self.effects {
            match effect {
                TileEffect::Missed { string } => shake(*string),
                TileEffect::Claimed { seat, tiles } => {
                    let Some(player) = find(&format!("[data-seat='{seat}'] .score")) else { continue };
                    for (order, (copy, from)) in (0..).zip(tiles.iter().filter_map(|tile| self.before.get(&tile.id))) {
                        fly(
                            copy,
                            from,
                            &player.get_bounding_client_rect(),
                            f64::from(order - tiles.len() as i32) * LANDING_GAP,
                        );
                    }
                }
            }
        }
    }
}

fn tiles() -> impl Iterator<Item = (usize, HtmlElement)> {
    find_all(".strings [data-tile]")
        .into_iter()
        .filter_map(|tile| Some((tile.get_attribute("data-tile")?.parse().ok()?, tile)))
}

fn scroll() -> f64 {
    window().scroll_y().unwrap_or_default()
}

fn shake(string: usize) {
    if let Some(strand) = find(&format!(".strand[data-string='{string}']")) {
        animation::animate(&strand, &json!({ "translate": ["0", "-9px", "8px", "-6px", "4px", "0"] }), MOVE_MS);
    }
}

fn fly(copy: &HtmlElement, from: &DomRect, to: &DomRect, shift: f64) {
    copy.set_class_name("tile flying");
    copy.set_attribute("aria-hidden", "true").ok();
    animation::set_pixels(
        copy,
        &[("left", from.x()), ("top", from.y()), ("width", from.width()), ("height", from.height())],
    );
    body().append_child(copy).ok();
    let (x, y) = (to.x() + shift - from.x(), to.y() - from.y());
    let frames = json!({
        "offset": [0, 0.25],
        "translate": ["0 0", "0 -16px", format!("{x}px {y}px")],
        "scale": [1, 1.15, 0.4],
        "opacity": [1, 1, 0.3],
    });
    animation::remove_after(&animation::animate(copy, &frames, CLAIM_MS), copy.clone());
}
