//! An order for tasks that add to shared data.

use crate::Data;

/// Orders tasks, given what each writes, so that long runs of them write nothing in common.
///
/// Writers of the same data run in the order in which they were added, which is what makes sums
/// repeat bit for bit. Neighbours added one after another would therefore form a single chain.
/// Added in this order, no chain is longer than the number of colours of a greedy colouring.
pub fn colour_order(writes: &[Vec<Data>]) -> Vec<usize> {
    let handles = writes.iter().flatten().map(|data| data.0 + 1).max().unwrap_or(0);
    let mut colours_on = vec![Vec::<usize>::new(); handles];
    // For each colour, the last task that found it taken.
    let mut barred_for = Vec::new();
    let mut colours = Vec::with_capacity(writes.len());
    for (task, written) in writes.iter().enumerate() {
        for &colour in written.iter().flat_map(|data| &colours_on[data.0]) {
            barred_for[colour] = task;
        }
        let colour = barred_for.iter().position(|&last| last != task).unwrap_or_else(|| {
            barred_for.push(task);
            barred_for.len() - 1
        });
        written.iter().for_each(|data| colours_on[data.0].push(colour));
        colours.push(colour);
    }
    let mut order = Vec::from_iter(0..writes.len());
    order.sort_by_key(|&task| colours[task]);
    order
}
