//! Expectimax to the end of the game, against opponents who take the most letters by the fewest moves and choose
//! among equals at random.
//!
//! A turn has thousands of forms, counting what its spare moves do to the field. They are sifted by what they leave
//! the opponent, then by what that leaves in turn, and only the best are followed further.

use std::collections::{HashMap, HashSet};

use super::{Standing, effort::Effort};
use crate::{
    bots::BotContext,
    games::ingstr::{
        COMMANDS_A_TURN,
        solver::{Board, Score, Solver, TurnPlan, in_letters},
    },
};

/// How widely one turn is searched.
struct Breadth {
    /// Turns with a spare move spent on the field.
    variants: usize,
    /// Turns that only rearrange, drawn at random.
    spoilers: usize,
    /// How many pass the first sieve, and the second.
    sifted: usize,
    followed: usize,
    replies: usize,
    /// The shares of the budget, in percent, by which each sieve must be done.
    deadlines: [usize; 2],
}

const THIS_TURN: Breadth =
    Breadth { variants: 4000, spoilers: 300, sifted: 2000, followed: 350, replies: 8, deadlines: [20, 40] };
const LATER_TURNS: Breadth =
    Breadth { variants: 200, spoilers: 0, sifted: 50, followed: 5, replies: 4, deadlines: [100, 100] };

/// A line that leaves the bot this many letters behind after its own next word is not followed.
const HOPELESS: f64 = -2.5;
/// A spare move is worth about this many letters.
const SPARE_MOVE: f64 = 0.7;
/// Among equal chances, each letter of margin counts for this much of a win.
const MARGIN: f64 = 0.004;
const CERTAIN: f64 = 0.99;

struct Candidate {
    line: TurnPlan,
    after: Standing,
    /// In random order; empty if the turn leaves no word.
    replies: Vec<TurnPlan>,
    /// The lead in letters that is expected after the reply and the bot's next word.
    promise: f64,
    /// The chance after each reply that has been followed.
    chances: Vec<f64>,
}

struct Search<'a, 'm> {
    solver: &'a Solver<'a>,
    mind: &'a mut BotContext<'m>,
    effort: Effort<'m>,
    known: HashMap<(Board, Vec<Score>), f64>,
}

/// What a game that stops with this lead is worth.
fn result(lead: Score) -> f64 {
    f64::midpoint(lead.signum() as f64, 1.0) + MARGIN * in_letters(lead) as f64
}

pub(super) fn choose(solver: &Solver<'_>, standing: &Standing, mind: &mut BotContext<'_>) -> TurnPlan {
    let mut search = Search { solver, effort: Effort::new(mind.must_hurry), mind, known: HashMap::new() };
    let mut candidates = search.candidates(standing, &THIS_TURN);
    let top = candidates
        .iter()
        .filter(|candidate| !candidate.is_settled())
        .map(|candidate| candidate.promise)
        .fold(f64::MIN, f64::max);
    // Best first, by a hopeful guess at the replies not yet followed; the final choice makes a doubtful one.
    let best = |candidates: &[Candidate], guess: f64, wanted: fn(&Candidate) -> bool| {
        let rated = candidates.iter().enumerate().rev().filter(|(_, candidate)| wanted(candidate));
        rated
            .map(|(at, candidate)| (at, candidate.estimate(guess - 0.15 * (top - candidate.promise))))
            .max_by(|a, b| a.1.total_cmp(&b.1))
    };
    while search.effort.is_within(100)
        && best(&candidates, 0.0, Candidate::is_settled).is_none_or(|(_, chance)| chance < CERTAIN)
        && let Some((at, _)) = best(&candidates, 0.9, |candidate| !candidate.is_settled())
    {
        let chance = search.after_reply(&candidates[at].after, &candidates[at].replies[candidates[at].chances.len()]);
        // A search that was cut short understates the chance.
        candidates[at].chances.extend(search.effort.is_within(100).then_some(chance));
    }
    best(&candidates, 0.2, |_| true).map_or(TurnPlan::EMPTY, |(at, _)| candidates[at].line)
}

impl Candidate {
    fn is_settled(&self) -> bool {
        self.chances.len() == self.replies.len()
    }

    fn estimate(&self, guess: f64) -> f64 {
        const WEIGHT_OF_GUESS: f64 = 1.5;
        let (sum, count) = (self.chances.iter().sum::<f64>(), self.chances.len() as f64);
        match self.replies.len() {
            0 => result(self.after.lead()),
            _ if self.is_settled() => sum / count,
            _ => (sum + guess.max(MARGIN * self.promise) * WEIGHT_OF_GUESS) / (count + WEIGHT_OF_GUESS),
        }
    }
}

impl Search<'_, '_> {
    /// The bot's chance when it is to move.
    fn chance(&mut self, standing: &Standing) -> f64 {
        if !self.effort.is_within(100) {
            return 0.0;
        }
        let Some(word) = self.best(&standing.board) else { return result(standing.lead()) };
        let at_most = in_letters(standing.lead() + word.worth) as f64;
        if at_most < HOPELESS {
            return MARGIN * at_most;
        }
        let key = (standing.board.sorted(), standing.worths.clone());
        if let Some(&chance) = self.known.get(&key) {
            return chance;
        }
        let mut best = MARGIN * in_letters(standing.lead()).min(0) as f64;
        for candidate in self.candidates(standing, &LATER_TURNS) {
            if best < CERTAIN {
                best = best.max(self.chance_of(&candidate, best));
            }
        }
        self.known.insert(key, best);
        best
    }

