//! The flag for CSV that is meant for Excel.

use super::Done;
use super::fault::CommandFault;
use super::messages::Failure;
use super::out_file;
use crate::report::csv::Rows;

#[derive(clap::ValueEnum, Clone, Copy)]
enum Separator {
    Comma,
    Semicolon,
}

#[derive(clap::Args, Clone, Copy, Default)]
pub struct Excel {
    /// Write CSV that Excel opens with its accents; in Slovakia and much of Europe it wants semicolons
    #[arg(long, value_enum, value_name = "SEPARATOR", ignore_case = true)]
    excel: Option<Separator>,
}

impl Excel {
    pub fn check(self, is_csv: bool) -> Done {
        if self.excel.is_some() && !is_csv {
            return Err(Failure::usage(CommandFault::OnlyFormat {
                flag: "--excel".into(),
                format: "csv".into(),
            }));
        }
        Ok(())
    }

    pub fn rows(self) -> Rows {
        match self.excel {
            // A file is most likely opened in a spreadsheet, and a pipe by a program.
            None if out_file::is_open() => Rows::for_excel(b','),
            None => Rows::new(b','),
            Some(Separator::Comma) => Rows::for_excel(b','),
            Some(Separator::Semicolon) => Rows::for_excel(b';'),
        }
    }
}
