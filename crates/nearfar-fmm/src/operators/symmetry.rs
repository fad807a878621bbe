//! The eight reflections of a box. A reflection and a function's parities have a bit for each axis.

use crate::kernel::Form;

/// The factor of a function with these parities under a reflection.
pub fn sign(parity: usize, reflection: usize) -> f64 {
    if (parity & reflection).count_ones().is_multiple_of(2) { 1.0 } else { -1.0 }
}

/// The parities of one component of a field. A vector's component turns over with its own axis.
pub fn component_parity(form: Form, parity: usize, component: usize) -> usize {
    if form == Form::Tensor { parity ^ (1 << component) } else { parity }
}

pub fn images(point: [f64; 3]) -> [[f64; 3]; 8] {
    std::array::from_fn(|reflection| {
        [0, 1, 2].map(|axis| point[axis] * sign(1 << axis, reflection))
    })
}

/// The places of the functions that have each of the eight parities.
pub fn families(parities: impl Iterator<Item = usize>) -> [Vec<usize>; 8] {
    let mut families: [Vec<usize>; 8] = Default::default();
    parities.enumerate().for_each(|(place, parity)| families[parity].push(place));
    families
}
