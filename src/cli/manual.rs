//! `referee manual`
//!
//! Clap would write a page for each command. This joins them, so that there is one file to install.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::Done;
use super::out_file::OutFlag;
use super::output::print;

const EXAMPLES: &str = "\
Examples:
  referee manual | man -l -   Read it, on Linux
  referee manual > ~/.local/share/man/man1/referee.1";

/// Print the manual page, for `man`
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    pub out: OutFlag,
}

pub fn run(program: Command) -> Done {
    // `--help` is described once, and not again under each command.
    let mut program = program
        .disable_help_subcommand(true)
        .mut_subcommands(|command| command.disable_help_flag(true));
    program.build();

    let mut page = title(&program) + &part(&program, Man::render_name_section);
    page += &synopsis(&program);
    page += &part(&program, Man::render_options_section);
    page += &after_help(&program, "SH");
    for command in commands(&program) {
        page += &section(command);
    }
    print(page)
}

/// Each command, and after it any that it has of its own.
fn commands(program: &Command) -> impl Iterator<Item = &Command> {
    program
        .get_subcommands()
        .flat_map(|command| [command].into_iter().chain(command.get_subcommands()))
}

fn title(program: &Command) -> String {
    let source = format!("referee {}", program.get_version().unwrap_or_default());
    let mut roff = Roff::new();
    // The date is empty, so that every build gives the same page.
    roff.control("TH", ["REFEREE", "1", "\"\"", &source]);
    // Hyphenation would break flags and paths.
    roff.control("nh", []).control("ad", ["l"]).render()
}

fn synopsis(program: &Command) -> String {
    let mut roff = Roff::new();
    roff.control("SH", ["SYNOPSIS"]).control("nf", []);
    for command in commands(program) {
        roff.text([roman(usage(command))]);
    }
    body(&roff.control("fi", []).render())
}

fn usage(command: &Command) -> String {
    command.clone().render_usage().to_string().trim_start_matches("Usage: ").to_owned()
}

fn section(command: &Command) -> String {
    let about = command.get_long_about().or(command.get_about()).unwrap_or_default();
    let mut opening = Roff::new();
    opening.control("SH", [&*command.get_bin_name().unwrap_or_default().to_uppercase()]);
    opening.text([bold(usage(command))]).control("PP", []).text([roman(about.to_string())]);
    let options = part(command, Man::render_options_section);
    let options = format!("\n{options}").replace("\n.SH ", "\n.SS ");
    body(&opening.render()) + options.trim_start() + &after_help(command, "SS")
}

/// What `--help` ends with, which clap would run together as one paragraph.
fn after_help(command: &Command, heading: &str) -> String {
    let mut roff = Roff::new();
    let text = command.get_after_help().unwrap_or_default().to_string();
    for paragraph in text.split_terminator("\n\n") {
        if let Some(lines) = paragraph.strip_prefix("Examples:\n") {
            roff.control(heading, ["EXAMPLES"]);
            for (line, comment) in examples(lines) {
                roff.control("TP", []).text([bold(line.trim_end())]);
                if !comment.is_empty() {
                    roff.text([roman(comment)]);
                }
            }
        } else if let Some(statuses) = paragraph.strip_prefix("Exit status: ") {
            roff.control(heading, ["EXIT STATUS"]).text([roman(statuses)]);
        } else {
            roff.control("PP", []).text([roman(paragraph)]);
        }
    }
    body(&roff.render())
}

/// Each command line with its comment, if it has one. Comments start in one column, with a capital.
fn examples(lines: &str) -> Vec<(&str, &str)> {
    let lines = lines.lines().map(str::trim);
    let column = lines.clone().find_map(|line| line.rfind("  ")).map_or(0, |gap| gap + 2);
    let is_commented = |(command, comment): &(&str, &str)| {
        command.ends_with(' ') && comment.starts_with(char::is_uppercase)
    };
    lines
        .map(|line| line.split_at_checked(column).filter(is_commented).unwrap_or((line, "")))
        .collect()
}

fn part(command: &Command, render: fn(&Man, &mut dyn Write) -> io::Result<()>) -> String {
    let mut roff = Vec::new();
    render(&Man::new(command.clone()), &mut roff).expect("writing to memory cannot fail");
    body(&String::from_utf8_lossy(&roff))
}

/// Whatever is rendered starts with the same definitions, which the page needs only once.
fn body(rendered: &str) -> String {
    rendered.strip_prefix(&Roff::new().render()).unwrap_or(rendered).to_owned()
}
