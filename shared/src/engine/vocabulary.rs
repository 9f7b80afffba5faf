//! A word list as a trie, in which following one letter costs a bit test and an addition.

use std::{
    collections::{HashMap, VecDeque},
    ops::RangeInclusive,
};

use super::tiles;
use crate::{letters, spelling::Spelling};

/// A letter's rank among the list's letters, commonest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(u16);

/// The start of at least one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Prefix(u32);

#[derive(Clone)]
pub struct Vocabulary {
    /// A node's children lie together, in order of symbol.
    nodes: Vec<Node>,
    alphabet: Vec<char>,
    symbols: HashMap<char, Symbol>,
    spelling: Spelling,
    /// By key, the words that are written otherwise than they are looked up.
    written: HashMap<String, String>,
    /// The words of two letters among those of [`Self::with_words`], sorted.
    added_pairs: Vec<Prefix>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// A bit for each child among the 64 commonest letters. Children with rarer ones follow those, and are searched.
    common_children: u64,
    first_child: u32,
    symbol: u16,
    is_word: bool,
    is_everyday: bool,
}

impl Symbol {
    /// A letter that no word has.
    const UNKNOWN: Self = Self(u16::MAX);
}

impl Prefix {
    pub const EMPTY: Self = Self(0);
}

impl Vocabulary {
    /// Takes folded words, each with whether most people know it.
    pub fn new<W: AsRef<str>>(words: &[(W, bool)]) -> Self {
        // Generic code is compiled into its caller, which in a debug build is not optimised.
        Self::of_slices(&words.iter().map(|(word, everyday)| (word.as_ref(), *everyday)).collect::<Vec<_>>())
    }

    fn of_slices(words: &[(&str, bool)]) -> Self {
        let mut counts: HashMap<char, usize> = HashMap::new();
        for letter in words.iter().flat_map(|(word, _)| word.chars()) {
            *counts.entry(letter).or_default() += 1;
        }
        let mut alphabet: Vec<char> = counts.keys().copied().collect();
        alphabet.sort_unstable_by_key(|letter| (std::cmp::Reverse(counts[letter]), *letter));
        alphabet.truncate(Symbol::UNKNOWN.0.into());
        let symbols: HashMap<char, Symbol> = alphabet.iter().copied().zip((0..).map(Symbol)).collect();
        let encode = |word: &str| word.chars().map(|letter| symbols.get(&letter).copied()).collect::<Option<_>>();
        let mut encoded: Vec<(Vec<Symbol>, bool)> =
            words.iter().filter_map(|(word, everyday)| Some((encode(word)?, *everyday))).collect();
        encoded.sort_unstable();
        Self {
            nodes: build_nodes(None, &encoded),
            alphabet,
            symbols,
            spelling: Spelling::default(),
            written: HashMap::new(),
            added_pairs: Vec::new(),
        }
    }

    /// For words that were given as their keys under `spelling`. `written` has those that differ from their keys.
    #[must_use]
    pub fn with_spelling(self, spelling: Spelling, written: Vec<String>) -> Self {
        Self { spelling, written: written.into_iter().map(|word| (spelling.key(&word), word)).collect(), ..self }
    }

    /// A copy that also has these words, as everyday ones. It takes one pass over the trie.
    #[must_use]
    pub fn with_words(&self, words: &[String]) -> Self {
        let mut alphabet = self.alphabet.clone();
        let mut symbols = self.symbols.clone();
        let mut written = self.written.clone();
        let mut encoded = Vec::new();
        for word in words {
            let key = self.spelling.key(word);
            for letter in key.chars() {
                if alphabet.len() < Symbol::UNKNOWN.0.into() && !symbols.contains_key(&letter) {
                    symbols.insert(letter, Symbol(alphabet.len() as u16));
                    alphabet.push(letter);
                }
            }
            let letters: Option<Vec<Symbol>> = key.chars().map(|letter| symbols.get(&letter).copied()).collect();
            encoded.extend(letters.map(|letters| (letters, true)));
            written.insert(key, self.spelling.lowercase(word));
        }
        encoded.sort_unstable();
        let nodes = build_nodes(Some(self), &encoded);
        let mut all = Self { nodes, alphabet, symbols, spelling: self.spelling, written, added_pairs: Vec::new() };
        let pairs = encoded.iter().filter(|(letters, _)| letters.len() == 2);
        all.added_pairs = pairs.filter_map(|(letters, _)| all.walk(Prefix::EMPTY, letters)).collect();
        all.added_pairs.sort_unstable();
        all
    }

    pub fn is_added_pair(&self, word: Prefix) -> bool {
        self.added_pairs.binary_search(&word).is_ok()
    }

    /// The everyday words of these lengths, as tiles. It reads the whole list.
    pub fn everyday_tiles(&self, lengths: RangeInclusive<usize>) -> Vec<String> {
        let mut words = Vec::new();
        for (word, is_everyday) in self.alphabet().iter().flat_map(|&first| self.starting_with(first)) {
            if is_everyday && word.chars().all(letters::is_base_letter) && lengths.contains(&word.chars().count()) {
                words.extend(tiles(&word, self.spelling()));
            }
        }
        words
    }

