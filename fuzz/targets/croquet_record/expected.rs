//! A naive reader of croquet records, which holds the whole input and takes a line at a time.

use std::ops::RangeInclusive;

use referee::text::check_name;
use referee_fuzz::lines;
use referee_fuzz::naive::Tally;

use crate::Options;

pub struct Record<'a> {
    pub lines: RangeInclusive<u64>,
    pub good: Option<Good<'a>>,
}

#[derive(Debug)]
pub struct Good<'a> {
    pub names: [&'a str; 2],
    pub tally: Tally,
    pub next_ball: Option<&'static str>,
}

pub fn records(options: Options, text: &str) -> Vec<Record<'_>> {
    let all = lines::split(text);
    let bad_from = |first| Record { lines: first..=all.len() as u64, good: None };
    let mut filled = lines::numbered(&all).filter(|(_, line)| !line.is_empty());
    let mut found = Vec::new();
    while let Some((first, name)) = filled.next() {
        let mut rest = || {
            let (other, (line, count)) = (filled.next()?.1, filled.next()?);
            let count: u64 = count.trim_end().parse().ok().filter(|_| !count.starts_with('+'))?;
            let (last, play) = if count == 0 { (line, "") } else { filled.next()? };
            Some(Record { lines: first..=last, good: judge(options, [name, other], count, play) })
        };
        // Without its count, nothing says where a game ends.
        let Some(record) = rest() else {
            found.push(bad_from(first));
            break;
        };
        found.push(record);
    }
    if found.is_empty() || (options.strict && !is_strict(text)) { vec![bad_from(1)] } else { found }
}

fn judge<'a>(options: Options, names: [&'a str; 2], count: u64, play: &str) -> Option<Good<'a>> {
    let names = [check_name(names[0]).ok()?, check_name(names[1]).ok()?];
    let (rules, mut strokes) = (options.rules, lines::words(play)?.concat().to_ascii_uppercase());
    let by_hoops = count > 0 && strokes.chars().all(|digit| "12".contains(digit));
    if by_hoops {
        // The naive scorer knows only strokes, so each hoop becomes one that scores it.
        let is_own = |at, digit| ["blue", "black"].contains(&rules.ball(at)) == (digit == '1');
        let stroke = |(at, digit)| if is_own(at, digit) { 'H' } else { 'O' };
        strokes = strokes.char_indices().map(stroke).collect();
    }
    if strokes.len() as u64 != count || !strokes.chars().all(|stroke| "SHDO".contains(stroke)) {
        return None;
    }
    let tally = rules.score(&strokes);
    let next_ball = (tally.winner == 0 && !by_hoops).then(|| rules.ball(strokes.len()));
    let fits = options.point_limit.is_none_or(|limit| tally.takers.len() as u64 <= limit);
    (fits && !(by_hoops && tally.surplus > 0)).then_some(Good { names, tally, next_ball })
}

fn is_strict(text: &str) -> bool {
    let [first, second, count, strokes, ""] = Vec::from_iter(text.split('\n'))[..] else {
        return false;
    };
    let is_bare = |line: &str| line == line.trim() && !line.starts_with('\u{feff}');
    let is_short = |name: &str| (1..=30).contains(&name.chars().count());
    !text.contains('\r')
        && [first, second].into_iter().all(|name| is_bare(name) && is_short(name))
        && count.parse::<u8>().is_ok_and(|count| count > 0)
        && strokes.chars().all(|stroke| "SHDO".contains(stroke))
}
