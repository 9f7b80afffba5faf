//! The part of Fluent that the message files use: text, variables, and a choice by a variable's value or plural form.
//!
//! fluent-bundle does all of Fluent, and would be a tenth of the page's size.

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

use super::{Arg, Messages};

pub(super) fn read(file: &'static str) -> Messages {
    let mut messages = Messages::new();
    for entry in parser::parse_runtime(file).unwrap_or_else(|(readable, _)| readable).body {
        if let Entry::Message(message) = entry
            && let Some(pattern) = message.value
        {
            messages.insert(message.id.name, pattern);
        }
    }
    messages
}

pub(super) fn write(pattern: &Pattern<&str>, code: &str, args: &[(&str, Arg)], text: &mut String) {
    let value = |expression: &InlineExpression<&str>| match expression {
        InlineExpression::VariableReference { id } => {
            args.iter().find(|(name, _)| *name == id.name).map(|(_, value)| value.clone())
        }
        InlineExpression::StringLiteral { value } => Some(Arg::from(*value)),
        _ => None,
    };
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => text.push_str(value),
            PatternElement::Placeable { expression: Expression::Inline(inline) } => match value(inline) {
                Some(Arg::Number(number)) => text.push_str(&number.to_string()),
                // Isolated, a right-to-left name cannot reorder the sentence around it.
                Some(Arg::Text(value)) if value.chars().any(is_right_to_left) => {
                    text.extend(["\u{2068}", &value, "\u{2069}"])
                }
                Some(Arg::Text(value)) => text.push_str(&value),
                None => text.push('?'),
            },
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let keys = match value(selector) {
                    Some(Arg::Number(number)) => vec![number.to_string(), plural_form(code, number)],
                    Some(Arg::Text(value)) => vec![value],
                    None => Vec::new(),
                };
                let matching = variants.iter().find(|variant| {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = variant.key;
                    keys.iter().any(|wanted| wanted == key)
                });
                if let Some(variant) = matching.or_else(|| variants.iter().find(|variant| variant.default)) {
                    write(&variant.value, code, args, text);
                }
            }
        }
    }
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

/// `one`, `few`, `other` and so on, by CLDR's rules.
#[cfg(not(target_family = "wasm"))]
fn plural_form(code: &str, number: u64) -> String {
    use intl_pluralrules::{PluralRuleType, PluralRules};
    let language = code.split('-').next().and_then(|code| code.parse::<unic_langid::LanguageIdentifier>().ok());
    let rules = language.and_then(|language| PluralRules::create(language, PluralRuleType::CARDINAL).ok());
    rules.and_then(|rules| rules.select(number).ok()).map(|form| format!("{form:?}").to_lowercase()).unwrap_or_default()
}

#[cfg(target_family = "wasm")]
fn plural_form(code: &str, number: u64) -> String {
    use js_sys::{Array, Intl::PluralRules, Object};
    PluralRules::new(&Array::of1(&code.into()), &Object::new()).select(number as f64).into()
}
