//! Standings from a list of matches.

use crate::run::{assert_has, referee};
use crate::sheet::{assert_refused, ranked, standings, suspected};

const ADA_WINS: [&str; 2] = ["1 Ada 1-0-0 1 3 7", "2 Bea 0-0-1 -1 -3 4"];

/// Ada against Bea, with these further columns and cells.
fn one_match(columns: &str, cells: &str) -> String {
    format!("player 1,player 2,{columns}\nAda,Bea,{cells}\n")
}

#[test]
fn each_way_to_give_a_result_counts_as_it_should() {
    for (columns, cells, first) in [
        ("score", "7–4", "1 Ada 1-0-0 1 3 7"),
        ("score", "'4:7", "1 Bea 1-0-0 1 3 7"),
        ("score", "6-5t", "1 Ada 1-0-0 1 1 6"),
        ("score", "5-5", "1 Ada 0-1-0 0 0 5"),
        ("score", "\"7-6, 0-7, 7-6\"", "1 Ada 1-0-0 1 -5 14"),
        ("score", "-2t", "1 Bea 1-0-0 1 2 null"),
        ("score", "w/o", "1 Ada 1-0-0 0 0 0"),
        ("score", "", "1 Ada 0-0-0 0 0 0"),
        ("score 2,score 1", "07,4.0", "1 Bea 1-0-0 1 3 7"),
        ("winner", "BEA", "1 Bea 1-0-0 0 0 null"),
        ("score,winner", "5-5,Bea", "1 Bea 1-0-0 1 0 5"),
        ("score,winner", "6-5t,Bea", "1 Bea 1-0-0 1 -1 5"),
        ("score,winner,status", "7-4,Bea,Won", "1 Bea 1-0-0 1 -3 4"),
        ("score,status", ",drawn", "1 Ada 0-1-0 0 0 null"),
        ("score,status", "3-1,In Progress", "1 Ada 0-0-0 0 0 0"),
        ("score,status", "7-4,VOID", "1 Ada 0-0-0 0 0 0"),
        ("score", "\"7–4,' +3\"", "1 Ada 1-0-0 2 6 null"),
        ("result", "Bea", "1 Bea 1-0-0 0 0 null"),
        ("winner", "Player 2", "1 Bea 1-0-0 0 0 null"),
        ("výsledok", "remíza", "1 Ada 0-1-0 0 0 null"),
        ("score", "½-½", "1 Ada 0-1-0 0 0 null"),
        ("score 1,score 2", "0.5,0.5", "1 Ada 0-1-0 0 0 null"),
        ("score,winner", "7-4,Bea", "1 Bea 1-0-0 1 -3 4"),
        ("score,winner", "3-1 (ret.),Bea", "1 Bea 1-0-0 1 -2 1"),
        ("winner,winner's hoops,loser's hoops", "Bea,7,4", "1 Bea 1-0-0 1 3 7"),
        ("game 1,game 2,game 3,result", "7-6,0-7,7-6,2-1", "1 Ada 1-0-0 1 -5 14"),
        ("score,stav", "0:0,odohrané", "1 Ada 0-1-0 0 0 0"),
        ("score,time", "7-4,10:30", "1 Ada 1-0-0 1 3 7"),
    ] {
        assert_eq!(ranked("", &one_match(columns, cells))[0], first, "{columns}: {cells}");
    }
}

#[test]
fn a_record_is_judged_by_the_game() {
    let first = |flags, columns, cells| ranked(flags, &one_match(columns, cells)).remove(0);
    assert_eq!(first("--game rps", "record", "RS RS RP"), "1 Ada 1-0-0 1 1 2");
    assert_eq!(first("--game rps --first-to 3", "record", "RS RS RP"), "1 Ada 0-0-0 0 0 0");
    // A handicap's winner is behind, and that is no slip.
    let handicap = "--game rps --first-to 3,1";
    assert_eq!(first(handicap, "record", "RS RS RP"), "1 Bea 1-0-0 1 -1 1");
    assert_eq!(first(handicap, "record,winner", "RS RS RP,Bea"), "1 Bea 1-0-0 1 -1 1");
    assert_refused("--game rps", &one_match("record", "RS R?"), "C2", "character 5");
    assert_refused("--game rps", &one_match("score,record", "2-0,RS"), "D2", "also says 2-0");
    assert_refused("", &one_match("record", "RS"), "C2", "--game");
}

