//! The scenarios that are built in.

use super::Scenario;

/// Links are compressed against these texts, so they must never change. A new opening scene is a new file.
pub(super) const OPENING_1: &str = include_str!("../../starts/opening-1.toml");

pub(super) const OPENING_2: &str = include_str!("../../starts/opening-2.toml");

/// A built-in scenario to start from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StartingPoint {
    pub label: &'static str,
    text: &'static str,
}

/// The first is the scene that the page opens on.
pub const ALL: &[StartingPoint] = &[
    StartingPoint { label: "HUD, pause menu and dialog", text: OPENING_2 },
    StartingPoint {
        label: "Triggers and modifiers",
        text: include_str!("../../starts/triggers.toml"),
    },
    StartingPoint {
        label: "Pad A clicks the mouse",
        text: include_str!("../../starts/accept-click.toml"),
    },
    StartingPoint {
        label: "Stacked scenes and signals",
        text: include_str!("../../starts/scenes.toml"),
    },
    StartingPoint {
        label: "Walk minus Idle, added to a jump",
        text: include_str!("../../starts/additive.toml"),
    },
    StartingPoint { label: "Ability targeting", text: include_str!("../../starts/targeting.toml") },
    StartingPoint { label: "Empty", text: include_str!("../../starts/empty.toml") },
    StartingPoint { label: "Third person", text: include_str!("../../starts/third-person.toml") },
    StartingPoint { label: "Lyra-style layers", text: include_str!("../../starts/layers.toml") },
];

impl StartingPoint {
    pub fn scenario(self) -> Scenario {
        Scenario::parse(self.text).expect("built-in scenarios are tested")
    }
}
