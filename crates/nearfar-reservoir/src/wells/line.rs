//! A well's centre line, in the space where its rock is isotropic, and the potential of a uniform
//! flux along it.

use std::f64::consts::PI;

use crate::geometry::{Isotropy, Point, Tensor, across, area_normal, blend, centroid, cross};
use crate::geometry::{distance, distance_to_segment, dot, minus, moved, norm, unit};
use crate::rock::Rock;

/// How often a triangle may be cut in four on the way to the well.
const MOST_CUTS: usize = 7;

/// A straight piece of a well.
pub struct Segment {
    pub start: Point,
    pub tangent: Point,
    pub length: f64,
    /// The length along the well before it.
    pub before: f64,
    /// Its length in the isotropic space, over its true length.
    pub stretch: f64,
    /// The wall's image there is an ellipse, which acts as a circle with the mean of its semi-axes.
    pub radius: f64,
    /// Its ends there.
    image: [Point; 2],
}

pub struct Line {
    pub isotropy: Isotropy,
    pub segments: Vec<Segment>,
}

/// The part of a vector at right angles to a unit vector.
pub fn square_to(axis: Point, vector: Point) -> Point {
    moved(vector, -dot(vector, axis), axis)
}

/// The mean shape of the permeability over cells with weights, made definite.
pub fn anisotropy(rock: &Rock, cells: impl Iterator<Item = (usize, f64)>) -> Tensor {
    let add = |sum: Tensor, (cell, weight)| {
        let both = rock.total_mobility(cell);
        if both.trace() > 0.0 { sum.plus(weight / both.trace(), both) } else { sum }
    };
    let sum = cells.fold(Tensor::default(), add);
    if sum.trace() > 0.0 {
        sum.plus(1e-6 * sum.trace(), Tensor::IDENTITY)
    } else {
        Tensor::IDENTITY
    }
}

impl Segment {
    pub fn point(&self, along: f64) -> Point {
        moved(self.start, along, self.tangent)
    }

    /// The square of its radius, as the time to diffuse over it goes.
    pub fn area(&self) -> f64 {
        self.radius.powi(2) * self.stretch
    }
}

impl Line {
    pub fn new(path: &[Point], radius: f64, anisotropy: Tensor) -> Self {
        let (isotropy, mut end) = (Isotropy::of(anisotropy), 0.0);
        let segment = |ends: &[Point]| {
            let (tangent, length) = (unit(minus(ends[1], ends[0])), distance(ends[0], ends[1]));
            let axis = isotropy.apply(tangent);
            let [a, b] = across(tangent).map(|side| square_to(unit(axis), isotropy.apply(side)));
            end += length;
            Segment {
                start: ends[0],
                tangent,
                length,
                before: end - length,
                stretch: norm(axis),
                radius: radius * (dot(a, a) + dot(b, b) + 2.0 * norm(cross(a, b))).sqrt() / 2.0,
                image: [0, 1].map(|end| isotropy.apply(ends[end])),
            }
        };
        Self { segments: path.windows(2).map(segment).collect(), isotropy }
    }

    pub fn length(&self) -> f64 {
        self.segments.last().map_or(0.0, |last| last.before + last.length)
    }

    /// The image of the point at a length along the well.
    pub fn image_at(&self, along: f64) -> Point {
        let after = self.segments.partition_point(|segment| segment.before <= along);
        let segment = &self.segments[after.max(1) - 1];
        self.isotropy.apply(segment.point(along - segment.before))
    }

    /// The segment that is nearest to a point.
    pub fn nearest(&self, point: Point) -> usize {
        let away = |each: &Segment| distance_to_segment(point, each.start, each.point(each.length));
        let distances = self.segments.iter().map(away).enumerate();
        distances.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(0, |(index, _)| index)
    }

    /// Carries the flux on past each end that is on a boundary, as its mirror images would.
    pub fn mirror(&mut self, on_boundary: [bool; 2]) {
        let far = self.length() * if on_boundary == [true; 2] { 1e4 } else { 1.0 };
        let last = self.segments.len() - 1;
        for (end, index) in [(0, 0), (1, last)].into_iter().filter(|&(end, _)| on_boundary[end]) {
            let Segment { image, stretch, .. } = &mut self.segments[index];
            image[end] = moved(image[end], far * *stretch, unit(minus(image[end], image[1 - end])));
        }
    }

    /// From an image point to the line, and no less than the radius.
    pub fn distance(&self, point: Point) -> f64 {
        let away = |each: &Segment| {
            distance_to_segment(point, each.image[0], each.image[1]).max(each.radius)
        };
        self.segments.iter().map(away).fold(f64::INFINITY, f64::min)
    }

    /// For a flux of 1 for each unit of length. Inside the wall it is as on the wall.
    pub fn potential(&self, point: Point) -> f64 {
        let of_segment = |&Segment { image: ends, radius, .. }: &Segment| {
            let tangent = unit(minus(ends[1], ends[0]));
            let along = ends.map(|end| dot(minus(point, end), tangent));
            let nearer = ends[usize::from(along[1].abs() < along[0].abs())];
            let away = norm(square_to(tangent, minus(point, nearer))).max(radius);
            (along[0] / away).asinh() - (along[1] / away).asinh()
        };
        self.segments.iter().map(of_segment).sum::<f64>() / (4.0 * PI)
    }

    /// The integrals of the potential's normal derivative times each shape function of a triangle.
    pub fn flux_through(&self, triangle: &[Point; 3]) -> [f64; 3] {
        // Parts of the triangle, by the shape functions at their corners.
        let mut parts = vec![([[1., 0., 0.], [0., 1., 0.], [0., 0., 1.]], 0)];
        let mut sums = [0.0; 3];
        while let Some((part @ [a, b, c], cuts)) = parts.pop() {
            let corners = part.map(|weights| blend(triangle, weights));
            let size =
                (0..3).map(|i| distance(corners[i], corners[(i + 1) % 3])).fold(0.0, f64::max);
            let nearest = self.distance(centroid(&corners));
            if size > nearest && cuts < MOST_CUTS {
                let [ab, bc, ca] = [[a, b], [b, c], [c, a]].map(|ends| centroid(&ends));
                parts.extend(
                    [[a, ab, ca], [ab, b, bc], [ca, bc, c], [ab, bc, ca]].map(|p| (p, cuts + 1)),
                );
                continue;
            }
            let (normal, nudge) = (area_normal(corners), 1e-3 * nearest.max(size));
            for near in part {
                let weights = centroid(&[centroid(&part), near]);
                let beside =
                    |side| self.potential(moved(blend(triangle, weights), side, unit(normal)));
                let slope = (beside(nudge) - beside(-nudge)) / (2.0 * nudge);
                sums = moved(sums, slope * norm(normal) / 3.0, weights);
            }
        }
        sums
    }
}
