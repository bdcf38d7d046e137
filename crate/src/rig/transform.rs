//! One bone's transform, and the blends of it.

use glam::{Quat, Vec3A, Vec4};

const WEIGHT_THRESHOLD: f32 = 0.00001;
/// A squared length or a scale under this counts as zero.
const TINY: f32 = 1e-8;

/// Whether a weight is large enough to count: above 0.00001.
#[inline]
pub fn is_relevant(weight: f32) -> bool {
    weight > WEIGHT_THRESHOLD
}

/// Whether a weight counts as the whole: within 0.00001 of 1, or above.
#[inline]
pub fn is_full(weight: f32) -> bool {
    weight >= 1.0 - WEIGHT_THRESHOLD
}

/// A bone's place relative to its parent, in glam's SIMD types.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    /// In centimetres.
    pub translation: Vec3A,
    /// A unit quaternion.
    pub rotation: Quat,
    /// For each axis. In an additive pose, 0 changes nothing.
    pub scale: Vec3A,
}

#[inline]
pub(super) fn normalized(rotation: Quat) -> Quat {
    if rotation.length_squared() < TINY { Quat::IDENTITY } else { rotation.normalize() }
}

/// `rotation` or its negative, whichever is nearer to `other`.
#[inline]
fn aligned(rotation: Quat, other: Quat) -> Quat {
    let (rotation, other) = (Vec4::from(rotation), Vec4::from(other));
    Quat::from_vec4(Vec4::select(
        rotation.dot_into_vec(other).cmpge(Vec4::ZERO),
        rotation,
        -rotation,
    ))
}

/// Blends along the shorter arc. Unlike slerp, it does not turn at a constant speed.
#[inline]
pub(super) fn nlerp(from: Quat, to: Quat, alpha: f32) -> Quat {
    normalized(from * (1.0 - alpha) + aligned(to, from) * alpha)
}

#[inline]
pub(super) fn safe_reciprocal(scale: Vec3A) -> Vec3A {
    Vec3A::select(scale.abs().cmple(Vec3A::splat(TINY)), Vec3A::ZERO, scale.recip())
}

impl Transform {
    /// No translation, no rotation, and a scale of 1.
    pub const IDENTITY: Self =
        Self { translation: Vec3A::ZERO, rotation: Quat::IDENTITY, scale: Vec3A::ONE };

    /// The transform `alpha` of the way from this one to `other`.
    #[inline]
    #[must_use]
    pub fn blend(&self, other: &Self, alpha: f32) -> Self {
        Self {
            translation: self.translation * (1.0 - alpha) + other.translation * alpha,
            rotation: nlerp(self.rotation, other.rotation, alpha),
            scale: self.scale * (1.0 - alpha) + other.scale * alpha,
        }
    }

    /// The delta that leads from `source` to this one.
    #[inline]
    #[must_use]
    pub fn minus(&self, source: &Self) -> Self {
        Self {
            translation: self.translation - source.translation,
            rotation: normalized(self.rotation * source.rotation.conjugate()),
            scale: self.scale * safe_reciprocal(source.scale) - Vec3A::ONE,
        }
    }

    /// This one with `weight` of a delta added.
    ///
    /// Above a weight of 1, translation and scale overshoot, but a rotation is added once or not at all.
    #[inline]
    #[must_use]
    pub fn plus(&self, delta: &Self, weight: f32) -> Self {
        if !is_relevant(weight) {
            return *self;
        }
        let turn = if is_full(weight) {
            // The engine's test for a negligible turn, which a weight above 1 fools.
            let real = delta.rotation.w * weight;
            if real * real < 1.0 { delta.rotation } else { Quat::IDENTITY }
        } else {
            // A blend from the identity, whose length does not matter before the product is normalised.
            let signed = if delta.rotation.w >= 0.0 { weight } else { -weight };
            Quat::IDENTITY * (1.0 - weight) + delta.rotation * signed
        };
        Self {
            translation: self.translation + delta.translation * weight,
            rotation: normalized(turn * self.rotation),
            scale: self.scale * (Vec3A::ONE + delta.scale * weight),
        }
    }

    /// Where a point of this bone's space lies in its parent's.
    #[inline]
    pub fn apply(&self, point: Vec3A) -> Vec3A {
        self.translation + self.rotation * (point * self.scale)
    }

    /// Adds one term of a weighted sum, whose rotation is left to be normalised at the end.
    #[inline]
    pub(super) fn add_weighted(&mut self, other: &Self, weight: f32) {
        self.translation += other.translation * weight;
        self.rotation += aligned(other.rotation, self.rotation) * weight;
        self.scale += other.scale * weight;
    }
}
