//! The output flags that `judge` and `replay` share.

use super::Done;
use super::excel::Excel;

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq)]
pub enum Layout {
    /// The exercise's own lines
    #[default]
    Text,
    /// One object a line
    Json,
    /// One row a record, which `referee standings` reads
    Csv,
    /// A scorecard, with who won each round or hoop and why
    Table,
    /// The scorecard of one record as a picture
    Svg,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Style {
    /// How to write the results
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub format: Layout,
    /// Give the verdict without the rounds
    #[arg(long)]
    pub summary: bool,
    /// Put an ordinary space in the Slovak verdict, where the exercise has a no-break space
    #[arg(long)]
    pub plain_space: bool,
    #[command(flatten)]
    pub excel: Excel,
}

impl Style {
    pub fn check(self) -> Done {
        self.excel.check(self.format == Layout::Csv)
    }
}
