//! The two response curves.

use crate::value::Value;

/// Raises each component's size to a power and keeps its sign. Nothing is clamped.
pub(super) fn exponential(exponent: Value, value: Value) -> Value {
    let component = |axis: usize| match value[axis] {
        0.0 => 0.0,
        component => libm::pow(component.abs(), exponent[axis]).copysign(component),
    };
    [0, 1, 2].map(component).into()
}

/// Looks each component up in its own curve. An axis with no curve becomes zero.
pub(super) fn user(curves: &[Vec<[f64; 2]>; 3], value: Value) -> Value {
    [0, 1, 2].map(|axis| look_up(&curves[axis], value[axis])).into()
}

fn look_up(points: &[[f64; 2]], input: f64) -> f64 {
    let (below, above) = points.split_at(points.partition_point(|point| point[0] <= input));
    match (below.last(), above.first()) {
        (Some([x0, y0]), Some([x1, y1])) => y0 + (y1 - y0) * (input - x0) / (x1 - x0),
        (Some([_, end]), None) | (None, Some([_, end])) => *end,
        (None, None) => 0.0,
    }
}
