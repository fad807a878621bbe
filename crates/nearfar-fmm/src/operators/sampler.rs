//! The kernel's values between given points, for making operators.

use nearfar_core::Isa;

use crate::dense::Matrix;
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

    /// A row for each component of each source, in the order of a field, with the field of a unit
    /// charge in the component that `turn` makes of it.
    pub fn matrix(&mut self, sources: &[[f64; 3]], turn: impl Fn(usize) -> usize) -> Matrix<f64> {
        let components = self.kernel.form.components();
        let mut matrix = Matrix::zeros(components * sources.len(), components * self.targets.len());
        for (index, &source) in sources.iter().enumerate() {
            let source = Cloud::new(&[source]);
            for part in 0..components {
                self.field(&source, turn(part), &[1.0], &mut matrix[part * sources.len() + index]);
            }
        }
        matrix
    }

    /// The size of the kernel at a distance.
    pub fn size(kernel: &AnyKernel, distance: f64, isa: Isa) -> f64 {
        Sampler::new(kernel, &[[distance, 0.0, 0.0]], isa).matrix(&[[0.0; 3]], |part| part).norm()
    }
}
