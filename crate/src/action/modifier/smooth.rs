//! Smooth with its `frames` setting. The engine's own Smooth changes nothing.

use std::collections::VecDeque;

use crate::value::Value;

/// The mean of the last `frames` inputs, with zeros before the first.
pub(super) fn average(frames: u32, recent: &mut VecDeque<Value>, value: Value, dt: f32) -> Value {
    // The run that follows a rebuild is no frame of input.
    if dt == 0.0 {
        return value;
    }
    recent.push_front(value);
    recent.truncate(frames as usize);
    recent.iter().sum::<Value>() / f64::from(frames)
}
