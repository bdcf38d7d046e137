//! The humanoid's clips. Each is a posture as a function of its phase, baked into keys.

use std::f32::consts::{PI, TAU};
use std::sync::Arc;

use glam::{Vec2, Vec4};
use libm::{cosf, powf, sinf};

use super::posture::{Foot, Posture};
use super::{ANKLE, BALL, CHEST, HEAD, HEEL, HIPS, NECK, SPINE};
use crate::rig::{AttributeType, Channel, Clip, Property, Skeleton, turn};

const KEYS: usize = 48;

pub(super) fn all(skeleton: &mut Skeleton) -> Vec<Arc<Clip>> {
    vec![
        // As long as the walk, so that a blend of the two keeps its feet in step with the ground.
        bake("Idle", WALK.length, 0.0, &idle, skeleton),
        bake("Walk", WALK.length, 0.3, &|phase| WALK.posture(phase), skeleton),
        bake("Run", RUN.length, 1.0, &|phase| RUN.posture(phase), skeleton),
        bake("JumpLoop", 1.2, 0.6, &jump_loop, skeleton),
        bake("Cast", 1.0, 0.5, &cast, skeleton),
    ]
}

fn bake(
    name: &str,
    length: f32,
    effort: f32,
    posture: &dyn Fn(f32) -> Posture,
    skeleton: &mut Skeleton,
) -> Arc<Clip> {
    let postures: Vec<_> =
        (0..=KEYS).map(|key| posture((key % KEYS) as f32 / KEYS as f32)).collect();
    let mut channels = Vec::new();
    let mut add = |property, value: &dyn Fn(&Posture) -> Vec4| {
        let keys = postures.iter().enumerate();
        let keys = keys.map(|(key, posture)| (key as f32 / KEYS as f32 * length, value(posture)));
        channels.push(Channel { property, keys: keys.collect() });
    };
    add(Property::Translation(HIPS), &|it| it.hips.extend(0.0));
    for bone in 0..skeleton.bones.len() {
        add(Property::Rotation(bone), &|it| it.rotations[bone].into());
    }
    for (side, curve) in ["planted_l", "planted_r"].into_iter().enumerate() {
        add(Property::Curve(skeleton.curve(curve)), &|it| Vec4::splat(it.planted[side].into()));
    }
    if postures[0].glow.is_some() {
        add(Property::Curve(skeleton.curve("glow")), &|it| Vec4::splat(it.glow.unwrap_or(0.0)));
    }
    let stance = skeleton.text(name);
    for (name, value_type, value) in
        [("effort", AttributeType::Float, effort), ("stance", AttributeType::Text, stance)]
    {
        add(Property::Attribute(skeleton.attribute(HIPS, name, value_type)), &|_| {
            Vec4::splat(value)
        });
    }
    Arc::new(Clip { name: name.into(), length, is_looping: true, channels })
}

/// 1 at the start of a cycle, and -1 halfway.
fn wave(phase: f32) -> f32 {
    cosf(TAU * phase)
}

fn smooth(fraction: f32) -> f32 {
    let fraction = fraction.clamp(0.0, 1.0);
    fraction * fraction * (3.0 - 2.0 * fraction)
}

fn flat_foot(ahead: f32, out: f32) -> Foot {
    Foot { ahead, out, up: ANKLE, pitch: 0.0, toe: 0.0, is_planted: true }
}

fn idle(phase: f32) -> Posture {
    let breath = wave(phase);
    let mut posture = Posture::new([0.0, 0.0, 95.0 + 0.25 * breath], turn(0.0, 1.0, 0.0));
    posture.rotations[CHEST] = turn(0.0, -1.0 - 0.7 * breath, 0.0);
    posture.rotations[HEAD] = turn(0.0, 0.7 * wave(phase - 0.1), 0.0);
    for side in 0..2 {
        posture.leg(side, flat_foot(0.0, 11.0));
        posture.arm(side, [-3.0, 7.0 + 0.6 * breath, 5.0, 14.0 + 1.2 * wave(phase - 0.15), 4.0]);
    }
    posture
}

fn jump_loop(phase: f32) -> Posture {
    let mut posture = Posture::new([0.0, 0.0, 96.0 + wave(phase)], turn(0.0, 4.0, 0.0));
    posture.rotations[SPINE] = turn(0.0, 4.0 + 2.0 * wave(phase), 0.0);
    posture.rotations[HEAD] = turn(0.0, 4.0 - 2.0 * wave(phase), 0.0);
    for (side, (ahead, up, pitch)) in
        [(12.0, 30.0, 22.0), (-14.0, 21.0, 48.0)].into_iter().enumerate()
    {
        let own = phase + side as f32 / 2.0;
        let (ahead, up) = (ahead + 4.0 * wave(own), up + 3.0 * wave(own + 0.25));
        posture.leg(side, Foot { ahead, out: 13.0, up, pitch, toe: 0.0, is_planted: false });
        posture.arm(side, [4.0 - 9.0 * wave(own), 48.0 + 8.0 * wave(phase - 0.2), 0.0, 42.0, 8.0]);
    }
    posture
}

/// The right palm pushes at the target, and the left hand circles by the chest.
fn cast(phase: f32) -> Posture {
    let push = wave(phase);
    let mut posture = Posture::new([1.0 + push, 0.0, 91.5], turn(0.0, 2.0, -10.0));
    posture.rotations[SPINE] = turn(0.0, 2.0 + 1.5 * push, -6.0);
    posture.rotations[CHEST] = turn(0.0, 0.0, -8.0 - 4.0 * push);
    posture.rotations[NECK] = turn(0.0, -2.0, 10.0);
    posture.rotations[HEAD] = turn(0.0, 0.0, 12.0 + 4.0 * push);
    posture.leg(0, flat_foot(-18.0, 15.0));
    posture.leg(1, flat_foot(20.0, 12.0));
    posture.arm(0, [18.0 + 8.0 * wave(phase + 0.25), 16.0 + 5.0 * push, 40.0, 100.0, 15.0]);
    posture.arm(1, [76.0 + 9.0 * push, 0.0, -24.0, 24.0 - 16.0 * push, 60.0]);
    posture.glow = Some(0.8 + 0.2 * push);
    posture
}

