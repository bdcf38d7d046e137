//! Player key remapping: a row of slots for each mapping name, in each profile.

use std::collections::BTreeMap;

use crate::id::{ContextId, Id, IdVec, MappingId, MappingNameId, ProfileId};
use crate::key::Key;
use crate::scenario::setup::Setup;

#[derive(Clone, Debug)]
pub(super) struct KeyProfiles {
    pub current: ProfileId,
    registered: IdVec<ContextId, bool>,
    /// The slots that the player has set, numbered from 0.
    chosen: BTreeMap<(ProfileId, MappingNameId), BTreeMap<usize, Key>>,
}

impl KeyProfiles {
    pub fn new(setup: &Setup) -> Self {
        Self {
            current: ProfileId::new(0),
            registered: setup.contexts.map(|context| context.registered),
            chosen: BTreeMap::new(),
        }
    }

    pub fn register(&mut self, context: ContextId) {
        self.registered[context] = true;
    }

    /// Each slot's current key. Each key that is registered under this name is one slot's default.
    fn row(&self, name: MappingNameId, setup: &Setup) -> BTreeMap<usize, Key> {
        let named = setup
            .mappings
            .iter()
            .filter(|mapping| mapping.name == Some(name) && self.registered[mapping.context]);
        let mut row = BTreeMap::new();
        for key in named.filter_map(|mapping| mapping.key) {
            if !row.values().any(|&other| other == key) {
                row.insert(row.len(), key);
            }
        }
        row.extend(self.chosen.get(&(self.current, name)).into_iter().flatten());
        row
    }

    /// Sets a slot, or with no key returns it to its default.
    pub fn remap(
        &mut self,
        name: MappingNameId,
        key: Option<Key>,
        slot: Option<u8>,
        setup: &Setup,
    ) {
        let row = self.row(name, setup);
        let slot = slot.map(|slot| usize::from(slot) - 1);
        let chosen = self.chosen.entry((self.current, name)).or_default();
        let Some(key) = key else {
            return chosen.retain(|&chosen, _| slot.is_some_and(|slot| slot != chosen));
        };
        let first_of_family = row
            .iter()
            .find(|&(_, &other)| is_same_family(key, other, setup))
            .map(|(&slot, _)| slot);
        let unused = row.keys().next_back().map_or(0, |last| last + 1);
        chosen.insert(slot.or(first_of_family).unwrap_or(unused), key);
    }

    /// The keys that a mapping goes into the live list with. None at all under another profile.
    pub fn keys_of(&self, id: MappingId, setup: &Setup) -> Vec<Option<Key>> {
        let mapping = &setup.mappings[id];
        if !setup.settings.user_settings {
            return vec![mapping.key];
        }
        if !mapping.profiles.is_empty() && !mapping.profiles.contains(&self.current) {
            return Vec::new();
        }
        let mut keys = Vec::new();
        if let (Some(name), Some(original), true) =
            (mapping.name, mapping.key, self.registered[mapping.context])
        {
            for key in self.row(name, setup).into_values() {
                if is_same_family(key, original, setup) && !keys.contains(&Some(key)) {
                    keys.push(Some(key));
                }
            }
        }
        if keys.is_empty() { vec![mapping.key] } else { keys }
    }
}

fn is_same_family(a: Key, b: Key, setup: &Setup) -> bool {
    setup.keys().device(a).method() == setup.keys().device(b).method()
}
