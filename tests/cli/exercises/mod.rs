//! `referee cases`: the files, and the mistakes that its edge cases catch.

mod pupils;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::run::{Referee, assert_has, referee};
use pupils::{CroquetMistake, PrvokMistake};

type Files = BTreeMap<String, String>;

fn cases(arguments: &str, out: &Path) -> Referee {
    referee(&format!("cases {arguments} --out")).arg(out.to_str().unwrap())
}

fn files_in(folder: &Path) -> Files {
    let read = |path: &Path| {
        (path.file_name().unwrap().to_str().unwrap().to_owned(), fs::read_to_string(path).unwrap())
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn written(arguments: &str) -> Files {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("new/set");
    cases(arguments, &out).exits(0);
    files_in(&out)
}

/// The names of the cases that `solution` gets wrong.
fn failed(files: &Files, solution: impl Fn(&str) -> String) -> Vec<&str> {
    let names = files.keys().filter_map(|file| file.strip_suffix(".in"));
    let is_wrong =
        |name: &&str| solution(&files[&format!("{name}.in")]) != files[&format!("{name}.ans")];
    names.filter(is_wrong).collect()
}

#[test]
fn a_right_solution_passes_every_case() {
    let [prvok, croquet] =
        ["prvok", "croquet"].map(|game| written(&format!("{game} --count 200 --seed 1")));
    assert_eq!(failed(&prvok, |input| pupils::prvok(input, None)), [""; 0]);
    assert_eq!(failed(&croquet, |input| pupils::croquet(input, None)), [""; 0]);
    assert_eq!(prvok.keys().filter(|name| name.starts_with("random-")).count(), 400);
    for ending in ["has won.\n", "is winning.\n", "All square.\n"] {
        let random = croquet.iter().filter(|(name, _)| name.starts_with("random-"));
        assert!(random.filter(|(_, text)| text.ends_with(ending)).count() >= 10, "{ending}");
    }
}

#[test]
fn the_edge_cases_alone_catch_each_croquet_mistake() {
    let files = written("croquet --count 0");
    for (mistake, case) in CroquetMistake::ALL {
        let failed = failed(&files, |input| pupils::croquet(input, Some(mistake)));
        assert!(failed.iter().any(|name| name.contains(case)), "{mistake:?} fails {failed:?}");
    }
}

#[test]
fn the_edge_cases_alone_catch_each_prvok_mistake() {
    let files = written("prvok --count 0");
    for mistake in PrvokMistake::all() {
        let failed = failed(&files, |input| pupils::prvok(input, Some(mistake)));
        assert!(!failed.is_empty(), "{mistake:?}");
    }
}

#[test]
fn every_input_is_strict_and_every_answer_is_what_judge_prints() {
    for (game, flag, judge_flag) in
        [("prvok", "", "--plain-space"), ("prvok", "--exact", ""), ("croquet", "--exact", "")]
    {
        let files = written(&format!("{game} --count 20 --seed 2 {flag}"));
        let mut judge = referee(&format!("judge {game} --strict {judge_flag}"));
        let mut answers = String::new();
        for name in files.keys().filter_map(|file| file.strip_suffix(".in")) {
            let input = format!("{name}.in");
            judge = judge.file(&input, &files[&input]).arg(&input);
            answers += &files[&format!("{name}.ans")];
        }
        assert_eq!(judge.exits(0).stdout, answers);
        assert_eq!(answers.contains('\u{a0}'), (game, flag) == ("prvok", "--exact"));
    }
}

#[test]
fn the_longest_croquet_input_is_at_both_limits() {
    let files = written("croquet --count 0");
    let input = files.iter().find(|(name, _)| name.ends_with("longest-input.in")).unwrap().1;
    assert_eq!(Vec::from_iter(input.lines().map(str::len)), [30, 30, 3, 255]);
}

/// If this fails after an update of `rand`, teachers' seeds have changed their meaning.
#[test]
fn a_seed_always_gives_these_files() {
    let [prvok, croquet] = ["prvok", "croquet"].map(|game| written(&format!("{game} --seed 7")));
    assert_eq!(prvok["random-00001.in"], "PPPPVOPOPOKVPPVKVVVKVPOVOOKVVVPO\n");
    assert_eq!(croquet["random-00001.ans"], "Long Grass XI 4 Mallets 4. All square.\n");
    assert_ne!(prvok, written("prvok --seed 8"));
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    let folder = tempfile::tempdir().unwrap();
    let own = Files::from(
        [("random-00003.ans", "mine"), ("extra.in", "VP\n")]
            .map(|(name, text)| (name.to_owned(), text.to_owned())),
    );
    own.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    let refusal = cases("prvok --seed 1", folder.path()).fails(2);
    assert_has(&refusal, &["random-00003.ans already exists", "--force"]);
    assert_eq!(files_in(folder.path()), own);

    let forced = cases("prvok --seed 1 --force", folder.path()).exits(0);
    assert_has(&forced.stderr, &["not of this set: 1"]);
    let mut files = files_in(folder.path());
    assert_eq!(files.remove("extra.in").as_deref(), Some("VP\n"));
    assert_eq!(files, written("prvok --seed 1"));
}

#[test]
fn a_refusal_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("file"), "").unwrap();
    fs::create_dir_all(path("set/random-00010.ans")).unwrap();
    assert_has(&cases("prvok", &path("file/set")).fails(2), &["nothing was written", "file"]);
    assert_has(&cases("prvok --force", &path("set")).fails(2), &["is a folder"]);
    assert_has(&cases("prvok --count 10001", &path("many")).fails(2), &["10000"]);
    assert_has(&cases("chess", &path("other")).fails(2), &["is no game"]);
    assert_eq!([".", "set"].map(|name| fs::read_dir(path(name)).unwrap().count()), [2, 1]);
}
