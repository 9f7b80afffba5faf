//! One language's messages, formatted by fluent-bundle.

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};

use super::Arg;

/// Fluent's numbers are `f64`, which would round anything larger.
const LARGEST_EXACT_NUMBER: u64 = 1 << f64::MANTISSA_DIGITS;

pub(super) struct Bundle(FluentBundle<FluentResource>);

impl Bundle {
    /// Skips entries with syntax errors. A test checks that the shipped files have none.
    pub fn new(code: &str, source: String) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        // Fluent would put isolation marks around every value, and so into refusals on the wire and the terminal.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable));
        Self(bundle)
    }

    pub fn format(&self, id: &str, args: &[(&str, Arg)]) -> Option<String> {
        let pattern = self.0.get_message(id)?.value()?;
        let args: FluentArgs<'_> = args.iter().map(|(name, arg)| (*name, fluent_value(arg))).collect();
        // Errors need no handling: Fluent writes the name of whatever is missing into the text.
        Some(self.0.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned())
    }
}

fn fluent_value(arg: &Arg) -> FluentValue<'_> {
    match arg {
        Arg::Number(number) if *number > LARGEST_EXACT_NUMBER => number.to_string().into(),
        Arg::Number(number) => (*number).into(),
        // Isolated, a right-to-left name cannot reorder the sentence around it.
        Arg::Text(text) if text.chars().any(is_right_to_left) => format!("\u{2068}{text}\u{2069}").into(),
        Arg::Text(text) => text.as_str().into(),
    }
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn format(source: &str, value: impl Into<Arg>) -> String {
        Bundle::new("en", source.to_owned()).format("test", &[("value", value.into())]).unwrap()
    }

    #[test]
    fn escapes_references_and_terms_are_resolved() {
        assert_eq!(format(r#"test = { $value }{"\u00A0"}s"#, 5_u64), "5\u{a0}s");
        assert_eq!(
            format("-game = ingStr\nplay = Play { -game }\ntest = { play }, { $value }", "Ada"),
            "Play ingStr, Ada"
        );
    }

    #[test]
    fn only_right_to_left_values_are_isolated() {
        assert_eq!(format("test = { $value } wins", "Ада"), "Ада wins");
        assert_eq!(format("test = { $value } wins", "שרה"), "\u{2068}שרה\u{2069} wins");
    }

    #[test]
    fn numbers_are_exact_and_not_grouped() {
        for number in [0, 86_400, LARGEST_EXACT_NUMBER, LARGEST_EXACT_NUMBER + 1, u64::MAX] {
            assert_eq!(format("test = { $value }.", number), format!("{number}."));
        }
    }
}
