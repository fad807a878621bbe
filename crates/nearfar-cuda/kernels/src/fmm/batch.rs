//! How a warp finds its item and its data.

use cubecl::prelude::*;
use cubecl_core as cubecl;

use super::abi::{program as word, table as record};
use crate::abi::{WARP, WARPS};

/// This warp's number in the launch.
#[cube]
pub fn warp() -> u32 {
    CUBE_POS_X * WARPS + UNIT_POS / WARP
}

/// The record of the task that this warp's item belongs to. `end` is the word that counts items.
#[cube]
pub fn find_task(table: &[u64], program: &[u64], #[comptime] end: usize) -> usize {
    let mut low = 0usize;
    let mut high = program[word::TASKS] as usize - 1;
    while low < high {
        let middle = (low + high) / 2;
        if table[middle * record::LEN + end] as u32 > warp() {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    low * record::LEN
}

/// The number of this warp's item within its task.
#[cube]
pub fn item_in(table: &[u64], task: usize, #[comptime] end: usize) -> usize {
    let mut item = warp() as usize;
    if task > 0 {
        item -= table[task - record::LEN + end] as usize;
    }
    item
}

/// Where a slot's data start, counted in values of `bytes`.
#[cube]
pub fn slot_start(table: &[u64], task: usize, slot: u32, #[comptime] bytes: usize) -> usize {
    table[table[task + record::SLOTS] as usize + slot as usize] as usize / bytes
}

/// The same for the slot in `words[at]`, plus the offset in the next word.
#[cube]
pub fn locate(
    words: &[u32],
    at: usize,
    table: &[u64],
    task: usize,
    #[comptime] bytes: usize,
) -> usize {
    slot_start(table, task, words[at], bytes) + words[at + 1] as usize
}
