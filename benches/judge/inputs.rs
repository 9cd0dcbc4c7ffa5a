//! Seeded random records.

use std::io::Write;

use tempfile::TempPath;

use crate::support::{Dice, generate};

/// Matches of random `letters`, with a `gap` between rounds and an `end` after the last.
pub fn matches(letters: &str, count: usize, rounds: usize, gap: &str, end: &str) -> TempPath {
    let pairs =
        letters.chars().flat_map(|first| letters.chars().map(move |second| [first, second]));
    let (pairs, mut dice) = (Vec::from_iter(pairs.map(String::from_iter)), Dice(1));
    generate(|out| {
        for _ in 0..count {
            for round in 1..=rounds {
                out.write_all(pairs[dice.below(pairs.len())].as_bytes())?;
                out.write_all(if round < rounds { gap } else { end }.as_bytes())?;
            }
        }
        Ok(())
    })
}

/// Croquet games of about a hundred strokes, each played until a side has seven hoops.
pub fn games(count: usize) -> TempPath {
    const CLUBS: [&str; 4] = ["Hurlingham", "Košice", "Cairo", "Nottingham Park"];
    let (mut dice, mut strokes) = (Dice(2), String::new());
    generate(|out| {
        for _ in 0..count {
            let mut hoops = [0; 2];
            strokes.clear();
            while hoops[0] < 7 && hoops[1] < 7 {
                let striker = strokes.len() % 2;
                let (letter, side, gain) = match dice.below(200) {
                    0 => ('D', striker, 2),
                    1 => ('O', 1 - striker, 1),
                    2..22 => ('H', striker, 1),
                    _ => ('S', striker, 0),
                };
                hoops[side] += gain;
                strokes.push(letter);
            }
            for _ in 0..2 {
                writeln!(out, "{} {}", CLUBS[dice.below(CLUBS.len())], 1 + dice.below(99))?;
            }
            writeln!(out, "{}\n{strokes}", strokes.len())?;
        }
        Ok(())
    })
}
