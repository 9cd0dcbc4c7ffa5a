//! What has changed in an event's state. One result changes little of a large day, and sending the
//! whole to every screen would keep the next tap waiting.

use serde_json::{Map, Value, json};

/// The top-level `fields` that are replaced, and the `items` of lists that are replaced or added,
/// by position. `None` if the two states are the same.
pub fn between(old: &Value, new: &Value) -> Option<Value> {
    let (mut fields, mut items) = (Map::new(), Map::new());
    for (name, value) in new.as_object()?.iter().filter(|&(name, value)| old[name] != *value) {
        match (old[name].as_array(), value.as_array()) {
            (Some(before), Some(list)) if before.len() <= list.len() => {
                let changed =
                    list.iter().enumerate().filter(|&(at, item)| before.get(at) != Some(item));
                items.insert(
                    name.clone(),
                    changed.map(|(at, item)| (at.to_string(), item.clone())).collect(),
                )
            }
            _ => fields.insert(name.clone(), value.clone()),
        };
    }
    (!fields.is_empty() || !items.is_empty()).then(|| json!({ "fields": fields, "items": items }))
}
