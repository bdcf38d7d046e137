//! Hold and HoldAndRelease.

use super::{Memory, Step, state};
use crate::terms::TriggerState;

/// Ongoing until the held time reaches `time`, then Triggered; if `one_shot`, just once and then None.
pub(super) fn hold(step: Step, memory: &mut Memory, time: f32, one_shot: bool) -> TriggerState {
    let is_due = step.held >= time;
    let had_fired = std::mem::replace(&mut memory.has_fired, is_due);
    state(is_due && !(one_shot && had_fired), step.actuated && !is_due)
}

/// Ongoing while actuated. On release, Triggered if the held time with this frame's added reaches `time`.
pub(super) fn hold_and_release(step: Step, time: f32) -> TriggerState {
    state(!step.actuated && step.held_before + step.dt >= time, step.actuated)
}
