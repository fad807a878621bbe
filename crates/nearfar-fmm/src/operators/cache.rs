//! The operators that this process has made lately. Nothing goes to disk.

use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Recipe;

/// The entries beyond this many bytes are dropped, those unused for longest first.
const CAPACITY: usize = 256 << 20;

struct Entry {
    recipe: Recipe,
    half_width: f64,
    value: Arc<dyn Any + Send + Sync>,
    bytes: usize,
}

fn entries() -> MutexGuard<'static, Vec<Entry>> {
    static ENTRIES: Mutex<Vec<Entry>> = Mutex::new(Vec::new());
    ENTRIES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The `T` for boxes of this size. `make` returns a new one and its bytes, and runs unlocked.
pub fn cached<T: Any + Send + Sync>(
    recipe: &Recipe,
    half_width: f64,
    make: impl FnOnce() -> (T, usize),
) -> Arc<T> {
    let is_wanted = |entry: &Entry| {
        let known = &entry.recipe;
        (entry.half_width, known.accuracy, known.isa) == (half_width, recipe.accuracy, recipe.isa)
            && entry.value.is::<T>()
            && known.kernel == recipe.kernel
    };
    let found = entries().extract_if(.., |entry| is_wanted(entry)).next();
    let entry = found.unwrap_or_else(|| {
        let (value, bytes) = make();
        Entry { recipe: recipe.clone(), half_width, value: Arc::new(value), bytes }
    });
    let value = Arc::clone(&entry.value).downcast().expect("the entry was chosen by its type");
    let (mut entries, mut total) = (entries(), 0);
    entries.insert(0, entry);
    entries.retain(|entry| {
        let is_kept = total < CAPACITY;
        total += entry.bytes;
        is_kept
    });
    value
}
