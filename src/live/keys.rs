//! Who may do what.

use subtle::ConstantTimeEq;

use super::refusal::Answer;
use super::store::Store;
use crate::tournament::LawnId;

/// What a key opens.
#[derive(Clone, Copy)]
pub enum Lock {
    Manager,
    Game(i64),
    /// An event, and its lawn.
    Lawn(i64, LawnId),
}

impl Lock {
    fn setting(self) -> String {
        match self {
            Lock::Manager => "key/manager".to_owned(),
            Lock::Game(id) => format!("key/game/{id}"),
            Lock::Lawn(event, LawnId(lawn)) => format!("key/event/{event}/lawn/{lawn}"),
        }
    }
}

pub struct Keys<'a> {
    pub store: &'a Store,
    /// The manager's key, if the environment sets it.
    pub fixed: Option<&'a str>,
}

impl Keys<'_> {
    fn stored(&self, lock: Lock) -> Answer<Option<String>> {
        match (lock, self.fixed) {
            (Lock::Manager, Some(key)) => Ok(Some(key.to_owned())),
            _ => Ok(self.store.setting(&lock.setting())?),
        }
    }

    /// The key to `lock`, which is made when it is first asked for.
    pub fn get(&self, lock: Lock) -> Answer<String> {
        self.stored(lock)?.map_or_else(|| self.replace(lock), Ok)
    }

    pub fn replace(&self, lock: Lock) -> Answer<String> {
        if let (Lock::Manager, Some(_)) = (lock, self.fixed) {
            return Err(refuse!("key-is-fixed"));
        }
        let mut bits = [0; 16];
        getrandom::fill(&mut bits)
            .map_err(|error| refuse!(INTERNAL_SERVER_ERROR, "storage", detail = error))?;
        let key = format!("{:032x}", u128::from_le_bytes(bits));
        self.store.set(&lock.setting(), &key)?;
        Ok(key)
    }

    /// The first of `locks` that `key` opens.
    pub fn check(&self, key: Option<&str>, locks: impl IntoIterator<Item = Lock>) -> Answer<Lock> {
        let key = key.ok_or_else(|| refuse!(UNAUTHORIZED, "no-key"))?;
        for lock in locks {
            if self.stored(lock)?.is_some_and(|right| right.as_bytes().ct_eq(key.as_bytes()).into())
            {
                return Ok(lock);
            }
        }
        Err(refuse!(FORBIDDEN, "wrong-key"))
    }
}
