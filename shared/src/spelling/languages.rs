//! The letter rules of single languages.

#[derive(Debug, PartialEq, Eq)]
pub(super) struct LanguageRules {
    pub code: &'static str,
    pub name: &'static str,
    /// The accented letters that it spells with. If there are any, an accent does not change a letter.
    pub accented: &'static str,
    /// I is the capital of ı, and İ of i.
    pub has_dotless_i: bool,
}

const fn language(code: &'static str, name: &'static str, accented: &'static str) -> LanguageRules {
    LanguageRules { code, name, accented, has_dotless_i: false }
}

pub(super) const ALL: &[LanguageRules] = &[
    language("en", "English", ""),
    language("ru", "Русский", "ё"),
    language("es", "Español", "áéíóúü"),
    language("fr", "Français", "àâçéèêëîïôùûü"),
    language("it", "Italiano", "àèéìòù"),
    language("pt", "Português", "áàâãçéêíóôõú"),
    language("el", "Ελληνικά", "άέήίϊΐόύϋΰώ"),
    LanguageRules { has_dotless_i: true, ..language("tr", "Türkçe", "") },
    language("ja", "日本語", ""),
    language("de", "Deutsch", ""),
    language("uk", "Українська", ""),
];

/// Letters of their own wherever they are used, though Unicode composes them from another letter and an accent.
pub(super) const NOT_ACCENTED: [char; 2] = ['ñ', 'й'];

impl LanguageRules {
    pub fn has_letter_rules(&self) -> bool {
        !self.accented.is_empty() || self.has_dotless_i || self.code == "ja"
    }
}
