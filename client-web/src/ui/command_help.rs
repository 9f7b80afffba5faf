//! The answer to a typed `help` or `?`.

use shared::engine::Help;
use yew::prelude::*;

pub fn help_table(rows: &[Help]) -> Html {
    html! {
        <dl class="help">
            for row in rows {
                <dt><code>{&row.usage}</code></dt>
                <dd>{&row.meaning} if let Some(example) = row.example { <code>{example}</code> }</dd>
            }
        </dl>
    }
}
