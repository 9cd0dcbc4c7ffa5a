//! The calls that give out keys, each with its link and its QR code.

use axum::response::Response;
use serde::Serialize;

use super::call::{Call, reply};
use super::locked;
use super::route::Route;
use crate::live::address;
use crate::live::keys::{Lock, new_key};
use crate::live::refusal::Answer;
use crate::tournament::{EntrantId, LawnId};

pub(super) const ROUTES: &[Route] = &[
    Route::get("/api/manager/key", manager_key),
    Route::post("/api/manager/key", manager_key),
    Route::get("/api/games/{id}/key", game_key),
    Route::post("/api/games/{id}/key", game_key),
    Route::get("/api/games/{id}/link", game_link),
    Route::get("/api/events/{id}/keys", lawn_keys),
    Route::post("/api/events/{id}/lawns/{lawn}/key", lawn_key),
    Route::get("/api/events/{id}/lawns/{lawn}/link", lawn_link),
    Route::get("/api/games/{id}/sides/{side}/key", |call| thrower_key(call, side_lock)),
    Route::post("/api/games/{id}/sides/{side}/key", |call| thrower_key(call, side_lock)),
    Route::get("/api/events/{id}/players/{player}/key", |call| thrower_key(call, entrant_lock)),
    Route::post("/api/events/{id}/players/{player}/key", |call| thrower_key(call, entrant_lock)),
];

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyCard {
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lawn: Option<LawnId>,
    key: String,
    link: String,
    /// The link as an SVG picture, unless it is too long for one.
    qr: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EventKeys {
    lawns: Vec<KeyCard>,
    /// With secret throws, each player's, in order of entry.
    players: Vec<KeyCard>,
}

fn card(call: &Call, lock: Lock, key: String) -> KeyCard {
    let link = address::link(&call.server.reach.public(), &lock.page(), &key);
    let lawn = if let Lock::Lawn(_, lawn) = lock { Some(lawn) } else { None };
    KeyCard { lawn, key, qr: address::qr_picture(&link), link }
}

/// The key to `lock`, which a POST replaces.
fn give(call: &Call, lock: Lock) -> Answer<Response> {
    let keeper = call.keeper();
    let key = match call.is_post {
        true => keeper.store.atomically(|| keeper.keys().replace(lock))?,
        false => keeper.keys().get(lock)?,
    };
    drop(keeper);
    reply(&card(call, lock, key))
}

fn manager_key(call: &Call) -> Answer<Response> {
    drop(call.manager()?);
    let answer = give(call, Lock::Manager)?;
    if call.is_post {
        *locked(&call.server.pass) = new_key()?;
    }
    Ok(answer)
}

fn game_key(call: &Call) -> Answer<Response> {
    let id = call.manager()?.game(call.id()?)?.id;
    give(call, Lock::Game(id))
}

/// For a scorer to pass on.
fn game_link(call: &Call) -> Answer<Response> {
    let id = call.keeper().game_to_score(call.id()?, call.key())?.id;
    give(call, Lock::Game(id))
}

fn lawn_keys(call: &Call) -> Answer<Response> {
    let mut keeper = call.manager()?;
    let event = keeper.event(call.id()?)?;
    let mut locks = Vec::from_iter(event.tournament.lawns().map(|lawn| Lock::Lawn(event.id, lawn)));
    let throwers = event.tournament.entrants().filter(|_| event.plan.conditions.is_secret());
    locks.extend(throwers.map(|(entrant, _)| Lock::Entrant(event.id, entrant)));
    let keys: Vec<String> =
        keeper.store.atomically(|| locks.iter().map(|&lock| keeper.keys().get(lock)).collect())?;
    drop(keeper);
    let cards = locks.into_iter().zip(keys).map(|(lock, key)| card(call, lock, key));
    let (lawns, players) = cards.partition(|own| own.lawn.is_some());
    reply(&EventKeys { lawns, players })
}

fn lawn_key(call: &Call) -> Answer<Response> {
    call.manager()?.event_with_lawn(call.id()?, call.lawn()?)?;
    give(call, Lock::Lawn(call.id()?, call.lawn()?))
}

/// For a scorer to pass on.
fn lawn_link(call: &Call) -> Answer<Response> {
    let (id, lawn) = (call.id()?, call.lawn()?);
    call.keeper().event_with_lawn(id, lawn)?;
    call.keeper().keys().check(call.key(), &[Lock::Lawn(id, lawn), Lock::Manager])?;
    give(call, Lock::Lawn(id, lawn))
}

fn side_lock(call: &Call) -> Answer<Option<Lock>> {
    let (game, at) = (call.keeper().game(call.id()?)?, (call.part()? as usize).wrapping_sub(1));
    Ok(game.side_locks().get(at).copied().filter(|_| game.log.conditions.is_secret()))
}

fn entrant_lock(call: &Call) -> Answer<Option<Lock>> {
    let (event, at) = (call.keeper().event(call.id()?)?, (call.part()? as usize).wrapping_sub(1));
    let exists = event.plan.conditions.is_secret() && at < event.tournament.entrants().len();
    Ok(exists.then(|| Lock::Entrant(event.id, EntrantId::at(at))))
}

/// Whoever has the key may read it again, which tells their page that it is still good.
fn thrower_key(call: &Call, find: fn(&Call) -> Answer<Option<Lock>>) -> Answer<Response> {
    let lock = find(call)?.ok_or_else(|| refuse!(NOT_FOUND, "not-found"))?;
    let allowed: &[Lock] = if call.is_post { &[Lock::Manager] } else { &[lock, Lock::Manager] };
    call.keeper().keys().check(call.key(), allowed)?;
    give(call, lock)
}
