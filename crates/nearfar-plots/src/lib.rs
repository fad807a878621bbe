//! What nearfar's SVG plots share. Plotters draws the axes; no font is needed until someone views
//! the file.

#![forbid(unsafe_code)]

mod axis;
mod curves;

use anyhow::Result;
pub use axis::WholeAxis;
pub use curves::{Curve, Panel, Scale, panels};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

/// Okabe and Ito's colours, which stay distinct for colour-blind readers.
pub const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
];
/// For titles and labels.
pub const INK: RGBColor = RGBColor(40, 40, 40);
/// For axes and details.
pub const MUTED: RGBColor = RGBColor(105, 105, 105);
/// For grid lines.
pub const GRID: RGBColor = RGBColor(228, 228, 228);

/// The pixels above the body of a figure.
pub const TITLES_HEIGHT: u32 = 76;
/// The pixels left of the titles, and right of the body.
pub const MARGIN: u32 = 28;

/// A part of the page.
pub type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// The two lines above a figure.
pub struct Titles {
    /// It may be a user's text.
    pub main: String,
    /// The smaller line.
    pub detail: String,
}

/// Draws the titles, and has `body` draw below them.
///
/// `body` returns SVG elements to lay on top. They are for what plotters would round to whole
/// pixels, or spend an element on for each cell.
pub fn figure(
    (width, height): (u32, u32),
    titles: &Titles,
    body: impl FnOnce(&Area) -> Result<String>,
) -> Result<String> {
    let mut svg = String::new();
    let overlay = {
        let page = SVGBackend::with_string(&mut svg, (width, height)).into_drawing_area();
        page.fill(&WHITE)?;
        let main = printable(&titles.main, width as usize / 12);
        page.draw_text(&main, &text(25, &INK, HPos::Left), (MARGIN as i32, 28))?;
        page.draw_text(&titles.detail, &text(17, &MUTED, HPos::Left), (MARGIN as i32, 54))?;
        let overlay = body(&page.margin(TITLES_HEIGHT, 12, 12, MARGIN))?;
        page.present()?;
        overlay
    };
    let end = svg.rfind("</svg>").expect("the page is finished");
    svg.insert_str(end, &overlay);
    Ok(svg)
}

/// A style for text that is centred on its height.
pub fn text(size: u32, colour: &'static RGBColor, anchor: HPos) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(colour).pos(Pos::new(anchor, VPos::Center))
}

/// The style of ticks and keys.
pub fn label() -> TextStyle<'static> {
    text(16, &INK, HPos::Left)
}

/// A user's text, cut to its last `limit` characters. Plotters escapes markup, but XML has no way
/// to hold control characters.
fn printable(text: &str, limit: usize) -> String {
    let excess = text.chars().count().saturating_sub(limit);
    let is_allowed = |c: char| !c.is_control() && !matches!(c, '\u{fffe}' | '\u{ffff}');
    let kept = text.chars().skip(excess).map(|c| if is_allowed(c) { c } else { '\u{fffd}' });
    (excess > 0).then_some('…').into_iter().chain(kept).collect()
}

/// A colour as SVG writes it.
pub fn hex(RGBColor(red, green, blue): RGBColor) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
