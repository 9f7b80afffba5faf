//! A row in a list of rooms or of puzzles.

use yew::prelude::*;

/// What it shows, whether it is a link or a button.
pub fn row_content(title: String, details: String, action: String) -> Html {
    html! { <><bdi>{title}</bdi><span class="hint">{details}</span><b>{action}</b></> }
}

/// A line may break only between details, and not inside a date.
pub fn join_details(details: impl IntoIterator<Item = Option<String>>) -> String {
    details.into_iter().flatten().map(|detail| detail.replace('-', "\u{2060}-\u{2060}")).collect::<Vec<_>>().join(" · ")
}
