//! Finds a class's programs among the files and folders that a teacher gives, and names them.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::{Recipes, RunnerFault};
use crate::text::{fold, printable, unaccented};

pub const PROGRAM_LIMIT: usize = 1000;
/// These keep a slip, such as giving the home folder, from searching a whole disk.
const ENTRY_LIMIT: usize = 50_000;
const SIZE_LIMIT: u64 = 256 << 20;

pub struct Program {
    /// Safe to show.
    pub name: String,
    pub path: PathBuf,
    pub(super) recipe: usize,
}

pub struct Class<'r> {
    recipes: &'r Recipes,
    entries: usize,
    pub programs: Vec<Program>,
    /// The names of the files that are no programs.
    pub passed_over: Vec<String>,
}

/// Moodle puts `Ada Nová_12345_assignsubmission_file_` before a pupil's file, or names their folder so.
fn moodle_pupil(part: &str) -> Option<(&str, &str)> {
    let (before, after) = part.split_once("_assignsubmission_file")?;
    Some((before.rsplit_once('_').map_or(before, |(name, _)| name), after.trim_start_matches('_')))
}

/// `inner` is the part of the path below the folder that was given.
fn name_of(path: &Path, inner: &Path) -> String {
    let file = path.file_name().unwrap_or_default().to_string_lossy();
    let pupil = path.iter().find_map(|part| Some(moodle_pupil(part.to_str()?)?.0));
    let name = match pupil {
        Some(pupil) => format!("{pupil}/{}", moodle_pupil(&file).map_or(&*file, |(_, own)| own)),
        None => Vec::from_iter(inner.iter().map(|part| part.to_string_lossy())).join("/"),
    };
    printable(&name).into_owned()
}

fn is_clutter(name: &str) -> bool {
    name.starts_with('.') || ["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&name)
}

/// Numbers the second and later of any names that are the same.
pub fn number_repeats<'n>(names: impl Iterator<Item = &'n mut String>) {
    let mut seen: HashMap<String, usize> = HashMap::new();
    for name in names {
        let count = seen.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            *name += &format!(" ({count})");
        }
    }
}

impl<'r> Class<'r> {
    pub fn find(given: &[PathBuf], recipes: &'r Recipes) -> Result<Class<'r>, RunnerFault> {
        let mut class =
            Class { recipes, entries: 0, programs: Vec::new(), passed_over: Vec::new() };
        for path in given {
            let found = fs::metadata(path).map_err(|error| cannot_read(path, &error))?;
            let inner = if found.is_dir() { None } else { path.file_name() };
            class.add(path, Path::new(inner.unwrap_or_default()), &found)?;
        }
        let names = Vec::from_iter(class.programs.iter().map(|program| program.name.clone()));
        for program in &mut class.programs {
            if names.iter().filter(|name| **name == program.name).count() > 1 {
                program.name = printable(&program.path.to_string_lossy()).into_owned();
            }
        }
        number_repeats(class.programs.iter_mut().map(|program| &mut program.name));
        Ok(class)
    }

    fn add(&mut self, path: &Path, inner: &Path, found: &fs::Metadata) -> Result<(), RunnerFault> {
        self.entries += 1;
        if self.entries > ENTRY_LIMIT {
            return Err(RunnerFault::ManyFiles { limit: ENTRY_LIMIT });
        }
        if found.is_dir() {
            return self.add_folder(path, inner);
        }
        // A link inside a folder is not followed, since it could lead to a classmate's file.
        let is_plain = found.is_file() && found.len() <= SIZE_LIMIT;
        let name = name_of(path, inner);
        match is_plain.then(|| self.recipes.for_file(path)).flatten() {
            None => self.passed_over.push(name),
            Some(_) if self.programs.len() == PROGRAM_LIMIT => {
                return Err(RunnerFault::ManyPrograms { limit: PROGRAM_LIMIT });
            }
            Some(recipe) => {
                fs::File::open(path).map_err(|error| cannot_read(path, &error))?;
                self.programs.push(Program { name, path: path.to_owned(), recipe });
            }
        }
        Ok(())
    }

    fn add_folder(&mut self, folder: &Path, inner: &Path) -> Result<(), RunnerFault> {
        let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut entries = entries.map_err(|error| cannot_read(folder, &error))?;
        entries.retain(|entry| !is_clutter(&entry.file_name().to_string_lossy()));
        entries.sort_by_cached_key(|entry| {
            (unaccented(&fold(&entry.file_name().to_string_lossy())), entry.file_name())
        });
        for entry in entries {
            let found = entry.metadata().map_err(|error| cannot_read(&entry.path(), &error))?;
            self.add(&entry.path(), &inner.join(entry.file_name()), &found)?;
        }
        Ok(())
    }
}

fn cannot_read(path: &Path, error: &io::Error) -> RunnerFault {
    RunnerFault::CannotRead { file: path.display().to_string(), reason: error.to_string() }
}
