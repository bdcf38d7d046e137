//! Ways into the live list, so that a frame costs what is in play and not what is mapped.

use super::rebuild::LiveMapping;
use crate::id::{ActionId, Id, IdVec};
use crate::key::Key;
use crate::order::Order;
use crate::scenario::setup::Setup;

/// It holds places in the live list, and is made anew by each rebuild.
#[derive(Debug, Default)]
pub(super) struct LiveIndex {
    by_action: IdVec<ActionId, Vec<usize>>,
    /// For each key, every mapping of the actions on it. An idle one still affects its action's cap.
    by_key: Vec<Vec<usize>>,
    /// Likewise for the actions that need a visit whatever the keys do.
    always: Vec<usize>,
}

impl LiveIndex {
    pub fn new(live: &[LiveMapping], setup: &Setup) -> Self {
        let mut by_action = setup.actions.map(|_| Vec::new());
        for (place, mapping) in live.iter().enumerate() {
            by_action[mapping.action].push(place);
        }
        let mut by_key = vec![Vec::new(); setup.keys().all().count()];
        let mut always = Vec::new();
        for places in by_action.iter() {
            let mappings = || places.iter().map(|&place| &live[place]);
            let mut keys: Vec<Key> = mappings().filter_map(|it| it.key).collect();
            keys.order();
            keys.dedup();
            keys.into_iter().for_each(|key| by_key[key.index()].extend(places));
            if mappings().any(|it| it.always_ticks || it.ignored) {
                always.extend(places);
            }
        }
        Self { by_action, by_key, always }
    }

    pub fn of_action(&self, action: ActionId) -> &[usize] {
        self.by_action.get(action.index()).map_or(&[], Vec::as_slice)
    }

    /// Fills `places` with the mappings that a frame must visit, in list order.
    pub fn visit(&self, in_play: impl Iterator<Item = Key>, places: &mut Vec<usize>) {
        places.clone_from(&self.always);
        for key in in_play {
            places.extend(self.by_key.get(key.index()).into_iter().flatten());
        }
        // Each frame comes here, so these get a sort of their own.
        places.sort_unstable();
        places.dedup();
    }
}
