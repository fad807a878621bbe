//! The command's own SVG plots, on the page of `nearfar-plots`.

mod history;
mod pattern;
mod trials;

pub use history::history;
pub use nearfar_plots::Titles;
use nearfar_plots::{COLOURS, GRID, INK, MARGIN, MUTED, TITLES_HEIGHT, figure, hex, label, text};
pub use pattern::pattern;
pub use trials::{Speed, trials};

fn whole_label(value: &f64) -> String {
    crate::units::count(*value as usize)
}
