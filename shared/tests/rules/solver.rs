//! The solver, held to a search that tries every command.

use std::collections::{BTreeSet, HashMap};

use shared::games::ingstr::{
    Command, Field,
    analysis::Play,
    scoring::standing,
    solver::{AlphaBeta, Score, Solver, TurnPlan, word_score},
};

use crate::support::{seeded_rng, vocabulary};

/// What a turn gained, and the strings that it left, sorted.
type Results = BTreeSet<(Score, Vec<String>)>;

fn every_command(field: &Field) -> Vec<Command> {
    let (mut commands, strings) = (Vec::new(), field.strings());
    for (string, letters) in strings.iter().enumerate() {
        commands.extend([Command::Reverse { string }, Command::Identify { string }]);
        commands.extend((0..strings.len()).map(|second| Command::Concat { first: string, second }));
        commands.extend(
            (0..letters.len()).flat_map(|high| (0..=high).map(move |low| Command::Substring { string, low, high })),
        );
    }
    commands
}

/// `None` if the command is illegal or a miss.
fn apply(field: &Field, command: Command, words: &[String]) -> Option<(Score, Field)> {
    let mut field = field.clone();
    match field.follow(command).ok()?.map(String::from_iter) {
        Some(word) => {
            (word.chars().count() >= 3 && words.contains(&word)).then(|| (word_score(word.chars().count()), field))
        }
        None => Some((0, field)),
    }
}

/// Of every turn that scores.
fn exhaustive(field: &Field, commands: usize, gained: Score, words: &[String], results: &mut Results) {
    if gained > 0 {
        results.insert((gained, field.sorted().to_strings()));
    }
    let wanted = |command: &Command| {
        commands > 1 || (commands == 1 && (gained > 0 || matches!(command, Command::Identify { .. })))
    };
    for (gain, after) in
        every_command(field).into_iter().filter(wanted).filter_map(|command| apply(field, command, words))
    {
        exhaustive(&after, commands - 1, gained + gain, words, results);
    }
}

fn with_spare_commands(field: &Field, spare: usize, gained: Score, results: &mut Results) {
    results.insert((gained, field.sorted().to_strings()));
    for command in field.rearrangements().into_iter().filter(|_| spare > 0) {
        with_spare_commands(&apply(field, command, &[]).unwrap().1, spare - 1, gained, results);
    }
}

/// Few letters and many words, so that every way of making a word turns up.
fn random_case(seed: u64, most_letters: usize) -> (Field, Vec<String>) {
    let mut rng = seeded_rng(seed);
    let alphabet: Vec<char> = "abcdя".chars().take(3 + rng(3)).collect();
    let mut string = |least: usize, spread: usize| -> Vec<char> {
        (0..least + rng(spread)).map(|_| alphabet[rng(alphabet.len())]).collect()
    };
    let words = (0..60).map(|_| String::from_iter(string(2, 5))).collect();
    let mut strings: Vec<Vec<char>> =
        (0..=seed % 4).map(|_| string(1, most_letters / (1 + seed as usize % 4))).collect();
    strings[0].extend(string(0, 2));
    (strings.into_iter().collect(), words)
}

#[test]
fn it_finds_every_turn_that_scores_and_nothing_else() {
    let mut two_word_turns = 0;
    for seed in 0..400 {
        let (field, words) = random_case(seed, 10);
        let vocabulary = vocabulary(&words);
        let solver = Solver::new(&vocabulary);
        for commands in 1..=3 {
            let (mut expected, mut found) = (Results::new(), Results::new());
            exhaustive(&field, commands, 0, &words, &mut expected);
            solver.each_line(&solver.board(&field), commands, &mut |line| {
                let (gained, after) = line.commands().iter().fold((0, field.clone()), |(gained, field), &command| {
                    let (gain, after) =
                        apply(&field, command, &words).unwrap_or_else(|| panic!("seed {seed}: {line:?}"));
                    (gained + gain, after)
                });
                assert_eq!(gained, line.worth);
                with_spare_commands(&after, commands - line.commands().len(), gained, &mut found);
            });
            assert_eq!(found, expected, "seed {seed}, {commands} commands on {:?}", field.to_strings());
            let best = solver.best(&solver.board(&field), commands);
            assert_eq!(best.map(|line| line.worth), expected.last().map(|(worth, _)| *worth));
            two_word_turns +=
                usize::from(best.is_some_and(|line| Play::on(&field.to_strings(), line.commands()).words.len() == 2));
        }
    }
    assert!(two_word_turns > 10, "{two_word_turns}");
}

