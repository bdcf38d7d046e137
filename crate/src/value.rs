//! Action values: three numbers and a type that says how many of them count.

use crate::word::words;

/// An action's or a key's value.
pub type Value = glam::DVec3;

/// Values are kept within this, so that sums and squares stay finite.
const LARGEST: f64 = 1e100;

words! {
    /// How many components of a value an action keeps.
    #[non_exhaustive]
    ValueType, "value type" {
        /// Keeps x, unrounded.
        Bool = "bool",
        /// Keeps x.
        Axis1D = "axis1d",
        /// Keeps x and y.
        Axis2D = "axis2d",
        /// Keeps all three.
        Axis3D = "axis3d",
    }
}

impl ValueType {
    /// The number of components kept.
    #[inline]
    pub fn dimensions(self) -> usize {
        match self {
            Self::Bool | Self::Axis1D => 1,
            Self::Axis2D => 2,
            Self::Axis3D => 3,
        }
    }

    /// Zeroes the components that this type does not use.
    #[inline]
    pub(crate) fn convert(self, value: Value) -> Value {
        #[inline(always)]
        fn component(number: f64, is_kept: bool) -> f64 {
            // Adding zero turns -0 into 0.
            if is_kept && !number.is_nan() { number.clamp(-LARGEST, LARGEST) + 0.0 } else { 0.0 }
        }
        let count = self.dimensions();
        Value::new(
            component(value.x, true),
            component(value.y, count > 1),
            component(value.z, count > 2),
        )
    }
}

/// Whether the value reads as true.
#[inline]
pub(crate) fn is_non_zero(value: Value) -> bool {
    value.length_squared() >= 1e-8
}
