//! Writes rounds by copying text that was made once for each pair of moves.

use crate::hand::{Round, Rules};
use crate::{Language, Side};

/// A byte for each throw indexes the table with no check of its bounds.
const PAIRS: usize = 1 << 16;

pub struct RoundList(Pieces);

/// In a game of up to this many moves, two rounds' throws fit in twelve bits.
const FEW_MOVES: usize = 8;

enum Pieces {
    /// As `Short`, but for two rounds at once, which halves the stores that set the pace.
    Double {
        length: usize,
        words: Box<[u128; FEW_MOVES.pow(4)]>,
    },
    /// Every piece has `length` bytes, so each is copied as one word, overlapping the next.
    Short {
        length: usize,
        words: Box<[u64; PAIRS]>,
    },
    Long(Vec<Vec<Vec<u8>>>),
}

/// 1, 2, or 0 for a draw.
fn winner(round: Round<'_>) -> u8 {
    round.winner().map_or(0, Side::number)
}

impl RoundList {
    /// The exercise's `VP: 2`, and a tab.
    pub fn of_text(rules: &Rules, language: Language) -> Self {
        RoundList::new(rules, |round| {
            let [first, second] = round.throws().into_array();
            match first.letter().zip(second.letter()) {
                Some((first, second)) => format!("{first}{second}: {}\t", winner(round)),
                None => format!(
                    "{} {}: {}\t",
                    first.name_in(language),
                    second.name_in(language),
                    winner(round)
                ),
            }
        })
    }

    /// JSON's `2`, and a comma.
    pub fn of_winners(rules: &Rules) -> Self {
        RoundList::new(rules, |round| format!("{},", winner(round)))
    }

    fn new(rules: &Rules, piece: impl Fn(Round<'_>) -> String) -> Self {
        let row = |first| {
            rules.throws().map(|second| piece(Round::new(first, second)).into_bytes()).collect()
        };
        let pieces: Vec<Vec<Vec<u8>>> = rules.throws().map(row).collect();
        let length = pieces[0][0].len();
        if length > 8 || pieces.iter().flatten().any(|piece| piece.len() != length) {
            return RoundList(Pieces::Long(pieces));
        }
        if pieces.len() <= FEW_MOVES {
            return RoundList(doubled(&pieces, length));
        }
        let mut words: Box<[u64; PAIRS]> =
            vec![0; PAIRS].try_into().expect("the lengths are the same");
        for (first, row) in (0..).zip(&pieces) {
            for (second, piece) in (0..).zip(row) {
                let mut word = [0; 8];
                word[..length].copy_from_slice(piece);
                words[slot([first, second])] = u64::from_le_bytes(word);
            }
        }
        RoundList(Pieces::Short { length, words })
    }

    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, rounds: &[[u8; 2]]) {
        match &self.0 {
            // The usual lengths are spelt out, so that each gets a loop with a constant step.
            Pieces::Double { length: 2, words } => copy_doubles(out, rounds, words, 2),
            Pieces::Double { length: 6, words } => copy_doubles(out, rounds, words, 6),
            Pieces::Double { length, words } => copy_doubles(out, rounds, words, *length),
            Pieces::Short { length: 2, words } => copy_words(out, rounds, words, 2),
            Pieces::Short { length: 6, words } => copy_words(out, rounds, words, 6),
            Pieces::Short { length, words } => copy_words(out, rounds, words, *length),
            Pieces::Long(pieces) => {
                for &[first, second] in rounds {
                    out.extend_from_slice(&pieces[usize::from(first)][usize::from(second)]);
                }
            }
        }
    }
}

#[inline(always)]
fn slot(round: [u8; 2]) -> usize {
    u16::from_le_bytes(round).into()
}