#[test]
fn it_agrees_on_the_real_list() {
    let text = std::fs::read_to_string("../server/data/english.txt").unwrap();
    let english: Vec<&str> = text.lines().collect();
    let vocabulary = vocabulary(&english);
    let (solver, letters) = (Solver::new(&vocabulary), b"eeettaaoinsrhdlucmp");
    for seed in 0..12 {
        let mut rng = seeded_rng(seed);
        let dealt: Vec<char> = (0..18).map(|_| letters[rng(letters.len())].into()).collect();
        let field: Field = dealt.chunks([18, 9, 5][seed as usize % 3]).map(<[char]>::to_vec).collect();
        let mut longest = 0;
        for first in every_command(&field).into_iter().filter_map(|command| apply(&field, command, &[])) {
            for (_, after) in every_command(&first.1).into_iter().filter_map(|command| apply(&first.1, command, &[])) {
                let words =
                    after.to_strings().into_iter().filter(|string| english.binary_search(&string.as_str()).is_ok());
                longest = words.map(|word| word.len()).fold(longest, usize::max);
            }
        }
        let mut found = 2;
        solver.each_word(&solver.board(&field), 3, |_, line| found = found.max(line.letters()));
        assert_eq!(found, longest.max(2), "{:?}", field.to_strings());
    }
}

#[test]
fn a_large_alphabet_and_capitals_make_no_difference() {
    let mut words: Vec<String> = ('一'..).take(200).map(|letter| letter.to_string().repeat(4)).collect();
    words.push("жук".into());
    let vocabulary = vocabulary(&words);
    let solver = Solver::new(&vocabulary);
    let field = ["QКУЖZ".to_owned()];
    let line = solver.best(&solver.board(&Field::of_letters(&field)), 3).unwrap();
    assert_eq!(Play::on(&field, line.commands()).words, ["ЖУК"]);
    assert_eq!(vocabulary.starting_with('ж').collect::<Vec<_>>(), [("жук".to_owned(), true)]);
}

#[test]
fn worth_ranks_as_the_rules_do() {
    let mut rng = seeded_rng(1);
    let mut inventory = || (0..rng(6)).map(|_| "a".repeat(3 + rng(5))).collect::<Vec<_>>();
    let worth = |words: &[String]| words.iter().map(|word| word_score(word.len())).sum::<Score>();
    for _ in 0..5000 {
        let (one, other) = (inventory(), inventory());
        assert_eq!(worth(&one).cmp(&worth(&other)), standing(&one).cmp(&standing(&other)));
    }
}

fn minimax(field: &[String], words: &[String], known: &mut HashMap<Vec<String>, Score>) -> Score {
    if !known.contains_key(field) {
        let mut results = Results::new();
        exhaustive(&Field::of_letters(field), 3, 0, words, &mut results);
        let value = results.iter().map(|(gain, after)| gain - minimax(after, words, known)).fold(0, Score::max);
        known.insert(field.to_vec(), value);
    }
    known[field]
}

#[test]
fn a_duel_is_played_as_well_as_by_plain_minimax() {
    let mut greed_was_wrong = 0;
    for seed in 0..80 {
        let (field, words) = random_case(seed, 10);
        let (vocabulary, mut known) = (vocabulary(&words), HashMap::new());
        let solver = Solver::new(&vocabulary);
        let board = solver.board(&field);
        let mut gain_of = |line: TurnPlan| {
            let mut after = field.clone();
            line.commands().iter().for_each(|&command| drop(after.follow(command).unwrap()));
            line.worth - minimax(&after.sorted().to_strings(), &words, &mut known)
        };
        let (chosen, searched) = AlphaBeta::new(&solver, &mut |_| true).choose(&board, 3, Score::MIN / 4);
        let (gain, greedy) = (gain_of(chosen.unwrap()), solver.best(&board, 3).map_or(0, &mut gain_of));
        assert_eq!((gain, searched), (minimax(&field.to_strings(), &words, &mut known), Ok(())), "seed {seed}");
        greed_was_wrong += usize::from(greedy < gain);
    }
    assert!(greed_was_wrong > 0);
}
