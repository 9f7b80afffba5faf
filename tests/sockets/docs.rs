//! What the manual and `--help` print is true of the real program.

use std::{collections::BTreeSet, fs};

use serde_json::{Value, json};
use shared::protocol::{ClientMessage, ServerMessage};
use tempfile::TempDir;

use crate::support::*;

#[test]
fn each_printed_frame_comes_back_the_same_through_its_type() {
    let manual = fs::read_to_string("../docs/protocol.md").unwrap();
    let frames: Vec<_> =
        manual.lines().filter_map(|line| line.split_once(' ').filter(|(way, _)| ["→", "←"].contains(way))).collect();
    assert!(frames.len() > 10);
    for (way, text) in frames {
        let again = if way == "→" {
            json!(serde_json::from_str::<ClientMessage>(text).unwrap())
        } else {
            json!(serde_json::from_str::<ServerMessage>(text).unwrap())
        };
        assert_eq!(again, serde_json::from_str::<Value>(text).unwrap());
    }
}

async fn output_of(args: &[&str]) -> String {
    let home = TempDir::new().unwrap();
    let (status, output) = run(&mut ingstr(home.path(), args), "").await;
    assert_eq!(status, 0, "{args:?}: {output}");
    output
}

fn flags_in(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.filter(|word| word.starts_with("--") && word.contains(char::is_alphabetic)).map(str::to_owned).collect()
}

#[tokio::test]
async fn the_version_is_the_package_s() {
    assert_eq!(output_of(&["--version"]).await, format!("ingstr {}\n", env!("CARGO_PKG_VERSION")));
}

#[tokio::test]
async fn the_manual_and_help_name_the_same_flags() {
    let (mut commands, mut help) = (vec![Vec::<String>::new()], String::new());
    while let Some(command) = commands.pop() {
        let text = output_of(&command.iter().map(String::as_str).chain(["--help"]).collect::<Vec<_>>()).await;
        let listed = text.lines().skip_while(|&line| line != "Commands:").skip(1).take_while(|line| !line.is_empty());
        let names = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next());
        let below = names.filter(|name| !["", "help"].contains(name));
        commands.extend(below.map(|name| [command.clone(), vec![name.to_owned()]].concat()));
        help.push_str(&text);
    }
    // These pages are about other programs' flags too.
    let is_of_ingstr = |path: &std::path::PathBuf| {
        path.extension().is_some_and(|end| end == "md")
            && !["development.md", "installing.md", "performance.md"].iter().any(|name| path.ends_with(name))
    };
    let pages = fs::read_dir("../docs").unwrap().map(|page| page.unwrap().path()).filter(is_of_ingstr);
    let manual: String = pages.map(|page| fs::read_to_string(page).unwrap()).collect();
    let (in_help, in_manual) = (flags_in(&help), flags_in(&manual));
    assert_eq!(in_help.symmetric_difference(&in_manual).collect::<Vec<_>>(), ["--version"]);
}

#[tokio::test]
async fn each_flag_of_serve_has_the_variable_that_its_name_gives() {
    let help = output_of(&["serve", "--help"]).await;
    for flag in flags_in(&help).iter().filter(|&flag| flag != "--help") {
        let variable = format!("INGSTR_{}", flag[2..].replace('-', "_").to_uppercase());
        assert!(help.split([' ', '\n', '=', ']']).any(|word| word == variable), "{variable}");
    }
}
