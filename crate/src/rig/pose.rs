//! A whole pose. Every operation works in place, so none allocates.

use std::sync::Arc;

use glam::{Quat, Vec3A};

use super::transform::{normalized, safe_reciprocal};
use super::{AttributeKey, AttributeType, Skeleton, Transform, is_relevant};
use crate::word::words;

words! {
    /// What a bone's rotation is measured against.
    Space, "space" {
        /// Its parent.
        Local,
        /// The whole character.
        Mesh,
    }
}

words! {
    /// How a layer's curves meet the base's.
    CurveBlend, "curve option" {
        /// The layer's win.
        Override,
        /// The base's win.
        DoNotOverride,
        /// Summed by weight, and divided by the sum of the weights.
        NormalizeByWeight,
        /// Summed by weight.
        BlendByWeight,
        /// The layer's are left out.
        UseBasePose,
        /// The larger wins.
        UseMaxValue,
        /// The smaller wins.
        UseMinValue,
    }
}

/// Which parts of a transform are taken to mesh space. Translation never is.
#[derive(Clone, Copy, Debug)]
pub struct MeshSpace {
    /// Rotations are.
    pub rotation: bool,
    /// Scales are.
    pub scale: bool,
}

impl From<Space> for MeshSpace {
    fn from(space: Space) -> Self {
        Self { rotation: space == Space::Mesh, scale: false }
    }
}

/// The value of one of a bone's attributes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Attribute<'a> {
    /// A number.
    Float(f32),
    /// A whole number. A blend of them is rounded to the nearest.
    Integer(i32),
    /// Text, which is never mixed.
    Text(&'a str),
}

/// An attribute's number, with the weight of the input that it came from in the current blend.
#[derive(Clone, Copy, Debug)]
pub(super) struct Weighed {
    value: f32,
    weight: f32,
}

impl Weighed {
    pub fn whole(value: f32) -> Option<Self> {
        Some(Self { value, weight: 1.0 })
    }

    /// Adds one input of a blend to the result so far.
    fn mix(
        sum: Option<Self>,
        input: Option<Self>,
        weight: f32,
        key: &AttributeKey,
    ) -> Option<Self> {
        let Some(Self { value, .. }) = input.filter(|_| is_relevant(weight)) else { return sum };
        if key.overrides || key.value_type == AttributeType::Text {
            sum.filter(|earlier| earlier.weight >= weight).or(Some(Self { value, weight }))
        } else {
            Self::whole(number(sum) + value * weight)
        }
    }

    fn blend(a: Option<Self>, b: Option<Self>, alpha: f32, key: &AttributeKey) -> Option<Self> {
        Self::mix(Self::mix(None, a, 1.0 - alpha, key), b, alpha, key)
    }
}

fn number(attribute: Option<Weighed>) -> f32 {
    attribute.map_or(0.0, |it| it.value)
}

/// `a * share_a + b * share_b`, where a missing curve counts as 0 unless both are missing.
fn sum(a: Option<f32>, share_a: f32, b: Option<f32>, share_b: f32) -> Option<f32> {
    a.or(b).map(|_| a.unwrap_or(0.0) * share_a + b.unwrap_or(0.0) * share_b)
}

/// A transform for each bone, with the curves and attributes that travel with them.
///
/// Poses that meet in an operation must be of one skeleton, as all those of a graph are.
#[derive(Clone, Debug)]
pub struct Pose {
    pub(super) skeleton: Arc<Skeleton>,
    pub(super) bones: Vec<Transform>,
    pub(super) curves: Vec<Option<f32>>,
    pub(super) attributes: Vec<Option<Weighed>>,
    /// Room for another pose's bones in mesh space.
    spare: Vec<Transform>,
}

impl Pose {
    /// The skeleton at rest.
    pub(crate) fn new(skeleton: &Arc<Skeleton>) -> Self {
        let bones: Vec<_> = skeleton.bones.iter().map(|bone| bone.rest).collect();
        Self {
            skeleton: skeleton.clone(),
            spare: bones.clone(),
            bones,
            curves: vec![None; skeleton.curves.len()],
            attributes: vec![None; skeleton.attributes.len()],
        }
    }

    /// The skeleton that it poses.
    pub fn skeleton(&self) -> &Skeleton {
        &self.skeleton
    }

    /// Each bone's transform relative to its parent, in the skeleton's order.
    pub fn bones(&self) -> &[Transform] {
        &self.bones
    }

    /// The same, to be changed.
    pub fn bones_mut(&mut self) -> &mut [Transform] {
        &mut self.bones
    }

    /// The transform of the bone of this name.
    pub fn bone(&self, name: &str) -> Option<&Transform> {
        self.bones.get(self.skeleton.bone(name)?)
    }

