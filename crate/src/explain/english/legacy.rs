//! A key's legacy mappings, for when none of them was heard.

use super::list;
use crate::key::Key;
use crate::scenario::setup::Setup;

/// Such as "Jump and Dash (with Shift)". Empty if no legacy mapping has the key.
fn mappings(key: Key, setup: &Setup) -> String {
    list(setup.legacy.entries().flat_map(|(id, mapping)| {
        let rows = mapping.keys.iter().zip(&mapping.chords);
        rows.filter(move |((other, _), _)| *other == key).map(move |(_, chord)| {
            match list(chord.keys().map(|[left, _]| setup.keys().label(left))) {
                held if held.is_empty() => setup.name(id).into(),
                held => format!("{} (with {held})", setup.name(id)),
            }
        })
    }))
}

/// The end of a verdict on a key that no Enhanced mapping has.
pub(super) fn unheard(key: Key, setup: &Setup) -> String {
    match mappings(key, setup) {
        mappings if mappings.is_empty() => "nothing is mapped to it".into(),
        mappings => format!("no legacy bind heard {mappings}"),
    }
}

/// The key map's entry for a key that nothing would hear by itself.
pub(super) fn nobody(key: Key, setup: &Setup) -> String {
    match mappings(key, setup) {
        mappings if mappings.is_empty() => "nobody".into(),
        mappings => format!("nobody, though mapped to {mappings}"),
    }
}
