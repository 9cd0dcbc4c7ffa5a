//! An event's log, folded: the engine's decisions, and which game scores which match.

use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Plan;
use super::stage_plan::StageSetup;
use crate::handicap::Allowance;
use crate::live::refusal::Answer;
use crate::tournament::{
    Command, Damaged, Decision, EntrantId, FormatId, MatchId, Seat, Taps, Tournament,
};

#[derive(Clone)]
pub struct Event {
    pub id: i64,
    pub created: i64,
    pub plan: Arc<Plan>,
    pub tournament: Tournament,
    pub(super) games: HashMap<i64, Link>,
    /// Each match's own game. It keeps that if it leaves its lawn and comes back.
    pub(super) game_of: HashMap<MatchId, i64>,
    pub(super) on_lawn: HashMap<Seat, MatchId>,
    /// For each seat, the matches that have left it, the latest last.
    pub(super) left: HashMap<Seat, Vec<MatchId>>,
    /// How long the log is.
    pub entries: usize,
    /// The ids of the manager's actions in it.
    pub action_ids: Vec<Arc<str>>,
}

/// All that one command led to.
#[derive(Default, Serialize, Deserialize)]
pub struct Entry {
    /// A new set-up for a stage, which its decisions then name.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setup: Option<StageSetup>,
    /// The event's name from here on.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub name: Option<String>,
    pub decisions: Vec<Decision>,
    /// A game is opened when its match is first put on a lawn.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub opened: Vec<Opened>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Opened {
    pub game: i64,
    pub of_match: MatchId,
    /// They stay the game's own, even if a correction puts others in its match.
    pub pair: [EntrantId; 2],
}

/// What a game is to its event.
#[derive(Clone)]
pub(super) struct Link {
    pub opened: Opened,
    /// Where it is, or was last.
    pub seat: Option<Seat>,
    /// What its match was played by, once it is no longer that match's game.
    pub last_basis: Option<Basis>,
}

/// What a game is played by.
#[derive(Clone, PartialEq)]
pub struct Basis {
    /// An extra match has none.
    pub format: Option<FormatId>,
    pub allowance: Option<Allowance>,
}

impl Entry {
    /// Adds what followed from it.
    pub fn extend(&mut self, later: Entry) {
        self.decisions.extend(later.decisions);
        self.opened.extend(later.opened);
    }
}

impl Event {
    pub fn new(id: i64, created: i64, plan: Plan) -> Event {
        Event {
            id,
            created,
            tournament: plan.tournament(),
            plan: Arc::new(plan),
            games: HashMap::new(),
            game_of: HashMap::new(),
            on_lawn: HashMap::new(),
            left: HashMap::new(),
            entries: 0,
            action_ids: Vec::new(),
        }
    }

    /// Carries out a command, and gives the entry that it adds to the log. Any games that it opens
    /// are numbered from `next_game`.
    pub fn carry_out(
        &mut self,
        command: Command,
        is_confirmed: bool,
        next_game: i64,
    ) -> Answer<Entry> {
        let decisions =
            self.tournament.decide(command.clone(), is_confirmed).map_err(|why| self.word(why))?;
        if let Command::Tap(id, taps) = command {
            self.tournament.note_taps(id, taps)?;
        }
        let mut entry = Entry { decisions, ..Entry::default() };
        self.apply(&entry)?;
        for seat in Vec::from_iter(self.tournament.seats()) {
            let unscored = self.on_lawn.get(&seat).filter(|id| !self.game_of.contains_key(id));
            let Some(&of_match) = unscored else { continue };
            let pair = self.tournament.pair(&self.tournament[of_match]).ok_or(Damaged)?;
            let opened = Opened { game: next_game + entry.opened.len() as i64, of_match, pair };
            self.open(opened)?;
            entry.opened.push(opened);
        }
        Ok(entry)
    }