#[test]
fn an_untidy_sheet_gives_the_same_table() {
    for sheet in [
        "Club day, 2026\n\n;;\nScore;Notes;PLAYER_2;Player  1\r\n7-4;\"wet; cold\";Bea;Ada\r\n;;;\r\n",
        "\u{feff}home\taway\tscore\n Ada \tBea\t7:4",
        "Hráč 1,Hráč 2,Skóre\rAda,Bea,7-4\r",
        "winner,loser,score\nAda,Bea,7-4\nAda,bye,\n",
    ] {
        assert_eq!(ranked("", sheet), ADA_WINS, "{sheet}");
    }
}

#[test]
fn a_repeated_header_is_no_match_but_sides_may_be_named_like_one() {
    assert_eq!(ranked("", "winner,loser\nAda,Bea\nwinner,loser\nAda,Cyr\n").len(), 3);
    assert_eq!(ranked("", "home,away,score\nhome,away,,score\nAda,Bea,,7-4\n"), ADA_WINS);
    assert_eq!(ranked("", "home,away,score\nWinner,Loser,7-4\n")[0], "1 Winner 1-0-0 1 3 7");
    assert_refused("", "home,away,score\nTeam 1,Team 2,04-Jul\n", "C2", "date or time");
}

#[test]
fn spellings_of_one_name_are_one_player() {
    let sheet = "winner,loser\nĽubica  Nová,Ada & Bea\nl\u{30c}ubica nová,Cyr\nCyr,bea&ADA\n";
    assert_eq!(
        ranked("", sheet),
        ["1 Ľubica  Nová 2-0-0 0 0 null", "2 Cyr 1-0-1 0 0 null", "3 Ada & Bea 0-0-2 0 0 null"]
    );
}

#[test]
fn blocks_come_in_order_of_first_appearance() {
    let sheet = "block,home,away,score\nB,Ada,Bea,7-4\nA,Cyr,Ada,7-0\nb,Dov,Bea,\n";
    let names = Vec::from_iter(ranked("", sheet).iter().map(|line| line[..5].to_owned()));
    assert_eq!(names, ["1 Ada", "2 Dov", "3 Bea", "1 Cyr", "2 Ada"]);
    assert_refused("", &format!("{sheet},Dov,Ada,7-1\n"), "A5", "no block");
}

#[test]
fn a_withdrawn_player_has_no_place_and_no_matches() {
    let sheet = one_match("score", "7-4\nDov,Ada,7-0");
    assert_eq!(
        ranked("--withdrawn DOV", &sheet),
        [ADA_WINS[0], ADA_WINS[1], "null Dov 0-0-0 0 0 0"]
    );
    assert_has(&standings("--withdrawn Eva", sheet).fails(2), &["'Eva'"]);
}

#[test]
fn each_error_names_its_cell_and_gives_no_standings() {
    for (columns, cells, cell, words) in [
        ("score", "7-4\nCyr,CYR,7-4", "B3", "against themselves"),
        ("score", "04-Jul", "C2", "format the column as Text"),
        ("score", "07:04:00", "C2", "date or time"),
        ("score 1,score 2", "7,04-Jul", "D2", "date or time"),
        ("score 1,score 2", "7,update", "D2", "not one side's points"),
        ("score 1,score 2", "7,", "D2", "points are missing"),
        ("score", "7-4, 5-7", "D2", "past the header's last column"),
        ("score,notes", "7-4,5-7", "D2", "second score"),
        ("score,date", "7-4, 5-7", "D2", "second score"),
        ("score,notes", "7-4, -2", "D2", "second score"),
        ("score", "7", "C2", "a margin or one side's points"),
        ("score", "\"7-4\nAda,Cyr,7-1", "C2", "a quote opens"),
        ("score", "7-4\r\n\r\nCyr,,7-1", "B4", "no name"),
        ("winner", "Cyr", "C2", "neither"),
        ("score,status", "7-4,scheduled", "D2", "contradicts"),
        ("score,status", ",completed", "D2", "who won"),
        ("score", "7'5-4", "C2", "not a score"),
        ("score", "2-1-0", "C2", "three numbers"),
        ("score", "1½-½", "C2", "a half"),
        ("score", "scr", "C2", "who won"),
        ("score", "7-4\nAda,#REF!,7-1", "B3", "formula's error"),
        ("score", "7-4\nbye,Ada,7-0", "A3", "bye always"),
        ("partner 1,score", "Cyr,7-4", "C1", "other side"),
        ("score,status", "7-4,?", "D2", "not a status"),
        ("score,status", "5-5,won", "D2", "who won"),
        ("winner,status", "Ada,drawn", "D2", "contradicts"),
        ("score,Score", "7,4", "D1", "two columns"),
        ("how", "7-4", "C1", "no column of results"),
    ] {
        assert_refused("", &one_match(columns, cells), cell, words);
    }
    for score in ["8-3", "7-7", "+8"] {
        assert_refused("--game croquet", &one_match("score", score), "C2", "cannot happen");
    }
    assert_eq!(ranked("--game croquet --first-to 10", &one_match("score", "10-3")).len(), 2);
}

