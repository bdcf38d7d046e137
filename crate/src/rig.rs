//! Skeletons, clips and poses, with the arithmetic that blends them.

mod clip;
mod humanoid;
#[warn(missing_docs)]
mod pose;
#[warn(missing_docs)]
mod skeleton;
#[warn(missing_docs)]
mod transform;

use std::sync::Arc;

pub(crate) use clip::{Channel, Clip, Property};
pub use humanoid::standing;
pub use pose::{Attribute, Pose, Space};
pub(crate) use pose::{CurveBlend, MeshSpace};
pub(crate) use skeleton::{AttributeKey, AttributeType, Bone};
pub use skeleton::{Limb, Skeleton};
pub use transform::{Transform, is_full, is_relevant};

use crate::word::words;

words! {
    /// The rigs that are built in. Links name them, so each is frozen: a change is a new one.
    BuiltInRig, "rig" { Humanoid1 = "humanoid-1" }
}

/// A skeleton, and the clips that move it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Rig {
    pub skeleton: Skeleton,
    pub clips: Vec<Arc<Clip>>,
}

impl BuiltInRig {
    pub(crate) fn rig(self) -> &'static Rig {
        match self {
            Self::Humanoid1 => humanoid::rig(),
        }
    }
}

/// Turns about X, then Y, then Z, each in degrees.
pub(crate) fn turn(x: f32, y: f32, z: f32) -> glam::Quat {
    let about = |axis, degrees: f32| glam::Quat::from_axis_angle(axis, degrees.to_radians());
    about(glam::Vec3::Z, z) * about(glam::Vec3::Y, y) * about(glam::Vec3::X, x)
}
