//! Expectimax to the end of the game, against opponents who take the most letters by the fewest moves and choose
//! among equals at random.
//!
//! A turn has thousands of forms, counting what its spare moves do to the field. They are pruned in two
//! passes: by what they leave the opponent, then by what that leaves in turn. Only the best are searched deeper.

use std::collections::{HashMap, HashSet};

use super::{Position, search_budget::SearchBudget};
use crate::{
    engine::BotContext,
    games::ingstr::{
        COMMANDS_A_TURN, Ingstr,
        solver::{Board, Score, Solver, TurnPlan, in_letters},
    },
};

/// How widely one turn is searched.
struct SearchWidth {
    /// Turns with a spare move spent on the field.
    variants: usize,
    /// Turns that only rearrange, drawn at random.
    blocking_turns: usize,
    /// How many candidates each pruning pass keeps.
    first_pass: usize,
    second_pass: usize,
    replies: usize,
    /// The shares of the budget, in percent, by which each pass must be done.
    budget_percent: [usize; 2],
}

const THIS_TURN: SearchWidth = SearchWidth {
    variants: 4000,
    blocking_turns: 300,
    first_pass: 2000,
    second_pass: 350,
    replies: 8,
    budget_percent: [20, 40],
};
const LATER_TURNS: SearchWidth = SearchWidth {
    variants: 200,
    blocking_turns: 0,
    first_pass: 50,
    second_pass: 5,
    replies: 4,
    budget_percent: [100, 100],
};

/// A turn that leaves the bot this many letters behind after its own next word is not searched.
const PRUNE_BELOW_LEAD: f64 = -2.5;
/// A spare move is worth about this many letters.
const SPARE_MOVE_VALUE: f64 = 0.7;
/// Among equal chances, each letter of margin counts for this much of a win.
const MARGIN_WEIGHT: f64 = 0.004;
const CERTAIN_WIN: f64 = 0.99;

struct Candidate {
    plan: TurnPlan,
    after: Position,
    /// In random order; empty if the turn leaves no word.
    replies: Vec<TurnPlan>,
    /// The lead in letters that is expected after the reply and the bot's next word.
    expected_lead: f64,
    /// The chance after each reply that has been searched.
    chances: Vec<f64>,
}

struct Search<'a, 'm> {
    solver: &'a Solver<'a>,
    context: &'a mut BotContext<'m, Ingstr>,
    budget: SearchBudget<'m>,
    cache: HashMap<(Board, Vec<Score>), f64>,
}

/// What a game that stops with this lead is worth.
fn terminal_value(lead: Score) -> f64 {
    f64::midpoint(lead.signum() as f64, 1.0) + MARGIN_WEIGHT * in_letters(lead) as f64
}

pub(super) fn choose(solver: &Solver<'_>, position: &Position, context: &mut BotContext<'_, Ingstr>) -> TurnPlan {
    let mut search = Search { solver, budget: SearchBudget::new(context.must_hurry), context, cache: HashMap::new() };
    let mut candidates = search.candidates(position, &THIS_TURN);
    let top = candidates
        .iter()
        .filter(|candidate| !candidate.is_fully_searched())
        .map(|candidate| candidate.expected_lead)
        .fold(f64::MIN, f64::max);
    // Best first, with an optimistic guess for the replies not yet searched. The final choice uses a pessimistic one.
    let best = |candidates: &[Candidate], guess: f64, wanted: fn(&Candidate) -> bool| {
        let rated = candidates.iter().enumerate().rev().filter(|(_, candidate)| wanted(candidate));
        rated
            .map(|(at, candidate)| (at, candidate.estimate(guess - 0.15 * (top - candidate.expected_lead))))
            .max_by(|a, b| a.1.total_cmp(&b.1))
    };
    while search.budget.is_within(100)
        && best(&candidates, 0.0, Candidate::is_fully_searched).is_none_or(|(_, chance)| chance < CERTAIN_WIN)
        && let Some((at, _)) = best(&candidates, 0.9, |candidate| !candidate.is_fully_searched())
    {
        let chance = search.after_reply(&candidates[at].after, &candidates[at].replies[candidates[at].chances.len()]);
        // A search that was cut short understates the chance.
        if search.budget.is_within(100) {
            candidates[at].chances.push(chance);
        }
    }
    best(&candidates, 0.2, |_| true).map_or(TurnPlan::EMPTY, |(at, _)| candidates[at].plan)
}

impl Candidate {
    fn is_fully_searched(&self) -> bool {
        self.chances.len() == self.replies.len()
    }

    fn estimate(&self, guess: f64) -> f64 {
        const WEIGHT_OF_GUESS: f64 = 1.5;
        let sum: f64 = self.chances.iter().sum();
        let count = self.chances.len() as f64;
        match self.replies.len() {
            0 => terminal_value(self.after.lead()),
            _ if self.is_fully_searched() => sum / count,
            _ => (sum + guess.max(MARGIN_WEIGHT * self.expected_lead) * WEIGHT_OF_GUESS) / (count + WEIGHT_OF_GUESS),
        }
    }
}

