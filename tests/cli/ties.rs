//! The sentences that explain ties.

use serde_json::Value;

use crate::sheet::standings;

/// The English sentences, then the Slovak.
fn sentences(order: &str, rows: &str) -> Vec<String> {
    let told = |language| {
        let flags = format!("--order {order} --lang {language}");
        let json = standings(&flags, format!("winner,loser,score\n{rows}")).prints();
        let ties = serde_json::from_str::<Value>(&json).unwrap()["blocks"][0]["ties"].take();
        serde_json::from_value::<Vec<String>>(ties).unwrap()
    };
    [told("en"), told("sk")].concat()
}

#[test]
fn a_broken_tie_gives_the_numbers() {
    assert_eq!(
        sentences("wins,net-points", "Ada,Bea,7-2\nBea,Cyr,7-5\nCyr,Ada,7-6\n"),
        [
            "Ada, Cyr and Bea are level on wins (1). The tie is broken by net points: Ada +4, Cyr -1, Bea -3.",
            "Ada, Cyr a Bea majú rovnaký počet výhier (1). Rozhoduje rozdiel bodov: Ada +4, Cyr -1, Bea -3.",
        ]
    );
}

#[test]
fn head_to_head_is_applied_again_to_those_it_leaves_level() {
    // Bea has the most points of the three, but lost to Ada.
    let rows = "Ada,Bea,7-6\nBea,Cyr,7-0\nCyr,Dov,7-0\n";
    assert_eq!(
        sentences("wins,head-to-head,points", rows),
        [
            "Ada, Bea and Cyr are level on wins (1). The tie is broken by wins in the matches among them: Ada 1, Bea 1, Cyr 0.",
            "Ada and Bea are level on wins (1). Their own match decides: Ada beat Bea 7-6.",
            "Ada, Bea a Cyr majú rovnaký počet výhier (1). Rozhoduje počet výhier v ich vzájomných zápasoch: Ada 1, Bea 1, Cyr 0.",
            "Ada a Bea majú rovnaký počet výhier (1). Rozhoduje vzájomný zápas Ada – Bea 7-6, ktorého víťazom je Ada.",
        ]
    );
}

#[test]
fn unknown_points_are_passed_over_and_the_place_is_shared() {
    assert_eq!(
        sentences("share,points", "Ada,Bea,+1\nBea,Cyr,7-6\nCyr,Ada,7-0\n"),
        [
            "Ada, Bea and Cyr are level on share of wins (1 of 2). Points scored are passed over, since some are not known. Nothing separates them, so they share place 1.",
            "Ada, Bea a Cyr majú rovnaký podiel výhier (1/2). Počet bodov sa neberie do úvahy, lebo nie je známy u všetkých. Nerozhodlo žiadne kritérium, preto sa delia o 1. miesto.",
        ]
    );
}
