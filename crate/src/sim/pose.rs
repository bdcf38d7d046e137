//! The frame loop's dealings with the character and its graph.

use super::host::Frame;
use super::{Game, Sim};
use crate::id::BindId;
use crate::pose::{self, PoseState};
use crate::scenario::setup::Drive;

impl Frame<'_> {
    /// `heard` holds the binds that ran in this frame.
    pub fn advance_pose(&mut self, frame: u32, heard: &[BindId]) {
        let is_casting = self.game.abilities.is_casting(frame, self.setup);
        let (Game { input, pose, .. }, setup) = (&mut *self.game, &self.setup.animation);
        let hear = |drive: &Drive| {
            let (value, origin) = input.triggered_value(drive.action);
            (value.filter(|_| drive.bind.is_none_or(|bind| heard.contains(&bind))), origin)
        };
        let dt = input.game_dt(self.setup);
        pose.advance(&hear, &mut pose::Env { setup, trace: self.trace, frame, dt, is_casting });
    }
}

impl Sim {
    pub fn pose(&self) -> &PoseState {
        &self.game.pose
    }
}
