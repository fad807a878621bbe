//! Each phase in the kernels' terms: tiles of targets that meet runs of sources, and rows that
//! coefficients move to.

use std::ops::Range;

use nearfar_tasks::Data;

use super::lists::{Lists, Place, Set, Writer};
use super::operators::{Packed, Route, Side};
use crate::accuracy::Arithmetic;
use crate::kernel::AnyKernel;
use crate::lanes::Float;
use crate::operators::{Level, OFFSETS};
use crate::plan::{BoxGroup, Content, Job, Plan, Step};

/// What the lists of all tasks are made from.
pub struct Phases<'a, F> {
    pub plan: &'a Plan,
    pub levels: &'a [Option<Level<F>>],
    pub packed: &'a Packed,
    pub kernel: &'a AnyKernel,
    pub arithmetic: Arithmetic,
}

impl<F: Float> Phases<'_, F> {
    pub fn lists(&self, task: usize) -> Lists {
        let (plan, tasks) = (self.plan, &self.plan.tasks);
        let uses = tasks.graph.uses(task);
        let find = |wanted: fn(&Content) -> bool| {
            uses.iter().copied().find(|data| wanted(&tasks.contents[data.index()]))
        };
        let (Some(operators), Some(scratch)) = (
            find(|content| matches!(content, Content::Operators)),
            find(|content| matches!(content, Content::Scratch(_))),
        ) else {
            return Lists::default();
        };
        let width = Level::width(self.levels);
        let mut phase = Phase { all: self, to: Writer::new(uses), operators, scratch, width };
        match *tasks.graph.task(task) {
            Step::Upward(group) => phase.upward(&plan.box_groups[group]),
            Step::V(group) => phase.v_list(&plan.box_groups[group]),
            Step::X(group) => phase.x_list(&plan.box_groups[group]),
            Step::Downward(group) => phase.downward(&plan.box_groups[group]),
            Step::U(group) => plan.point_groups[group].jobs.iter().for_each(|job| phase.near(job)),
            Step::W(group) => {
                phase.emit(&plan.point_groups[group].w_pairs, &tasks.multipoles, Side::Inner);
            }
            Step::Evaluate(group) => phase.emit(&plan.own_pairs(group), &tasks.locals, Side::Outer),
            Step::Check(_) | Step::Swap => {}
        }
        phase.to.finish(operators)
    }
}

/// One task's lists in the making.
struct Phase<'a, F> {
    all: &'a Phases<'a, F>,
    to: Writer,
    operators: Data,
    scratch: Data,
    width: usize,
}

impl<'a, F: Float> Phase<'a, F> {
    /// The depth of a box, and its level if that has a far field.
    fn level_of(&self, node: usize) -> Option<(usize, &'a Level<F>)> {
        let depth = self.all.plan.tree.nodes[node].level;
        Some((depth, self.all.levels[depth].as_ref()?))
    }

    /// The handle and the row of a box's coefficients.
    fn coefficients(&self, array: &[Data], node: usize) -> (Data, usize) {
        let group = self.all.plan.group_of(node);
        (array[group], node - self.all.plan.box_groups[group].boxes.start)
    }

    fn source(&self, array: &[Data], node: usize) -> u32 {
        let (data, row) = self.coefficients(array, node);
        self.to.source(data, row)
    }

    fn row(&mut self, array: &[Data], node: usize) {
        let (data, row) = self.coefficients(array, node);
        self.to.row((data, row * self.width));
    }

    /// Runs for some sources, cut where the pieces end.
    fn runs(&mut self, sources: &Range<usize>, frame: u32) {
        let Plan { pieces, tasks, .. } = self.all.plan;
        for piece in self.all.plan.source_pieces(sources) {
            let handles = [tasks.sources[piece], tasks.charges[piece]];
            self.to.run(&overlap(sources, &pieces[piece].sources, handles), frame);
        }
    }

    /// Tiles for some targets of one piece.
    fn tiles(&mut self, targets: &Range<usize>) {
        let Plan { pieces, tasks, .. } = self.all.plan;
        let piece = self.all.plan.target_pieces(targets).start;
        let handles = [tasks.targets[piece], tasks.sums[piece]];
        self.to.tiles(&overlap(targets, &pieces[piece].targets, handles));
    }

    /// The points of a surface, with new scratch for their values.
    fn surface(&mut self, depth: usize, side: Side) -> Set {
        let points = self.all.packed.surfaces[depth][side as usize];
        let values = self.to.scratch(points.count * self.all.kernel.form.components());
        Set {
            coordinates: (self.operators, points.offset),
            values: (self.scratch, values),
            stride: points.count,
            count: points.count,
        }
    }

    fn near(&mut self, job: &Job) {
        if !job.own.targets.is_empty() {
            let (frame, close_squared) = self.all.arithmetic.near_frame(self.all.kernel, job);
            let frame = self.to.frame(&frame, close_squared);
            job.sources().for_each(|sources| self.runs(&sources, frame));
            self.tiles(&job.own.targets);
        }
    }

