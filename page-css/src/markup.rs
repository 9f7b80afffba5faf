//! The classes that a Rust file gives to its elements.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

pub struct Markup {
    pub path: PathBuf,
    pub classes: BTreeSet<String>,
}

impl Markup {
    /// Reads the string literals in each `class=` and `classes!`. A class that is named anywhere else is not seen.
    pub fn parse(path: &Path, source: &str) -> Self {
        let mut classes = BTreeSet::new();
        for opening in ["class=", "classes!"] {
            for (at, _) in source.match_indices(opening) {
                let literals = literals_in_first_item(&source[at + opening.len()..]);
                classes.extend(literals.iter().flat_map(|literal| literal.split_whitespace()).map(str::to_owned));
            }
        }
        Self { path: path.to_owned(), classes }
    }
}

/// `source` starts with a string literal or an opening bracket.
fn literals_in_first_item(source: &str) -> Vec<&str> {
    let mut literals = Vec::new();
    let mut depth = 0;
    for (index, piece) in source.split('"').enumerate() {
        let is_literal = index % 2 == 1;
        if is_literal {
            literals.push(piece);
            if depth == 0 {
                break;
            }
            continue;
        }
        for character in piece.chars() {
            match character {
                '(' | '{' => depth += 1,
                ')' | '}' => depth -= 1,
                _ => {}
            }
            if depth <= 0 {
                return literals;
            }
        }
    }
    literals
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn classes_are_read_from_attributes_and_from_the_macro() {
        let source = r#"
            let class = classes!("a", is_on.then_some("b"));
            html! { <p class="c d" id="no"><i class={if x { "e" } else { "f" }} title="no" /><b {class}>{"no"}</b></p> }
        "#;
        assert_eq!(Vec::from_iter(Markup::parse(Path::new("a.rs"), source).classes), ["a", "b", "c", "d", "e", "f"]);
    }
}
