//! The operators of all levels as one piece of data: routes first, then what they point to.

use std::collections::HashMap;

use nearfar_cuda::fmm::abi::route;

use crate::dense::Matrix;
use crate::lanes::Float;
use crate::operators::{Level, OFFSETS, Surface};

/// The two surfaces of a box.
#[derive(Clone, Copy)]
pub enum Side {
    Outer,
    Inner,
}

/// The routes of one level.
#[derive(Clone, Copy)]
pub enum Route {
    /// From the field on a surface to coefficients.
    Collect(Side),
    /// From coefficients to charges on a surface.
    Emit(Side),
    /// To the parent's multipoles.
    Up,
    /// From the parent's locals.
    Down,
    Translation(usize),
}

impl Route {
    const EACH_LEVEL: usize = 6 + OFFSETS;

    pub fn number(self, level: usize) -> usize {
        level * Self::EACH_LEVEL
            + match self {
                Self::Collect(side) => side as usize,
                Self::Emit(side) => 2 + side as usize,
                Self::Up => 4,
                Self::Down => 5,
                Self::Translation(place) => 6 + place,
            }
    }
}

/// Where the points of a surface are.
#[derive(Clone, Copy, Default)]
pub struct Points {
    pub offset: usize,
    pub count: usize,
}

pub struct Packed {
    pub words: Vec<u64>,
    /// By level and side.
    pub surfaces: Vec<[Points; 2]>,
    /// Levels that share operators share their copies too. The key is the address on the host.
    offsets: HashMap<usize, u64>,
}

impl Packed {
    pub fn new<F: Float>(levels: &[Option<Level<F>>]) -> Self {
        let (words, width) =
            (vec![0; levels.len() * Route::EACH_LEVEL * route::LEN], Level::width(levels));
        let surfaces = vec![Default::default(); levels.len()];
        let mut packed = Self { words, surfaces, offsets: HashMap::new() };
        let mut signs_above = 0;
        for (depth, level) in levels.iter().enumerate() {
            let Some(level @ Level { operators, .. }) = level else { continue };
            let signs = packed.signs(&operators.signs);
            let mut add =
                |route: Route, first, second, stride: usize, signs: [u64; 2], gain: f64| {
                    let (first, second) =
                        (packed.matrix(first), Option::map(second, |m| packed.matrix(m)));
                    let record = &mut packed.words[route.number(depth) * route::LEN..];
                    record[route::FIRST..][..4].copy_from_slice(&first);
                    record[route::SECOND..][..4].copy_from_slice(&second.unwrap_or_default());
                    record[route::INPUT_STRIDE] = stride as u64;
                    record[route::SIGNS..][..2].copy_from_slice(&signs);
                    record[route::GAIN] = gain.to_bits();
                };
            let sides = [(Side::Outer, &operators.outer), (Side::Inner, &operators.inner)];
            for (side, Surface { to_coefficients, to_charges, .. }) in sides {
                add(
                    Route::Collect(side),
                    to_coefficients,
                    None,
                    to_coefficients.rows(),
                    [0; 2],
                    1.0,
                );
                add(Route::Emit(side), to_charges, None, width, [0; 2], 1.0);
            }
            for (place, translation) in operators.translations.iter().enumerate() {
                let (first, second) = (&translation.compress, Some(&translation.expand));
                add(Route::Translation(place), first, second, width, [signs; 2], 1.0);
            }
            if let (Some(transfer), Some(above)) = (&level.to_parent, &levels[depth - 1]) {
                add(Route::Up, &transfer.up, None, width, [signs, signs_above], 1.0);
                let gain = above.gain / level.gain;
                add(Route::Down, &transfer.down, None, width, [signs_above, signs], gain);
            }
            signs_above = signs;
            packed.surfaces[depth] = sides.map(|(_, surface)| packed.points(surface));
        }
        packed
    }

    /// The offset of `values`, counted in their own type. They are added unless `key` is known.
    fn append<K, T: bytemuck::Pod>(&mut self, key: &K, values: impl FnOnce() -> Vec<T>) -> u64 {
        *self.offsets.entry(std::ptr::from_ref(key).addr()).or_insert_with(|| {
            // Rows then start on cache lines, as they do on the host.
            let (start, values) = (self.words.len().next_multiple_of(16), values());
            self.words.resize(start + size_of_val(&values[..]).div_ceil(8), 0);
            bytemuck::cast_slice_mut(&mut self.words[start..])[..values.len()]
                .copy_from_slice(&values);
            (start * 8 / size_of::<T>()) as u64
        })
    }

    fn matrix<F: Float>(&mut self, matrix: &Matrix<F>) -> [u64; 4] {
        let offset = self.append(matrix, || matrix.values().to_vec());
        [offset, matrix.rows() as u64, matrix.cols() as u64, matrix.stride() as u64]
    }

    fn signs<F: Float>(&mut self, signs: &Matrix<F>) -> u64 {
        self.append(signs, || (0..8 * signs.cols()).map(|at| signs[at % 8][at / 8]).collect())
    }

    fn points<F>(&mut self, surface: &Surface<F>) -> Points {
        let (cloud, count) = (&surface.points, surface.points.len());
        let offset = self.append(cloud, || [0, 1, 2].map(|axis| cloud.axis(axis)).concat());
        Points { offset: offset as usize, count }
    }
}
