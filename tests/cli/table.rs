//! The scorecard for a terminal.

use unicode_width::UnicodeWidthStr;

use crate::run::{assert_fits, assert_has, referee};

/// The lines between the header's rule and the verdict.
fn rows(card: &str) -> Vec<&str> {
    let from_rule = card.lines().skip_while(|line| !line.starts_with('─'));
    from_rule.skip(1).take_while(|line| !line.is_empty()).collect()
}

fn cells(card: &str) -> Vec<Vec<&str>> {
    let split =
        |row| str::split(row, "  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
    rows(card).into_iter().map(split).collect()
}

#[test]
fn each_round_has_its_throws_winner_reason_and_running_score() {
    let card = referee("judge prvok --format table --names Ada,Bea OPVVKV").prints();
    assert_eq!(
        cells(&card),
        [
            ["1", "Oheň", "Pôda", "Ada", "Oheň vysuší Pôdu", "1 : 0"],
            ["2", "Voda", "Voda", "remíza", "Na oboch stranách Voda", "1 : 0"],
            ["3", "Kov", "Voda", "Bea", "Voda skoroduje Kov", "1 : 1"],
        ]
    );
}

#[test]
fn each_hoop_has_its_winner_stroke_and_running_score() {
    let card = referee("judge croquet --format table").stdin("Ada\nBea\n6\nSHDOSS\n").prints();
    assert_eq!(
        cells(&card),
        [
            ["1", "Bea", "Stroke 2: red scores", "0 : 1"],
            ["2", "Ada", "Stroke 3: black scores two", "1 : 1"],
            ["3", "Ada", "Stroke 3: black scores two", "2 : 1"],
            ["4", "Ada", "Stroke 4: yellow puts the other side through", "3 : 1"],
        ]
    );
    assert_has(&card, &["Ada is winning.", "hoop 5", "black to play"]);
}

#[test]
fn a_finished_game_ends_at_its_deciding_hoop() {
    let card =
        referee("judge croquet --format table").stdin("Ada\nBea\n8\nDDDDDDDH\n").exits(0).stdout;
    let cells = cells(&card);
    assert_eq!((cells.len(), cells[12][0], cells[12][3]), (13, "3", "7 : 6"));
    assert!(card.ends_with("Ada has won.\n"), "{card}");
}

#[test]
fn it_fits_80_columns_and_stays_aligned_in_any_script() {
    let rules = format!(
        "name = '{0}'
        moves = [
            {{ name = '{0}', letter = '石', beats = ['z\u{30c}aba'] }},
            {{ name = 'z\u{30c}aba', letter = 'Ž' }},
        ]",
        "石".repeat(100)
    );
    let long = ["龙".repeat(1000), "Veľmi dlhé meno ".repeat(50)];
    for names in [["龙之队", "Z\u{30c}ofia"], ["👩‍👩‍👧", "Ada"], [&long[0], &long[1]]]
    {
        for game in ["prvok PVVPKK --lang en", "prvok PVVPKK", "wide.toml 石ŽŽ石石石", "croquet"]
        {
            let run = referee(&format!("judge {game} --format table")).file("wide.toml", &rules);
            let card = match game {
                "croquet" => run.stdin(names.join("\n") + "\n3\nHHO\n").prints(),
                _ => run.arg("--names").arg(&names.join(",")).exits(0).stdout,
            };
            assert_fits(&card);
            // The score is the last column, so any slip before it moves the end of its line.
            let scored = rows(&card).into_iter().filter(|row| row.contains(" : "));
            let ends = Vec::from_iter(scored.map(|row| row.width()));
            assert_eq!(ends, [ends[0]; 3], "{card}");
        }
    }
}

#[test]
fn a_summary_has_the_verdict_and_no_rounds() {
    let card = referee("judge rps --format table --summary --names Ada,Bea RSRS").prints();
    assert_has(&card, &["2 : 0", "Ada has won."]);
    assert!(rows(&card).is_empty(), "{card}");
}

#[test]
fn a_record_past_the_limit_is_refused_and_leaves_nothing_in_the_next_card() {
    let run = referee("judge rps --format table").stdin("RS".repeat(10_001) + "\nSR\n");
    let output = run.exits(1);
    assert_has(&output.stderr, &[":1:20001", "10000 rounds"]);
    assert_eq!(output.stdout, referee("judge rps --format table SR").prints());
}

#[test]
fn a_card_without_names_says_where_its_record_is() {
    let cards =
        referee("judge prvok a.txt --format table").file("a.txt", "PVPV\n\nOKOK\n").prints();
    assert!(cards.starts_with("a.txt:1\nP(R)VOK") && cards.contains("\n\na.txt:3\nP(R)VOK"));
}
