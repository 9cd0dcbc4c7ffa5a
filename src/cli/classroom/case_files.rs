//! Reads a folder of cases, or a package's `data`.

use std::fs;
use std::path::{Path, PathBuf};

use super::ClassFault;
use crate::cli::input::{Decoding, Input};
use crate::cli::messages::Failure;
use crate::exercise::Case;
use crate::text::printable;

const CASE_LIMIT: usize = 20_000;
const FILE_LIMIT: usize = 1 << 20;
const TOTAL_LIMIT: usize = 64 << 20;

fn text_of(path: PathBuf) -> Result<String, Failure> {
    let input = Input::File(path);
    let text = Decoding::default().text(&input.read_within(FILE_LIMIT)?).into_owned();
    if text.contains(char::REPLACEMENT_CHARACTER) {
        return Err(Failure::Input(ClassFault::NotText { file: input.name() }.into()));
    }
    // A program must not fail because of the editor that a case was saved in.
    let text = text.replace("\r\n", "\n");
    Ok(if text.ends_with('\n') { text } else { text + "\n" })
}

fn inputs_in(folder: &Path) -> Result<Vec<PathBuf>, Failure> {
    let entries =
        fs::read_dir(folder).map_err(|error| Input::File(folder.into()).cannot_read(&error))?;
    let is_input = |path: &PathBuf| {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        path.extension().is_some_and(|ending| ending == "in") && !is_hidden
    };
    let mut inputs = Vec::from_iter(
        entries.flatten().map(|entry| entry.path()).filter(is_input).take(CASE_LIMIT + 1),
    );
    inputs.sort();
    Ok(inputs)
}

pub fn read(folder: &Path) -> Result<Vec<Case>, Failure> {
    let mut inputs = inputs_in(folder)?;
    for inner in ["data/sample", "data/secret"].map(|inner| folder.join(inner)) {
        inputs.extend(if inner.is_dir() { inputs_in(&inner)? } else { Vec::new() });
    }
    if inputs.is_empty() {
        return Err(ClassFault::NoCases { folder: folder.display().to_string() }.into());
    }
    let (mut cases, mut bytes) = (Vec::new(), 0);
    for path in &inputs {
        if inputs.len() > CASE_LIMIT || bytes > TOTAL_LIMIT {
            return Err(Failure::Input(
                ClassFault::ManyCases { limit: CASE_LIMIT, mebibytes: TOTAL_LIMIT >> 20 }.into(),
            ));
        }
        let answer = path.with_extension("ans");
        if !answer.exists() {
            return Err(Failure::Input(
                ClassFault::NoAnswer { file: answer.display().to_string() }.into(),
            ));
        }
        let name = printable(&path.file_stem().unwrap_or_default().to_string_lossy()).into_owned();
        let case = Case { name, input: text_of(path.clone())?, answer: text_of(answer)? };
        bytes += case.input.len() + case.answer.len();
        cases.push(case);
    }
    Ok(cases)
}
