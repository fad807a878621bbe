//! Vectors, symmetric tensors and simplices in three dimensions.

use std::array::from_fn;

pub type Point = [f64; 3];

#[inline]
pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// a + factor · b
#[inline]
pub fn moved(a: Point, factor: f64, b: Point) -> Point {
    [a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]]
}

#[inline]
pub fn scaled(factor: f64, a: Point) -> Point {
    [factor * a[0], factor * a[1], factor * a[2]]
}

#[inline]
pub fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

#[inline]
pub fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

#[inline]
pub fn norm(a: Point) -> f64 {
    dot(a, a).sqrt()
}

#[inline]
pub fn distance(a: Point, b: Point) -> f64 {
    norm(minus(a, b))
}

pub fn unit(a: Point) -> Point {
    scaled(norm(a).recip(), a)
}

#[inline]
pub fn blend<const N: usize>(points: &[Point; N], weights: [f64; N]) -> Point {
    (0..N).fold([0.0; 3], |sum, i| moved(sum, weights[i], points[i]))
}

#[inline]
pub fn centroid<const N: usize>(points: &[Point; N]) -> Point {
    blend(points, [1.0 / N as f64; N])
}

/// Two unit vectors at right angles to each other and to the unit vector `axis`.
pub fn across(axis: Point) -> [Point; 2] {
    let first = unit(cross(axis, if axis[0].abs() < 0.7 { [1., 0., 0.] } else { [0., 1., 0.] }));
    [first, cross(axis, first)]
}

pub fn distance_to_segment(point: Point, start: Point, end: Point) -> f64 {
    let (along, offset) = (minus(end, start), minus(point, start));
    let share = dot(offset, along) / dot(along, along).max(f64::MIN_POSITIVE);
    norm(moved(offset, -share.clamp(0.0, 1.0), along))
}

pub fn distance_to_path(point: Point, path: &[Point]) -> f64 {
    let distances = path.windows(2).map(|ends| distance_to_segment(point, ends[0], ends[1]));
    distances.fold(f64::INFINITY, f64::min)
}

pub fn path_length(path: &[Point]) -> f64 {
    path.windows(2).map(|ends| distance(ends[0], ends[1])).sum()
}

/// Some points of a path, such that the others are within `tolerance` of the line through them
/// (Douglas and Peucker).
pub fn simplified(path: &[Point], tolerance: f64) -> Vec<Point> {
    let (mut kept, mut start, mut ends) = (vec![path[0]], 0, vec![path.len() - 1]);
    while let Some(&end) = ends.last() {
        let away = |at: usize| (at, distance_to_segment(path[at], path[start], path[end]));
        match (start + 1..end).map(away).max_by(|a, b| a.1.total_cmp(&b.1)) {
            Some((farthest, distance)) if distance > tolerance => ends.push(farthest),
            _ => {
                kept.push(path[end]);
                ends.pop();
                start = end;
            }
        }
    }
    kept.dedup();
    kept
}

/// The least and the largest value.
pub fn span(values: impl IntoIterator<Item = f64>) -> [f64; 2] {
    let widen = |[low, high]: [f64; 2], value: f64| [low.min(value), high.max(value)];
    values.into_iter().fold([f64::INFINITY, f64::NEG_INFINITY], widen)
}

/// The span of each coordinate.
pub fn bounds(points: &[Point]) -> [[f64; 2]; 3] {
    from_fn(|axis| span(points.iter().map(|point| point[axis])))
}

/// A triangle's normal, whose length is its area.
#[inline]
pub fn area_normal([a, b, c]: [Point; 3]) -> Point {
    scaled(0.5, cross(minus(b, a), minus(c, a)))
}

#[inline]
pub fn signed_volume(&[a, b, c, d]: &[Point; 4]) -> f64 {
    dot(area_normal([a, b, c]), minus(d, a)) / 3.0
}

/// The corners of the face opposite each corner, with inward normals if the volume is positive.
pub const FACES: [[usize; 3]; 4] = [[1, 3, 2], [0, 2, 3], [0, 3, 1], [0, 1, 2]];

/// A tetrahedron's volume, and the gradients of its four linear shape functions.
pub struct Shape {
    pub volume: f64,
    pub gradients: [Point; 4],
}

