//! What has changed in an event's state. One result changes little of a large day, and sending the
//! whole to every screen would keep the next tap waiting.
//!
//! The states are compared as text, which costs far less time and memory than their trees would.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::value::RawValue;

use super::json::{Json, Named};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Patch<'a> {
    /// The top-level fields that are replaced.
    #[cfg_attr(test, ts(type = "Partial<EventState>"))]
    fields: Named<&'a RawValue>,
    /// The items of lists that are replaced or added, by position.
    #[cfg_attr(test, ts(type = "Record<string, Record<number, unknown>>"))]
    items: Named<Named<&'a RawValue>>,
}

fn fields(object: &Json) -> HashMap<&str, &RawValue> {
    serde_json::from_slice(&object.0).unwrap_or_default()
}

fn items(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_slice(value.get().as_bytes()).ok()
}

/// `None` if the two states are the same.
pub fn between(old: &Json, new: &Json) -> Option<Json> {
    if old.0 == new.0 {
        return None;
    }
    let (old, mut patch) = (fields(old), Patch::default());
    for (name, value) in fields(new) {
        let before = old.get(name);
        if before.is_some_and(|before| before.get() == value.get()) {
            continue;
        }
        match (before.and_then(|before| items(before)), items(value)) {
            (Some(before), Some(list)) if before.len() <= list.len() => {
                let mut changed = Named::default();
                for (at, item) in list.into_iter().enumerate() {
                    if before.get(at).is_none_or(|was| was.get() != item.get()) {
                        changed.add(at.to_string(), item);
                    }
                }
                patch.items.add(name, changed);
            }
            _ => patch.fields.add(name, value),
        }
    }
    Some(Json::of(&patch))
}
