//! How bots play word chain.

use std::{
    collections::HashMap,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use super::{Chain, Command, Event};
use crate::{
    Seat,
    engine::{self, BotContext, Bots, Level, Table, Vocabulary},
};

/// `easy` knows this many words for each letter, so a player who keeps ending on one letter exhausts them.
const EASY_WORDS_PER_LETTER: usize = 12;
/// The bot resigns after this many refusals, which happen when a remote dictionary disagrees with the list.
const MOST_REFUSALS: usize = 12;
/// Longer words are played only when there is no other.
const PREFERRED_MAX_LENGTH: usize = 9;
/// The opening word starts with one of this many commonest letters, if it can.
const OPENING_LETTERS: usize = 12;

pub(super) struct Bot;

impl Bots<Chain> for Bot {
    fn plan(
        &self,
        chain: &Chain,
        _: &Table<Event>,
        _: Seat,
        context: &mut BotContext<'_, Chain>,
    ) -> Vec<engine::Command<Command>> {
        vec![reply(chain, context).map_or(engine::Command::RESIGN, engine::Command::Game)]
    }
}

/// `None` if the bot has no reply.
fn reply(chain: &Chain, context: &mut BotContext<'_, Chain>) -> Option<Command> {
    if context.refused.len() >= MOST_REFUSALS {
        return None;
    }
    if !chain.required_letters().is_empty() {
        return starting_with(chain.required_letters(), chain, context);
    }
    let mut letters = context.words.alphabet().to_vec();
    let common = letters.len().min(OPENING_LETTERS);
    context.shuffle(&mut letters[..common]);
    letters.into_iter().find_map(|letter| starting_with(&[letter], chain, context))
}

/// A list keeps its words under one form of each letter, so only those forms are searched.
fn words_starting_with<'a>(letters: &'a [char], words: &'a Vocabulary) -> impl Iterator<Item = (String, bool)> + 'a {
    letters.iter().filter(|letter| words.alphabet().contains(letter)).flat_map(|&letter| words.starting_with(letter))
}

fn starting_with(letters: &[char], chain: &Chain, context: &mut BotContext<'_, Chain>) -> Option<Command> {
    let mut known: Vec<(String, bool)> = words_starting_with(letters, context.words).collect();
    known
        .retain(|(word, everyday)| (*everyday || context.level == Level::Hard) && chain.options().is_long_enough(word));
    if context.level == Level::Easy {
        known.sort_by_cached_key(|(word, _)| {
            (is_long(word), BuildHasherDefault::<DefaultHasher>::default().hash_one(word))
        });
        known.truncate(EASY_WORDS_PER_LETTER);
    }
    context.shuffle(&mut known);

    let mut replies_left = HashMap::new();
    let mut ranked = Vec::new();
    for (key, everyday) in known {
        let word = context.words.as_written(key.clone());
        let Ok((_, next_letters)) = chain.check_word(&word) else { continue };
        let mut replies = || {
            let count = || {
                words_starting_with(&next_letters, context.words).filter(|(reply, _)| !chain.has_used(reply)).count()
            };
            let left = *replies_left.entry(next_letters.clone()).or_insert_with(count);
            // The word itself is no reply, once it is played.
            left.saturating_sub(key.starts_with(&next_letters[..]).into())
        };
        if chain.options().no_dead_ends && replies() == 0 {
            continue;
        }
        // `hard` leaves the letter with the fewest words. Two-letter words are legal, but no fun to be beaten by.
        let rank = (
            if context.level == Level::Hard { replies() } else { 0 },
            !everyday,
            is_long(&word) || word.chars().count() < 3,
        );
        let command = Command::Word { word };
        if !context.refused.contains(&&command) {
            ranked.push((rank, command));
        }
    }
    ranked.into_iter().min_by_key(|&(rank, _)| rank).map(|(_, command)| command)
}

fn is_long(word: &str) -> bool {
    word.chars().count() > PREFERRED_MAX_LENGTH
}
