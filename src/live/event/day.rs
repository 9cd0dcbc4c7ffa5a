//! An event's log, folded. It decides nothing.

use std::collections::HashMap;
use std::sync::Arc;

use super::Plan;
use super::change::{Change, Slot, Stage, Typed};
use crate::Verdict;
use crate::contest::{Contest, Stop};
use crate::event::{GameScore, MatchResult, Scoreline, player_key};
use crate::live::game::Replay;
use crate::live::refusal::{Answer, brief};

#[derive(Clone)]
pub struct Day {
    pub id: i64,
    pub created: i64,
    pub plan: Arc<Plan>,
    pub lawns: usize,
    pub(super) players: Vec<Player>,
    pub(super) matches: Vec<Match>,
    pub games: HashMap<i64, Link>,
    pub(super) rulings: Vec<Vec<usize>>,
    pub(super) have_blocks_ended: bool,
    /// The match on each lawn that has one.
    seats: HashMap<usize, usize>,
    /// For each lawn, the matches that have left it, the latest last.
    pub(super) left: HashMap<usize, Vec<usize>>,
    /// How long the log is, and the ids of the manager's entries in it.
    pub entries: usize,
    pub ids: Vec<Arc<str>>,
}

#[derive(Clone)]
pub(super) struct Player {
    pub name: String,
    pub block: Option<usize>,
    pub has_withdrawn: bool,
    pub is_voided: bool,
}

#[derive(Clone)]
pub(super) struct Match {
    pub id: usize,
    pub stage: Stage,
    pub round: usize,
    pub slots: [Slot; 2],
    pub typed: Option<Typed>,
    pub game: Option<i64>,
    /// The lawn that it is on now.
    pub seat: Option<usize>,
    pub turn: i64,
}

/// What a game is to the event.
#[derive(Clone)]
pub struct Link {
    pub(super) of_match: usize,
    pub(super) players: [usize; 2],
    /// The lawn that it is on, or was on last.
    pub lawn: Option<usize>,
    pub progress: Progress,
}

/// As much of a game's state as the event needs. It is derived from the game's own log.
#[derive(Clone, Default, PartialEq)]
pub struct Progress {
    pub has_begun: bool,
    /// The length of its log.
    pub(super) actions: usize,
    /// The games so far, the current one too.
    pub(super) score: Option<Scoreline>,
    pub result: Option<MatchResult>,
}

impl Progress {
    pub fn of(replay: &Replay<'_>) -> Progress {
        let contest = &replay.now.contest;
        let score = scoreline(contest);
        let result = (contest.verdict() != Verdict::InProgress)
            .then(|| MatchResult::from_score(score.clone()).awarded_to(contest.verdict().winner()));
        let has_begun = !replay.standing.is_empty();
        Progress {
            has_begun,
            actions: replay.game.log.len(),
            score: (has_begun && !score.games().is_empty()).then_some(score),
            result,
        }
    }
}

fn scoreline(contest: &Contest<'_>) -> Scoreline {
    let finished = contest.finished().iter().map(|game| (game.score, game.stop));
    let games = finished.chain((!contest.is_game_over()).then(|| (contest.score(), None)));
    // A game that is conceded before any score is a walkover, and no game.
    let games = games
        .map(|(score, stop)| (score.into_array(), stop))
        .filter(|&game| game != ([0, 0], Some(Stop::Concession)));
    Scoreline::new(games.map(|([first, second], stop)| {
        GameScore::from_points(first as u32, second as u32).on_time(stop == Some(Stop::Time))
    }))
}

impl Day {
    pub fn new(id: i64, created: i64, plan: Plan) -> Day {
        Day {
            id,
            created,
            plan: Arc::new(plan),
            lawns: 0,
            players: Vec::new(),
            matches: Vec::new(),
            games: HashMap::new(),
            rulings: Vec::new(),
            have_blocks_ended: false,
            seats: HashMap::new(),
            left: HashMap::new(),
            entries: 0,
            ids: Vec::new(),
        }
    }

