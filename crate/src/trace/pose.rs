//! Records of the character and its animation graph.

use crate::id::PoseInputId;
use crate::value::Value;
use crate::word::words;

words! { Motion, "motion" { Still = "still", Moving = "moving", Airborne = "airborne" } }

/// All but the first are written only when something has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PoseOutcome {
    /// The drive at this place in the setup's list heard its action.
    Drive(usize),
    Character {
        motion: Motion,
        location: Value,
        heading: f64,
        speed: f64,
    },
    Input {
        input: PoseInputId,
        from: f32,
        to: f32,
        is_overridden: bool,
    },
    /// The weight that a node was updated with, or None if it was not.
    Weight {
        node: usize,
        from: Option<f32>,
        to: Option<f32>,
    },
}
