//! Pulse.

use super::{Memory, Step, state};
use crate::terms::TriggerState;

/// Triggered each time the held time passes another interval, and Ongoing between. Past `limit`, None.
pub(super) fn pulse(
    step: Step,
    memory: &mut Memory,
    interval: f32,
    on_start: bool,
    limit: u32,
) -> TriggerState {
    if !step.actuated {
        memory.count = 0;
    }
    if !step.actuated || (limit > 0 && memory.count >= limit) {
        return TriggerState::None;
    }
    let fires = step.held > next_at(memory, interval, on_start);
    memory.count += u32::from(fires);
    state(fires, true)
}

/// The held time that the next pulse must exceed.
pub(super) fn next_at(memory: &Memory, interval: f32, on_start: bool) -> f32 {
    interval * (memory.count + u32::from(!on_start)) as f32
}