    /// Stops as soon as it cannot come to more than `to_beat`.
    fn chance_of(&mut self, Candidate { after, replies, promise, .. }: &Candidate, to_beat: f64) -> f64 {
        if replies.is_empty() {
            return result(after.lead());
        } else if *promise < HOPELESS {
            return MARGIN * promise;
        }
        let mut at_most = 1.0;
        for reply in replies {
            if at_most > to_beat {
                at_most -= (1.0 - self.after_reply(after, reply)) / replies.len() as f64;
            }
        }
        at_most
    }

    fn after_reply(&mut self, standing: &Standing, reply: &TurnPlan) -> f64 {
        let standing = self.round(standing, reply);
        self.chance(&standing)
    }

    /// The next player makes this reply, and any others take their best.
    fn round(&mut self, standing: &Standing, reply: &TurnPlan) -> Standing {
        let mut standing = standing.after(1, reply);
        for other in 2..standing.worths.len() {
            standing = standing.after(other, &self.best(&standing.board).unwrap_or(TurnPlan::EMPTY));
        }
        standing
    }

    fn best(&mut self, board: &Board) -> Option<TurnPlan> {
        self.effort.spend_on(board);
        self.solver.best(board, COMMANDS_A_TURN)
    }

    /// The most promising first.
    fn candidates(&mut self, standing: &Standing, breadth: &Breadth) -> Vec<Candidate> {
        let (mut seen, mut candidates) = (HashSet::new(), Vec::new());
        for line in self.lines(standing, breadth) {
            let after = standing.after(0, &line);
            if !seen.insert((line.worth, after.board.sorted())) {
                continue;
            }
            self.effort.spend_on(&after.board);
            let replies = self.solver.greediest(&after.board, COMMANDS_A_TURN);
            let ends_well = replies.is_empty() && after.lead() >= 0;
            let promise = in_letters(after.lead() - replies.first().map_or(0, |reply| reply.worth)) as f64;
            let has_won = ends_well && after.lead() > 0;
            candidates.push(Candidate {
                line,
                after,
                replies,
                promise: if ends_well { f64::MAX } else { promise },
                chances: Vec::new(),
            });
            if has_won {
                return candidates.split_off(candidates.len() - 1);
            } else if !self.effort.is_within(breadth.deadlines[0]) {
                break;
            }
        }
        keep_best(&mut candidates, breadth.sifted);
        let mut sifted = 0;
        for candidate in &mut candidates {
            self.mind.shuffle(&mut candidate.replies);
            candidate.replies.truncate(breadth.replies);
            let sample = &candidate.replies[..candidate.replies.len().min(breadth.replies / 2)];
            let next_words = sample.iter().map(|reply| self.next_word(&candidate.after, reply));
            candidate.promise += next_words.sum::<f64>() / sample.len().max(1) as f64;
            sifted += 1;
            if !self.effort.is_within(breadth.deadlines[1]) {
                break;
            }
        }
        candidates.truncate(sifted);
        keep_best(&mut candidates, breadth.followed);
        candidates
    }

    fn next_word(&mut self, standing: &Standing, reply: &TurnPlan) -> f64 {
        let board = self.round(standing, reply).board;
        self.best(&board).map_or(0.0, |line| {
            line.letters() as f64 + if line.commands().len() < COMMANDS_A_TURN { SPARE_MOVE } else { 0.0 }
        })
    }

    /// Every turn that scores, and the pass; then those with a spare move added, longest words first; then spoilers.
    fn lines(&mut self, Standing { board, commands, .. }: &Standing, breadth: &Breadth) -> Vec<TurnPlan> {
        self.effort.spend_on(board);
        let mut lines = vec![TurnPlan::EMPTY];
        self.solver.each_line(board, *commands, &mut |line| lines.push(line));
        lines.sort_by_key(|line| (-line.worth, line.commands().len()));
        let mut variants = Vec::new();
        for equals in lines.chunk_by(|a, b| a.letters() == b.letters()) {
            if variants.len() < breadth.variants {
                let first = variants.len();
                for line in equals.iter().filter(|line| line.commands().len() < *commands) {
                    variants.extend(line.after(board).rearrangements().into_iter().map(|command| line.and(command)));
                }
                self.mind.shuffle(&mut variants[first..]);
            }
        }
        lines.extend(variants.into_iter().take(breadth.variants));
        lines.extend((0..breadth.spoilers).map(|_| {
            (0..*commands).fold(TurnPlan::EMPTY, |line, _| {
                let choices = line.after(board).rearrangements();
                line.and(choices[(self.mind.below)(choices.len())])
            })
        }));
        lines
    }
}

/// The sort is stable, so among equals the plainest turn stays first.
fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    candidates.truncate(count);
}
