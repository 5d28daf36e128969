//! Carrying one copy's changes over to another, which may have changes of its own.

use std::collections::BTreeMap;

/// Changes `value` to `after`, if that differs from `before`.
pub fn apply<T: PartialEq>(value: &mut T, before: T, after: T) {
    if before != after {
        *value = after;
    }
}

pub fn apply_to_map<K: Ord + Clone, V: PartialEq + Clone>(
    map: &mut BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    after: &BTreeMap<K, V>,
) {
    map.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after {
        if before.get(key) != Some(value) {
            map.insert(key.clone(), value.clone());
        }
    }
}
