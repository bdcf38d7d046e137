//! Plays a clip: at its own rate, or at the phase that a blend space gives it.

use std::sync::Arc;

use super::clock::Clock;
use crate::pose::{Evaluate, PoseNode, Update};
use crate::rig::{Clip, Pose};

const RATE: usize = 0;

#[derive(Clone)]
pub(super) struct Player {
    clip: Arc<Clip>,
    is_looping: bool,
    start: f32,
    clock: Clock,
}

impl Player {
    pub fn new(clip: Arc<Clip>, is_looping: bool, start: f32) -> Self {
        Self { clip, is_looping, start, clock: Clock::default() }
    }

    fn time(&self) -> f32 {
        self.clock.phase() * self.clip.length
    }
}

impl PoseNode for Player {
    fn initialize(&mut self) {
        self.clock = Clock::at(self.start / self.clip.length);
    }

    fn update(&mut self, context: &mut Update) {
        let speed = f64::from(context.value(RATE)) / f64::from(self.clip.length);
        match context.phase {
            Some(phase) => self.clock = Clock::at(phase),
            None => self.clock.advance(speed, self.is_looping, context),
        }
        context.time = Some(self.time());
    }

    fn evaluate(&self, _: &mut Evaluate, output: &mut Pose) {
        self.clip.sample(self.time(), output);
    }

    fn is_settled(&self) -> bool {
        self.is_looping || self.clock.has_stopped()
    }
}
