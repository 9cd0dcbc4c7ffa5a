//! The tables of games.

use rusqlite::{OptionalExtension, Result, params};

use super::{Store, from_json, now, to_json};
use crate::Side;
use crate::live::event::Event;
use crate::live::game::{Correction, Entry, GameLog, LoneThrow, Setup};
use crate::live::refusal::Answer;

pub struct StoredGame {
    /// An event's game has none of its own.
    setup: Option<Setup>,
    pub event: Option<i64>,
    created: i64,
    pub(super) log: Vec<Entry>,
    corrections: Vec<Correction>,
    lone_thrower: Option<Side>,
}

impl StoredGame {
    /// An event's game takes its names and conditions from the event, so that a rename reaches it.
    pub fn assemble(self, id: i64, event: Option<&Event>) -> Answer<GameLog> {
        let (setup, conditions) = match (self.setup, event.and_then(|event| event.game_terms(id))) {
            (Some(setup), _) => setup.load()?,
            (None, Some((names, own))) => (Setup::new(names, None, &own.terms), own),
            (None, None) => return Err(refuse!(NOT_FOUND, "not-found")),
        };
        let overruling = event.and_then(|event| event.overruling(id));
        let lone_throw = self.lone_thrower.map(|side| LoneThrow { after: self.log.len(), side });
        let (created, log) = (self.created, self.log);
        let mut game = GameLog { setup, conditions, created, log, overruling, lone_throw };
        for correction in self.corrections {
            game.correct(correction);
        }
        Ok(game)
    }
}

impl Store {
    pub fn add_game(&self, setup: &Setup, request_id: Option<&str>) -> Result<i64> {
        self.connection
            .prepare_cached("INSERT INTO games (setup, created, request_id) VALUES (?, ?, ?)")?
            .insert(params![to_json(setup), now(), request_id])
    }

    /// The game that a request has started, and whether it was with this set-up.
    pub fn game_started_by(
        &self,
        request_id: Option<&str>,
        setup: &Setup,
    ) -> Result<Option<(i64, bool)>> {
        self.connection
            .prepare_cached("SELECT id, setup = ? FROM games WHERE request_id = ?")?
            .query_row(params![to_json(setup), request_id], |row| Ok((row.get(0)?, row.get(1)?)))
            .optional()
    }

    pub fn game(&self, id: i64) -> Answer<StoredGame> {
        let mut select = self
            .connection
            .prepare_cached("SELECT setup, created, event FROM games WHERE id = ?")?;
        let row = select.query_row([id], |row| Ok((from_json(row, 0)?, row.get(1)?, row.get(2)?)));
        let (setup, created, event) =
            row.optional()?.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))?;
        let mut game = StoredGame {
            setup,
            event,
            created,
            log: Vec::new(),
            corrections: Vec::new(),
            lone_thrower: None,
        };

        let mut select = self.connection.prepare_cached(
            "SELECT id, at, action, device FROM game_actions WHERE game = ? ORDER BY number",
        )?;
        let mut rows = select.query([id])?;
        while let Some(row) = rows.next()? {
            let (id, at, device) = (row.get(0)?, row.get(1)?, row.get(3)?);
            game.log.push(Entry { id, at, action: from_json(row, 2)?, device });
        }
        let mut select = self.connection.prepare_cached(
            "SELECT correction FROM game_corrections WHERE game = ? ORDER BY number",
        )?;
        let mut rows = select.query([id])?;
        while let Some(row) = rows.next()? {
            game.corrections.push(from_json(row, 0)?);
        }
        game.lone_thrower = self.lone_thrower(id, game.log.len())?;
        Ok(game)
    }

    /// Adds the last entry of a game's log.
    pub fn append(&self, game: i64, log: &[Entry]) -> Result<()> {
        let Some(entry) = log.last() else { return Ok(()) };
        let action = to_json(&entry.action);
        self.connection
            .prepare_cached("INSERT INTO game_actions VALUES (?, ?, ?, ?, ?, ?)")?
            .execute(params![game, log.len() as i64, entry.id, action, entry.at, entry.device])
            .map(drop)
    }

    pub fn add_correction(&self, game: i64, correction: &Correction) -> Result<()> {
        self.connection
            .prepare_cached(
                "INSERT INTO game_corrections
                 SELECT ?1, count(*) + 1, ?2, ?3 FROM game_corrections WHERE game = ?1",
            )?
            .execute(params![game, to_json(correction), now()])
            .map(drop)
    }
}
