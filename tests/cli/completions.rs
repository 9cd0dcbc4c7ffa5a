//! The scripts that complete commands in a shell.

use crate::run::{assert_has, referee};

#[test]
fn every_shell_gets_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = referee("completions").arg(shell).prints();
        assert_has(&script, &["standings", "replay", "win-by-two", "per-lawn"]);
    }
}

#[test]
fn zsh_and_fish_get_games_beside_files() {
    assert_has(&referee("completions zsh").prints(), &[":{compadd prvok ", " croquet; _files}"]);
    let fish = referee("completions fish").prints();
    assert_has(&fish, &["in judge' -a 'prvok ", "in --game' -r -l game -a 'prvok ", " croquet'"]);
}

#[test]
fn an_unknown_shell_lists_the_known_ones() {
    assert_has(&referee("completions csh").fails(2), &["csh", "bash", "powershell"]);
}

/// What bash offers for the last word of `line`, in a folder that holds `my rules.toml`.
#[cfg(unix)]
fn offers(line: &str) -> Vec<String> {
    const PRESS_TAB: &str = r#"
        source ./script
        COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
        registered=$(complete -p referee) && registered=${registered#*-F }
        ${registered%% *} referee "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        for word in "${COMPREPLY[@]}"; do echo "$word"; done"#;
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("script"), referee("completions bash").prints()).unwrap();
    std::fs::write(folder.path().join("my rules.toml"), "").unwrap();
    let mut bash = std::process::Command::new("bash");
    bash.args(["-c", PRESS_TAB, "bash"]).args(line.split(' ')).current_dir(&folder);
    let output = bash.output().unwrap();
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "");
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_flags_and_their_values() {
    assert_eq!(offers("referee ju"), ["judge"]);
    assert_eq!(offers("referee judge --sum"), ["--summary"]);
    assert_eq!(offers("referee judge prvok --format j"), ["json"]);
    assert_eq!(offers("referee draw k"), ["knockout"]);
}

#[cfg(unix)]
#[test]
fn bash_completes_a_game_to_a_built_in_one_or_a_file() {
    assert_eq!(offers("referee judge cr"), ["croquet"]);
    assert_eq!(offers("referee standings --game pr"), ["prvok"]);
    assert_eq!(offers("referee solve my"), ["my rules.toml"]);
    assert_has(&offers("referee rules ").join("\n"), &["fire-water", "my rules.toml"]);
    let exercises = offers("referee cases ");
    assert!(exercises.contains(&"prvok".into()) && exercises.contains(&"rps".into()));
    // With nothing on offer, bash completes to files.
    assert_eq!(offers("referee judge prvok cr"), [""; 0]);
}