    pub fn spelling(&self) -> Spelling {
        self.spelling
    }

    /// A word with its accents and final forms.
    pub fn as_written(&self, key: String) -> String {
        self.written.get(&key).cloned().unwrap_or(key)
    }

    /// A tile that folds to several letters (ß) counts as one that no word has.
    pub fn symbol(&self, letter: char) -> Symbol {
        let folded = self.spelling.key(letter.encode_utf8(&mut [0; 4])).parse::<char>();
        folded.ok().and_then(|letter| self.symbols.get(&letter).copied()).unwrap_or(Symbol::UNKNOWN)
    }

    #[inline]
    pub fn step(&self, from: Prefix, Symbol(symbol): Symbol) -> Option<Prefix> {
        let node = &self.nodes[from.0 as usize];
        let Some(bit) = 1_u64.checked_shl(symbol.into()) else {
            return self.children(from).find(|&child| self.nodes[child.0 as usize].symbol == symbol);
        };
        (node.common_children & bit != 0)
            .then(|| Prefix(node.first_child + (node.common_children & (bit - 1)).count_ones()))
    }

    #[inline]
    pub fn walk<'a>(&self, from: Prefix, letters: impl IntoIterator<Item = &'a Symbol>) -> Option<Prefix> {
        letters.into_iter().try_fold(from, |prefix, &letter| self.step(prefix, letter))
    }

    /// Where a word leads, in any letter case.
    pub fn find(&self, word: &str) -> Option<Prefix> {
        word.chars().try_fold(Prefix::EMPTY, |prefix, letter| self.step(prefix, self.symbol(letter)))
    }

    #[inline]
    pub fn is_word(&self, prefix: Prefix) -> bool {
        self.nodes[prefix.0 as usize].is_word
    }

    pub fn is_everyday(&self, prefix: Prefix) -> bool {
        self.nodes[prefix.0 as usize].is_everyday
    }

    /// The letters of the list, commonest first.
    pub fn alphabet(&self) -> &[char] {
        &self.alphabet
    }

    /// Every word with this first letter, and whether it is an everyday one.
    pub fn starting_with(&self, letter: char) -> impl Iterator<Item = (String, bool)> + '_ {
        let mut to_visit = Vec::from_iter(self.step(Prefix::EMPTY, self.symbol(letter)).map(|first| (first, 0)));
        let mut spelling = String::new();
        std::iter::from_fn(move || {
            loop {
                let (prefix, bytes_before) = to_visit.pop()?;
                let node = self.nodes[prefix.0 as usize];
                spelling.truncate(bytes_before);
                spelling.push(self.alphabet[usize::from(node.symbol)]);
                to_visit.extend(self.children(prefix).map(|child| (child, spelling.len())));
                if node.is_word {
                    return Some((spelling.clone(), node.is_everyday));
                }
            }
        })
    }

    fn children(&self, Prefix(parent): Prefix) -> impl Iterator<Item = Prefix> {
        let first_child =
            |node: u32| self.nodes.get(node as usize).map_or(self.nodes.len() as u32, |node| node.first_child);
        (first_child(parent)..first_child(parent + 1)).map(Prefix)
    }
}

/// The union of `base` and `words`, which are sorted. Breadth first, so that each node's children end where the next
/// node's begin.
fn build_nodes(base: Option<&Vocabulary>, words: &[(Vec<Symbol>, bool)]) -> Vec<Node> {
    let base_nodes = base.map_or(&[][..], |base| &base.nodes);
    let in_base = |prefix: Prefix| base_nodes[prefix.0 as usize];
    let mut nodes = vec![Node::default()];
    let mut queue = VecDeque::from([(base.map(|_| Prefix::EMPTY), words, 0)]);
    let mut branches = Vec::new();
    let mut at = 0;
    while let Some((prefix, words, depth)) = queue.pop_front() {
        let (ending_here, longer) = words.split_at(words.partition_point(|(word, _)| word.len() == depth));
        let known = prefix.map(in_base).unwrap_or_default();
        nodes[at].is_word = known.is_word || !ending_here.is_empty();
        nodes[at].is_everyday = known.is_everyday || ending_here.iter().any(|&(_, everyday)| everyday);
        nodes[at].first_child = nodes.len() as u32;
        if let Some((base, prefix)) = base.zip(prefix) {
            branches.extend(base.children(prefix).map(|child| (in_base(child).symbol, Some(child), &longer[..0])));
        }
        for branch in longer.chunk_by(|(a, _), (b, _)| a[depth] == b[depth]) {
            let Symbol(symbol) = branch[0].0[depth];
            match branches.binary_search_by_key(&symbol, |&(symbol, ..)| symbol) {
                Ok(index) => branches[index].2 = branch,
                Err(index) => branches.insert(index, (symbol, None, branch)),
            }
        }
        for (symbol, child, branch) in branches.drain(..) {
            nodes[at].common_children |= 1_u64.checked_shl(symbol.into()).unwrap_or(0);
            nodes.push(Node { symbol, ..Node::default() });
            queue.push_back((child, branch, depth + 1));
        }
        at += 1;
    }
    nodes.shrink_to_fit();
    nodes
}