impl Shape {
    /// Each gradient comes from its own face, so those of a rectangular grid have exact zeros.
    #[inline]
    pub fn of(corners: &[Point; 4]) -> Self {
        let volume = signed_volume(corners);
        let factor = (3.0 * volume).recip();
        let gradient = |[a, b, c]: [usize; 3]| {
            scaled(factor, area_normal([corners[a], corners[b], corners[c]]))
        };
        Self { volume: volume.abs(), gradients: from_fn(|corner| gradient(FACES[corner])) }
    }

    /// The shape functions at a point. All are positive inside.
    pub fn weights(&self, corners: &[Point; 4], point: Point) -> [f64; 4] {
        from_fn(|i| dot(self.gradients[i], minus(point, corners[FACES[i][0]])))
    }
}

/// xx, yy, zz, xy, xz and yz.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tensor(pub [f64; 6]);

impl Tensor {
    pub const IDENTITY: Self = Self([1.0, 1.0, 1.0, 0.0, 0.0, 0.0]);

    /// a aᵀ
    pub fn outer([x, y, z]: Point) -> Self {
        Self([x * x, y * y, z * z, x * y, x * z, y * z])
    }

    /// self + factor · other
    pub fn plus(self, factor: f64, other: Self) -> Self {
        Self(from_fn(|i| self.0[i] + factor * other.0[i]))
    }

    pub fn trace(self) -> f64 {
        self.0[0] + self.0[1] + self.0[2]
    }

    pub fn rows(self) -> [Point; 3] {
        let [xx, yy, zz, xy, xz, yz] = self.0;
        [[xx, xy, xz], [xy, yy, yz], [xz, yz, zz]]
    }

    /// aᵀ T b, to the same bits as bᵀ T a.
    #[inline]
    pub fn between(self, a: Point, b: Point) -> f64 {
        let [xx, yy, zz, xy, xz, yz] = self.0;
        let mixed = |i: usize, j: usize| a[i] * b[j] + a[j] * b[i];
        let diagonal = xx * (a[0] * b[0]) + yy * (a[1] * b[1]) + zz * (a[2] * b[2]);
        diagonal + xy * mixed(0, 1) + xz * mixed(0, 2) + yz * mixed(1, 2)
    }

    pub fn adjugate(self) -> Self {
        let [x, y, z] = self.rows();
        let [first, second, third] = [cross(y, z), cross(z, x), cross(x, y)];
        Self([first[0], second[1], third[2], first[1], first[2], second[2]])
    }

    /// The geometric mean of the principal values in the plane at right angles to a unit vector.
    pub fn mean_across(self, axis: Point) -> f64 {
        self.adjugate().between(axis, axis).max(0.0).sqrt()
    }

    /// Whether no eigenvalue is negative beyond rounding, if the diagonal is not negative.
    pub fn is_semidefinite(self) -> bool {
        let ([x, y, z], slack) = (self.rows(), -1e-12);
        self.adjugate().0[..3].iter().all(|&minor| minor >= slack * self.trace().powi(2))
            && dot(x, cross(y, z)) >= slack * self.trace().powi(3)
    }
}

/// A linear map that keeps volumes, after which a definite tensor is isotropic.
pub struct Isotropy {
    /// The tensor's Cholesky factor, scaled to a determinant of 1.
    factor: [Point; 3],
}

impl Isotropy {
    pub fn of(tensor: Tensor) -> Self {
        let (rows, mut factor) = (tensor.rows(), [[0.0; 3]; 3]);
        for i in 0..3 {
            for j in 0..=i {
                let rest = rows[i][j] - dot(factor[i], factor[j]);
                factor[i][j] = if i == j { rest.sqrt() } else { rest / factor[j][j] };
            }
        }
        let scale = (factor[0][0] * factor[1][1] * factor[2][2]).cbrt().recip();
        Self { factor: factor.map(|row| scaled(scale, row)) }
    }

    pub fn apply(&self, point: Point) -> Point {
        let mut image = [0.0; 3];
        for i in 0..3 {
            image[i] = (point[i] - dot(self.factor[i], image)) / self.factor[i][i];
        }
        image
    }

    pub fn undo(&self, image: Point) -> Point {
        self.factor.map(|row| dot(row, image))
    }
}
