//! The bones, and the names of all else that a pose carries.

use glam::Vec3A;

use super::Transform;

/// The bones that a pose has, parents first.
#[derive(Clone, Debug, Default)]
pub struct Skeleton {
    pub(crate) bones: Vec<Bone>,
    pub(crate) limbs: Vec<Limb>,
    pub(crate) curves: Vec<String>,
    pub(crate) attributes: Vec<AttributeKey>,
    /// Every value of a text attribute, so that a pose need only hold its number.
    pub(crate) texts: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Bone {
    pub name: String,
    pub parent: Option<usize>,
    pub rest: Transform,
}

/// A rounded, tapering solid that is drawn on a bone.
#[derive(Clone, Copy, Debug)]
pub struct Limb {
    /// The bone that carries it.
    pub bone: usize,
    /// The ends of its axis, in the bone's space.
    pub ends: [Vec3A; 2],
    /// At each end.
    pub radii: [f32; 2],
    /// How many times wider it is from side to side.
    pub breadth: f32,
    /// It is drawn darker, to tell left from right and front from back.
    pub is_marked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AttributeType {
    Float,
    Integer,
    Text,
}

#[derive(Clone, Debug)]
pub(crate) struct AttributeKey {
    pub bone: usize,
    pub name: String,
    pub value_type: AttributeType,
    /// In a blend the heaviest input wins, where otherwise numbers are summed by weight.
    pub overrides: bool,
}

impl Skeleton {
    /// The bones' names, in the order of a pose's transforms.
    pub fn bone_names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.bones.iter().map(|bone| bone.name.as_str())
    }

    /// The index of the bone of this name.
    pub fn bone(&self, name: &str) -> Option<usize> {
        self.bone_names().position(|other| other == name)
    }

    /// The index of a bone's parent, which is lower than its own.
    pub fn parent(&self, bone: usize) -> Option<usize> {
        self.bones.get(bone)?.parent
    }

    #[doc(hidden)]
    pub fn limbs(&self) -> &[Limb] {
        &self.limbs
    }

    /// How many levels `bone` is below `ancestor`, if it is that or below it.
    pub(crate) fn depth_below(&self, bone: usize, ancestor: usize) -> Option<usize> {
        std::iter::successors(Some(bone), |&bone| self.parent(bone)).position(|it| it == ancestor)
    }

    /// The index of a curve, which is added if it is new.
    pub(crate) fn curve(&mut self, name: &str) -> usize {
        intern(&mut self.curves, name)
    }

    /// The number that stands for a text attribute's value.
    pub(crate) fn text(&mut self, text: &str) -> f32 {
        intern(&mut self.texts, text) as f32
    }

    /// The index of an attribute, which is added with this type if it is new.
    pub(crate) fn attribute(
        &mut self,
        bone: usize,
        name: &str,
        value_type: AttributeType,
    ) -> usize {
        let known = self.attributes.iter().position(|key| key.bone == bone && key.name == name);
        known.unwrap_or_else(|| {
            self.attributes.push(AttributeKey {
                bone,
                name: name.into(),
                value_type,
                overrides: false,
            });
            self.attributes.len() - 1
        })
    }
}

fn intern(list: &mut Vec<String>, text: &str) -> usize {
    list.iter().position(|other| other == text).unwrap_or_else(|| {
        list.push(text.into());
        list.len() - 1
    })
}
