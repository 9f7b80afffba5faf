//! The solver's speed and the bots' strength: `cargo bench --bench bots [-- DEALS]`.

mod bot_games;

use std::time::{Duration, Instant};

use bot_games::{built_in_words, first_seats_share, play_turn};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::json;
use shared::{
    Seat,
    engine::{Level, Vocabulary},
    games::{
        ingstr,
        ingstr::{Field, View, solver::Solver},
    },
    registry::{Command, GameView, Library, Setup},
    room::Room,
};

const DEALS: u64 = 200;

#[derive(Clone, Copy, Debug)]
enum Player {
    Bot(Level),
    /// Always takes the most letters that the whole list allows, by the fewest moves, and draws among equals.
    Greedy,
    /// Takes as many letters, but draws among all the ways to them, roundabout ones too.
    Erratic,
    /// A guess at someone new to the game: sees most everyday words of up to five letters that one move frees, and
    /// few that take two.
    Newcomer,
}

/// People's seats are played through bots' seats too, so any level will do for them.
fn deal(players: [Player; 2], letters: usize, seed: u64) -> Room {
    let levels = players.map(|player| if let Player::Bot(level) = player { level } else { Level::Easy });
    let request =
        json!({ "game": "ingstr", "humans": 0, "bots": levels, "first": 0, "options": { "letters": letters } });
    let mut room = Room::new(Setup::new(serde_json::from_value(request).unwrap(), &Library::default()).unwrap());
    let mut random = StdRng::seed_from_u64(seed);
    while let Some(fact) = room.next_to_start(None, &mut |bound| random.random_range(0..bound)) {
        room.apply(fact.into()).unwrap();
    }
    room
}

fn view(room: &Room) -> View {
    let Some(GameView::Ingstr(view)) = room.snapshot().state else { unreachable!() };
    view
}

fn turn_of(player: Player, room: &Room, seat: Seat, words: &Vocabulary, random: &mut StdRng) -> Vec<Command> {
    let mut rng = |bound| random.random_range(0..bound);
    let solver = Solver::new(words);
    let board = solver.board(&Field::of_letters(&view(room).field));
    let line = match player {
        Player::Bot(_) => return room.dilemma(seat).unwrap().decide(words, &[], &mut rng, &|| false),
        Player::Greedy => solver.greediest(&board, 3).choose(random).copied(),
        Player::Erratic => {
            let mut lines = Vec::new();
            let most = solver.best(&board, 3).map(|line| line.letters());
            solver.each_line(&board, 3, &mut |line| {
                if Some(line.letters()) == most {
                    lines.push(line);
                }
            });
            lines.choose(random).copied()
        }
        Player::Newcomer => {
            let mut seen = Vec::new();
            let mut tried = Vec::new();
            solver.with_everyday_words().each_word(&board, 3, |word, line| {
                let chance = [100, 70, 10][line.commands().len() - 1];
                if !tried.contains(&word) && line.letters() <= 5 && rng(100) < chance {
                    seen.push(line);
                }
                tried.push(word);
            });
            seen.into_iter().max_by_key(|line| line.worth)
        }
    };
    let commands = line.iter().flat_map(|line| line.commands()).copied();
    commands.chain([ingstr::Command::EndTurn]).take(3).map(Command::from).collect()
}

/// The first player's share of the win, and the longest that anyone thought.
fn play(players: [Player; 2], letters: usize, seed: u64, words: &Vocabulary) -> (f64, Duration) {
    let mut room = deal(players, letters, seed);
    let mut random = StdRng::seed_from_u64(!seed);
    let mut longest = Duration::ZERO;
    while let Some(seat) = room.snapshot().turn() {
        let began = Instant::now();
        let commands = turn_of(players[seat], &room, seat, words, &mut random);
        longest = longest.max(began.elapsed());
        play_turn(&mut room, seat, commands, words);
    }
    (first_seats_share(&room), longest)
}

fn tournament(one: Player, other: Player, letters: usize, deals: u64, words: &Vocabulary) {
    let mut first = 0.0;
    let mut second = 0.0;
    let mut longest = Duration::ZERO;
    for seed in 0..deals {
        let (share_as_first, longest_as_first) = play([one, other], letters, seed, words);
        let (opponent_share, longest_as_second) = play([other, one], letters, seed, words);
        first += share_as_first;
        second += 1.0 - opponent_share;
        longest = longest.max(longest_as_first).max(longest_as_second);
    }
    let [first, second] = [first, second].map(|points| 100.0 * points / deals as f64);
    let overall = f64::midpoint(first, second);
    println!(
        "{one:?} against {other:?}, {deals} deals of {letters}: {overall:.1}% ({first:.0}% first, {second:.0}% second); longest turn {longest:.0?}"
    );
}

fn solver_speed(letters: usize, strings: usize, words: &Vocabulary) {
    let solver = Solver::new(words);
    let mut times: Vec<Duration> = (0..1000)
        .map(|seed| {
            let dealt: Vec<char> = view(&deal([Player::Greedy; 2], letters, seed)).field[0].chars().collect();
            let field: Field = dealt.chunks(letters / strings).map(<[char]>::to_vec).collect();
            let began = Instant::now();
            std::hint::black_box(solver.best(&solver.board(&field), 3));
            began.elapsed()
        })
        .collect();
    times.sort();
    println!("solver, {letters} letters in {strings}: median {:.0?}, 99th percentile {:.0?}", times[500], times[990]);
}

fn main() {
    let deals = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(DEALS);
    let began = Instant::now();
    let words = built_in_words("english");
    println!("the trie, built once: {:.0?}", began.elapsed());
    for (letters, strings) in [(30, 1), (60, 1), (60, 12), (60, 30), (60, 60)] {
        solver_speed(letters, strings, &words);
    }
    let [easy, medium, hard] = Level::ALL.map(Player::Bot);
    for (one, other) in [(Player::Greedy, Player::Greedy), (easy, Player::Newcomer), (medium, easy)] {
        tournament(one, other, 30, deals * 5, &words);
    }
    tournament(hard, Player::Greedy, 30, deals, &words);
    tournament(hard, Player::Erratic, 30, deals / 2, &words);
    tournament(hard, medium, 30, deals / 2, &words);
    tournament(hard, Player::Greedy, 60, deals / 20, &words);
}
