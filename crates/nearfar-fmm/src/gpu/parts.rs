//! The data as a device holds it, and the way from the host's layout and back.
//!
//! The host has a plane of all points for each number. A device has such planes for each piece, so
//! that pieces can come and go alone, and holds charges in the precision of the arithmetic.

use std::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use nearfar_core::Threads;
use nearfar_tasks::{Data, Part, Role, Shared};

use super::lists::Lists;
use super::operators::Packed;
use super::phases::Phases;
use crate::accuracy::Arithmetic;
use crate::executor::Evaluation;
use crate::kernel::AnyKernel;
use crate::lanes::Float;
use crate::operators::Level;
use crate::pairs::{Cloud, Shape};
use crate::plan::{Content, Plan};

/// A plan and its operators, in the form that the kernels read. It serves every shape.
pub struct Translated {
    pub(super) arithmetic: Arithmetic,
    pub(super) is_direct: bool,
    /// By task.
    pub(super) lists: Vec<Lists>,
    operators: Vec<u64>,
    width: usize,
}

impl Translated {
    pub fn new<F: Float>(
        plan: &Plan,
        levels: &[Option<Level<F>>],
        kernel: &AnyKernel,
        arithmetic: Arithmetic,
        threads: Threads,
    ) -> Self {
        let packed = Packed::new(levels);
        let phases = Phases { plan, levels, packed: &packed, kernel, arithmetic };
        let lists = threads.map(0..plan.tasks.graph.tasks().len(), |task| phases.lists(task));
        let (is_direct, width) = (plan.tree.nodes.is_empty(), Level::width(levels));
        Self { arithmetic, is_direct, lists, operators: packed.words, width }
    }

    /// The size and role of each handle.
    pub fn parts(&self, plan: &Plan, shape: Shape) -> Vec<Part> {
        let number = if self.arithmetic.is_single { 4 } else { 8 };
        let sources = |piece: usize| plan.pieces[piece].sources.len();
        let targets = |piece: usize| plan.pieces[piece].targets.len();
        let part = |content: &Content| match *content {
            Content::Sources(piece) => (24 * sources(piece), Role::Constant),
            Content::Targets(piece) => (24 * targets(piece), Role::Constant),
            Content::Charges(piece) => (number * shape.charges() * sources(piece), Role::Input),
            Content::Sums(piece) => (8 * shape.sums() * targets(piece), Role::Output),
            Content::Multipoles(group) | Content::Locals(group) => {
                (number * self.width * plan.box_groups[group].boxes.len(), Role::Scratch)
            }
            Content::Operators => (8 * self.operators.len(), Role::Constant),
            Content::Lists(task) => (4 * self.lists[task].words.len(), Role::Constant),
            Content::Scratch(task) => (number * self.lists[task].scratch, Role::Scratch),
        };
        plan.tasks.contents.iter().map(part).map(|(bytes, role)| Part { bytes, role }).collect()
    }
}

impl<'a, F: Float> Evaluation<'a, F> {
    /// The length in which a device holds dipoles, so that they fit `f32` as charges do.
    pub(super) fn dipole_unit(&self) -> f64 {
        self.plan.extent.log2().floor().exp2()
    }

    /// Writes some data as a device holds it.
    ///
    /// # Safety
    /// No task may be writing it on the host.
    pub(super) unsafe fn pack(&self, data: Data, translated: &Translated, to: &mut [u8]) {
        let Self { plan, particles, .. } = self;
        match plan.tasks.contents[data.index()] {
            Content::Sources(piece) => {
                pack_points(particles.sources, &plan.pieces[piece].sources, to)
            }
            Content::Targets(piece) => {
                pack_points(particles.targets, &plan.pieces[piece].targets, to)
            }
            Content::Charges(piece) => {
                let (range, shape) = (&plan.pieces[piece].sources, particles.shape);
                let planes = particles.charges.chunks(particles.sources.stride()).enumerate();
                for ((part, plane), to) in
                    planes.zip(cast_slice_mut::<u8, F>(to).chunks_mut(range.len()))
                {
                    let is_dipole = part >= shape.form.components();
                    let factor = if is_dipole { self.dipole_unit().recip() } else { 1.0 };
                    for (to, charge) in to.iter_mut().zip(&plane[range.clone()]) {
                        *to = F::from_real(factor * charge);
                    }
                }
            }
            Content::Sums(piece) => {
                let to = cast_slice_mut::<u8, f64>(to).chunks_mut(plan.pieces[piece].targets.len());
                for (plane, to) in self.planes_of_sums(piece).zip(to) {
                    // SAFETY: the caller vouches for it.
                    to.copy_from_slice(unsafe { particles.sums.read(plane) });
                }
            }
            content @ (Content::Multipoles(group) | Content::Locals(group)) => {
                // SAFETY: the caller vouches for it.
                put(unsafe { self.array(content).read(self.rows_of(group)) }, to);
            }
            Content::Operators => put(&translated.operators, to),
            Content::Lists(task) => put(&translated.lists[task].words, to),
            Content::Scratch(_) => unreachable!("scratch has one user"),
        }
    }

    /// The reverse, for what tasks write.
    ///
    /// # Safety
    /// No task may be using it on the host.
    pub(super) unsafe fn unpack(&self, data: Data, from: &[u8]) {
        match self.plan.tasks.contents[data.index()] {
            Content::Sums(piece) => {
                for (part, plane) in self.planes_of_sums(piece).enumerate() {
                    // SAFETY: the caller vouches for it.
                    let to = unsafe { self.particles.sums.write(plane) };
                    to.copy_from_slice(&cast_slice(from)[part * to.len()..][..to.len()]);
                }
            }
            content @ (Content::Multipoles(group) | Content::Locals(group)) => {
                // SAFETY: the caller vouches for it.
                let to = unsafe { self.array(content).write(self.rows_of(group)) };
                to.copy_from_slice(&cast_slice(from)[..to.len()]);
            }
            _ => unreachable!("no other data outlives the task that writes it"),
        }
    }

    fn array(&self, content: Content) -> &'a Shared<'a, F> {
        if matches!(content, Content::Locals(_)) { self.locals } else { self.multipoles }
    }

    fn rows_of(&self, group: usize) -> Range<usize> {
        let boxes = &self.plan.box_groups[group].boxes;
        boxes.start * self.width..boxes.end * self.width
    }

    fn planes_of_sums(&self, piece: usize) -> impl Iterator<Item = Range<usize>> {
        let (range, all) = (&self.plan.pieces[piece].targets, self.particles.targets.len());
        let planes = 0..self.particles.shape.sums();
        planes.map(move |part| part * all + range.start..part * all + range.end)
    }
}

fn pack_points(cloud: &Cloud, range: &Range<usize>, to: &mut [u8]) {
    for axis in 0..3 {
        put(&cloud.axis(axis)[range.clone()], &mut to[8 * axis * range.len()..]);
    }
}

fn put<T: bytemuck::Pod>(values: &[T], to: &mut [u8]) {
    to[..size_of_val(values)].copy_from_slice(cast_slice(values));
}
