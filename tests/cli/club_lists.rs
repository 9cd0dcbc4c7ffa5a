//! The club's list of players, as people keep it.

use crate::cards::cards;
use crate::run::{Referee, assert_has};

fn next_list(flags: &str, club: &str) -> Referee {
    let results = "player 1,player 2,score\nAda N,Bea S,7-4\n";
    cards(&format!("--play handicap --format csv {flags}"), results).file("club.csv", club)
}

#[test]
fn the_figures_for_golf_croquet_are_found_however_they_are_headed_and_written() {
    for club in [
        "Members 2026\n\nFirst name\tSurname\tH'cap\tHandicap index\nAda\tN\t−2\t2210\nBea\tS\tscr\t-\n",
        "name,AC handicap,GC handicap,AC index,GC index\nAda N,2.5,-2,1800,2210\nBea S,9,Scratch,900,n/a\n",
        "name,old handicap,handicaps,indexes\nAda N,1,-2.0,\"2,210\"\nBea S,1,0,\n",
        "Meno;Hendikep;Index\nAda N;-2;2\u{a0}210\nBea S;0;2 000\n",
    ] {
        assert_eq!(
            next_list("", club).shows(),
            "name,handicap,index\nAda N,-2,2220\nBea S,0,1990\n"
        );
    }
}

#[test]
fn a_bad_member_is_named_with_their_row() {
    for (row, words) in [
        ("Cyr,13,", "row 4, column B: the scheme has no handicap 13, which 'Cyr' is on"),
        ("Cyr,4.5,", "row 4, column B: '4.5' is no handicap for Cyr"),
        ("Cyr,+1,", "row 4, column B: '+1' is no handicap for Cyr"),
        ("Cyr,4,1.610", "row 4, column C: '1.610' is no index for Cyr"),
        ("Cyr,4,161", "the index 161 of 'Cyr' is far from handicap 4"),
        ("ada n,5,", "row 4, column A: 'ada n' is also on line 2"),
    ] {
        let club = format!("name,handicap,index\nAda N,4,\nBea S,10,\n{row}\n");
        assert_has(&next_list("", &club).fails(1), &["club.csv", words]);
    }
    let messages = next_list("", "name,handicap,new handicap\nAda N,4,3\nBea S,10,10\n").fails(1);
    assert_has(&messages, &["row 1, column C: 'new handicap'", "remove the one"]);
}

#[test]
fn indexes_under_another_heading_are_not_passed_over() {
    let club = |heading: &str| format!("name,handicap,{heading}\nAda N,4,1650\nBea S,10,1210\n");
    for heading in ["Points", "Last index"] {
        assert_has(
            &next_list("", &club(heading)).fails(1),
            &["row 1, column C: ", "head it 'index'"],
        );
    }
    let from_triggers = "name,handicap,index\nAda N,4,1610\nBea S,10,1190\n";
    for club in [club("Notes"), club("AC index"), club("Locker").replace("1210", "1990")] {
        assert_eq!(next_list("", &club).shows(), from_triggers);
    }
    assert_eq!(next_list("--as-written", &club("Points")).shows(), from_triggers);
}
