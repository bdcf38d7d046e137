//! Keyed animation, and reading it at a time.

use glam::{Quat, Vec3A, Vec4};

use super::pose::Weighed;
use super::transform::nlerp;
use super::{AttributeType, Pose};

#[derive(Debug)]
pub struct Clip {
    pub name: String,
    /// In seconds, and above 0.
    pub length: f32,
    pub is_looping: bool,
    pub(crate) channels: Vec<Channel>,
}

/// What a channel moves, with the index of its bone, curve or attribute.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Property {
    Translation(usize),
    Rotation(usize),
    Scale(usize),
    Curve(usize),
    Attribute(usize),
}

#[derive(Debug)]
pub(crate) struct Channel {
    pub property: Property,
    /// Times and values: at least one, in order of time. A lone number is in `x`.
    pub keys: Vec<(f32, Vec4)>,
}

impl Channel {
    /// The keys on either side of `time`, and how far it is from the first to the second.
    fn around(&self, time: f32) -> (Vec4, Vec4, f32) {
        let next = self.keys.partition_point(|&(at, _)| at <= time);
        let (start, from) = self.keys[next.saturating_sub(1)];
        let (end, to) = self.keys[next.min(self.keys.len() - 1)];
        (from, to, if end > start { (time - start) / (end - start) } else { 0.0 })
    }
}

impl Clip {
    /// Whatever has no channel is left at rest, or absent.
    pub(crate) fn sample(&self, time: f32, pose: &mut Pose) {
        pose.reset();
        for channel in &self.channels {
            let (from, to, alpha) = channel.around(time);
            let value = from.lerp(to, alpha);
            match channel.property {
                Property::Translation(bone) => {
                    pose.bones[bone].translation = Vec3A::from_vec4(value)
                }
                Property::Rotation(bone) => {
                    pose.bones[bone].rotation =
                        nlerp(Quat::from_vec4(from), Quat::from_vec4(to), alpha)
                }
                Property::Scale(bone) => pose.bones[bone].scale = Vec3A::from_vec4(value),
                Property::Curve(curve) => pose.curves[curve] = Some(value.x),
                Property::Attribute(key) => {
                    let is_smooth =
                        pose.skeleton.attributes[key].value_type == AttributeType::Float;
                    pose.attributes[key] = Weighed::whole(if is_smooth { value.x } else { from.x });
                }
            }
        }
    }
}