    pub fn apply(&mut self, change: &Change) {
        match change.clone() {
            Change::Enter { name, block } => {
                self.players.push(Player { name, block, has_withdrawn: false, is_voided: false })
            }
            Change::Rename { player, name } => self.players[player].name = name,
            Change::Withdraw { player, voids } => {
                (self.players[player].has_withdrawn, self.players[player].is_voided) = (true, voids)
            }
            Change::Reinstate { player } => {
                (self.players[player].has_withdrawn, self.players[player].is_voided) =
                    (false, false)
            }
            Change::Lawns { count } => self.lawns = count,
            Change::AddMatch { stage, round, slots } => {
                let id = self.matches.len() + 1;
                self.matches.push(Match {
                    id,
                    stage,
                    round,
                    slots,
                    typed: None,
                    game: None,
                    seat: None,
                    turn: id as i64,
                });
            }
            Change::Pair { id, slots } => self.matches[id - 1].slots = slots,
            Change::Result { id, result } => self.matches[id - 1].typed = result,
            Change::SetAside { id } => {
                self.unseat(id);
                let fixture = &mut self.matches[id - 1];
                (fixture.typed, fixture.game) = (None, None);
            }
            Change::Open { id, game, players } => {
                self.matches[id - 1].game = Some(game);
                self.games.insert(
                    game,
                    Link { of_match: id, players, lawn: None, progress: Progress::default() },
                );
            }
            Change::Seat { id, lawn } => {
                self.unseat(id);
                self.seats.insert(lawn, id);
                self.matches[id - 1].seat = Some(lawn);
                if let Some(link) =
                    self.matches[id - 1].game.and_then(|game| self.games.get_mut(&game))
                {
                    link.lawn = Some(lawn);
                }
            }
            Change::Unseat { id } => {
                if let Some(lawn) = self.unseat(id) {
                    self.left.entry(lawn).or_default().push(id);
                }
            }
            Change::Queue { id, turn } => self.matches[id - 1].turn = turn,
            Change::Ruling { order } => self.rulings.push(order),
            Change::EndBlocks {} => self.have_blocks_ended = true,
        }
    }

    /// Takes a match off its lawn, and gives that lawn.
    fn unseat(&mut self, id: usize) -> Option<usize> {
        let lawn = self.matches[id - 1].seat.take()?;
        // When two matches change places, the other may be there already.
        if self.seats.get(&lawn) == Some(&id) {
            self.seats.remove(&lawn);
        }
        Some(lawn)
    }

    pub(super) fn find_match(&self, id: usize) -> Answer<&Match> {
        self.matches.get(id.wrapping_sub(1)).ok_or_else(|| refuse!("unknown-match", id = id))
    }

    pub(super) fn player_named(&self, name: &str) -> Option<usize> {
        let key = player_key(name);
        self.players.iter().position(|player| player_key(&player.name) == key)
    }

    pub(super) fn find_player(&self, name: &str) -> Answer<usize> {
        self.player_named(name).ok_or_else(|| refuse!("unknown-player", name = brief(name)))
    }

    /// What a phrase calls the place of a match.
    pub(super) fn venue(&self) -> &'static str {
        if self.plan.format(Stage::Extra).croquet.is_some() { "lawn" } else { "desk" }
    }

    pub fn check_lawn(&self, lawn: usize) -> Answer<()> {
        (1..=self.lawns).contains(&lawn).then_some(()).ok_or_else(|| {
            refuse!("unknown-lawn", lawn = lawn, count = self.lawns, venue = self.venue())
        })
    }

    pub(super) fn link(&self, fixture: &Match) -> Option<&Link> {
        self.games.get(&fixture.game?)
    }

    /// Whether any tap stands in the match's game.
    pub(super) fn has_begun(&self, fixture: &Match) -> bool {
        self.link(fixture).is_some_and(|link| link.progress.has_begun)
    }

    pub(super) fn on_lawn(&self, lawn: usize) -> Option<&Match> {
        self.seats.get(&lawn).map(|&id| &self.matches[id - 1])
    }
}
