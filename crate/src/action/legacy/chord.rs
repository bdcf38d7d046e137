//! Which legacy action mappings a key event matches, given the modifier keys that are down.

use crate::action::EnhancedInput;
use crate::id::LegacyId;
use crate::key::Key;
use crate::scenario::setup::{Chord, LegacyBind, Setup};

impl EnhancedInput {
    /// The mapping's chords on this key whose modifier keys are all down.
    fn held_chords(
        &self,
        mapping: LegacyId,
        key: Key,
        setup: &Setup,
    ) -> impl Iterator<Item = Chord> {
        let mapping = &setup.legacy[mapping];
        let rows = mapping.keys.iter().zip(&mapping.chords);
        let on_key = rows.filter(move |((other, _), _)| [key, Key::ANY].contains(other));
        let is_held =
            |chord: &Chord| chord.keys().all(|pair| pair.iter().any(|&it| self.keys.is_down(it)));
        on_key.map(|(_, chord)| *chord).filter(is_held)
    }

    /// Among one component's binds, Shift+E masks a plain E.
    pub(super) fn chord_holds(
        &self,
        mapping: LegacyId,
        key: Key,
        binds: &[LegacyBind],
        setup: &Setup,
    ) -> bool {
        self.held_chords(mapping, key, setup).any(|own| {
            let mut rivals =
                binds.iter().flat_map(|bind| self.held_chords(bind.mapping, key, setup));
            !rivals.any(|rival| rival.masks(own))
        })
    }
}
