//! The flows at given pressures: between nodes, into storage, and into wells.

use super::{Equations, Layout, State};
use crate::wells::{Connection, Pair};

impl Equations<'_> {
    /// Each connection with its well, and its part of a state's rungs.
    pub(super) fn connections<'s>(
        &'s self,
        state: &'s State,
    ) -> impl Iterator<Item = (usize, &'s Connection, &'s [Pair])> {
        let mut rungs = &state.rungs[..];
        let all = self
            .wells
            .iter()
            .enumerate()
            .flat_map(|(index, well)| well.connections.iter().map(move |each| (index, each)));
        all.map(move |(well, connection)| {
            let own;
            (own, rungs) = rungs.split_at(connection.rungs.len());
            (well, connection, own)
        })
    }

    /// The flows of each connection into its well.
    pub(super) fn well_flows(&self, pressures: &[f64], history: &State) -> Vec<Pair> {
        let flows = |(well, connection, before): (usize, &Connection, &[Pair])| {
            let (levels, memory) =
                (levels(connection, &self.layout, pressures), connection.memory(self.step, before));
            let own = pressures[self.layout.well_unknown(well)];
            connection.conductance(self.step).times([0, 1].map(|i| levels[i] - own - memory[i]))
        };
        self.connections(history).map(flows).collect()
    }

    /// The inflow to each of this rank's rows from outside and from wells.
    pub(super) fn sources(&self, given: &[(usize, f64)], flows: &[Pair]) -> Vec<f64> {
        let mut sources = vec![0.0; self.layout.own.len()];
        let mut add =
            |unknown, inflow: f64| self.layout.own_row(unknown).map(|row| sources[row] += inflow);
        given.iter().for_each(|&(unknown, inflow)| _ = add(unknown, inflow));
        let mut flows = flows.iter();
        for (index, well) in self.wells.iter().enumerate() {
            for (connection, flows) in well.connections.iter().zip(&mut flows) {
                add(self.layout.well_unknown(index), flows[0] + flows[1]);
                for &(node, weight) in &connection.nodes {
                    (0..2).for_each(|i| _ = add(self.layout.unknown(node, i), -weight * flows[i]));
                }
            }
        }
        sources
    }

    /// The inflow to a row from its neighbours, less what it stores. Differences of pressure make
    /// each flow leave one row exactly as it enters the other.
    #[inline]
    pub(super) fn surplus(&self, row: usize, pressures: &[f64], history: &State) -> f64 {
        let unknown = self.layout.own.start + row;
        let own = pressures[unknown];
        let entries = self.flow.view().entries(row);
        let inflow: f64 = entries.map(|(other, value)| value * (own - pressures[other])).sum();
        inflow - self.storage[row] * (own - history.pressures[unknown]) / self.step
    }
}

/// The mesh's two pressures at a connection.
pub fn levels(connection: &Connection, layout: &Layout, pressures: &[f64]) -> Pair {
    let term = |&(node, weight): &(u32, f64), continuum| {
        weight * pressures[layout.unknown(node, continuum)]
    };
    [0, 1].map(|continuum| connection.nodes.iter().map(|node| term(node, continuum)).sum())
}