    /// Where a point of a bone's space lies in the whole character's.
    pub fn locate(&self, bone: usize, point: Vec3A) -> Vec3A {
        let lineage = std::iter::successors(Some(bone), |&bone| self.skeleton.parent(bone));
        lineage.filter_map(|bone| self.bones.get(bone)).fold(point, |point, it| it.apply(point))
    }

    /// The curves that it has, with their values.
    pub fn curves(&self) -> impl Iterator<Item = (&str, f32)> {
        let names = self.skeleton.curves.iter();
        names.zip(&self.curves).filter_map(|(name, value)| Some((name.as_str(), (*value)?)))
    }

    /// The value of the curve of this name, if the pose has it.
    pub fn curve(&self, name: &str) -> Option<f32> {
        self.curves().find(|&(other, _)| other == name).map(|(_, value)| value)
    }

    /// Sets or removes a curve. Nothing happens unless some clip has one of this name.
    pub fn set_curve(&mut self, name: &str, value: Option<f32>) {
        if let Some(curve) = self.skeleton.curves.iter().position(|other| other == name) {
            self.curves[curve] = value;
        }
    }

    /// The attributes that it has, each with its bone's name and its own.
    pub fn attributes(&self) -> impl Iterator<Item = (&str, &str, Attribute<'_>)> {
        let skeleton = &*self.skeleton;
        skeleton.attributes.iter().zip(&self.attributes).filter_map(|(key, attribute)| {
            let value = attribute.as_ref()?.value;
            let value = match key.value_type {
                AttributeType::Float => Attribute::Float(value),
                AttributeType::Integer => Attribute::Integer(value.round() as i32),
                AttributeType::Text => Attribute::Text(&skeleton.texts[value as usize]),
            };
            Some((skeleton.bones[key.bone].name.as_str(), key.name.as_str(), value))
        })
    }

    /// Puts every bone at rest, and drops the curves and attributes.
    pub fn reset(&mut self) {
        self.bones.iter_mut().zip(&self.skeleton.bones).for_each(|(own, bone)| *own = bone.rest);
        self.curves.fill(None);
        self.attributes.fill(None);
    }

    /// Becomes the same as `other`.
    pub fn copy_from(&mut self, other: &Self) {
        self.bones.clone_from(&other.bones);
        self.curves.clone_from(&other.curves);
        self.attributes.clone_from(&other.attributes);
    }

    /// Moves `alpha` of the way to `other`.
    pub fn blend(&mut self, other: &Self, alpha: f32) {
        for (own, other) in self.bones.iter_mut().zip(&other.bones) {
            *own = own.blend(other, alpha);
        }
        self.each_curve(other, &|own, other| sum(own, 1.0 - alpha, other, alpha));
        self.each_attribute(other, &|own, other, key| Weighed::blend(own, other, alpha, key));
    }

    /// Becomes the empty sum, for [`Self::add_weighted`].
    pub fn clear(&mut self) {
        let (zero, rotation) = (Vec3A::ZERO, Quat::from_array([0.0; 4]));
        self.bones.fill(Transform { translation: zero, rotation, scale: zero });
        self.curves.fill(None);
        self.attributes.fill(None);
    }

    /// Adds one term of a blend of several poses. Call [`Self::normalize_rotations`] after the last.
    ///
    /// Each rotation takes the sign that is nearer to the sum so far, so order can matter.
    pub fn add_weighted(&mut self, other: &Self, weight: f32) {
        for (own, other) in self.bones.iter_mut().zip(&other.bones) {
            own.add_weighted(other, weight);
        }
        self.each_curve(other, &|own, other| sum(own, 1.0, other, weight));
        self.each_attribute(other, &|own, other, key| Weighed::mix(own, other, weight, key));
    }

    /// Gives every rotation a length of 1. One of next to no length becomes the identity.
    pub fn normalize_rotations(&mut self) {
        self.bones.iter_mut().for_each(|bone| bone.rotation = normalized(bone.rotation));
    }

    /// Becomes the additive pose that leads from `source` to what it was.
    pub fn subtract(&mut self, source: &Self, space: Space) {
        self.enter_mesh_space(space.into());
        let sources = in_space(source, space.into(), &mut self.spare);
        for (own, source) in self.bones.iter_mut().zip(sources) {
            *own = own.minus(source);
        }
        self.each_curve(source, &|own, source| sum(own, 1.0, source, -1.0));
        self.each_attribute(source, &|own, source, key| match key.value_type {
            AttributeType::Text => own,
            _ => own.or(source).and(Weighed::whole(number(own) - number(source))),
        });
    }

