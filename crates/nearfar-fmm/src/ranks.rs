//! The way of points, charges and results between the ranks that share a sum.
//!
//! Callers give their points in any layout. Those move to the rank that owns their stretch of the
//! curve, and each rank also fetches the sources near its own. It then has an ordinary problem, whose
//! points are its own followed by the fetched ones.

use bytemuck::Pod;
use nearfar_core::{Comm, Result, Threads};
use nearfar_dist::{Cuts, Migration, Routes};

use crate::layout::Layout;
use crate::tree::{Essential, Top, Tree};

type Points = Vec<[f64; 3]>;

pub struct Sharing {
    /// For the sources, and then any other targets.
    migrations: Vec<Migration>,
    /// The own sources that other ranks fetch, and the messages that take them there.
    lent: Vec<u32>,
    routes: Routes,
    /// The sources that each rank owns.
    pub sources_per_rank: Vec<usize>,
    /// Whether every rank has all the targets, so that the ranks' sums must be added.
    pub has_partial_sums: bool,
}

impl Sharing {
    /// Moves the points to their `owners` under the top of the tree. Returns the rank's tree and its
    /// clouds too.
    pub fn by_cells(
        comm: &Comm,
        clouds: &[&[[f64; 3]]],
        (top, owners): (Top, Vec<Vec<u32>>),
        least_leaf: f64,
        threads: Threads,
    ) -> Result<(Self, Essential, Vec<Points>)> {
        let (migrations, mut own) = migrate(comm, clouds, owners)?;
        let borrowed = Vec::from_iter(own.iter().map(Vec::as_slice));
        let (tree, orders) = Tree::below(&top, &borrowed, least_leaf, threads)?;
        let mut essential = Essential::new(comm, &top, &tree, &orders)?;
        let sharing = Self::new(comm, migrations, std::mem::take(&mut essential.lent))?;
        own[0] = sharing.with_fetched(std::mem::take(&mut own[0]), 1)?;
        Ok((sharing, essential, own))
    }

    /// For a direct sum: each rank gets equally many targets, and fetches all the sources. Returns
    /// the rank's sources and targets too.
    pub fn by_targets(comm: &Comm, clouds: &[&[[f64; 3]]]) -> Result<(Self, Vec<Points>)> {
        let owners = clouds.iter().map(|points| even_owners(comm, points.len()));
        let (migrations, own) = migrate(comm, clouds, owners.collect::<Result<_>>()?)?;
        let mut lent = vec![Vec::from_iter(0..own[0].len() as u32); comm.size()];
        lent[comm.rank()].clear();
        let sharing = Self::new(comm, migrations, lent)?;
        let sources = sharing.with_fetched(own[0].clone(), 1)?;
        Ok((sharing, vec![sources, own[own.len() - 1].clone()]))
    }

    /// The reverse, for fewer targets than sources: each rank gets equally many sources, and sums
    /// them at all the targets. The first rank owns those.
    pub fn by_sources(
        comm: &Comm,
        sources: &[[f64; 3]],
        targets: &[[f64; 3]],
    ) -> Result<(Self, Vec<Points>)> {
        let owners = vec![even_owners(comm, sources.len())?, vec![0; targets.len()]];
        let (migrations, mut own) = migrate(comm, &[sources, targets], owners)?;
        own[1] = comm.all_gather_lists(targets)?.concat();
        let sharing = Self::new(comm, migrations, vec![Vec::new(); comm.size()])?;
        Ok((Self { has_partial_sums: true, ..sharing }, own))
    }

    fn new(comm: &Comm, migrations: Vec<Migration>, lent: Vec<Vec<u32>>) -> Result<Self> {
        let routes = Routes::sending(comm, &Vec::from_iter(lent.iter().map(Vec::len)))?;
        let sources_per_rank = comm.all_gather(migrations[0].lengths()[1])?;
        Ok(Self {
            migrations,
            lent: lent.concat(),
            routes,
            sources_per_rank,
            has_partial_sums: false,
        })
    }

    fn with_fetched<T: Pod>(&self, mut own: Vec<T>, width: usize) -> Result<Vec<T>> {
        own.extend(self.routes.carry_listed(&own, &self.lent, width)?);
        Ok(own)
    }

    fn of_targets(&self) -> &Migration {
        &self.migrations[self.migrations.len() - 1]
    }

    /// The numbers of targets and of sources that the caller gave.
    pub fn shape(&self) -> (usize, usize) {
        (self.of_targets().lengths()[0], self.migrations[0].lengths()[0])
    }

    /// The values of the rank's sources, from `width` for each of the caller's.
    pub fn bring<T: Pod>(&self, values: &[T], width: usize) -> Result<Vec<T>> {
        self.with_fetched(self.migrations[0].forward(values, width)?, width)
    }

    /// The values of the caller's targets, from `width` for each of the rank's.
    pub fn give_back<T: Pod>(&self, values: &[T], width: usize) -> Result<Vec<T>> {
        self.of_targets().back(&values[..self.of_targets().lengths()[1] * width], width)
    }

    /// The caller's clouds again.
    pub fn given_points(&self, layout: &Layout) -> Result<Vec<Points>> {
        let back = |(side, migration): (usize, &Migration)| {
            migration.back(&layout.unsorted(side)[..migration.lengths()[1]], 1)
        };
        self.migrations.iter().enumerate().map(back).collect()
    }
}

/// The owner of each of this rank's `len` points, if all ranks are to have equally many.
fn even_owners(comm: &Comm, len: usize) -> Result<Vec<u32>> {
    let given = Cuts::of(comm, len)?;
    let even = Cuts::even(given.total(), comm.size(), 1);
    Ok(given.range(comm.rank()).map(|point| even.owner(point) as u32).collect())
}

fn migrate(
    comm: &Comm,
    clouds: &[&[[f64; 3]]],
    owners: Vec<Vec<u32>>,
) -> Result<(Vec<Migration>, Vec<Points>)> {
    let moved = clouds.iter().zip(owners).map(|(points, owners)| {
        let migration = Migration::new(comm, &owners)?;
        let own = migration.forward(points, 1)?;
        Ok((migration, own))
    });
    moved.collect()
}
