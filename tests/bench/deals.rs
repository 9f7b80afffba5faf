//! How fair the balanced deal is, and how strong `hard` is on it:
//! `cargo bench --bench deals [-- DEALS [DEALS-FOR-HARD]]`. `LIST=russian` chooses another built-in list.

mod bot_games;

use std::time::Instant;

use bot_games::{built_in_words, first_seats_share, play_turn};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::json;
use shared::{
    engine::{Rules, Vocabulary},
    games::ingstr::{
        Command, Deal, Field, Ingstr, Options,
        balanced::{
            ModelPlayer,
            ModelPlayer::{Everyday, Greedy, Newcomer, Regular},
            Planter, PlayOut,
        },
        solver::Solver,
    },
    registry::{GameView, Library, Setup},
    room::Room,
};

const DEALS: usize = 1000;
const DEALS_FOR_HARD: usize = 100;
const GAMES_A_DEAL: usize = 10;

type Rng<'a> = &'a mut dyn FnMut(usize) -> usize;

fn models(title: &str, fields: &[Vec<String>], fair_start: bool, solver: &Solver<'_>, rng: Rng<'_>) {
    println!("{title}, {} deals:", fields.len());
    for players in [[Greedy; 2], [Everyday; 2], [Regular; 2], [Newcomer; 2], [Newcomer, Regular]] {
        let mut games = Vec::new();
        for field in fields {
            let board = solver.board(&Field::of_letters(field));
            games.extend((0..GAMES_A_DEAL).map(|_| PlayOut::of(solver, &board, &players, fair_start, rng)));
        }
        let first = 100.0 * games.iter().map(|game| game.share(0)).sum::<f64>() / games.len() as f64;
        let letters: usize = games.iter().map(|game| game.letters(0) + game.letters(1)).sum();
        let turns: usize = games.iter().map(|game| game.scoring_turns).sum();
        println!("  {players:?}: first seat {first:.1}%, {:.2} letters a scoring turn", letters as f64 / turns as f64);
    }
}

fn sets(seats: usize, count: usize, planter: &Planter, solver: &Solver<'_>, rng: Rng<'_>) {
    let mut shares = vec![0.0; seats];
    for _ in 0..count {
        let mut totals = vec![0; seats];
        for first in 0..seats {
            let deal = planter.plant(Options::balanced_letters(seats), rng).unwrap();
            let board = solver.board(&Field::of_letters(&deal.field));
            let game = PlayOut::of(solver, &board, &vec![Regular; seats], true, rng);
            for place in 0..seats {
                totals[(first + place) % seats] += game.letters(place);
            }
        }
        let winners: Vec<usize> = (0..seats).filter(|&seat| Some(&totals[seat]) == totals.iter().max()).collect();
        for &seat in &winners {
            shares[seat] += 100.0 / (winners.len() * count) as f64;
        }
    }
    println!("{count} sets between {seats} regulars, by seat: {shares:.1?}%");
}

/// The first seat's share of one game under the real rules. A seat with no model is played by `hard`.
fn play(deal: &Deal, players: [Option<ModelPlayer>; 2], words: &Vocabulary, rng: Rng<'_>) -> f64 {
    let request = json!({ "game": "ingstr", "humans": 0, "bots": ["hard", "hard"], "first": 0, "deal": "balanced" });
    let mut room = Room::new(Setup::new(serde_json::from_value(request).unwrap(), &Library::default()).unwrap());
    while let Some(mut fact) = room.next_to_start(None, rng) {
        if let Some(start) = fact.start_mut() {
            start.deal = deal.clone().into();
        }
        room.apply(fact.into()).unwrap();
    }
    let solver = Solver::new(words);
    while let Some(GameView::Ingstr(view)) = room.snapshot().state
        && let Some(turn) = view.turn
    {
        let commands = match players[turn.seat] {
            None => room.dilemma(turn.seat).unwrap().decide(words, &[], rng, &|| false),
            Some(model) => {
                let plan = model.turn(&solver, &solver.board(&Field::of_letters(&view.field)), turn.commands_left, rng);
                let commands = plan.iter().flat_map(|plan| plan.commands()).copied();
                commands.chain([Command::EndTurn]).take(turn.commands_left).map(Into::into).collect()
            }
        };
        play_turn(&mut room, turn.seat, commands, words);
    }
    first_seats_share(&room)
}

fn main() {
    let mut counts = std::env::args().filter_map(|argument| argument.parse().ok());
    let count = counts.next().unwrap_or(DEALS);
    let count_for_hard = counts.next().unwrap_or(DEALS_FOR_HARD).min(count);
    let mut random = StdRng::seed_from_u64(1);
    let rng: Rng<'_> = &mut |bound| random.random_range(0..bound);
    let list = std::env::var("LIST").unwrap_or_else(|_| "english".to_owned());
    let words = built_in_words(&list);
    let solver = Solver::new(&words);
    let planter = Planter::new(&words);

    if list == "english" {
        let setup =
            Setup::new(serde_json::from_value(json!({ "game": "ingstr" })).unwrap(), &Library::default()).unwrap();
        let setup = setup.of::<Ingstr>().unwrap();
        let classic: Vec<_> = (0..count).map(|_| Ingstr::deal(&setup, None, rng).field).collect();
        models("Classic", &classic, false, &solver, rng);
    }
    let began = Instant::now();
    let deals: Vec<_> = (0..count).map(|_| Deal::most_even(&planter, &words, 30, rng, &|| false).unwrap()).collect();
    let title = format!("Balanced, {:.1?} a deal", began.elapsed() / count as u32);
    models(&title, &deals.iter().map(|deal| deal.field.clone()).collect::<Vec<_>>(), true, &solver, rng);
    for seats in [3, 4] {
        sets(seats, count, &planter, &solver, rng);
    }
    if count_for_hard == 0 {
        return;
    }
    for (title, players) in
        [("hard, greedy", [None, Some(Greedy)]), ("greedy, hard", [Some(Greedy), None]), ("hard, hard", [None, None])]
    {
        let points: f64 = deals[..count_for_hard].iter().map(|deal| play(deal, players, &words, rng)).sum();
        println!("[{title}], {count_for_hard} deals: first seat {:.1}%", 100.0 * points / count_for_hard as f64);
    }
}