    /// Takes in an entry of the log.
    pub fn apply(&mut self, entry: &Entry) -> Answer<()> {
        entry.setup.clone().map(|setup| self.add_setup(setup)).transpose()?;
        if let Some(name) = &entry.name {
            Arc::make_mut(&mut self.plan).setup.name.clone_from(name);
        }
        for decision in &entry.decisions {
            self.follow_games(decision)?;
            self.tournament.apply(decision)?;
        }
        Ok(entry.opened.iter().try_for_each(|&opened| self.open(opened))?)
    }

    /// Counts one more entry, which is a manager's action if it has that action's id.
    pub fn count_entry(&mut self, action_id: Option<&str>) {
        self.entries += 1;
        self.action_ids.extend(action_id.map(Arc::from));
    }

    fn open(&mut self, opened: Opened) -> Result<(), Damaged> {
        let seat = self.tournament.find_match(opened.of_match).ok_or(Damaged)?.last_seat;
        if opened.pair.iter().any(|own| own.index() >= self.tournament.entrants().len()) {
            return Err(Damaged);
        }
        self.game_of.insert(opened.of_match, opened.game);
        self.games.insert(opened.game, Link { opened, seat, last_basis: None });
        Ok(())
    }

    /// Keeps track of which game is where, before the tournament takes a decision in.
    fn follow_games(&mut self, decision: &Decision) -> Result<(), Damaged> {
        match *decision {
            Decision::Seat { id, lawn, second_colours } => {
                let seat = Seat { second_colours, lawn };
                self.vacate(id)?;
                self.on_lawn.insert(seat, id);
                self.link_of(id).into_iter().for_each(|link| link.seat = Some(seat));
            }
            Decision::Unseat { id } => {
                self.vacate(id)?
                    .into_iter()
                    .for_each(|seat| self.left.entry(seat).or_default().push(id));
            }
            Decision::Cancel { id } => self.note_last_basis(id)?,
            Decision::Replace { id, .. } => {
                self.link_of(id).into_iter().for_each(|link| link.last_basis = None)
            }
            Decision::SetAside { id } => {
                self.vacate(id)?;
                self.note_last_basis(id)?;
                self.game_of.remove(&id);
            }
            _ => {}
        }
        Ok(())
    }

    /// Gives the seat that a match had.
    fn vacate(&mut self, id: MatchId) -> Result<Option<Seat>, Damaged> {
        let was_on = self.tournament.find_match(id).ok_or(Damaged)?.seat;
        // When two matches change places, the other may be there already.
        if let Some(seat) = was_on.filter(|seat| self.on_lawn.get(seat) == Some(&id)) {
            self.on_lawn.remove(&seat);
        }
        Ok(was_on)
    }

    fn note_last_basis(&mut self, id: MatchId) -> Result<(), Damaged> {
        self.tournament.find_match(id).ok_or(Damaged)?;
        let basis = self
            .game_of
            .get(&id)
            .and_then(|game| self.games.get(game))
            .map(|link| self.basis(link));
        self.link_of(id).into_iter().for_each(|link| link.last_basis.clone_from(&basis));
        Ok(())
    }

    pub(super) fn basis(&self, link: &Link) -> Basis {
        let fixture = &self.tournament[link.opened.of_match];
        link.last_basis.clone().unwrap_or_else(|| Basis {
            format: self.tournament.format_id(fixture),
            allowance: self.tournament.allowance_of(fixture, link.opened.pair).ok().flatten(),
        })
    }

    fn link_of(&mut self, id: MatchId) -> Option<&mut Link> {
        self.games.get_mut(self.game_of.get(&id)?)
    }

    /// Says how one of its games stands. That of a game that was set aside counts for nothing.
    pub fn note_taps(&mut self, game: i64, taps: Taps) -> Result<(), Damaged> {
        self.match_scored_by(game).map_or(Ok(()), |id| self.tournament.note_taps(id, taps))
    }

    /// The match that a game scores, unless it has been set aside.
    pub fn match_scored_by(&self, game: i64) -> Option<MatchId> {
        let id = self.games.get(&game)?.opened.of_match;
        (self.game_of.get(&id) == Some(&game)).then_some(id)
    }

    /// The games that score a match now.
    pub fn current_games(&self) -> Vec<i64> {
        self.game_of.values().copied().collect()
    }
}
