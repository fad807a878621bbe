//! Reads all the records of a text file in parallel.
//!
//! Work goes in rounds. Each task reads a block under a lock and parses it outside, so unpacking
//! overlaps parsing. Between rounds the calling thread checks the blocks in order and reports
//! progress, and the records are copied from the cache to their final place.

use std::sync::Mutex;

use bytemuck::Pod;
use nearfar_core::threads::split;
use nearfar_core::{Threads, memory};

use super::lines::{BLOCK_BYTES, Lines};
use super::records::{Outcome, Record, Records};
use crate::error::{Fault, Result, invalid};
use crate::input::Job;
use crate::limits;

const BLOCKS_PER_THREAD: usize = 16;
const MAX_BLOCKS: usize = 256;
const SMALL_FILE: u64 = 64 << 20;

#[derive(Default)]
struct Block {
    text: Vec<u8>,
    records: Records,
    outcome: Outcome,
}

/// Reads the rest of `lines`, which must hold `declared` records if that is given.
pub fn read(
    lines: &mut Lines,
    record: Record,
    declared: Option<u64>,
    job: &Job,
) -> Result<Records> {
    let mut table = Records::default();
    if let (Some(declared), Some(bytes)) = (declared, job.most_bytes()) {
        // A field takes two bytes at least, which bounds what a false header can claim. A small
        // file is read all the same, so that the error can give both counts.
        let least_bytes = 2 * record.fields();
        let room = declared.min(bytes / least_bytes as u64 + 1);
        let fits = if bytes > SMALL_FILE {
            job.check_room("the entries", declared, least_bytes)
        } else {
            Ok(())
        };
        fits.and_then(|()| reserve(&mut table, record, room as usize))
            .map_err(|fault| lines.place(fault))?;
    }
    let most_blocks = job.most_bytes().map_or(usize::MAX, |bytes| bytes as usize / BLOCK_BYTES + 1);
    let (threads, mut blocks) = (job.threads().at_most(most_blocks), Vec::new());
    blocks.resize_with(MAX_BLOCKS.min(BLOCKS_PER_THREAD * threads.count()), Block::default);
    let mut ended = false;
    while !ended {
        let filled;
        (filled, ended) = parse_round(lines, record, &mut blocks, threads);
        let round = &mut blocks[..filled];
        let count = check_round(lines, record, round, table.count, declared, ended)?;
        let fields = record.selection.map_or(record.fields(), |selection| selection.width);
        limits::check_idle_text(lines.bytes, count * fields)
            .and_then(|()| append(&mut table, record, round, count, threads))
            .map_err(|fault| lines.place(fault))?;
        job.report()?;
    }
    if let Some(declared) = declared.filter(|&declared| declared > table.count as u64) {
        let found = table.count;
        let fault =
            invalid!("the header declares {declared} entries, but the file ends after {found}");
        return Err(lines.place(fault));
    }
    table.rows.truncate(table.count);
    table.columns.truncate(table.count);
    table.numbers.truncate(table.count * record.numbers());
    Ok(table)
}

/// Fills blocks in the file's order. Returns how many, and whether the input ended or failed.
fn parse_round(
    lines: &mut Lines,
    record: Record,
    blocks: &mut [Block],
    threads: Threads,
) -> (usize, bool) {
    let tasks = blocks.len();
    let shared = Mutex::new((lines, blocks.iter_mut(), false));
    threads.run(tasks, |_| {
        let mut guard = shared.lock().expect("reading does not panic");
        let (lines, unused, ended @ false) = &mut *guard else { return };
        let block = unused.next().expect("there is a block for each task");
        let failure = lines.take_block(&mut block.text).err();
        *ended = failure.is_some() || block.text.is_empty();
        drop(guard);
        if failure.is_some() {
            block.text.clear();
        }
        block.outcome = record.parse_block(&block.text, usize::MAX, &mut block.records);
        block.outcome.fault = failure.or(block.outcome.fault.take());
    });
    let (_, unused, ended) = shared.into_inner().expect("reading does not panic");
    (tasks - unused.len(), ended)
}

/// Reports the round's first fault, or counts its lines and adds its records to `count`.
fn check_round(
    lines: &mut Lines,
    record: Record,
    round: &mut [Block],
    mut count: usize,
    declared: Option<u64>,
    ended: bool,
) -> Result<usize> {
    let total = count + round.iter().map(|block| block.records.count).sum::<usize>();
    for Block { text, records, outcome } in round {
        if let Some(declared) = declared.filter(|&most| (count + records.count) as u64 > most) {
            let first_extra = record.parse_block(text, declared as usize + 1 - count, records);
            let about = if ended { "" } else { "at least " };
            let fault =
                invalid!("the header declares {declared} entries, but there are {about}{total}");
            return Err(fault.on_line(lines.number + first_extra.lines));
        }
        count += records.count;
        lines.number += outcome.lines;
        let Some(fault) = outcome.fault.take() else { continue };
        return Err(match declared {
            // Reading failed somewhere in this block, so its line is not known.
            _ if text.is_empty() => fault.within(&format!("after line {}", lines.number)),
            Some(declared) if outcome.unterminated && (count as u64) < declared => {
                lines.place(cut_off(fault, declared, count))
            }
            _ => lines.place(fault),
        });
    }
    Ok(count)
}

fn cut_off(fault: Fault, declared: u64, complete: usize) -> Fault {
    fault
        .within(&format!("the file ends after {complete} whole entries of the {declared} declared"))
}

/// Makes room for `count` records. The memory stays untouched until records arrive.
fn reserve(table: &mut Records, record: Record, count: usize) -> Result<()> {
    fn grow<T: Pod>(array: &mut Vec<T>, len: usize) -> Result<()> {
        let old = std::mem::replace(array, memory::zeroed(len)?);
        array[..old.len()].copy_from_slice(&old);
        Ok(())
    }
    let indices = if record.positions.is_some() { count } else { 0 };
    let bytes = 8.0 * (indices as f64 + count as f64 * record.numbers() as f64);
    memory::check_available(&format!("reading {count} entries"), bytes)?;
    grow(&mut table.rows, indices)?;
    grow(&mut table.columns, indices)?;
    grow(&mut table.numbers, count * record.numbers())
}

/// Copies a round to the end of the table, which then holds `count` records.
fn append(
    table: &mut Records,
    record: Record,
    round: &[Block],
    count: usize,
    threads: Threads,
) -> Result<()> {
    fn copy<T: Pod + Send + Sync>(
        array: &mut [T],
        start: usize,
        pieces: Vec<&Vec<T>>,
        threads: Threads,
    ) {
        let places = split(&mut array[start..], pieces.iter().map(|piece| piece.len()));
        threads.map(places.into_iter().zip(pieces), |(place, piece)| place.copy_from_slice(piece));
    }
    let has_positions = record.positions.is_some();
    if table.numbers.len() < count * record.numbers() || has_positions && table.rows.len() < count {
        reserve(table, record, count + table.count)?;
    }
    let start = std::mem::replace(&mut table.count, count);
    let parsed = || round.iter().map(|block| &block.records);
    if has_positions {
        copy(&mut table.rows, start, parsed().map(|part| &part.rows).collect(), threads);
        copy(&mut table.columns, start, parsed().map(|part| &part.columns).collect(), threads);
    }
    let numbers = parsed().map(|part| &part.numbers).collect();
    copy(&mut table.numbers, start * record.numbers(), numbers, threads);
    Ok(())
}
