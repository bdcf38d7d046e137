//! Combo.

use super::{Memory, state};
use crate::action::chain::Timing;
use crate::action::evaluate::Signal;
use crate::id::{ActionId, IdVec};
use crate::scenario::setup::{Combo, ComboStep};
use crate::terms::{Engine, TriggerState};
use crate::trace::Progress;

/// Ongoing once past the first step, and Triggered on the last. A restart does not skip the later checks.
pub(super) fn combo(
    combo: &Combo,
    memory: &mut Memory,
    timing: &Timing,
    signals: &IdVec<ActionId, Signal>,
) -> (TriggerState, Progress) {
    let needed = combo.steps.len() as u32;
    let Some(first) = combo.steps.first() else {
        return (TriggerState::None, Progress::Count { done: 0, needed });
    };
    let awaited = |memory: &Memory| &combo.steps[memory.count as usize];
    let shows =
        |step: &ComboStep| signals[step.action].event.is_some_and(|event| step.on.contains(&event));

    let awaited_action = awaited(memory).action;
    if combo
        .cancel
        .iter()
        .chain(&combo.steps)
        .any(|other| other.action != awaited_action && shows(other))
    {
        *memory = Memory::default();
    }
    if memory.count > 0 {
        memory.waited += timing.dt;
        if memory.waited >= awaited(memory).time {
            *memory = Memory::default();
        }
    }
    if shows(awaited(memory)) {
        *memory = Memory { count: memory.count + 1, ..Memory::default() };
    }
    let done = memory.count;
    if done == needed {
        *memory = Memory::default();
    }
    let is_stirring = timing.engine == Engine::V5_3 && signals[first.action].event.is_some();
    (state(done == needed, done > 0 || is_stirring), Progress::Count { done, needed })
}
