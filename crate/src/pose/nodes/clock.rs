//! A clip's progress as a whole number, so that many frames at once equal them one by one.

use crate::pose::Update;

/// The parts in a whole clip. As a power of two, it lets a loop wrap by overflowing.
const WHOLE: i64 = 1 << 40;

#[derive(Clone, Copy, Default)]
pub(super) struct Clock {
    parts: i64,
    /// What the last frame added.
    step: i64,
}

impl Clock {
    pub fn at(phase: f32) -> Self {
        Self { parts: (f64::from(phase.clamp(0.0, 1.0)) * WHOLE as f64) as i64, step: 0 }
    }

    /// Moves on at this many whole clips a second.
    pub fn advance(&mut self, speed: f64, is_looping: bool, context: &Update) {
        let frames = i64::from(context.tick.frames);
        self.step = (f64::from(context.dt()) * speed * WHOLE as f64) as i64;
        self.parts = if is_looping {
            self.parts.wrapping_add(self.step.wrapping_mul(frames)) & (WHOLE - 1)
        } else {
            self.parts.saturating_add(self.step.saturating_mul(frames)).clamp(0, WHOLE)
        };
    }

    /// From 0 to 1.
    pub fn phase(self) -> f32 {
        (self.parts as f64 / WHOLE as f64) as f32
    }

    /// Whether a clip that does not loop has nowhere further to go.
    pub fn has_stopped(self) -> bool {
        self.parts.saturating_add(self.step).clamp(0, WHOLE) == self.parts
    }
}
