//! Flat convex polygons: triangles, and the pieces that are cut from them.

use nearfar::Complex64;

use crate::geometry::{Bounds, Point, cross, distance, dot, length, minus, moved};

/// On a surface of extent 1, anything narrower is rounding.
const LEAST_WIDTH: f64 = 1e-13;

pub struct Polygon {
    pub corners: Vec<Point>,
    /// Of length 1. The corners go round it anticlockwise.
    pub normal: Point,
    pub area: f64,
    pub bounds: Bounds,
}

impl Polygon {
    /// `None` if it has no area.
    pub fn new(corners: Vec<Point>) -> Option<Self> {
        let twice = fan(&corners).fold([0.0; 3], |sum, triangle| moved(sum, 1.0, span(triangle)));
        let (area, bounds) = (length(twice) / 2.0, Bounds::around(corners.iter().copied()));
        let normal = twice.map(|part| part / (2.0 * area));
        (corners.len() > 2 && area > LEAST_WIDTH * bounds.extent()).then_some(Self {
            corners,
            normal,
            area,
            bounds,
        })
    }

    pub fn centroid(&self) -> Point {
        let first = self.corners[0];
        fan(&self.corners).fold(first, |sum, [_, b, c]| {
            let share = length(span([first, b, c])) / (2.0 * self.area);
            moved(sum, share / 3.0, moved(minus(b, first), 1.0, minus(c, first)))
        })
    }

    /// Whether `x` is straight above or below the polygon, by less than `height`.
    pub fn covers(&self, x: Point, height: f64) -> bool {
        dot(minus(x, self.corners[0]), self.normal).abs() < height
            && self.edges().all(|(a, b)| dot(span([x, a, b]), self.normal) >= 0.0)
    }

    /// The parts below and above the plane on which the coordinate `axis` is `level`.
    pub fn split(self, axis: usize, level: f64) -> [Option<Self>; 2] {
        if self.bounds.high[axis] <= level {
            return [Some(self), None];
        } else if self.bounds.low[axis] >= level {
            return [None, Some(self)];
        }
        [-1.0, 1.0].map(|side| {
            let mut corners = Vec::with_capacity(self.corners.len() + 1);
            for (a, b) in self.edges() {
                let (from, to) = (side * (a[axis] - level), side * (b[axis] - level));
                corners.extend((from >= 0.0).then_some(a));
                corners
                    .extend((from * to < 0.0).then(|| moved(a, from / (from - to), minus(b, a))));
            }
            Self::new(corners)
        })
    }

    /// ∫ 1/|x − y| dy over the polygon, in closed form: a logarithm for each edge, less the height
    /// of x times the solid angle.
    pub fn integral(&self, x: Point) -> f64 {
        let height = dot(minus(x, self.corners[0]), self.normal).abs();
        let edge_term = |(a, b): (Point, Point)| {
            let (to_a, edge) = (minus(a, x), minus(b, a));
            let (size, across) = (length(edge), dot(cross(to_a, edge), self.normal));
            // The limit is 0 on the edge's line.
            if across.abs() <= f64::EPSILON * size * size {
                return 0.0;
            }
            let (along, across) = (dot(to_a, edge) / size, across / size);
            // r + s, without its cancellation where s is negative.
            let sum = |r: f64, s: f64| match s >= 0.0 {
                true => r + s,
                false => (across * across + height * height) / (r - s),
            };
            across * (sum(distance(b, x), along + size) / sum(length(to_a), along)).ln()
        };
        self.edges().map(edge_term).sum::<f64>() - height * self.solid_angle(x)
    }

    /// By van Oosterom and Strackee's formula. A product of complex numbers adds the half angles.
    fn solid_angle(&self, x: Point) -> f64 {
        let half_angle = |triangle: [Point; 3]| {
            let [a, b, c] = triangle.map(|corner| minus(corner, x));
            let [ra, rb, rc] = [a, b, c].map(length);
            let cosine = ra * rb * rc + dot(a, b) * rc + dot(b, c) * ra + dot(c, a) * rb;
            Complex64::new(cosine, dot(a, span(triangle)).abs())
        };
        2.0 * fan(&self.corners).map(half_angle).product::<Complex64>().arg().abs()
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        let corners = &self.corners;
        (0..corners.len()).map(|at| (corners[at], *corners.get(at + 1).unwrap_or(&corners[0])))
    }
}

/// The triangles that share the first corner.
fn fan(corners: &[Point]) -> impl Iterator<Item = [Point; 3]> {
    (2..corners.len()).map(|at| [corners[0], corners[at - 1], corners[at]])
}

/// The normal whose length is twice the area.
fn span([a, b, c]: [Point; 3]) -> Point {
    cross(minus(b, a), minus(c, a))
}
