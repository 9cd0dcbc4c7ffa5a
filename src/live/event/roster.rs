//! The club's list of members: read from a paste or a file, checked, and offered again.

use std::collections::HashSet;

use super::Event;
use crate::event::{player_key, player_keys};
use crate::live::refusal::{Answer, Refusal, brief, checked_name};
use crate::sheet::{
    HANDICAPS, Member, NAME_LIMIT, Names, Problem, Problems, SheetFault, Workbook, is_workbook,
};

/// A request's list, with its names tidied.
pub fn checked(mut members: Vec<Member>) -> Answer<Vec<Member>> {
    if members.len() >= NAME_LIMIT {
        return Err(bad_list(&SheetFault::TooManyMembers { limit: NAME_LIMIT - 1 }.into()));
    }
    let mut keys = HashSet::new();
    for member in &mut members {
        member.name = checked_name(&member.name)?;
        let team = member.team.as_deref().filter(|team| !team.trim().is_empty());
        member.team = team.map(checked_name).transpose()?;
        if !keys.insert(player_key(&member.name)) {
            return Err(refuse!("repeated-name", name = brief(&member.name)));
        }
        if member.handicap.is_some_and(|handicap| !HANDICAPS.contains(&handicap)) {
            return Err(refuse!("bad-handicap", name = brief(&member.name)));
        }
    }
    Ok(members)
}

/// The members in pasted text, a CSV file or a workbook.
pub fn read(bytes: &[u8]) -> Answer<Vec<Member>> {
    let names = match is_workbook(bytes) {
        true => in_workbook(bytes)?,
        false => Names::in_text(&encoding_rs::UTF_8.decode(bytes).0, NAME_LIMIT),
    };
    let mut problems = Problems::default();
    let members = names.map_err(|problem| bad_list(&problem))?.members(&mut problems);
    problems.kept.first().map_or(Ok(members), |problem| Err(bad_list(problem)))
}

fn in_workbook(bytes: &[u8]) -> Answer<Result<Names, Problem>> {
    let mut workbook = Workbook::open(bytes).map_err(|problem| bad_list(&problem))?;
    let visible =
        Vec::from_iter(workbook.sheets().into_iter().filter(|own| own.1).map(|own| own.0));
    let headed =
        Vec::from_iter(visible.iter().filter(|name| Names::is_headed(&mut workbook, name)));
    if headed.len() > 1 {
        return Err(refuse!("several-lists"));
    }
    let sheet =
        headed.first().copied().or(visible.first()).ok_or(SheetFault::NoVisibleSheet.into());
    Ok(sheet.and_then(|sheet| Names::in_workbook(&mut workbook, sheet, NAME_LIMIT)))
}

fn bad_list(problem: &Problem) -> Refusal {
    Refusal::forbidden("bad-roster", &|language| {
        let said = problem.wording.message(language);
        // A page has no flags to give.
        let help = match problem.wording.id() {
            "sheet-not-utf8" => Some(say!(language, "refusal-roster-encoding")),
            _ => problem.wording.help(language).filter(|help| !help.contains("--")),
        };
        let detail = Vec::from_iter([said].into_iter().chain(help)).join("; ");
        let row = problem.cell.map_or(0, |(row, _)| row);
        say!(language, "refusal-bad-roster", row = row, detail = detail)
    })
}

/// The club's list, with anyone whom the `last` event had besides.
pub fn offered(mut members: Vec<Member>, last: Option<&Event>) -> Vec<Member> {
    let known =
        HashSet::<_>::from_iter(members.iter().flat_map(|member| player_keys(&member.name)));
    for (_, entrant) in last.into_iter().flat_map(|event| event.tournament.entrants()) {
        if !player_keys(&entrant.name).iter().all(|key| known.contains(key)) {
            members.push(Member {
                name: entrant.name.clone(),
                team: entrant.team.clone(),
                ..Member::default()
            });
        }
    }
    members.truncate(NAME_LIMIT - 1);
    members
}
