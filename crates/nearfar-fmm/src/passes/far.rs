//! The far field on the CPU. Boxes go through each matrix in batches, one row each.

use std::ops::Range;

use fearless_simd::Simd;
use nearfar_core::{Result, with_simd};
use nearfar_tasks::Shared;

use super::CpuWorker;
use super::near::tiles;
use crate::dense::Matrix;
use crate::executor::Evaluation;
use crate::lanes::{Float, Lanes};
use crate::operators::{Level, OFFSETS, Surface};
use crate::pairs::{Flow, Interaction};
use crate::plan::BoxGroup;
use crate::tree::Swap;

const BATCH: usize = 32;
/// The V list is summed in runs of this many translations, which halves the rounding in `f32`.
const RUN: usize = 8;

/// One box's coefficients on their way to another, through a reflected matrix.
#[derive(Clone, Copy)]
pub struct Move {
    from: u32,
    /// Counted from the first box of the group.
    to: u16,
    reflection: u8,
}

/// The matrices that a move goes through, and the signs before and after.
struct Route<'a, F> {
    input: &'a Shared<'a, F>,
    matrices: (&'a Matrix<F>, Option<&'a Matrix<F>>),
    signs: [&'a Matrix<F>; 2],
    gain: f64,
}

impl<'a, F: Float> Evaluation<'a, F> {
    fn level_of(&self, node: usize) -> Option<&Level<F>> {
        self.levels[self.plan.tree.nodes[node].level].as_ref()
    }

