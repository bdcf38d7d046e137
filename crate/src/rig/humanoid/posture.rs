//! One key of a clip, built by placing the hips and feet and turning the rest.

use glam::{Quat, Vec3A};
use libm::{acosf, atan2f, hypotf};

use super::{ARMS, HIP_JOINT, HIPS, LEGS, SHIN, SIDES, THIGH};
use crate::rig::turn;

/// Angles are in degrees. A positive pitch leans the trunk forwards and swings a limb back.
pub(super) struct Posture {
    pub hips: Vec3A,
    pub rotations: [Quat; 21],
    /// Whether each foot is on the ground.
    pub planted: [bool; 2],
    pub glow: Option<f32>,
}

/// Where a foot is, in the character's space.
#[derive(Clone, Copy)]
pub(super) struct Foot {
    /// The ankle's place ahead of the hips' line, out from the middle, and above the ground.
    pub ahead: f32,
    pub out: f32,
    pub up: f32,
    /// Positive with the heel raised.
    pub pitch: f32,
    /// How far the toes bend up.
    pub toe: f32,
    pub is_planted: bool,
}

impl Posture {
    pub fn new(hips: [f32; 3], rotation: Quat) -> Self {
        let mut rotations = [Quat::IDENTITY; 21];
        rotations[HIPS] = rotation;
        Self { hips: hips.into(), rotations, planted: [false; 2], glow: None }
    }

    /// Swings an arm forwards, lifts it outwards, turns it inwards, and bends its elbow and wrist.
    pub fn arm(&mut self, side: usize, [swing, lift, inwards, elbow, wrist]: [f32; 5]) {
        let (sign, first) = (SIDES[side].0, ARMS[side]);
        self.rotations[first] = turn(sign * lift * 0.1, 0.0, -sign * swing * 0.1);
        self.rotations[first + 1] = turn(sign * lift, -swing, -sign * inwards);
        self.rotations[first + 2] = turn(0.0, -elbow, 0.0);
        self.rotations[first + 3] = turn(0.0, -wrist, 0.0);
    }

    /// Bends a leg, knee forwards, so that its foot is where it should be.
    pub fn leg(&mut self, side: usize, foot: Foot) {
        let (sign, first, hips) = (SIDES[side].0, LEGS[side], self.rotations[HIPS]);
        let joint = self.hips + hips * (Vec3A::from(HIP_JOINT) * Vec3A::new(1.0, sign, 1.0));
        let line = Vec3A::new(foot.ahead, foot.out * sign, foot.up) - joint;
        let down = hypotf(line.y, line.z);
        let reach = hypotf(line.x, down).min(THIGH + SHIN - 0.1);
        // The law of cosines, for the angle between the first two sides.
        let angle = |a: f32, b: f32, c: f32| acosf((a * a + b * b - c * c) / (2.0 * a * b));
        let pitch = -atan2f(line.x, down) - angle(THIGH, reach, SHIN);
        let thigh = Quat::from_rotation_x(atan2f(line.y, -line.z)) * Quat::from_rotation_y(pitch);
        let knee = Quat::from_rotation_y(std::f32::consts::PI - angle(THIGH, SHIN, reach));
        self.rotations[first] = hips.conjugate() * thigh;
        self.rotations[first + 1] = knee;
        self.rotations[first + 2] = (thigh * knee).conjugate() * turn(0.0, foot.pitch, 0.0);
        self.rotations[first + 3] = turn(0.0, -foot.toe, 0.0);
        self.planted[side] = foot.is_planted;
    }
}
