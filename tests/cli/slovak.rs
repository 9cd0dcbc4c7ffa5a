//! `--lang sk` gives faults in Slovak.

use crate::run::{assert_has, referee};

#[test]
fn records_rules_files_sheets_logs_and_flags() {
    let rules = "name = 'a'\n[[moves]]\nname = 'b'\nbeets = []";
    for (command, input, status, words) in [
        ("judge prvok", "PV0K", 1, "chyba: <stdin>:1:3: „0“ nie je písmeno hry P(R)VOK"),
        ("judge croquet", "A\nB\nHH", 1, "rada: hra má štyri riadky"),
        ("judge prvok --strict", "pv\n", 1, "formát úlohy nepovoľuje malé písmená"),
        ("rules a.toml", "", 1, "nemalo to byť „beats“?"),
        ("standings", "domáci,hostia,skóre\nAda,Bea,x", 1, "riadok 2, stĺpec C: „x“ nie je skóre"),
        ("draw block", "Ada", 1, "na rozlosovanie treba aspoň 2 hráčov"),
        ("replay", "{}", 1, "toto nie je denník hry"),
        ("judge prvok --win-by-two", "", 2, "platí len pre kroket"),
        ("kroket", "", 2, "spustite: referee judge croquet"),
    ] {
        let run = referee(&format!("{command} --lang sk")).file("a.toml", rules);
        assert_has(&run.stdin(input).fails(status), &[words]);
    }
}
