//! A program's text, through the tokeniser, the formatter, the compiler and the machine.
#![no_main]

use shared::{
    games::interplayer::tolerance::{Budget, Error, Machine, compile, lay_out, tokenise},
    language::Language,
};

fn run(source: &str) -> Result<(), Error> {
    let tokens = tokenise(source)?;
    let spelled: Vec<String> = tokens.iter().map(ToString::to_string).collect();
    assert_eq!(tokenise(&spelled.join(" ")).as_ref(), Ok(&tokens));
    let lines = lay_out(&tokens);
    assert!(lines.iter().flat_map(|line| &line.pieces).all(|piece| tokens[piece.at] == piece.token));
    let run = Machine::new(&compile(&tokens)?, &[7, 0, -1, i64::MIN, i64::MAX], Budget::STAGE).run();
    assert!(run.steps <= Budget::STAGE.steps && run.outputs.len() <= Budget::STAGE.outputs);
    run.error.map_or(Ok(()), Err)
}

libfuzzer_sys::fuzz_target!(|source: &str| {
    if let Err(error) = run(source) {
        assert!(Language::all().all(|language| !error.describe(language).contains(char::is_control)), "{error:?}");
    }
});
