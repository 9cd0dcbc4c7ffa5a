//! Takes each side's secret throw, and makes a round of the two.

use super::games::{Game, log_full};
use super::{Envelope, Keeper, check_id, id_reused};
use crate::live::game::{GameLog, LoneThrow, SecretThrow};
use crate::live::json::Json;
use crate::live::keys::Lock;
use crate::live::refusal::Answer;
use crate::live::store::{Store, now};
use crate::{IllegalMove, PerSide, Side, Verdict};

impl Game {
    /// What each side's key opens. In an event that is its entrant's, for all their matches.
    pub fn side_locks(&self) -> [Lock; 2] {
        let entrants = self.event.as_ref().and_then(|event| {
            Some(event.pair_of(self.id)?.map(|entrant| Lock::Entrant(event.id, entrant)))
        });
        entrants.unwrap_or(Side::BOTH.map(|side| Lock::Side(self.id, side)))
    }

    /// No check here looks at the other side's move, so no refusal can tell of it.
    fn check_throw(&self, side: Side, throw: &SecretThrow) -> Answer<()> {
        self.closure().map_or(Ok(()), Err)?;
        let replay = self.log.replay()?;
        if replay.now.contest.verdict() != Verdict::InProgress {
            return Err(IllegalMove::GameOver.into());
        }
        let refusal = if throw.round != replay.coming_round() {
            refuse!(CONFLICT, "other-round")
        } else if self.log.has_thrown(side) {
            refuse!("already-thrown")
        } else if self.log.log.len() + 2 > GameLog::ACTION_LIMIT {
            log_full()
        } else {
            return Ok(());
        };
        Err(refusal.with(&Json::of(&self.state()?)))
    }
}

impl Keeper {
    pub(super) fn throw(&mut self, id: i64, key: Option<&str>, envelope: Envelope) -> Answer<Json> {
        let mut game = self.game(id)?;
        if !game.log.conditions.is_secret() {
            return self.game_to_score(id, key).and(Err(refuse!("not-secret")));
        }
        let locks = game.side_locks();
        let is_first = self.keys().check(key, &locks)? == locks[0];
        let side = if is_first { Side::First } else { Side::Second };
        self.check_in_play(id, key)?;
        check_id(&envelope.id)?;
        let throw = game.log.read_throw(envelope.action)?;
        if let Some(saved) = self.store.throw_with_id(id, side, &envelope.id)? {
            let current = Json::of(&game.state()?);
            return if saved == throw { Ok(current) } else { Err(id_reused().with(&current)) };
        }
        game.check_throw(side, &throw)?;

        let after = game.log.log.len();
        let save = |store: &Store| store.add_throw((id, after, side), &envelope.id, &throw);
        let Some(other) = self.store.throw_after(id, after, side.other())? else {
            self.write(|store| Ok(save(store)?))?;
            game.log.lone_throw = Some(LoneThrow { after, side });
            return self.announce_in_play(&game);
        };
        let moves =
            PerSide::from_fn(|own| if own == side { &throw } else { &other }.thrown.clone());
        game.log.add_round(moves, now())?;
        let (event, log) = (game.event.take(), &game.log.log);
        self.save_play(id, event, &game.log.replay()?, &|store| {
            save(store)?;
            (after + 1..=log.len()).try_for_each(|count| store.append(id, &log[..count]))
        })
    }
}
