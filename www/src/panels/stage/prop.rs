//! What stands in the world beside the character, in centimetres with X forward and Z up.

use keytrace::internal::{Tone, Value};

pub struct Prop {
    pub shape: Shape,
    pub tone: Tone,
    /// It is drawn see-through, with dashed lines.
    pub is_ghost: bool,
}

pub enum Shape {
    /// `size` is its full extent, and `yaw` is in degrees from X towards Y.
    Box {
        center: Value,
        size: Value,
        yaw: f64,
    },
    Sphere {
        center: Value,
        radius: f64,
    },
    /// It lies flat.
    Ring {
        center: Value,
        radius: f64,
    },
    Line {
        from: Value,
        to: Value,
    },
    Label {
        at: Value,
        text: String,
    },
}

impl Shape {
    pub fn solid(self, tone: Tone) -> Prop {
        Prop { shape: self, tone, is_ghost: false }
    }

    pub fn ghost(self, tone: Tone) -> Prop {
        Prop { shape: self, tone, is_ghost: true }
    }
}
