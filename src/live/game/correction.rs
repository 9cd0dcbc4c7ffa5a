//! What the manager changes of a single game. Its taps stay as they are.

use serde::{Deserialize, Serialize};

use super::{GameLog, OverruledBy, Overruling, Setup, typed};
use crate::event::Scoreline;
use crate::live::refusal::{Answer, Refusal};
use crate::tournament::Sighting;
use crate::{Side, Verdict};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum CorrectionRequest {
    Rename { names: [String; 2], players: Option<[[String; 2]; 2]> },
    Result(TypedResult),
    Reopen {},
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TypedResult {
    score: Option<String>,
    winner: Option<u8>,
    seen: Option<Sighting>,
    #[serde(default)]
    confirm: bool,
}

/// A correction as it is stored. It may gain variants and optional fields, and must lose none.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Correction {
    Rename { names: [String; 2], players: Option<[[String; 2]; 2]> },
    Result { score: Option<Scoreline>, winner: Option<Side> },
    Reopen,
}

impl GameLog {
    pub fn check_correction(&self, request: CorrectionRequest) -> Answer<Correction> {
        match request {
            CorrectionRequest::Rename { names, players } => {
                let players = players.as_ref().or(self.setup.players.as_ref());
                let Setup { names, players, .. } =
                    Setup::checked(&names, players, &self.conditions)?;
                Ok(Correction::Rename { names, players })
            }
            CorrectionRequest::Result(typed) => self.check_result(&typed),
            CorrectionRequest::Reopen {} => Ok(Correction::Reopen),
        }
    }

    fn check_result(&self, typed: &TypedResult) -> Answer<Correction> {
        let (score, stated) = typed::read(typed.score.as_deref(), typed.winner, true)?;
        let now = Sighting { names: self.setup.names.clone(), actions: self.log.len() };
        if typed.seen.as_ref().is_some_and(|seen| *seen != now) {
            return Err(typed::changed(Some(&self.replay()?.taps()), &now));
        }
        let Some(score) = score else {
            let winner = stated.ok_or_else(|| refuse!("no-result"))?;
            return Ok(Correction::Result { score: None, winner: Some(winner) });
        };
        let (format, stated) = (&self.conditions.format, stated.map(Verdict::Won));
        let result = format
            .result(score.clone(), stated)
            .map_err(|fault| typed::bad_score(&score, fault))?;
        if let Some(doubt) = format.doubt(&score, stated).filter(|_| !typed.confirm) {
            let message = |language| typed::doubt(format.most_games(), &score, doubt, language);
            return Err(Refusal::forbidden("doubtful", &message));
        }
        Ok(Correction::Result { score: Some(score), winner: result.winner() })
    }

    pub fn correct(&mut self, correction: Correction) {
        match correction {
            Correction::Rename { names, players } => {
                (self.setup.names, self.setup.players) = (names, players);
            }
            Correction::Result { score, winner } => {
                let result = Some(self.conditions.format.stored_result(score, winner));
                self.overruling = Some(Overruling { by: OverruledBy::Manager, result });
            }
            Correction::Reopen => self.overruling = None,
        }
    }
}
