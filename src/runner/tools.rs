//! Where a language's tools are, and so what a confined program may read.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use super::RunnerFault;
use super::recipe::{Recipe, Words};

const SYSTEM: [&str; 16] = [
    "/bin",
    "/etc",
    "/gnu/store",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/sbin",
    "/usr",
    "/dev/random",
    "/dev/urandom",
    "/dev/zero",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/proc/stat",
    "/sys/devices/system/cpu",
];

pub struct Tools {
    by_name: HashMap<String, PathBuf>,
    pub readable: Vec<PathBuf>,
}

/// The parts of `root` that hold none of the `secrets`. A class's folder may be under `/usr`.
fn apart_from(root: &Path, secrets: &[PathBuf]) -> Vec<PathBuf> {
    if secrets.iter().any(|secret| secret == root) {
        return Vec::new();
    }
    if !secrets.iter().any(|secret| secret.starts_with(root)) {
        return vec![root.to_owned()];
    }
    let entries = fs::read_dir(root).into_iter().flatten().flatten();
    let own = entries.filter(|entry| entry.file_type().is_ok_and(|kind| !kind.is_symlink()));
    own.flat_map(|entry| apart_from(&entry.path(), secrets)).collect()
}

/// A tool, and the folders that it was installed with, if it is in a `bin`.
fn installation(tool: &Path) -> Vec<PathBuf> {
    let bin = tool.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"));
    let home = bin.and_then(Path::parent).into_iter();
    let folders = home.flat_map(|home| ["", "bin", "lib"].map(|inner| home.join(inner)));
    folders.chain([tool.to_owned()]).collect()
}

/// What a recipe's `homes` prints. This is the teacher's own tool, and no pupil's code.
fn homes_of(words: &Words) -> Vec<PathBuf> {
    let mut command = Command::new(&words.0[0]);
    let output = command.args(&words.0[1..]).stdin(Stdio::null()).output();
    let printed = output.map(|output| output.stdout).unwrap_or_default();
    let lines = Vec::from_iter(String::from_utf8_lossy(&printed).lines().map(PathBuf::from));
    lines.into_iter().filter(|home| home.is_absolute()).collect()
}

impl Tools {
    /// `secrets` are real paths, which nothing readable may hold.
    pub fn find(recipe: &Recipe, secrets: &[PathBuf]) -> Result<Tools, RunnerFault> {
        let homes = recipe.homes.as_ref().map(homes_of).unwrap_or_default();
        let (mut by_name, mut own) = (HashMap::new(), [&homes[..], &recipe.reads].concat());
        for name in recipe.build.iter().chain([&recipe.run]).filter_map(Words::tool) {
            let at_home = homes.iter().map(|home| home.join("bin").join(name));
            let tool = at_home.chain(which::which(name)).find(|path| path.is_file());
            let tool = tool.and_then(|path| std::path::absolute(path).ok());
            let tool = tool.ok_or_else(|| RunnerFault::NoTool { tool: name.to_owned() })?;
            own.extend(installation(&tool));
            own.extend(tool.canonicalize().iter().flat_map(|real| installation(real)));
            by_name.insert(name.to_owned(), tool);
        }
        let system = SYSTEM.iter().flat_map(fs::canonicalize);
        let mut readable = Vec::from_iter(system.flat_map(|root| apart_from(&root, secrets)));
        for path in own.iter().flat_map(fs::canonicalize) {
            let holds_secret = secrets.iter().any(|secret| secret.starts_with(&path));
            if !holds_secret && !readable.iter().any(|known| path.starts_with(known)) {
                readable.push(path);
            }
        }
        Ok(Tools { by_name, readable })
    }

    /// The tool's path, or else the word itself.
    pub fn path_of(&self, word: OsString) -> OsString {
        word.to_str().and_then(|name| self.by_name.get(name)).map_or(word, OsString::from)
    }

    /// The teacher's `PATH`, with the tools' own folders first, and none that cannot be read.
    pub fn search_path(&self, is_confined: bool) -> OsString {
        let may_read = |folder: &PathBuf| {
            let real = folder.canonicalize().unwrap_or_default();
            !is_confined || self.readable.iter().any(|known| real.starts_with(known))
        };
        let own = self.by_name.values().filter_map(|tool| Some(tool.parent()?.to_owned()));
        let usual = env::var_os("PATH").unwrap_or_default();
        env::join_paths(own.chain(env::split_paths(&usual).filter(may_read))).unwrap_or(usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_class_under_a_system_folder_is_cut_out_of_it() {
        let root = tempfile::tempdir().unwrap();
        let path = |inner| root.path().join(inner);
        for inner in ["lib", "src/class/ada", "src/kernel"] {
            fs::create_dir_all(path(inner)).unwrap();
        }
        let mut parts = apart_from(root.path(), &[path("src/class")]);
        parts.sort();
        assert_eq!(parts, [path("lib"), path("src/kernel")]);
    }
}
