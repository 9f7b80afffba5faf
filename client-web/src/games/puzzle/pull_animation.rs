//! Shows the answer to a pull: beads are measured before the board is redrawn, and then flown from where they were.

use serde_json::json;
use shared::games::puzzle::{Event, Pull};
use web_sys::HtmlElement;

use crate::browser::{animation, find, find_all};

/// `puzzle.css` waits this long before it shows the result.
const FLIGHT_MS: u32 = 1000;
const SETTLE_MS: u32 = 420;
const BEADS: &str = ".bead-face";
/// Between the letters of a slot, in pixels.
const LETTER_GAP: f64 = 2.0;

pub struct PullAnimation {
    event: Event,
    before: Vec<Spot>,
}

/// An element's centre and width, relative to the board, which may scroll as it gets shorter.
#[derive(Clone, Copy)]
struct Spot {
    x: f64,
    y: f64,
    width: f64,
}

impl Spot {
    fn of(element: &HtmlElement) -> Self {
        let own = element.get_bounding_client_rect();
        let top = find(".puzzle").map_or(0.0, |board| board.get_bounding_client_rect().y());
        Self { x: own.x() + own.width() / 2.0, y: own.y() + own.height() / 2.0 - top, width: own.width() }
    }

    /// The `translate` that puts an element here, if its own place is `home`.
    fn offset_from(self, home: Self) -> String {
        format!("{}px {}px", self.x - home.x, self.y - home.y)
    }
}

impl PullAnimation {
    /// Call while the page still shows the string as it was. `None` if the player wants no motion.
    pub fn prepare(event: &Event) -> Option<Self> {
        animation::is_wanted()
            .then(|| Self { event: event.clone(), before: find_all(BEADS).iter().map(Spot::of).collect() })
    }

    /// Call once it shows the new one.
    pub fn play(self) {
        match self.event {
            Event::WordPulled { pull, .. } if pull.high < self.before.len() => self.fly(pull),
            Event::OtherWord { low, high, .. } => jiggle(low, high, &["0 0", "0 -8px", "0 0", "0 -4px", "0 0"]),
            Event::PullMissed { low, high, .. } => jiggle(low, high, &["0", "-7px", "6px", "-4px", "3px", "0"]),
            _ => {}
        }
    }

    /// The word's letters line up above the string, in their order, and go on to their slot. The rest close up.
    fn fly(&self, pull: Pull) {
        let (taken, left) = pull.split(&self.before);
        let letters = find_all(&format!("[data-slot='{}'] .slot-letter", pull.slot));
        let homes: Vec<Spot> = letters.iter().map(Spot::of).collect();
        let slot_middle = middle(&homes);
        // A word that winds round a bend has no middle of its own on the screen, and lines up over the whole string.
        let is_straight = taken.iter().all(|spot| (spot.y - taken[0].y).abs() < spot.width / 2.0);
        let above = if is_straight { middle(&taken) } else { Spot { y: self.before[0].y, ..middle(&self.before) } };

        for ((letter, home), from) in letters.iter().zip(homes).zip(taken) {
            let scale = from.width / (home.width + LETTER_GAP);
            let lined_up =
                Spot { x: above.x + (home.x - slot_middle.x) * scale, y: above.y - from.width * 1.4, ..from };
            let frames = json!({
                "offset": [0, 0.5, 0.8, 1],
                "translate": [from.offset_from(home), lined_up.offset_from(home), lined_up.offset_from(home), "0 0"],
                "scale": [scale, scale, scale, 1],
                "zIndex": [3, 3, 3, 3],
            });
            animation::animate(letter, &frames, FLIGHT_MS);
        }
        for (bead, from) in find_all(BEADS).iter().zip(left) {
            let home = Spot::of(bead);
            let start = from.offset_from(home);
            let scale = from.width / home.width;
            let frames = json!({
                "offset": [0, 0.45, 0.95, 1],
                "translate": [start, start, "0 0", "0 0"],
                "scale": [scale, scale, 1, 1],
            });
            animation::animate(bead, &frames, FLIGHT_MS);
        }
    }
}

fn middle(spots: &[Spot]) -> Spot {
    let mean = |part: fn(&Spot) -> f64| spots.iter().map(part).sum::<f64>() / spots.len() as f64;
    Spot { x: mean(|spot| spot.x), y: mean(|spot| spot.y), width: mean(|spot| spot.width) }
}

fn jiggle(low: usize, high: usize, path: &[&str]) {
    for face in find_all(BEADS).iter().take(high + 1).skip(low) {
        animation::animate(face, &json!({ "translate": path }), SETTLE_MS);
    }
}
