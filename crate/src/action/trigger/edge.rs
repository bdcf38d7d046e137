//! The triggers that keep no time.

use super::{Step, state};
use crate::terms::TriggerState;

/// Triggered while actuated.
pub(super) fn down(step: Step) -> TriggerState {
    state(step.actuated, false)
}

/// Triggered in the first actuated evaluation only, so it completes with the key still down.
pub(super) fn pressed(step: Step) -> TriggerState {
    state(step.actuated && !step.was_actuated, false)
}

/// Ongoing while actuated, and Triggered in the evaluation after.
pub(super) fn released(step: Step) -> TriggerState {
    state(step.was_actuated && !step.actuated, step.actuated)
}
