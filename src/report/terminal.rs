//! Text laid out for 80 columns, measured as a terminal shows it.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, Table,
    TableStyle,
};
use textwrap::{Options, WordSplitter};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

pub const WIDTH: u16 = 80;

const RULED: TableStyle = TableStyle::new()
    .header_lines(ContentLineStyle::none())
    .header_separator(LineStyle::none().fill('─'))
    .content_lines(ContentLineStyle::none());

/// Rows under a ruled header. The columns in `numeric` are set right and never wrapped.
pub fn table(
    header: Vec<String>,
    rows: impl IntoIterator<Item = Vec<String>>,
    numeric: &[usize],
) -> String {
    let mut table = Table::new();
    table.load_style(RULED).set_header(header).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((if column.index == 0 { 0 } else { 2 }, 0));
        if numeric.contains(&column.index) {
            column
                .set_constraint(ColumnConstraint::ContentWidth)
                .set_cell_alignment(CellAlignment::Right);
        }
    }
    table.set_content_arrangement(ContentArrangement::Dynamic).set_width(WIDTH).trim_fmt() + "\n"
}

/// A hyphen is no place to break a score or a flag.
fn at_spaces() -> Options<'static> {
    Options::new(WIDTH.into()).word_splitter(WordSplitter::NoHyphenation)
}

/// `text` wrapped at its spaces, with a line end.
pub fn paragraph(text: &str) -> String {
    textwrap::fill(text, at_spaces()) + "\n"
}

/// A [`paragraph`] in a list.
pub fn bullet(text: &str) -> String {
    textwrap::fill(text, at_spaces().initial_indent("• ").subsequent_indent("  ")) + "\n"
}

/// `text`, or as much of it as fits in `room` with an ellipsis. `size` measures one grapheme.
pub fn shorten_by(text: &str, room: f32, size: impl Fn(&str) -> f32) -> String {
    if text.graphemes(true).map(&size).sum::<f32>() <= room {
        return text.to_owned();
    }
    let mut left = room - size("…");
    let fits = |grapheme: &&str| {
        left -= size(grapheme);
        left >= 0.0
    };
    text.graphemes(true).take_while(fits).collect::<String>().trim_end().to_owned() + "…"
}

pub fn shorten(text: &str, columns: u16) -> String {
    shorten_by(text, columns.into(), |grapheme| grapheme.width() as f32)
}
