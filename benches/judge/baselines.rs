//! What a programmer would write first: a line at a time, a letter at a time, and `write!`.
//!
//! They trust their input, and use nothing of the product.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use crate::games::HandGame;
use crate::logs::MOVES;

pub fn run(arguments: &[&str]) -> io::Result<()> {
    let (task, paths) = arguments.split_at(if arguments[0] == "croquet" { 1 } else { 2 });
    let mut out = BufWriter::new(io::stdout().lock());
    for &path in paths {
        let input: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let input = BufReader::with_capacity(128 * 1024, input);
        match *task {
            ["croquet"] => score_games(input, &mut out)?,
            ["log", "summary"] => score_log(input, &mut out)?,
            [game, format] => score_matches(HandGame::find(game), format, path, input, &mut out)?,
            _ => panic!("no such baseline: {task:?}"),
        }
    }
    out.flush()
}

fn score_matches(
    game: HandGame,
    format: &str,
    path: &str,
    input: impl BufRead,
    out: &mut impl Write,
) -> io::Result<()> {
    let (letters, beats) = (Vec::from_iter(game.letters.chars()), game.table());
    let (is_text, is_json) = (format == "text", format == "json");
    let quoted_path = serde_json::to_string(path)?;
    if format == "csv" {
        writeln!(out, "player 1,player 2,score 1,score 2,winner,status,file,line")?;
    }
    for (line, text) in (1..).zip(input.lines()) {
        let (text, mut wins, mut comma) = (text?, [0u64; 3], "");
        let mut throws = text.chars().filter_map(|typed| {
            letters.iter().position(|&letter| letter == typed.to_ascii_uppercase())
        });
        if is_json {
            let key = game.key;
            write!(out, r#"{{"game":"{key}","file":{quoted_path},"line":{line},"rounds":["#)?;
        }
        while let Some((first, second)) = throws.next().zip(throws.next()) {
            let winner = usize::from(beats[first][second]) + 2 * usize::from(beats[second][first]);
            wins[winner] += 1;
            if is_text {
                write!(out, "{}{}: {winner}\t", letters[first], letters[second])?;
            } else if is_json {
                write!(out, "{}{winner}", std::mem::replace(&mut comma, ","))?;
            }
        }
        let [_, first, second] = wins;
        let (status, winner, sentence) = verdict(first, second);
        match format {
            "text" => writeln!(out, "\n{first} : {second}. {sentence}")?,
            "csv" => writeln!(out, ",,{first},{second},,{status},{path},{line}")?,
            "json" => writeln!(
                out,
                r#"],"score":[{first},{second}],"status":"{status}","winner":{winner},"leader":{winner}}}"#
            )?,
            _ => writeln!(out, "{first} : {second}. {sentence}")?,
        }
    }
    Ok(())
}

/// The benchmark's log of rock, paper, scissors, with a row for each round.
fn score_log(input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let (mut places, mut matches) = (HashMap::new(), Vec::new());
    for line in input.lines().skip(1) {
        let line = line?;
        let cells = Vec::from_iter(line.split(','));
        let place = *places.entry(cells[0].to_owned()).or_insert_with(|| {
            matches.push([0u64; 3]);
            matches.len() - 1
        });
        let thrown = |column: usize| MOVES.iter().position(|&name| name == cells[column]);
        let (first, second) = thrown(4).zip(thrown(5)).expect("a row has two moves");
        matches[place][(3 + first - second) % 3] += 1;
    }
    for [_, first, second] in matches {
        writeln!(out, "{first} : {second}. {}", verdict(first, second).2)?;
    }
    Ok(())
}

fn verdict(first: u64, second: u64) -> (&'static str, &'static str, &'static str) {
    match first.cmp(&second) {
        Ordering::Greater => ("won", "1", "Player 1 won the match."),
        Ordering::Less => ("won", "2", "Player 2 won the match."),
        Ordering::Equal => ("drawn", "null", "The match ended in a draw."),
    }
}

fn score_games(input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let mut lines = input.lines();
    while let Some(first) = lines.next() {
        let mut next = || lines.next().expect("a game is four lines");
        let (names, _count, strokes) = ([first?, next()?], next()?, next()?);
        let mut hoops = [0; 2];
        for (number, stroke) in strokes.bytes().enumerate() {
            match stroke {
                b'H' => hoops[number % 2] += 1,
                b'D' => hoops[number % 2] += 2,
                b'O' => hoops[1 - number % 2] += 1,
                _ => {}
            }
        }
        let [first, second] = hoops.map(|hoops| hoops.min(7));
        let winner = &names[usize::from(second > first)];
        writeln!(out, "{} {first} {} {second}. {winner} has won.", names[0], names[1])?;
    }
    Ok(())
}