/// A walk or a run. Its cycle starts as the left heel lands, and times are fractions of it.
struct Gait {
    length: f32,
    /// The speed, in cm/s, at which a planted foot stays still on the ground.
    speed: f32,
    /// How far ahead a foot lands.
    reach: f32,
    /// When the foot is flat, when its heel starts to rise, and when it leaves the ground.
    steps: [f32; 3],
    /// The foot's pitch as it lands and as it leaves.
    pitches: [f32; 2],
    /// How high a foot swings, and the power that brings the top of that swing forward in time.
    lift: [f32; 2],
    /// Above 1, the leg straightens before it lands.
    haste: f32,
    /// The hips' mean height, how far they bob, and when they are lowest.
    bob: [f32; 3],
    sway: f32,
    twist: f32,
    lean: f32,
    /// The mean of each, and how far it varies.
    arm_swing: [f32; 2],
    elbow: [f32; 2],
}

const WALK: Gait = Gait {
    length: 1.0,
    speed: 150.0,
    reach: 35.0,
    steps: [0.11, 0.32, 0.6],
    pitches: [-18.0, 55.0],
    lift: [5.0, 0.62],
    haste: 1.16,
    bob: [92.8, 2.4, 0.03],
    sway: 1.8,
    twist: 6.0,
    lean: 3.0,
    arm_swing: [-2.0, 20.0],
    elbow: [22.0, 10.0],
};

const RUN: Gait = Gait {
    length: 0.7,
    speed: 450.0,
    reach: 29.0,
    steps: [0.05, 0.11, 0.27],
    pitches: [-8.0, 62.0],
    lift: [34.0, 0.85],
    haste: 1.04,
    bob: [90.5, 3.6, 0.13],
    sway: 0.8,
    twist: 9.0,
    lean: 11.0,
    arm_swing: [-8.0, 40.0],
    elbow: [88.0, 16.0],
};

impl Gait {
    fn posture(&self, phase: f32) -> Posture {
        let [height, bob, lowest] = self.bob;
        let (step, over_left) = (wave(phase), wave(phase - self.steps[2] / 2.0));
        let hips = [0.0, -self.sway * over_left, height - bob * wave(2.0 * (phase - lowest))];
        let (twist, roll) = (self.twist * step, -2.5 * over_left);
        let mut posture = Posture::new(hips, turn(roll, self.lean * 0.6, twist));
        posture.rotations[SPINE] = turn(-roll, self.lean * 0.4, -twist);
        posture.rotations[CHEST] = turn(0.0, wave(2.0 * (phase - lowest)), -twist);
        posture.rotations[NECK] = turn(0.0, -self.lean * 0.3, twist * 0.5);
        posture.rotations[HEAD] = turn(0.0, -self.lean * 0.3, twist * 0.5);
        for side in 0..2 {
            let own = (phase + side as f32 / 2.0).fract();
            posture.leg(side, self.foot(own));
            // An arm is furthest back when the leg on its side is furthest forward.
            let forward = -wave(own + (WALK.steps[2] - self.steps[2]) / 3.0);
            let swing = self.arm_swing[0] + self.arm_swing[1] * forward;
            posture.arm(side, [swing, 7.0, 10.0, self.elbow[0] + self.elbow[1] * forward, 4.0]);
        }
        posture
    }

    fn foot(&self, phase: f32) -> Foot {
        let leaves = self.steps[2];
        if phase <= leaves {
            return self.planted_foot(phase);
        }
        let (from, to) = (self.planted_foot(leaves), self.planted_foot(0.0));
        let swung = (phase - leaves) / (1.0 - leaves);
        let mix = |from: f32, to: f32| from + (to - from) * smooth(swung * self.haste);
        // It is still going back as it leaves, and going back again by the time it lands.
        let drift = -0.6 * self.speed * self.length * (1.0 - leaves);
        Foot {
            ahead: mix(from.ahead, to.ahead) + drift * swung * (1.0 - swung) * (1.0 - 2.0 * swung),
            up: mix(from.up, to.up) + self.lift[0] * sinf(PI * powf(swung, self.lift[1])),
            pitch: mix(from.pitch, to.pitch) + self.lift[0] * sinf(PI * swung) * (1.0 - swung),
            toe: from.toe * (1.0 - smooth(swung * 3.0)),
            is_planted: false,
            ..from
        }
    }

    /// The foot rolls about its heel and then about its ball, and neither moves on the ground.
    fn planted_foot(&self, phase: f32) -> Foot {
        let [flat, rises, leaves] = self.steps;
        let rise = ((phase - rises) / (leaves - rises)).max(0.0);
        let pitch = self.pitches[0] * (1.0 - smooth(phase / flat)) + self.pitches[1] * rise * rise;
        let pivot = if pitch < 0.0 { HEEL } else { BALL };
        let ankle = Vec2::from_angle(-pitch.to_radians()).rotate(Vec2::new(-pivot, ANKLE));
        let ahead = self.reach - self.speed * self.length * phase + pivot + ankle.x;
        Foot { ahead, out: 7.5, up: ankle.y, pitch, toe: pitch.max(0.0), is_planted: true }
    }
}