impl Search<'_, '_> {
    /// The bot's chance when it is to move.
    fn chance(&mut self, position: &Position) -> f64 {
        if !self.budget.is_within(100) {
            return 0.0;
        }
        let Some(word) = self.best(&position.board) else { return terminal_value(position.lead()) };
        let at_most = in_letters(position.lead() + word.worth) as f64;
        if at_most < PRUNE_BELOW_LEAD {
            return MARGIN_WEIGHT * at_most;
        }
        let key = (position.board.sorted(), position.scores.clone());
        if let Some(&chance) = self.cache.get(&key) {
            return chance;
        }
        let mut best = MARGIN_WEIGHT * in_letters(position.lead()).min(0) as f64;
        for candidate in self.candidates(position, &LATER_TURNS) {
            if best < CERTAIN_WIN {
                best = best.max(self.candidate_chance(&candidate, best));
            }
        }
        self.cache.insert(key, best);
        best
    }

    /// Stops as soon as it cannot come to more than `to_beat`.
    fn candidate_chance(&mut self, Candidate { after, replies, expected_lead, .. }: &Candidate, to_beat: f64) -> f64 {
        if replies.is_empty() {
            return terminal_value(after.lead());
        } else if *expected_lead < PRUNE_BELOW_LEAD {
            return MARGIN_WEIGHT * expected_lead;
        }
        let mut at_most = 1.0;
        for reply in replies {
            if at_most > to_beat {
                at_most -= (1.0 - self.after_reply(after, reply)) / replies.len() as f64;
            }
        }
        at_most
    }

    fn after_reply(&mut self, position: &Position, reply: &TurnPlan) -> f64 {
        let position = self.play_opponents(position, reply);
        self.chance(&position)
    }

    /// The next player makes this reply, and any others take their best.
    fn play_opponents(&mut self, position: &Position, reply: &TurnPlan) -> Position {
        let mut position = position.after(1, reply);
        for other in 2..position.scores.len() {
            position = position.after(other, &self.best(&position.board).unwrap_or(TurnPlan::EMPTY));
        }
        position
    }

    fn best(&mut self, board: &Board) -> Option<TurnPlan> {
        self.budget.charge(board);
        self.solver.best(board, COMMANDS_A_TURN)
    }

    /// The most promising first.
    fn candidates(&mut self, position: &Position, width: &SearchWidth) -> Vec<Candidate> {
        let mut seen = HashSet::new();
        let mut candidates = Vec::new();
        for plan in self.plans(position, width) {
            let after = position.after(0, &plan);
            if !seen.insert((plan.worth, after.board.sorted())) {
                continue;
            }
            self.budget.charge(&after.board);
            let replies = self.solver.greediest(&after.board, COMMANDS_A_TURN);
            let ends_well = replies.is_empty() && after.lead() >= 0;
            let expected_lead = in_letters(after.lead() - replies.first().map_or(0, |reply| reply.worth)) as f64;
            let has_won = ends_well && after.lead() > 0;
            candidates.push(Candidate {
                plan,
                after,
                replies,
                expected_lead: if ends_well { f64::MAX } else { expected_lead },
                chances: Vec::new(),
            });
            if has_won {
                return candidates.split_off(candidates.len() - 1);
            } else if !self.budget.is_within(width.budget_percent[0]) {
                break;
            }
        }
        keep_best(&mut candidates, width.first_pass);
        let mut rated = 0;
        for candidate in &mut candidates {
            self.context.shuffle(&mut candidate.replies);
            candidate.replies.truncate(width.replies);
            let sample = &candidate.replies[..candidate.replies.len().min(width.replies / 2)];
            let next_words = sample.iter().map(|reply| self.next_word_value(&candidate.after, reply));
            candidate.expected_lead += next_words.sum::<f64>() / sample.len().max(1) as f64;
            rated += 1;
            if !self.budget.is_within(width.budget_percent[1]) {
                break;
            }
        }
        candidates.truncate(rated);
        keep_best(&mut candidates, width.second_pass);
        candidates
    }

    fn next_word_value(&mut self, position: &Position, reply: &TurnPlan) -> f64 {
        let board = self.play_opponents(position, reply).board;
        self.best(&board).map_or(0.0, |plan| {
            plan.letters() as f64 + if plan.commands().len() < COMMANDS_A_TURN { SPARE_MOVE_VALUE } else { 0.0 }
        })
    }

    /// Every turn that scores, and the pass; then those with a spare move, longest words first; then blocking turns.
    fn plans(&mut self, Position { board, commands, .. }: &Position, width: &SearchWidth) -> Vec<TurnPlan> {
        self.budget.charge(board);
        let mut plans = vec![TurnPlan::EMPTY];
        self.solver.each_line(board, *commands, &mut |plan| plans.push(plan));
        plans.sort_by_key(|plan| (-plan.worth, plan.commands().len()));
        let mut variants = Vec::new();
        for equals in plans.chunk_by(|a, b| a.letters() == b.letters()) {
            if variants.len() < width.variants {
                let first = variants.len();
                for plan in equals.iter().filter(|plan| plan.commands().len() < *commands) {
                    variants.extend(plan.after(board).rearrangements().into_iter().map(|command| plan.and(command)));
                }
                self.context.shuffle(&mut variants[first..]);
            }
        }
        plans.extend(variants.into_iter().take(width.variants));
        for _ in 0..width.blocking_turns {
            let mut plan = TurnPlan::EMPTY;
            for _ in 0..*commands {
                let choices = plan.after(board).rearrangements();
                plan = plan.and(choices[(self.context.below)(choices.len())]);
            }
            plans.push(plan);
        }
        plans
    }
}

/// The sort is stable, so among equals the simplest turn stays first.
fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by(|a, b| b.expected_lead.total_cmp(&a.expected_lead));
    candidates.truncate(count);
}
