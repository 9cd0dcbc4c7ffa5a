//! The scorecard as a picture.

use roxmltree::{Document, Node};

use crate::run::{assert_has, referee};

pub const MARKUP: &str = r#"<script>&"'"#;

/// The words in a picture, which must be well-formed and need nothing from outside.
#[track_caller]
pub fn words(svg: &str) -> String {
    let picture = Document::parse(svg).unwrap();
    assert!(picture.root_element().has_tag_name(("http://www.w3.org/2000/svg", "svg")));
    for node in picture.descendants() {
        assert!(!["script", "image", "foreignObject"].contains(&node.tag_name().name()));
        for attribute in node.attributes() {
            let (name, value) = (attribute.name(), attribute.value());
            assert!(name != "href" || value.starts_with('#'), "{value}");
            assert!(!value.contains("NaN") && !value.contains("inf"), "{name}={value}");
        }
    }
    let texts = picture.descendants().filter(Node::is_text).filter_map(|node| node.text());
    Vec::from_iter(texts).join("\n")
}

#[test]
fn a_match_of_any_length_is_one_picture_with_its_verdict() {
    for (record, verdict) in [
        ("PP".to_owned(), "ended in a draw"),
        ("VPKOVPKVVOVKOVPKOKOKPVOVPKOVKPOK".to_owned(), "Bea has won"),
        ("PVOKKO".repeat(100), "Ada has won"),
    ] {
        let svg =
            referee("judge prvok --format svg --lang en --names Ada,Bea").arg(&record).prints();
        assert_has(&words(&svg), &["Ada", "Bea", verdict]);
    }
}

#[test]
fn a_game_of_croquet_is_one_picture_with_its_verdict() {
    for (game, verdict) in [
        ("0\n".to_owned(), "All square"),
        ("7\nDSDSDSD".to_owned(), "Žilina has won"),
        (format!("19\n{}2", "12".repeat(9)), "龙之队 has won"),
    ] {
        let run = referee("judge croquet --format svg --win-by-two");
        assert_has(&words(&run.stdin(format!("Žilina\n龙之队\n{game}")).prints()), &[verdict]);
    }
}

#[test]
fn markup_in_a_record_stays_text() {
    let svg =
        referee("judge croquet --format svg").stdin(format!("{MARKUP}\n]]>\n1\nH\n")).prints();
    assert_has(&words(&svg), &[MARKUP, "]]>"]);
}

#[test]
fn markup_in_a_rules_file_or_a_flag_stays_text() {
    let rules = r#"name = '<script>game'
        moves = [
            { name = '<b>', letter = '<', beats = ['&amp;'], verbs = { '&amp;' = '<script>' } },
            { name = '&amp;', letter = '"', beats = [] },
        ]"#;
    let run = referee("judge odd.toml --format svg --names").arg(&format!("{MARKUP},B"));
    let svg = run.file("odd.toml", rules).stdin("<\"").prints();
    assert_has(&words(&svg), &[MARKUP, "<script>game", "<b>", "&amp;"]);
}

#[test]
fn a_bad_record_draws_nothing() {
    assert_has(&referee("judge prvok --format svg PVOX").fails(1), &[":1:4"]);
}

#[test]
fn a_second_record_is_refused_and_nothing_is_drawn() {
    let message = referee("judge prvok --format svg").stdin("PVOK\nVPKO\n").fails(1);
    assert_has(&message, &[":2:1", "one record"]);
}

#[test]
fn a_picture_holds_a_thousand_rounds_and_no_more() {
    let draw = |rounds| referee("judge prvok --format svg").stdin("PV".repeat(rounds));
    assert_has(&words(&draw(1000).prints()), &["1000 : 0"]);
    assert_has(&draw(1001).fails(1), &["limit of 1000 rounds"]);
}

#[test]
fn a_game_of_croquet_has_the_same_limit() {
    let run = referee("judge croquet --format svg --first-to 5000");
    let message = run.stdin(format!("A\nB\n1001\n{}", "H".repeat(1001))).fails(1);
    assert_has(&message, &["limit of 1000 hoops"]);
}
