//! The rules that keep one component's styles from reaching another's elements.
//!
//! 1. A class or an animation belongs to one sheet. That is the sheet which styles the class by itself, as in
//!    `.clock span`, or else the one sheet that styles it within another class.
//! 2. Every selector names a class of its own sheet's. Only a shared sheet may style bare elements.
//! 3. A class is private to its sheet's folder and the folders below, unless that folder is a shared one.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use crate::{markup::Markup, sheet::Sheet};

/// The sheets that claim each name.
type Claims<'a> = BTreeMap<&'a str, BTreeSet<&'a Path>>;

/// A line for each broken rule.
pub fn check(sheets: &[Sheet], markup: &[Markup], shared_folders: &[&str]) -> Vec<String> {
    let is_shared = |path: &Path| shared_folders.iter().any(|folder| path.starts_with(folder));
    let owners = class_owners(sheets);
    let mut clashes = [rival_claims(".", &owners), rival_claims("@keyframes ", &keyframe_owners(sheets))].concat();

    for sheet in sheets {
        for selector in &sheet.selectors {
            let is_own = |class: &String| owners[class.as_str()].contains(sheet.path.as_path());
            let is_allowed = if selector.elements.is_empty() {
                is_shared(&sheet.path)
            } else {
                selector.elements.iter().any(is_own)
            };
            if !is_allowed {
                clashes.push(format!(
                    "{}: `{}` names no class of this sheet's own",
                    sheet.path.display(),
                    selector.text
                ));
            }
        }
    }

    let in_sheets = sheets.iter().map(|sheet| {
        let classes = sheet.selectors.iter().flat_map(|selector| selector.elements.union(&selector.modifiers));
        (&sheet.path, classes.collect::<BTreeSet<_>>())
    });
    let in_markup = markup.iter().map(|file| (&file.path, file.classes.iter().collect()));
    for (user, classes) in in_sheets.chain(in_markup) {
        let is_out_of_reach =
            |owner: &&&Path| !is_shared(owner) && !owner.parent().is_some_and(|folder| user.starts_with(folder));
        for class in classes {
            if let Some(owner) = owners.get(class.as_str()).and_then(|owners| owners.iter().find(is_out_of_reach)) {
                clashes.push(format!("{}: `.{class}` is private to the folder of {}", user.display(), owner.display()));
            }
        }
    }
    clashes
}

fn class_owners(sheets: &[Sheet]) -> Claims<'_> {
    let (mut alone, mut within) = (Claims::new(), Claims::new());
    for sheet in sheets {
        for selector in &sheet.selectors {
            let claims = if selector.elements.len() == 1 { &mut alone } else { &mut within };
            for class in &selector.elements {
                claims.entry(class).or_default().insert(&sheet.path);
            }
        }
    }
    within.extend(alone);
    within
}

fn keyframe_owners(sheets: &[Sheet]) -> Claims<'_> {
    let mut claims = Claims::new();
    for sheet in sheets {
        for name in &sheet.keyframes {
            claims.entry(name).or_default().insert(&sheet.path);
        }
    }
    claims
}

fn rival_claims(prefix: &str, claims: &Claims) -> Vec<String> {
    let describe = |(name, sheets): (&&str, &BTreeSet<&Path>)| {
        let sheets: Vec<_> = sheets.iter().map(|path| path.display().to_string()).collect();
        format!("`{prefix}{name}` is claimed by {}", sheets.join(" and "))
    };
    claims.iter().filter(|(_, sheets)| sheets.len() > 1).map(describe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn clashes(files: &[(&str, &str)]) -> Vec<String> {
        let (mut sheets, mut markup) = (Vec::new(), Vec::new());
        for (path, source) in files {
            if path.ends_with(".css") {
                sheets.push(Sheet::parse(Path::new(path), source).unwrap());
            } else {
                markup.push(Markup::parse(Path::new(path), source));
            }
        }
        check(&sheets, &markup, &["ui"])
    }

    #[test]
    fn a_component_may_use_its_folder_s_classes_and_adjust_shared_ones_within_its_own() {
        let files = [
            ("ui/button.css", "button { border: 0 } .button { color: red }"),
            ("chat/chat.css", ".chat { & .button { color: blue } & .line.unsent { color: gray } }"),
            ("chat/lines/line.rs", r#"<p class="line unsent button" />"#),
        ];
        assert_eq!(clashes(&files), [""; 0]);
    }

    #[test]
    fn markup_cannot_pick_up_another_folder_s_class() {
        let files =
            [("report/words.css", ".planted { display: grid }"), ("game/result.rs", r#"<p class="planted" />"#)];
        assert_eq!(clashes(&files), ["game/result.rs: `.planted` is private to the folder of report/words.css"]);
    }

    #[test]
    fn a_sheet_cannot_reach_into_another_folder() {
        let files = [("a/a.css", ".a { color: red }"), ("b/b.css", ".b .a { color: blue }")];
        assert_eq!(clashes(&files), ["b/b.css: `.a` is private to the folder of a/a.css"]);
    }

    #[test]
    fn two_sheets_cannot_claim_one_name() {
        for (first, second, name) in [
            (".a { color: red }", ".a li { color: blue }", ".a"),
            (".a .line { color: red }", ".b .line { color: blue }", ".line"),
            ("@keyframes spin { to { rotate: 1turn } }", "@keyframes spin { to { scale: 2 } }", "@keyframes spin"),
        ] {
            assert_eq!(
                clashes(&[("x/a.css", first), ("x/b.css", second)]),
                [format!("`{name}` is claimed by x/a.css and x/b.css")]
            );
        }
    }

    #[test]
    fn a_sheet_cannot_restyle_what_everybody_uses() {
        let shared = ("ui/ui.css", ".card { color: red } .button { color: blue }");
        for selector in ["li", ".card .button"] {
            let sheet = format!("{selector} {{ color: green }}");
            let expected = format!("a/a.css: `{selector}` names no class of this sheet's own");
            assert_eq!(clashes(&[shared, ("a/a.css", &sheet)]), [expected]);
        }
    }
}