#[inline(always)]
fn copy_words(out: &mut Vec<u8>, rounds: &[[u8; 2]], words: &[u64; PAIRS], length: usize) {
    // Eight rounds at a time share one check of the bounds.
    const GROUP: usize = 8;
    let (start, end) = (out.len(), out.len() + rounds.len() * length);
    out.resize(end + 8, 0);
    let text = &mut out[start..];
    let (groups, rest) = rounds.as_chunks::<GROUP>();
    for (number, group) in groups.iter().enumerate() {
        copy_group(&mut text[number * GROUP * length..], group, words, length);
    }
    copy_group(&mut text[groups.len() * GROUP * length..], rest, words, length);
    out.truncate(end);
}

#[inline(always)]
fn copy_group(text: &mut [u8], group: &[[u8; 2]], words: &[u64; PAIRS], length: usize) {
    let window = &mut text[..group.len() * length + 8];
    for (index, &round) in group.iter().enumerate() {
        // `copy_from_slice` is not marked `#[inline]` throughout, and would cost a call for each round.
        if let Some(word) = window[index * length..].first_chunk_mut() {
            *word = words[slot(round)].to_le_bytes();
        }
    }
}

fn doubled(pieces: &[Vec<Vec<u8>>], length: usize) -> Pieces {
    let mut words: Box<[u128; FEW_MOVES.pow(4)]> =
        vec![0; FEW_MOVES.pow(4)].try_into().expect("the lengths are the same");
    let rounds = (0..).zip(pieces).flat_map(|(first, row)| {
        (0..).zip(row).map(move |(second, piece)| {
            let word = piece.iter().rev().fold(0, |word, &byte| word << 8 | u128::from(byte));
            ([first, second], word)
        })
    });
    let rounds = Vec::from_iter(rounds);
    for &(earlier, start) in &rounds {
        for &(later, end) in &rounds {
            words[double_slots([earlier, later, [0; 2], [0; 2]])[0]] = start | end << (8 * length);
        }
    }
    Pieces::Double { length, words }
}

/// The slots of the first two rounds and of the last two, with three bits for each throw.
#[inline(always)]
fn double_slots([[a, b], [c, d], [e, f], [g, h]]: [[u8; 2]; 4]) -> [usize; 2] {
    let throws = u64::from_le_bytes([a, b, c, d, e, f, g, h]);
    let rounds = (throws | throws >> 5) & 0x003f_003f_003f_003f;
    let doubles = rounds | rounds >> 10;
    [doubles as usize & 0xfff, (doubles >> 32) as usize & 0xfff]
}

#[inline(always)]
fn copy_doubles(
    out: &mut Vec<u8>,
    rounds: &[[u8; 2]],
    words: &[u128; FEW_MOVES.pow(4)],
    length: usize,
) {
    let (start, end) = (out.len(), out.len() + rounds.len() * length);
    out.resize(end + 8 * length + 16, 0);
    let (text, (groups, rest)) = (&mut out[start..], rounds.as_chunks::<8>());
    for (number, group) in groups.iter().enumerate() {
        copy_eight(&mut text[number * 8 * length..], group, words, length);
    }
    if !rest.is_empty() {
        let mut last = [[0; 2]; 8];
        last[..rest.len()].copy_from_slice(rest);
        copy_eight(&mut text[groups.len() * 8 * length..], &last, words, length);
    }
    out.truncate(end);
}

#[inline(always)]
fn copy_eight(
    text: &mut [u8],
    rounds: &[[u8; 2]; 8],
    words: &[u128; FEW_MOVES.pow(4)],
    length: usize,
) {
    let (window, [a, b, c, d, e, f, g, h]) = (&mut text[..6 * length + 16], *rounds);
    let ([first, second], [third, fourth]) =
        (double_slots([a, b, c, d]), double_slots([e, f, g, h]));
    for (index, &slot) in [first, second, third, fourth].iter().enumerate() {
        if let Some(word) = window[2 * index * length..].first_chunk_mut() {
            *word = words[slot].to_le_bytes();
        }
    }
}
