//! Which panels a lesson or an embedded page shows.

use keytrace::internal::Word;
use keytrace::internal::lesson::{Panel, library};

#[derive(Clone, Default, PartialEq)]
pub struct Lens {
    /// None shows them all.
    pub panels: Option<Vec<Panel>>,
    /// The panel that a step turns to, and the step's place.
    pub look: Option<(Panel, usize)>,
}

impl Lens {
    pub fn shows(&self, panel: Panel) -> bool {
        self.rank_by(|it| it == panel).is_some()
    }

    /// Where the tab with this label comes among those shown, if it is shown.
    pub fn rank(&self, label: &str) -> Option<usize> {
        self.rank_by(|panel| is_tab(panel, label))
    }

    pub fn looks_at(&self, label: &str) -> bool {
        self.look.is_some_and(|(panel, _)| is_tab(panel, label))
    }

    fn rank_by(&self, is_it: impl Fn(Panel) -> bool) -> Option<usize> {
        let Some(panels) = &self.panels else { return Some(0) };
        panels.iter().copied().chain(self.look.map(|(panel, _)| panel)).position(is_it)
    }
}

/// A panel's name is the start of its tab's label.
fn is_tab(panel: Panel, label: &str) -> bool {
    library::slug(label).starts_with(panel.word())
}
