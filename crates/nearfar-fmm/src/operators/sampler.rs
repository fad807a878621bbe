//! The kernel's values between given points, for making operators.

use nearfar_core::Isa;

use crate::kernel::AnyKernel;
use crate::lanes::Float;
use crate::pairs::{Cloud, Flow, Interaction, Points, Shape};

/// Evaluates fields at a fixed set of points. A field is all its first components, then the rest.
pub struct Sampler<'a> {
    kernel: &'a AnyKernel,
    isa: Isa,
    sources: Points<f64>,
    targets: Points<f64>,
}

impl<'a> Sampler<'a> {
    pub fn new(kernel: &'a AnyKernel, points: &[[f64; 3]], isa: Isa) -> Self {
        let mut targets = Points::default();
        targets.set(Shape::plain(kernel.form), &Cloud::new(points), isa);
        Self { kernel, isa, sources: Points::default(), targets }
    }

    /// Writes the field of sources whose charges have one `component` only.
    pub fn field(&mut self, sources: &Cloud, component: usize, charges: &[f64], field: &mut [f64]) {
        self.sources.set(Shape::plain(self.kernel.form), sources, self.isa);
        self.sources.charges_mut(component).copy_from_slice(charges);
        self.targets.clear_sums();
        let how = Interaction::apart(self.isa, Flow::ToStream, true);
        f64::interact(self.kernel, &mut self.sources, &mut self.targets, &how);
        self.targets.copy_potentials(field);
    }

    /// The size of the kernel at a distance.
    pub fn size(kernel: &AnyKernel, distance: f64, isa: Isa) -> f64 {
        let (mut sampler, mut values) =
            (Sampler::new(kernel, &[[distance, 0.0, 0.0]], isa), [[0.0; 3]; 3]);
        for (part, field) in values.iter_mut().enumerate().take(kernel.form.components()) {
            sampler.field(&Cloud::new(&[[0.0; 3]]), part, &[1.0], field);
        }
        values.into_iter().flatten().fold(0.0, f64::hypot)
    }
}
