//! A draw as a list with empty scores, which `referee standings` and `draw --results` read once they are
//! filled in.

use super::draw::DrawLine;
use super::standings::ranked_by_cell;
use crate::cell::guard;
use crate::event::{Criterion, MatchResult};
use crate::report::csv::{ResultCells, Rows};
use crate::sheet::BYE;
use crate::{PerSide, Side};

const COLUMNS: &str = "id,block,round,lawn,player 1,player 2,score 1,score 2";

fn header(out: &mut Vec<u8>, rows: &mut Rows, more: &[&str]) {
    rows.write(out, &Vec::from_iter(COLUMNS.split(',').chain(more.iter().copied())));
}

fn number(number: Option<u32>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}

fn cells(line: &DrawLine<'_>, points: [String; 2]) -> Vec<String> {
    let block = line.block.clone().unwrap_or_default();
    let mut row = vec![
        number(Some(line.id).filter(|&id| id > 0)),
        block,
        line.round.to_string(),
        number(line.lawn),
    ];
    row.extend(line.names.map(|name| guard(name.unwrap_or_default()).into_owned()));
    row.extend(points);
    row
}

fn with_colours(line: &DrawLine<'_>) -> Vec<String> {
    let mut row = cells(line, Default::default());
    row.push(if line.second_colours { "second" } else { "" }.to_owned());
    row
}

pub fn write_blocks(out: &mut Vec<u8>, rows: &mut Rows, lines: &[DrawLine<'_>]) {
    header(out, rows, &["colours"]);
    lines.iter().for_each(|line| rows.write(out, &with_colours(line)));
}

/// A bracket that has results keeps them, so that it can be filled in further and read again.
pub fn write_knockout(
    out: &mut Vec<u8>,
    rows: &mut Rows,
    lines: &[(&DrawLine<'_>, Option<&MatchResult>)],
) {
    let has_results = lines.iter().any(|(_, result)| result.is_some());
    header(out, rows, &["from 1", "from 2", "score", "winner"][..if has_results { 4 } else { 2 }]);
    for &(line, result) in lines {
        let winner = result.and_then(MatchResult::winner);
        let mut result =
            ResultCells::new(result, PerSide::from(line.names).map(Option::unwrap_or_default));
        // A named winner overrules the points, and so would outlast a correction of them.
        if let [Ok(first), Ok(second)] = result.points.each_ref().map(|own| own.parse::<u64>())
            && result.score.is_empty()
            && first != second
            && (first > second) == (winner == Some(Side::First))
        {
            result.winner.clear();
        }
        let mut row = cells(line, result.points);
        row.extend([0, 1].map(|side| match line.loser_of.and_then(|own| own[side]) {
            Some(id) => format!("loser of {id}"),
            None => number(line.from.and_then(|own| own[side])),
        }));
        row.extend([result.score, result.winner].into_iter().filter(|_| has_results));
        rows.write(out, &row);
    }
}

/// Each row says how a Swiss is ranked, so that `standings` needs no flag.
pub fn write_swiss(
    out: &mut Vec<u8>,
    rows: &mut Rows,
    lines: &[DrawLine<'_>],
    bye: Option<&str>,
    order: &[Criterion],
) {
    header(out, rows, &["colours", "score", "ranked by"]);
    let round = lines.first().map_or(1, |line| line.round);
    let bye =
        bye.map(|name| DrawLine { round, names: [Some(name), Some(BYE)], ..DrawLine::default() });
    for (line, score) in
        lines.iter().map(|line| (line, "")).chain(bye.iter().map(|line| (line, "w/o")))
    {
        rows.write(
            out,
            &[with_colours(line), vec![score.to_owned(), ranked_by_cell(order)]].concat(),
        );
    }
}
