//! Points and boxes in space.

pub type Point = [f64; 3];

pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1], a[2] - b[2]]
}

/// a + factor · b.
pub fn moved(a: Point, factor: f64, b: Point) -> Point {
    [a[0] + factor * b[0], a[1] + factor * b[1], a[2] + factor * b[2]]
}

pub fn dot(a: Point, b: Point) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn cross(a: Point, b: Point) -> Point {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

pub fn length(a: Point) -> f64 {
    dot(a, a).sqrt()
}

pub fn distance(a: Point, b: Point) -> f64 {
    length(minus(a, b))
}

/// The axis of the largest coordinate.
pub fn largest_axis(a: Point) -> usize {
    (1..3).fold(0, |best, axis| if a[axis] > a[best] { axis } else { best })
}

/// A box along the axes.
#[derive(Clone, Copy, Default)]
pub struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn around(points: impl IntoIterator<Item = Point>) -> Self {
        let (mut low, mut high) = ([f64::INFINITY; 3], [f64::NEG_INFINITY; 3]);
        for point in points {
            // `min` and `max` are several times slower, for the sake of NaN.
            for ((x, low), high) in point.into_iter().zip(&mut low).zip(&mut high) {
                (*low, *high) =
                    (if x < *low { x } else { *low }, if x > *high { x } else { *high });
            }
        }
        Self { low, high }
    }

    pub fn centre(self) -> Point {
        moved(self.low, 0.5, minus(self.high, self.low))
    }

    pub fn longest_axis(self) -> usize {
        largest_axis(minus(self.high, self.low))
    }

    /// The length of the longest side.
    pub fn extent(self) -> f64 {
        minus(self.high, self.low)[self.longest_axis()]
    }

    pub fn contains(&self, point: Point) -> bool {
        (0..3).all(|axis| self.low[axis] <= point[axis] && point[axis] <= self.high[axis])
    }
}
