//! The tab's title: the page's own, after the number of games that wait for this player.

use std::cell::RefCell;

use gloo_utils::document;
use yew::{hook, use_effect_with};

#[derive(Default)]
struct Title {
    page: String,
    waiting: usize,
}

thread_local! {
    static TITLE: RefCell<Title> = RefCell::default();
}

fn edit(change: impl FnOnce(&mut Title)) {
    TITLE.with_borrow_mut(|title| {
        change(title);
        let count = if title.waiting > 0 { format!("({}) ", title.waiting) } else { String::new() };
        document().set_title(&format!("{count}{}", if title.page.is_empty() { "ingstr" } else { &title.page }));
    });
}

pub fn set_waiting(games: usize) {
    edit(|title| title.waiting = games);
}

#[hook]
pub fn use_title(page: String) {
    use_effect_with(page, |page| edit(|title| title.page.clone_from(page)));
}
