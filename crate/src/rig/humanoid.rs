//! The rig `humanoid-1`: 21 bones, 180 cm tall, facing X with Y to its right. It is frozen.

mod clips;
mod posture;

use std::sync::{Arc, OnceLock};

use glam::Vec3A;

use super::{Bone, Limb, Pose, Rig, Skeleton, Transform};

const THIGH: f32 = 43.0;
const SHIN: f32 = 42.0;
/// The right hip joint, from the middle of the hips.
const HIP_JOINT: [f32; 3] = [0.0, 9.0, -4.0];
/// On a flat foot: the ankle's height, and how far the heel and the ball are ahead of it.
const ANKLE: f32 = 7.0;
const HEEL: f32 = -5.0;
const BALL: f32 = 13.0;

/// A bone's name and its place on its parent; then its limb's two ends, two radii and breadth.
type Row = (&'static str, [f32; 3], [[f32; 3]; 2], [f32; 2], f32);

/// Each is a chain, in which a bone's parent is the one before.
#[rustfmt::skip]
const TRUNK: [Row; 5] = [
    ("hips",      [0.0, 0.0, 96.0],   [[0.0, 0.0, -4.0], [0.0, 0.0, 4.0]],  [10.5, 9.5], 1.5),
    ("spine",     [0.0, 0.0, 8.0],    [[0.0, 0.0, 2.0],  [0.0, 0.0, 13.0]], [8.5, 9.5],  1.4),
    ("chest",     [0.0, 0.0, 16.0],   [[0.0, 0.0, 3.0],  [0.5, 0.0, 20.0]], [10.0, 11.5], 1.5),
    ("neck",      [0.0, 0.0, 28.0],   [[0.0, 0.0, 0.0],  [0.5, 0.0, 8.0]],  [4.5, 4.2],  1.0),
    ("head",      [1.0, 0.0, 9.0],    [[1.5, 0.0, 7.0],  [0.5, 0.0, 15.0]], [8.5, 10.0], 0.9),
];
#[rustfmt::skip]
const ARM: [Row; 4] = [
    ("clavicle",  [0.0, 4.0, 23.0],   [[0.0, 12.0, 0.0], [0.0, 15.5, -0.5]], [5.5, 6.0], 1.0),
    ("upper_arm", [0.0, 16.0, -1.0],  [[0.0, 0.0, -3.0], [0.0, 0.0, -28.0]], [5.3, 4.2], 1.0),
    ("forearm",   [0.0, 0.0, -29.0],  [[0.0, 0.0, -1.0], [0.0, 0.0, -24.0]], [4.4, 3.1], 1.0),
    ("hand",      [0.0, 0.0, -25.0],  [[0.0, 0.0, -3.0], [0.0, 0.0, -11.0]], [3.8, 4.4], 0.65),
];
#[rustfmt::skip]
const LEG: [Row; 4] = [
    ("thigh",     HIP_JOINT,          [[0.0, 0.0, -4.0], [0.0, 0.0, -42.0]], [8.2, 5.6], 1.0),
    ("shin",      [0.0, 0.0, -THIGH], [[0.0, 0.0, -1.0], [0.0, 0.0, -40.0]], [5.8, 3.7], 1.0),
    ("foot",      [0.0, 0.0, -SHIN],  [[-3.0, 0.0, -2.4], [12.0, 0.0, -3.8]], [4.6, 3.2], 1.2),
    ("toe",       [BALL, 0.0, -ANKLE], [[0.0, 0.0, 3.0], [6.0, 0.0, 2.2]],   [3.0, 2.2], 1.5),
];

const HIPS: usize = 0;
const SPINE: usize = 1;
const CHEST: usize = 2;
const NECK: usize = 3;
const HEAD: usize = 4;
/// The first bone of each chain, left and then right.
const ARMS: [usize; 2] = [5, 9];
const LEGS: [usize; 2] = [13, 17];
/// The sign of Y on each side, and the ending of its bones' names.
const SIDES: [(f32, &str); 2] = [(-1.0, "_l"), (1.0, "_r")];

pub(super) fn rig() -> &'static Rig {
    static RIG: OnceLock<Rig> = OnceLock::new();
    RIG.get_or_init(|| {
        let mut skeleton = skeleton();
        let clips = clips::all(&mut skeleton);
        Rig { skeleton, clips }
    })
}

/// The humanoid at ease, which stands in for a scenario that has no character.
pub fn standing() -> Pose {
    let mut pose = Pose::new(&Arc::new(rig().skeleton.clone()));
    rig().clips[0].sample(0.0, &mut pose);
    pose
}

fn skeleton() -> Skeleton {
    let mut skeleton = Skeleton::default();
    add_chain(&mut skeleton, &TRUNK, None, (1.0, ""));
    for (chain, parent) in [(&ARM, CHEST), (&LEG, HIPS)] {
        SIDES.into_iter().for_each(|side| add_chain(&mut skeleton, chain, Some(parent), side));
    }
    let visor = [Vec3A::new(8.5, -3.5, 13.0), Vec3A::new(8.5, 3.5, 13.0)];
    skeleton.limbs.push(Limb {
        bone: HEAD,
        ends: visor,
        radii: [3.0; 2],
        breadth: 1.0,
        is_marked: true,
    });
    skeleton
}

fn add_chain(
    skeleton: &mut Skeleton,
    rows: &[Row],
    mut parent: Option<usize>,
    (sign, ending): (f32, &str),
) {
    let mirrored = |[x, y, z]: [f32; 3]| Vec3A::new(x, y * sign, z);
    for &(name, place, ends, radii, breadth) in rows {
        let bone = skeleton.bones.len();
        let rest = Transform { translation: mirrored(place), ..Transform::IDENTITY };
        skeleton.bones.push(Bone { name: format!("{name}{ending}"), parent, rest });
        skeleton.limbs.push(Limb {
            bone,
            ends: ends.map(mirrored),
            radii,
            breadth,
            is_marked: sign < 0.0,
        });
        parent = Some(bone);
    }
}
