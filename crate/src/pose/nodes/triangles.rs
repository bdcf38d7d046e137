//! A Delaunay triangulation of a few points, and any point's weights among them.

use glam::DVec2;

/// Points lie in the unit square, so a determinant this small is rounding.
const TOLERANCE: f64 = 1e-9;

pub(super) struct Triangles {
    points: Vec<DVec2>,
    triangles: Vec<[usize; 3]>,
    /// The triangles' sides; or, if the points are all in a line, the steps along it.
    edges: Vec<[usize; 2]>,
}

/// Twice the signed area.
fn area([a, b, c]: [DVec2; 3]) -> f64 {
    (b - a).perp_dot(c - a)
}

/// The square of the circumcircle's radius, less that of the point's distance from its centre.
fn depth_in_circle(corners: [DVec2; 3], point: DVec2) -> f64 {
    let [a, b, c] = corners.map(|corner| corner - point);
    let lifted = |a: DVec2, b: DVec2, c: DVec2| a.length_squared() * b.perp_dot(c);
    (lifted(a, b, c) + lifted(b, c, a) + lifted(c, a, b)) / area(corners)
}

impl Triangles {
    /// Tries every triangle, which is quick enough for the few samples that a blend space may have.
    pub fn new(points: Vec<DVec2>) -> Self {
        let count = points.len();
        let mut it = Self { points, triangles: Vec::new(), edges: Vec::new() };
        let pairs = || (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        for [a, b] in pairs() {
            for c in b + 1..count {
                if it.is_delaunay([a, b, c]) {
                    it.triangles.push([a, b, c]);
                    it.edges.extend([[a, b], [b, c], [a, c]]);
                }
            }
        }
        if it.triangles.is_empty() {
            let points = &it.points;
            let is_step = |&[a, b]: &[usize; 2]| {
                points.iter().all(|&p| (points[a] - p).dot(points[b] - p) >= 0.0)
            };
            it.edges.extend(pairs().filter(is_step));
        }
        it
    }

    /// Where more than three points share a circle, the triangles fan out from the earliest.
    fn is_delaunay(&self, triangle: [usize; 3]) -> bool {
        let corners @ [_, b, c] = triangle.map(|corner| self.points[corner]);
        let mut others =
            self.points.iter().enumerate().filter(|(other, _)| !triangle.contains(other));
        area(corners).abs() > TOLERANCE
            && others.all(|(other, &point)| match depth_in_circle(corners, point) {
                depth if depth.abs() > TOLERANCE => depth < 0.0,
                _ => other > triangle[0] && area([point, b, c]) * area(corners) > 0.0,
            })
    }

    /// Barycentric weights. A point outside every triangle takes those of the nearest point on an edge.
    pub fn weigh(&self, point: DVec2, weights: &mut [f32]) {
        weights.fill(0.0);
        for &triangle in &self.triangles {
            let corners @ [a, b, c] = triangle.map(|corner| self.points[corner]);
            let shares =
                [[point, b, c], [a, point, c], [a, b, point]].map(|it| area(it) / area(corners));
            if shares.iter().all(|&share| share >= 0.0) {
                (0..3).for_each(|corner| weights[triangle[corner]] = shares[corner] as f32);
                return;
            }
        }
        let mut nearest = (f64::INFINITY, [0, 0], 0.0);
        for &edge in &self.edges {
            let (a, b) = (self.points[edge[0]], self.points[edge[1]]);
            let along = ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
            let distance = point.distance_squared(a + (b - a) * along);
            if distance < nearest.0 {
                nearest = (distance, edge, along);
            }
        }
        let (_, [a, b], along) = nearest;
        weights[b] = along as f32;
        weights[a] += (1.0 - along) as f32;
    }
}