    #[inline(always)]
    fn row(&self, all: &Shared<'a, F>, node: usize) -> &'a [F] {
        // SAFETY: the plan declares the group of every box that a task reads, and a task reads no
        // box of the group that it writes.
        unsafe { all.read(node * self.width..(node + 1) * self.width) }
    }

    fn rows_mut(&self, all: &Shared<'a, F>, boxes: &Range<usize>) -> &'a mut [F] {
        // SAFETY: a task holds one of these at a time, within what the plan declares it to write.
        unsafe { all.write(boxes.start * self.width..boxes.end * self.width) }
    }
}

impl<F: Float> CpuWorker<'_, F> {
    pub fn upward(&mut self, group: &BoxGroup) {
        let (work, first) = (self.work, group.boxes.start);
        let Some(level) = work.level_of(first) else { return };
        let (nodes, rows) = (&work.plan.tree.nodes, work.rows_mut(work.multipoles, &group.boxes));
        rows.fill(F::zero());
        let leaves = group.boxes.clone().filter(|&node| nodes[node].is_own_leaf());
        self.collect(
            level,
            &level.operators.outer,
            &Vec::from_iter(leaves.map(|leaf| (leaf, leaf))),
            first,
            rows,
        );

        let children = group.boxes.clone().flat_map(|node| nodes[node].children.clone());
        let moves = Vec::from_iter(children.map(|child| Move {
            from: child as u32,
            to: (nodes[child].parent - first) as u16,
            reflection: 7 - nodes[child].octant,
        }));
        if let Some(below) = moves.first().and_then(|child| work.level_of(child.from as usize))
            && let Some(transfer) = &below.to_parent
        {
            let signs = [&below.operators.signs, &level.operators.signs];
            self.translate(
                &Route { input: work.multipoles, matrices: (&transfer.up, None), signs, gain: 1.0 },
                &moves,
                rows,
            );
        }
    }

    pub fn swap(&self) -> Result<()> {
        let work = self.work;
        let Swap { routes, sent, received } = work.plan.swap.as_ref().expect("a plan among ranks");
        let rows = sent.iter().flat_map(|&node| work.row(work.multipoles, node as usize));
        let shares = routes.carry(&Vec::from_iter(rows.copied()), work.width)?;
        for (&node, share) in received.iter().zip(shares.chunks(work.width.max(1))) {
            add(work.rows_mut(work.multipoles, &(node as usize..node as usize + 1)), share);
        }
        Ok(())
    }

    pub fn v_list(&mut self, group: &BoxGroup) {
        let (work, first) = (self.work, group.boxes.start);
        let Some(Level { operators, .. }) = work.level_of(first) else { return };
        let (mut moves, mut run) = (std::mem::take(&mut self.moves), std::mem::take(&mut self.run));
        moves.resize(OFFSETS, Vec::new());
        moves.iter_mut().for_each(Vec::clear);
        for parent in
            group.parents.clone().filter(|&node| !work.plan.tree.nodes[node].children.is_empty())
        {
            work.plan.colleagues.for_v_pairs(
                &work.plan.tree,
                parent,
                |from, to, class, reflection| {
                    moves[usize::from(class)].push(Move {
                        from: from as u32,
                        to: (to - first) as u16,
                        reflection,
                    });
                },
            );
        }
        let rows = work.rows_mut(work.locals, &group.boxes);
        rows.fill(F::zero());
        run.reshape(group.boxes.len(), work.width);
        for (translations, moves) in operators.translations.chunks(RUN).zip(moves.chunks(RUN)) {
            run.values_mut().fill(F::zero());
            for (translation, moves) in translations.iter().zip(moves) {
                let (matrices, signs) =
                    ((&translation.compress, Some(&translation.expand)), [&operators.signs; 2]);
                self.translate(
                    &Route { input: work.multipoles, matrices, signs, gain: 1.0 },
                    moves,
                    run.values_mut(),
                );
            }
            add(rows, run.values());
        }
        (self.moves, self.run) = (moves, run);
    }

    pub fn x_list(&mut self, group: &BoxGroup) {
        let (work, first) = (self.work, group.boxes.start);
        if let Some(level) = work.level_of(first) {
            self.collect(
                level,
                &level.operators.inner,
                &group.x_pairs,
                first,
                work.rows_mut(work.locals, &group.boxes),
            );
        }
    }

    pub fn downward(&mut self, group: &BoxGroup) {
        let (work, first) = (self.work, group.boxes.start);
        if let (Some(level), Some(above)) =
            (work.level_of(first), work.level_of(group.parents.start))
            && let Some(transfer) = &level.to_parent
        {
            let children = work.plan.tree.nodes[group.boxes.clone()].iter().zip(0..);
            let moves = Vec::from_iter(children.map(|(child, to)| Move {
                from: child.parent as u32,
                to,
                reflection: 7 - child.octant,
            }));
            let (signs, gain) =
                ([&above.operators.signs, &level.operators.signs], above.gain / level.gain);
            let route = Route { input: work.locals, matrices: (&transfer.down, None), signs, gain };
            self.translate(&route, &moves, work.rows_mut(work.locals, &group.boxes));
        }
    }

    fn translate(&mut self, route: &Route<F>, moves: &[Move], rows: &mut [F]) {
        let (work, isa, [input, middle, output]) =
            (self.work, self.work.particles.isa, &mut self.matrices);
        for batch in moves.chunks(BATCH) {
            input.reshape(batch.len(), route.matrices.0.rows());
            with_simd!(isa, simd => gather(simd, work, route, batch, input));
            middle.set_product(input, route.matrices.0, isa);
            let result = route.matrices.1.map_or(&*middle, |second| {
                output.set_product(middle, second, isa);
                &*output
            });
            with_simd!(isa, simd => scatter(simd, work.width, route, batch, result, rows));
        }
    }

    /// For each (box, leaf), adds the coefficients that the leaf's sources give on the surface of
    /// the box to its row, which counts from the box `first`.
    fn collect(
        &mut self,
        level: &Level<F>,
        surface: &Surface<F>,
        pairs: &[(usize, usize)],
        first: usize,
        rows: &mut [F],
    ) {
        let (work, sides, [fields, coefficients, _]) =
            (self.work, &mut self.sides, &mut self.matrices);
        let (particles, nodes) = (&work.particles, &work.plan.tree.nodes);
        let how = Interaction::apart(particles.isa, Flow::ToStream, particles.arithmetic.refined);
        sides.stream.set(particles.shape, &surface.points, particles.isa);
        let charged =
            Vec::from_iter(pairs.iter().filter(|pair| !nodes[pair.1].span.sources.is_empty()));
        for batch in charged.chunks(BATCH) {
            fields.reshape(batch.len(), surface.to_coefficients.rows());
            for (row, &&(node, leaf)) in batch.iter().enumerate() {
                sides.stream.clear_sums();
                for tile in tiles(&nodes[leaf].span.sources) {
                    particles.load(&mut sides.tile, tile, true, &level.frame(nodes[node].centre));
                    F::interact(particles.kernel, &mut sides.tile, &mut sides.stream, &how);
                }
                sides.stream.copy_potentials(&mut fields[row]);
            }
            coefficients.set_product(fields, &surface.to_coefficients, particles.isa);
            for (row, &(node, _)) in batch.iter().enumerate() {
                add(&mut rows[(node - first) * work.width..], &coefficients[row]);
            }
        }
    }

    /// For each (box, leaf), adds the field of the box's locals, or else of its multipoles, to the
    /// leaf's targets. The pairs must be sorted.
    pub fn emit(&mut self, pairs: &[(usize, usize)], from_locals: bool) {
        let (work, sides, [coefficients, charges, _]) =
            (self.work, &mut self.sides, &mut self.matrices);
        let (particles, nodes) = (&work.particles, &work.plan.tree.nodes);
        let how = Interaction::apart(particles.isa, Flow::ToTile, particles.arithmetic.refined);
        for batch in pairs
            .chunk_by(|a, b| nodes[a.0].level == nodes[b.0].level)
            .flat_map(|run| run.chunks(BATCH))
        {
            let Some(level) = work.level_of(batch[0].0) else { continue };
            let (all, surface) = match from_locals {
                true => (work.locals, &level.operators.outer),
                false => (work.multipoles, &level.operators.inner),
            };
            coefficients.reshape(batch.len(), work.width);
            for (row, &(node, _)) in batch.iter().enumerate() {
                coefficients[row].copy_from_slice(work.row(all, node));
            }
            charges.set_product(coefficients, &surface.to_charges, particles.isa);
            sides.stream.set(particles.shape, &surface.points, particles.isa);
            for (row, &(node, leaf)) in batch.iter().enumerate() {
                let parts = charges[row]
                    .chunks(surface.points.len())
                    .take(particles.shape.form.components());
                parts.enumerate().for_each(|(part, values)| {
                    sides.stream.charges_mut(part).copy_from_slice(values)
                });
                let frame = level.frame(nodes[node].centre);
                for tile in tiles(&nodes[leaf].span.targets) {
                    particles.load(&mut sides.tile, tile.clone(), false, &frame);
                    F::interact(particles.kernel, &mut sides.tile, &mut sides.stream, &how);
                    particles.unload(&sides.tile, &[tile], &frame);
                }
            }
        }
    }
}

fn add<F: Float>(totals: &mut [F], terms: &[F]) {
    totals.iter_mut().zip(terms).for_each(|(total, &term)| *total += term);
}

#[inline(always)]
fn gather<S: Simd, F: Float>(
    simd: S,
    work: &Evaluation<F>,
    route: &Route<F>,
    batch: &[Move],
    input: &mut Matrix<F>,
) {
    let (lanes, len) = (Lanes::<S, F>::LEN, input.stride());
    for (row, step) in batch.iter().enumerate() {
        let from = &work.row(route.input, step.from as usize)[..len];
        let (signs, to) = (&route.signs[0][step.reflection.into()][..len], &mut input[row][..len]);
        for ((from, signs), to) in
            from.chunks_exact(lanes).zip(signs.chunks_exact(lanes)).zip(to.chunks_exact_mut(lanes))
        {
            (Lanes::<S, F>::load(simd, from) * Lanes::load(simd, signs)).store(to);
        }
    }
}

#[inline(always)]
fn scatter<S: Simd, F: Float>(
    simd: S,
    width: usize,
    route: &Route<F>,
    batch: &[Move],
    result: &Matrix<F>,
    rows: &mut [F],
) {
    let (lanes, len) = (Lanes::<S, F>::LEN, result.stride());
    let gain = Lanes::<S, F>::splat(simd, F::from_real(route.gain));
    for (row, step) in batch.iter().enumerate() {
        let (from, signs) = (&result[row][..len], &route.signs[1][step.reflection.into()][..len]);
        let to = &mut rows[usize::from(step.to) * width..][..len];
        for ((from, signs), to) in
            from.chunks_exact(lanes).zip(signs.chunks_exact(lanes)).zip(to.chunks_exact_mut(lanes))
        {
            Lanes::load(simd, to)
                .plus_product(Lanes::load(simd, from), gain * Lanes::load(simd, signs))
                .store(to);
        }
    }
}