    /// The field of some leaves' sources on a surface of a box, and the step from there to
    /// coefficients. A task collects on surfaces of one size, so its scratch is rows of one length.
    fn collect(&mut self, node: usize, leaves: impl Iterator<Item = usize>, side: Side) {
        let nodes = &self.all.plan.tree.nodes;
        let sources = leaves.map(|leaf| &nodes[leaf].span.sources);
        let mut sources = sources.filter(|sources| !sources.is_empty()).peekable();
        let (Some((depth, level)), Some(_)) = (self.level_of(node), sources.peek()) else { return };
        let frame = self.to.frame(&level.frame(nodes[node].centre), 0.0);
        sources.for_each(|sources| self.runs(sources, frame));
        let surface = self.surface(depth, side);
        self.to.tiles(&surface);
        let row = surface.values.1 / (surface.count * self.all.kernel.form.components());
        self.to.steps(Route::Collect(side).number(depth), &[self.to.source(self.scratch, row)]);
    }

    fn upward(&mut self, group: &BoxGroup) {
        let Plan { tree, tasks, .. } = self.all.plan;
        for node in group.boxes.clone() {
            let children = tree.nodes[node].children.clone();
            if tree.nodes[node].is_own_leaf() {
                self.collect(node, [node].into_iter(), Side::Outer);
            } else if let Some((depth, _)) = self.level_of(node) {
                let moves = Vec::from_iter(children.map(|child| {
                    self.source(&tasks.multipoles, child) + u32::from(7 - tree.nodes[child].octant)
                }));
                self.to.steps(Route::Up.number(depth + 1), &moves);
            }
            self.row(&tasks.multipoles, node);
        }
    }

    fn v_list(&mut self, group: &BoxGroup) {
        let Plan { tree, tasks, colleagues, .. } = self.all.plan;
        let Some((depth, level)) = self.level_of(group.boxes.start) else { return };
        // By target and translation.
        let mut moves = vec![Vec::new(); 8 * OFFSETS];
        for parent in group.parents.clone().filter(|&node| !tree.nodes[node].children.is_empty()) {
            let (targets, mut last) = (tree.nodes[parent].children.clone(), (usize::MAX, 0));
            colleagues.for_v_pairs(tree, parent, |from, to, class, reflection| {
                if last.0 != from {
                    last = (from, self.source(&tasks.multipoles, from));
                }
                let place = (to - targets.start) * OFFSETS + usize::from(class);
                moves[place].push(last.1 + u32::from(reflection));
            });
            for (target, moves) in targets.zip(moves.chunks_mut(OFFSETS)) {
                // The farthest first, so that small terms are not rounded against large ones.
                for (class, moves) in moves.iter_mut().enumerate().rev() {
                    if level.operators.translations[class].compress.cols() > 0 {
                        self.to.steps(Route::Translation(class).number(depth), moves);
                    }
                    moves.clear();
                }
                self.row(&tasks.locals, target);
            }
        }
    }

    fn x_list(&mut self, group: &BoxGroup) {
        for pairs in group.x_pairs.chunk_by(|a, b| a.0 == b.0) {
            self.collect(pairs[0].0, pairs.iter().map(|pair| pair.1), Side::Inner);
            self.row(&self.all.plan.tasks.locals, pairs[0].0);
        }
    }

    fn downward(&mut self, group: &BoxGroup) {
        let Plan { tree, tasks, .. } = self.all.plan;
        let Some((above, _)) = self.level_of(group.parents.start) else { return };
        for (node, child) in group.boxes.clone().zip(&tree.nodes[group.boxes.clone()]) {
            let from = self.source(&tasks.locals, child.parent) + u32::from(7 - child.octant);
            self.to.steps(Route::Down.number(above + 1), &[from]);
            self.row(&tasks.locals, node);
        }
    }

    /// For each (box, leaf), sorted, the field of the box's coefficients at the leaf's targets.
    fn emit(&mut self, pairs: &[(usize, usize)], array: &[Data], side: Side) {
        let (nodes, mut by_leaf) = (&self.all.plan.tree.nodes, Vec::new());
        for pairs in pairs.chunk_by(|a, b| a.0 == b.0) {
            let node = pairs[0].0;
            let Some((depth, level)) = self.level_of(node) else { continue };
            let surface = self.surface(depth, side);
            self.to.steps(Route::Emit(side).number(depth), &[self.source(array, node)]);
            self.to.row(surface.values);
            let frame = self.to.frame(&level.frame(nodes[node].centre), 0.0);
            by_leaf.extend(pairs.iter().map(|&(_, leaf)| (leaf, surface, frame)));
        }
        by_leaf.sort_by_key(|entry| entry.0);
        for entries in by_leaf.chunk_by(|a, b| a.0 == b.0) {
            entries.iter().for_each(|(_, surface, frame)| self.to.run(surface, *frame));
            self.tiles(&nodes[entries[0].0].span.targets);
        }
    }
}

/// The points of `range` that lie in a piece, whose coordinates and values have these handles.
fn overlap(range: &Range<usize>, piece: &Range<usize>, handles: [Data; 2]) -> Set {
    let (start, end) = (range.start.max(piece.start), range.end.min(piece.end));
    let [coordinates, values]: [Place; 2] = handles.map(|data| (data, start - piece.start));
    Set { coordinates, values, stride: piece.len(), count: end - start }
}
