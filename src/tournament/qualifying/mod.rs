//! Ending a stage, drawing the next from its tables, and keeping the right entrants in that.

mod line;

use std::collections::HashSet;

pub use line::SharedPlace;
pub(super) use line::{Feed, Line, drawn_feeds, feeds};

use super::proposal::Proposal;
use super::{Decision, EntrantId, MatchId, Refusal, Slot, StageId, Tournament, kinds};
use crate::event::{Totals, draw};

/// Refuses an event in which a stage could never be filled.
pub(super) fn check_intakes(tournament: &Tournament) -> Result<(), Refusal> {
    for feed in feeds(tournament) {
        let blocks = tournament.blocks(feed.source);
        let qualifiers = blocks.len() * feed.count;
        if let Some(size) = blocks.iter().map(Vec::len).min().filter(|&size| size < feed.count) {
            return Err(Refusal::TooManyQualifiers(size));
        }
        if qualifiers < 2 {
            return Err(Refusal::TooFewQualifiers);
        }
        if !kinds::rules(tournament, feed.fed).draw(qualifiers, None)?.blocks.is_empty() {
            return Err(Refusal::BlocksOfQualifiers);
        }
    }
    Ok(())
}

pub(super) fn advance(proposal: &mut Proposal<'_>) -> Result<(), Refusal> {
    let before = proposal.before;
    let has_tables = |stage: &StageId| !before.blocks(*stage).is_empty();
    let stage = before.stages().filter(has_tables).find(|&stage| !before.has_ended(stage));
    let stage = stage.ok_or(Refusal::StageEnded)?;
    void_unplayed(proposal, stage);
    let mut intakes = Vec::new();
    for feed in feeds(before).filter(|feed| feed.source == stage) {
        let seeds = seeds(feed, &feed.lines(before));
        if seeds.len() < 2 {
            proposal.question.has_too_few_qualifiers = true;
        } else {
            intakes.push((feed.fed, seeds));
        }
    }
    proposal.ask()?;

    let mut ties = before.shared_places(&before.tables(stage));
    ties.retain(|tie| tie.is_across_line && !tie.is_ruled);
    if !ties.is_empty() {
        return Err(Refusal::Ties(ties));
    }
    proposal.decide(Decision::EndStage { stage });
    intakes.into_iter().try_for_each(|(fed, seeds)| kinds::draw(proposal, fed, &seeds, None))
}

/// An ended stage has no match left to play.
pub(super) fn void_unplayed(proposal: &mut Proposal<'_>, stage: StageId) {
    let unplayed: Vec<MatchId> = proposal.now.unplayed(stage).map(|fixture| fixture.id).collect();
    proposal.question.unplayed.extend(&unplayed);
    proposal.decide_all(unplayed.into_iter().map(|id| Decision::Void { id }));
}

/// Everyone who goes on, best seed first. Until a tie across the line is ruled on, those of it who
/// were drawn hold its places.
fn seeds(feed: Feed, lines: &[Line]) -> Vec<EntrantId> {
    let mut leaders: Vec<Vec<(EntrantId, Totals)>> = Vec::new();
    for line in lines {
        let mut tied = line.tied.clone();
        tied.sort_by_key(|(entrant, _)| !line.drawn.contains(entrant));
        leaders.push(line.sure.iter().copied().chain(tied).take(feed.count).collect());
    }
    let totals: Vec<Vec<Totals>> =
        leaders.iter().map(|block| block.iter().map(|&(_, totals)| totals).collect()).collect();
    draw::seed_qualifiers(&totals)
        .into_iter()
        .map(|(block, place)| leaders[block][place].0)
        .collect()
}

