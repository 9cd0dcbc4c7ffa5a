//! A club's list of players, with their teams, handicaps and indexes.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::fault::SheetFault;
use super::problem::{Problem, Problems, brief};
use super::row::Row;
use super::vocabulary::{is_among, words};
use super::{NAME_LIMIT, Names};
use crate::event::{player_key, player_keys};
use crate::text::{fold, nearest, whole_number};

pub const HANDICAPS: RangeInclusive<i8> = -6..=20;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Member {
    pub name: String,
    pub team: Option<String>,
    pub handicap: Option<i8>,
    pub index: Option<u32>,
}

impl Names {
    /// The members that are sound, in the order of any seeds.
    pub fn members(&self, problems: &mut Problems) -> Vec<Member> {
        let column = |headings| {
            let mut cells = self.header.iter().flat_map(Row::filled);
            let found = cells.find(|&(at, text)| {
                at != self.columns.name && is_among(&words(text).concat(), headings)
            });
            found.map(|(at, _)| at)
        };
        let team = column("team teamname side tim druzstvo").or(column("club klub"));
        let handicap = column("handicap gchandicap hcp hcap hc hendikep");
        let index = column("index gcindex");
        let (rows, mut members) = (self.with_rows(problems), Vec::new());
        if rows.len() >= NAME_LIMIT {
            problems.error(SheetFault::TooManyMembers { limit: NAME_LIMIT - 1 });
        }
        for (name, row) in rows {
            match member(name, row, [team, handicap, index]) {
                Ok(member) => members.push(member),
                Err(problem) => problems.error(problem),
            }
        }
        members
    }
}

fn member(name: String, row: &Row, columns: [Option<usize>; 3]) -> Result<Member, Problem> {
    let is_given = |&column: &usize| !["-", "–", "—"].contains(&row.text(column));
    let [team, handicap, index] = columns.map(|column| row.if_filled(column).filter(is_given));
    let read_handicap = |column| {
        let fault = || row.problem(column, SheetFault::NoHandicap { name: brief(&name) });
        parse_handicap(row.text(column)).ok_or_else(fault)
    };
    Ok(Member {
        team: team.map(|column| row.name(column)).transpose()?,
        handicap: handicap.map(read_handicap).transpose()?,
        index: index
            .map(|column| row.count(column, SheetFault::NoIndex { name: brief(&name) }))
            .transpose()?,
        name,
    })
}

fn parse_handicap(text: &str) -> Option<i8> {
    if is_among(&words(text).concat(), "scr scratch") {
        return Some(0);
    }
    let text = text.trim_start_matches('\'').replace(['−', '–'], "-");
    let (sign, digits) = text.strip_prefix('-').map_or((1, text.as_str()), |rest| (-1, rest));
    // Golf writes a handicap below scratch with a plus, so that sign could mean either.
    let number: u8 = whole_number(digits).parse().ok().filter(|_| !digits.starts_with('+'))?;
    Some(sign * i8::try_from(number).ok()?).filter(|handicap| HANDICAPS.contains(handicap))
}

/// Finds the team that a player or a pair plays for.
pub struct TeamList<'m> {
    members: &'m [Member],
    /// By each player's key. A team is spelled as it first was.
    teams: HashMap<String, Option<&'m str>>,
}

impl<'m> TeamList<'m> {
    pub fn new(members: &'m [Member]) -> Self {
        let (mut spellings, mut teams) = (HashMap::new(), HashMap::new());
        for Member { name, team, .. } in members {
            let key = |team| fold(team).trim_end_matches(['.', ',', ':']).to_owned();
            let team = team.as_deref().map(|team| *spellings.entry(key(team)).or_insert(team));
            teams.insert(player_key(name), team);
        }
        TeamList { members, teams }
    }

    pub fn team_of(&self, name: &str) -> Result<&'m str, SheetFault> {
        if let Some(team) = self.teams.get(&player_key(name)) {
            return team.ok_or(SheetFault::NoTeam { name: brief(name) });
        }
        let mut found = None;
        for key in player_keys(name) {
            let team = self.teams.get(&key).ok_or_else(|| self.unknown(name, &key))?;
            let team = team.ok_or(SheetFault::NoTeam { name: brief(name) })?;
            if found.replace(team).is_some_and(|partners| partners != team) {
                return Err(SheetFault::MixedPair { name: brief(name) });
            }
        }
        found.ok_or(SheetFault::NoTeam { name: brief(name) })
    }

    fn unknown(&self, name: &str, key: &str) -> SheetFault {
        match nearest(key, self.members.iter().map(|member| member.name.as_str())) {
            Some(meant) => SheetFault::MisspeltMember { name: brief(name), meant: brief(meant) },
            None => SheetFault::NoMember { name: brief(name) },
        }
    }
}