#[test]
fn each_suspicion_names_its_cell_and_can_be_overruled() {
    for (flags, columns, cells, cell, words, first) in [
        ("", "score", "7-4\nAda,Bae,7-4", "B3", "very like 'Bea' of row 2", "1 Ada 2-0-0 2 6 14"),
        ("", "score", "7-4\nAda,Cyr,7-4\nBea,Ada,4-7", "A4", "in row 2 too", "1 Ada 3-0-0 3 9 21"),
        (
            "",
            "score",
            "7-4\nAda,Cyr,7-4\nBea,Cyr,7-0\nAda,Bea,7-6",
            "A5",
            "a final",
            "1 Ada 3-0-0 3 7 21",
        ),
        ("", "score", "\"7-4, 5-7\"", "C2", "level in games", "1 Ada 0-1-0 0 1 12"),
        ("--game croquet", "score", "3-1", "C2", "no t", "1 Ada 1-0-0 1 2 3"),
        ("", "score", "0-0", "C2", "still to play", "1 Ada 0-1-0 0 0 0"),
        ("", "score", "7:4\nAda,Cyr,15:30", "C3", "start time", "1 Cyr 1-0-0 1 15 30"),
        ("", "score", "7-4\nBea beat Cyr 7-0", "A3", "in one cell", ADA_WINS[0]),
        ("", "score", "7-4\nAda,TBD,7-4", "B3", "no player", "1 Ada 2-0-0 2 6 14"),
        ("", "score", "7-4\nAda,Cyr,+1\nAda,Dov,74", "C4", "a margin", "1 Ada 3-0-0 3 78 null"),
        ("", "score,with", "7-4,Cyr Novak", "D1", "hold names", ADA_WINS[0]),
    ] {
        assert_eq!(suspected(flags, &one_match(columns, cells), cell, words)[0], first);
    }
    assert_refused("", &one_match("winner,x,y", "Ada,7,4"), "D1", "hold scores");
}

#[test]
fn what_only_looks_like_a_slip_is_not_refused() {
    for (flags, sheet, players) in [
        ("", "winner,loser\nTeam 11,Team A\nTeam 12,Team B", 4),
        ("", "winner,loser,block\nJan,Ada,A\nJana,Bea,B", 4),
        ("", "winner,loser\nJan,Ada\nJana,Ada\nJan,Bea\nJana,Bea", 4),
        ("", "winner,loser,date\nAda,Bea,1 May\nAda,Cyr,1 May\nAda,Bea,8 May", 3),
        ("--twice", "winner,loser\nAda,Bea\nAda,Cyr\nAda,Bea", 3),
        ("", "home,away,score\nAda,Bea,21:15\nAda,Cyr,19:21\nBea,Cyr,21:7\nAda,Total,21:9", 4),
        ("--game croquet", "home,away,score,winner,lawn,notes\nAda,Bea,3-1,Ada,2,Very Wet", 2),
        (
            "",
            "home,away,score\nAda,Bea,7-4\nLunch 12:30\nGroup photo\nCyr,Dov,7-1\nWinner of 1,Cyr,",
            4,
        ),
    ] {
        assert_eq!(ranked(flags, sheet).len(), players, "{sheet}");
    }
}

#[test]
fn forms_doubles_and_slovak_headings_are_read() {
    for sheet in [
        "Timestamp,Your name,Opponent's name,Your score,Opponent's score\n1/5/2026 10:02:11,Ada,Bea,7,4",
        "Player,Score,Player,Score\n[1] Ada,7,Bea,4",
        "Domaci;Body domácich;Body hostí;Hostia\nAda;7;4;Bea\nSpolu;7;4;",
    ] {
        assert_eq!(ranked("", sheet), ADA_WINS, "{sheet}");
    }
    let doubles = "Player,Partner,Pts,Player,Partner,Pts,Winner\nAda,Bea,4,Cyr,Dov,7,Dov";
    assert_eq!(ranked("", doubles)[0], "1 Cyr & Dov 1-0-0 1 3 7");
}