    /// Being an additive pose, becomes `base` with `weight` of it added.
    pub fn add_onto(&mut self, base: &Self, weight: f32, space: Space) {
        if !is_relevant(weight) {
            return self.copy_from(base);
        }
        let bases = in_space(base, space.into(), &mut self.spare);
        for (own, base) in self.bones.iter_mut().zip(bases) {
            *own = base.plus(own, weight);
        }
        self.leave_mesh_space(space.into());
        self.each_curve(base, &|own, base| sum(base, 1.0, own, weight));
        self.each_attribute(base, &|own, base, key| match key.value_type {
            AttributeType::Text => base.or(own),
            _ => own.or(base).and(Weighed::whole(number(base) + number(own) * weight)),
        });
    }

    /// Blends each bone, with its attributes, by its own alpha. This pose is already in `space`.
    pub(crate) fn blend_by_bone(
        &mut self,
        layer: &Self,
        alpha: &dyn Fn(usize) -> f32,
        space: MeshSpace,
    ) {
        let others = in_space(layer, space, &mut self.spare);
        for (bone, (own, other)) in self.bones.iter_mut().zip(others).enumerate() {
            if is_relevant(alpha(bone)) {
                *own = own.blend(other, alpha(bone));
            }
        }
        self.each_attribute(layer, &|own, other, key| {
            Weighed::blend(own, other, alpha(key.bone), key)
        });
    }

    /// Takes in a layer's curves. The layers before it weigh `earlier` together, with the base.
    pub(crate) fn layer_curves(
        &mut self,
        layer: &Self,
        option: CurveBlend,
        weight: f32,
        earlier: f32,
    ) {
        let total = earlier + weight;
        self.each_curve(layer, &|own, other| match (option, own.zip(other)) {
            (CurveBlend::Override, _) => other.or(own),
            (CurveBlend::UseBasePose, _) => own,
            (CurveBlend::BlendByWeight, _) => sum(own, 1.0, other, weight),
            (CurveBlend::NormalizeByWeight, _) => sum(own, earlier / total, other, weight / total),
            (CurveBlend::UseMaxValue, Some((own, other))) => Some(own.max(other)),
            (CurveBlend::UseMinValue, Some((own, other))) => Some(own.min(other)),
            (CurveBlend::DoNotOverride | CurveBlend::UseMaxValue | CurveBlend::UseMinValue, _) => {
                own.or(other)
            }
        });
    }

    pub(crate) fn enter_mesh_space(&mut self, space: MeshSpace) {
        to_mesh_space(&mut self.bones, &self.skeleton, space);
    }

    /// Children first, so that each parent is still in mesh space when it is needed.
    pub(crate) fn leave_mesh_space(&mut self, space: MeshSpace) {
        for (bone, parent) in families(&self.skeleton, space).rev() {
            let (parent, own) = (self.bones[parent], &mut self.bones[bone]);
            if space.rotation {
                own.rotation = normalized(parent.rotation.conjugate() * own.rotation);
            }
            if space.scale {
                own.scale *= safe_reciprocal(parent.scale);
            }
        }
    }

    fn each_curve(&mut self, other: &Self, combine: &Combine<f32>) {
        for (own, &other) in self.curves.iter_mut().zip(&other.curves) {
            *own = combine(*own, other);
        }
    }

    fn each_attribute(&mut self, other: &Self, combine: &CombineKeyed<Weighed>) {
        let pairs = self.attributes.iter_mut().zip(&other.attributes);
        for ((own, &other), key) in pairs.zip(&self.skeleton.attributes) {
            *own = combine(*own, other, key);
        }
    }
}

type Combine<'a, T> = dyn Fn(Option<T>, Option<T>) -> Option<T> + 'a;
type CombineKeyed<'a, T> = dyn Fn(Option<T>, Option<T>, &AttributeKey) -> Option<T> + 'a;

/// Each bone that has a parent, with that parent. None at all if nothing is in mesh space.
fn families(
    skeleton: &Skeleton,
    space: MeshSpace,
) -> impl DoubleEndedIterator<Item = (usize, usize)> {
    let bones = if space.rotation || space.scale { &skeleton.bones[..] } else { &[] };
    bones.iter().enumerate().filter_map(|(index, bone)| Some((index, bone.parent?)))
}

fn to_mesh_space(bones: &mut [Transform], skeleton: &Skeleton, space: MeshSpace) {
    for (bone, parent) in families(skeleton, space) {
        let (parent, own) = (bones[parent], &mut bones[bone]);
        if space.rotation {
            own.rotation = parent.rotation * own.rotation;
        }
        if space.scale {
            own.scale *= parent.scale;
        }
    }
}

/// A pose's bones in `space`, by way of `spare` if they need converting.
fn in_space<'a>(
    pose: &'a Pose,
    space: MeshSpace,
    spare: &'a mut Vec<Transform>,
) -> &'a [Transform] {
    if !(space.rotation || space.scale) {
        return &pose.bones;
    }
    spare.clone_from(&pose.bones);
    to_mesh_space(spare, &pose.skeleton, space);
    spare
}
