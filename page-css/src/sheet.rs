//! One style sheet: lowered for the oldest supported browsers, with the names that it uses.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use lightningcss::{
    rules::{CssRule, CssRuleList},
    selector::{Component, Selector},
    stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet},
    targets::{Browsers, Targets},
    traits::ToCss,
};

pub struct Sheet {
    pub path: PathBuf,
    pub css: String,
    /// With their nesting resolved.
    pub selectors: Vec<SelectorClasses>,
    pub keyframes: Vec<String>,
}

pub struct SelectorClasses {
    pub text: String,
    /// The first class of each element that it describes. In `.clock.urgent .digits`, `urgent` only modifies `clock`.
    pub elements: BTreeSet<String>,
    pub modifiers: BTreeSet<String>,
}

impl Sheet {
    pub fn parse(path: &Path, source: &str) -> Result<Self, String> {
        let with_path = |error: String| format!("{}: {error}", path.display());
        let css = lower(source).map_err(with_path)?;
        let lowered =
            StyleSheet::parse(&css, ParserOptions::default()).map_err(|error| with_path(error.to_string()))?;
        let mut sheet = Self { path: path.to_owned(), css: css.clone(), selectors: Vec::new(), keyframes: Vec::new() };
        sheet.read_rules(&lowered.rules);
        Ok(sheet)
    }

    fn read_rules(&mut self, rules: &CssRuleList) {
        for rule in &rules.0 {
            match rule {
                CssRule::Style(style) => self.selectors.extend(style.selectors.0.iter().map(SelectorClasses::of)),
                CssRule::Keyframes(keyframes) => self.keyframes.push(text_of(&keyframes.name)),
                CssRule::Media(group) => self.read_rules(&group.rules),
                CssRule::Supports(group) => self.read_rules(&group.rules),
                CssRule::Container(group) => self.read_rules(&group.rules),
                CssRule::LayerBlock(group) => self.read_rules(&group.rules),
                _ => {}
            }
        }
    }
}

impl SelectorClasses {
    fn of(selector: &Selector) -> Self {
        let mut classes = Self { text: text_of(selector), elements: BTreeSet::new(), modifiers: BTreeSet::new() };
        classes.read(selector, false);
        classes
    }

    /// `is_named` says whether the element that `selector` ends on has been given a class already.
    fn read(&mut self, selector: &Selector, is_named: bool) {
        let last_element_first = selector.iter_raw_match_order().as_slice().split(Component::is_combinator);
        for (index, element) in last_element_first.enumerate() {
            let mut is_named = is_named && index == 0;
            for component in element {
                match component {
                    Component::Class(class) => {
                        let classes = if is_named { &mut self.modifiers } else { &mut self.elements };
                        classes.insert(class.0.to_string());
                        is_named = true;
                    }
                    Component::Is(inner) | Component::Where(inner) | Component::Any(_, inner) => {
                        self.read_all(inner, is_named)
                    }
                    Component::Negation(inner) => self.read_all(inner, true),
                    Component::Has(inner) => self.read_all(inner, false),
                    _ => {}
                }
            }
        }
    }

    fn read_all(&mut self, selectors: &[Selector], is_named: bool) {
        for selector in selectors {
            self.read(selector, is_named);
        }
    }
}

fn text_of(value: &impl ToCss) -> String {
    value.to_css_string(PrinterOptions::default()).expect("it has been printed once already")
}

/// The README states these too.
fn oldest_browsers() -> Targets {
    let version = |major: u32| Some(major << 16);
    Browsers {
        chrome: version(119),
        firefox: version(121),
        safari: version(17),
        ios_saf: version(17),
        ..Browsers::default()
    }
    .into()
}

fn lower(css: &str) -> Result<String, String> {
    // The check reads selectors whole, so nesting is resolved even for browsers that know it.
    let targets = Targets { include: lightningcss::targets::Features::Nesting, ..oldest_browsers() };
    let mut sheet = StyleSheet::parse(css, ParserOptions::default()).map_err(|error| error.to_string())?;
    sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() }).map_err(|error| error.to_string())?;
    let output = sheet.to_css(PrinterOptions { targets, minify: true, ..PrinterOptions::default() });
    Ok(output.map_err(|error| error.to_string())?.code)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn newer_syntax_is_rewritten() {
        let css = lower("a { color: light-dark(red, blue); b { user-select: none } }").unwrap();
        assert!(!css.contains("light-dark(") && css.contains("a b{") && css.contains("-webkit-user-select"), "{css}");
    }

    #[test]
    fn the_first_class_of_each_element_names_it() {
        let source = "@media print { .a.b:not(.c):has(.d) { & :is(.e, li.f.g) { color: red } } }";
        let sheet = Sheet::parse(Path::new("a.css"), source).unwrap();
        assert_eq!(Vec::from_iter(&sheet.selectors[0].elements), ["a", "d", "e", "f"]);
        assert_eq!(Vec::from_iter(&sheet.selectors[0].modifiers), ["b", "c", "g"]);
    }
}