#[test]
fn a_bye_with_a_result_is_a_win_against_nobody() {
    let sheet = one_match("score", "7-4\nvoľno,Cyr,w/o\nDov,bye,");
    assert_eq!(
        ranked("--game croquet", &sheet),
        ["1 Cyr 1-0-0 1 7 7", "2 Ada 1-0-0 1 3 7", "3 Bea 0-0-1 -1 -3 4"]
    );
}

#[test]
fn people_are_told_what_was_read() {
    let sheet = "Round,Home,Away,Score,Lawn\n1,Ada,Bea,7-4,1\n2,Ada,Cyr,,1\nFinal,Ada,Bea,7-1,2";
    assert_eq!(
        referee("standings").stdin(sheet).exits(0).stderr,
        "note: read 1 match and 1 still to play, 3 players and 1 block, from 'Home', 'Away', 'Score'; \
         knockout and extra matches, left out: 1\n"
    );
}

#[test]
fn what_judge_wrote_is_never_suspected() {
    let games = "Jan\nTBD\n7\n1111111\n".repeat(2) + "Jana\nBye\n7\n1111111\n";
    let verdicts = referee("judge croquet --format csv").stdin(games).prints();
    assert_eq!(ranked("", &verdicts).len(), 4);
}

#[test]
fn a_bad_record_keeps_its_row_and_stops_the_standings() {
    let games = "Ada\nBea\n1\nX\nCyr\nDov\n1\nH\n";
    let verdicts = referee("judge croquet - gone.txt --format csv").stdin(games).exits(2).stdout;
    let rows = [
        "Ada,Bea,,,,error,<stdin>,1",
        "Cyr,Dov,1,0,,in_progress,<stdin>,5",
        ",,,,,error,gone.txt,1",
    ];
    assert!(verdicts.lines().skip(1).eq(rows), "{verdicts}");
    assert_refused("", &verdicts, "F2", "could not judge");
    assert_refused("", &verdicts, "F4", "could not judge");
}

#[test]
fn verdicts_pipe_into_standings() {
    let judge = |flags: &str, record: &str| {
        referee(&format!("judge rps --format csv {flags}")).stdin(record).prints()
    };
    let verdicts = judge("--names =Ada,Bea", "RS RS RP\n")
        + &judge("--names Bea,Cyr", "RS SR\n")
        + &judge("--names Cyr,=Ada --first-to 3", "RS\n");
    assert_eq!(
        ranked("", &verdicts),
        ["1 =Ada 1-0-0 1 1 2", "2 Cyr 0-1-0 0 0 1", "3 Bea 0-1-1 -1 -1 2"]
    );
    let unfinished = include_str!("../../examples/sally.txt");
    let verdict = referee("judge croquet --format csv").stdin(unfinished).prints();
    assert_eq!(ranked("--game croquet", &verdict)[0], "1 Team Sally 0-0-0 0 0 0");
}

#[test]
fn a_hand_games_targets_say_which_scores_can_happen_and_who_wins() {
    let sheet = |score| format!("player 1,player 2,score\nAda,Bea,{score}\n");
    assert_refused("--game rps --first-to 3", &sheet("9-8"), "C2", "cannot happen");
    assert_eq!(ranked("--game rps --first-to 2,5", &sheet("2-4"))[0], "1 Ada 1-0-0 1 -2 2");
}

#[test]
fn a_walkover_is_the_greatest_win_unless_a_flag_says_otherwise() {
    let sheet = "player 1,player 2,score\nAda,Bea,7-3\nCyr,Dov,w/o\n";
    for (flags, last) in [
        ("", "3 Dov 0-0-1 -1 -4 3"),
        ("--game croquet", "4 Dov 0-0-1 -1 -7 0"),
        ("--walkover 7-1", "4 Dov 0-0-1 -1 -6 1"),
        ("--walkover none", "4 Bea 0-0-1 -1 -4 3"),
    ] {
        assert_eq!(ranked(flags, sheet)[3], last, "{flags}");
    }
}

#[test]
fn a_concession_needs_its_winner_and_a_sheet_states_one_order() {
    assert_refused("", "player 1,player 2,score\nAda,Bea,3-1 ret.\n", "C2", "who conceded");
    assert_eq!(
        ranked("", "winner,loser,score\nAda,Bea,\"2-7, 1-3 ret.\"\n")[0],
        "1 Ada 1-0-0 0 -7 3"
    );
    let sheet = "winner,loser,ranked by\nAda,Bea,wins\nAda,Cyr,share\n";
    assert_refused("", sheet, "C3", "an earlier row");
    assert_eq!(ranked("--order wins", sheet).len(), 3);
}