/// Where this command has changed who should go on from a table, each entrant who should takes the
/// place of one who should not. No pairing is ever derived again for any other reason, so a rule
/// that a later release corrects redraws nothing by itself.
pub(super) fn follow_corrections(proposal: &mut Proposal<'_>) {
    for feed in drawn_feeds(proposal.before) {
        let lines = feed.lines(&proposal.now);
        if lines.iter().all(|line| line.wrongly_out().next().is_none()) {
            continue;
        }
        for (line, was) in lines.iter().zip(feed.lines(proposal.before)) {
            if !line.agrees_with(&was) {
                swap_wrong_qualifiers(proposal, feed, line);
            }
        }
    }
}

fn swap_wrong_qualifiers(proposal: &mut Proposal<'_>, feed: Feed, line: &Line) {
    for (out, taker) in line.wrongly_in().zip(line.wrongly_out()) {
        let swaps: Vec<Decision> = (proposal.now.matches_in(Some(feed.fed)))
            .filter(|fixture| fixture.names(out))
            .map(|fixture| fixture.with_side(Slot::Entrant(out), Slot::Entrant(taker)))
            .collect();
        proposal.decide_all(swaps);
    }
}

/// A reinstated entrant who has earned a place gets it, with their seeding, until the next stage
/// has begun. After that it is too late.
pub(super) fn readmit(proposal: &mut Proposal<'_>, entrant: EntrantId) -> Result<(), Refusal> {
    for feed in drawn_feeds(proposal.before) {
        let lines = feed.lines(&proposal.now);
        if !lines.iter().any(|line| line.is_contender(entrant) && !line.drawn.contains(&entrant)) {
            continue;
        }
        if feed.has_begun(&proposal.now) {
            proposal.decide(Decision::PassOver { entrant });
        } else {
            redraw(proposal, feed, &lines)?;
        }
    }
    Ok(())
}

pub(super) fn requalify(proposal: &mut Proposal<'_>) -> Result<(), Refusal> {
    for feed in drawn_feeds(proposal.before) {
        let lines = feed.lines(&proposal.now);
        if lines.iter().all(|line| line.wrongly_out().next().is_none()) {
            continue;
        }
        if feed.has_begun(&proposal.now) {
            lines.iter().for_each(|line| swap_wrong_qualifiers(proposal, feed, line));
        } else {
            redraw(proposal, feed, &lines)?;
        }
    }
    if proposal.decisions.is_empty() { Err(Refusal::RightQualifiers) } else { Ok(()) }
}

/// Draws a stage that has not begun again, without anyone who has left it. A match is never taken
/// out of an event, so where fewer go on than were drawn, the pairings stay and only the wrong
/// entrants are changed.
fn redraw(proposal: &mut Proposal<'_>, feed: Feed, lines: &[Line]) -> Result<(), Refusal> {
    for &entrant in lines.iter().flat_map(|line| &line.drawn) {
        if proposal.now[entrant].has_withdrawn {
            proposal.decide(Decision::PassOver { entrant });
        }
    }
    let lines = &feed.lines(&proposal.now);
    let seeds = seeds(feed, lines);
    if seeds.len() < lines.iter().map(|line| line.drawn.len()).sum::<usize>().max(2) {
        lines.iter().for_each(|line| swap_wrong_qualifiers(proposal, feed, line));
        return Ok(());
    }
    kinds::draw(proposal, feed.fed, &seeds, None)
}

/// A correction can leave it open who should have gone on. Until the ruling, the matches of those
/// whose places are in question do not start.
pub(super) fn matches_awaiting_a_ruling(tournament: &Tournament) -> HashSet<MatchId> {
    let mut held = HashSet::new();
    for feed in drawn_feeds(tournament) {
        let mut in_question = HashSet::new();
        for line in feed.lines(tournament).iter().filter(|line| !line.tied.is_empty()) {
            in_question.extend(line.drawn.iter().copied().filter(|&own| !line.is_sure(own)));
        }
        for fixture in tournament.matches_in(Some(feed.fed)).filter(|fixture| !fixture.has_begun())
        {
            if tournament.pair(fixture).iter().flatten().any(|own| in_question.contains(own)) {
                held.insert(fixture.id);
            }
        }
    }
    held
}
