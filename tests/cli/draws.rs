//! A draw from its names to its standings.

use crate::run::{assert_has, referee};
use crate::sheet::ranked;

const NAMES: [&str; 11] =
    ["Ada", "Bea", "Cyr", "Dov", "Ľubica", "王芳", "=Gus", "Hana", "Ivo", "Ján", "Kim"];

/// Eleven players' day in two blocks. The better seed wins, but Ada, Dov and Ľubica beat each other.
pub fn filled_in(flags: &str, separator: char) -> String {
    let command = format!("draw block --blocks 2 --lawns 3 --format csv {flags}");
    let draw = referee(&command).stdin(NAMES.join("\n")).prints();
    let fill = |line: &str| {
        let mut cells = Vec::from_iter(line.split(separator));
        let seed = |cell: &str| NAMES.iter().position(|name| cell.ends_with(name));
        if let (Some(a), Some(b)) = (seed(cells[4]), seed(cells[5])) {
            let [better, worse] = match (a.min(b), a.max(b)) {
                (0, 3) => ["7", "4"],
                (3, 4) => ["7", "6"],
                (0, 4) => ["5", "7"],
                _ => ["7", "2"],
            };
            (cells[6], cells[7]) = if a < b { (better, worse) } else { (worse, better) };
        }
        cells.join(&separator.to_string()) + "\n"
    };
    draw.lines().map(fill).collect()
}

#[test]
fn a_draw_filled_in_gives_standings_that_explain_who_went_through() {
    let day = filled_in("", ',');
    let lines = ranked("", &day);
    assert_eq!(lines[..3], ["1 Ľubica 3-0-1 2 11 27", "2 Ada 3-0-1 2 11 26", "3 Dov 3-0-1 2 8 25"]);
    assert_eq!((lines.len(), lines[8].as_str()), (11, "4 =Gus 2-0-3 -1 -5 20"));
    assert_eq!(ranked("", &filled_in("--excel semicolon", ';')), lines);
    let page = referee("standings --format html").stdin(day).shows();
    assert_has(
        &page,
        &["Block A", "Block B", "Ada +11, Ľubica +11, Dov +8", "Ľubica beat Ada 7-5"],
    );
}

#[test]
fn a_name_is_never_a_formula_and_reads_back_as_typed() {
    let names = ["=1+1", "+Ada", "-Bea", "@Cyr", "'=Dov", "'t Hart", "Nová, \"Eva\""];
    for kind in ["block", "knockout"] {
        let draw = referee(&format!("draw {kind} --format csv")).stdin(names.join("\n")).prints();
        let table = referee("standings --format csv").stdin(&draw).prints();
        for record in [&draw, &table]
            .map(|text| csv::Reader::from_reader(text.as_bytes()))
            .into_iter()
            .flat_map(csv::Reader::into_records)
        {
            let record = record.unwrap();
            assert!(
                !record.iter().any(|cell| cell.starts_with(['=', '+', '-', '@'])),
                "{record:?}"
            );
        }
        // The top seed of the knockout has a bye, and so no opponent yet.
        let read = ranked("", &draw);
        for name in &names[usize::from(kind == "knockout")..] {
            assert!(read.contains(&format!("1 {name} 0-0-0 0 0 0")), "{name} in {read:?}");
        }
    }
}

#[test]
fn a_name_is_never_markup() {
    let sheet = "block,winner,loser\n<u>,<i>Ada,Bea\n<u>,Bea,Cyr\n";
    for (command, input) in
        [("draw block", "<i>Ada\nBea"), ("draw knockout", "<i>Ada\nBea"), ("standings", sheet)]
    {
        let page = referee(&format!("{command} --format html --title <s>")).stdin(input).shows();
        assert_has(&page, &["&#60;i&#62;Ada"]);
        assert!(!["<i>", "<u>", "<s>"].iter().any(|tag| page.contains(tag)), "{page}");
    }
}

#[test]
fn a_bad_list_of_names_gives_no_draw() {
    let refusal = |names: &str| referee("draw block").stdin(names).fails(1);
    assert_has(&refusal("Ada\n\nBea\nADA\n"), &[":4:1:", "also on line 1"]);
    assert_has(&refusal("Ada\n"), &["at least 2"]);
    let many = |count| String::from_iter((0..count).map(|seed| format!("{seed}\n")));
    assert_has(&refusal(&many(2049)), &["2,048 players"]);
    assert_has(&refusal(&many(448)), &["100,000 matches"]);
}

fn seeds_of(file: impl AsRef<[u8]>) -> serde_json::Value {
    let json = referee("draw knockout - --format json").stdin(file).exits(0).stdout;
    crate::run::json_lines(&json)[0]["matches"][0]["names"].clone()
}

#[test]
fn names_come_from_a_spreadsheet_s_column() {
    for file in [
        "Novák, Ján\nTeam\n",
        "\"Novák, Ján\"\r\nTeam\r\n",
        "Name\n\"Novák, Ján\"\nTeam\n",
        "Name\nNovák, Ján\nTeam\n",
        "Club day,,\nNo.,Team,Name\n1,Hove,\"Novák, Ján\"\n,,\n2,Nitra,Team\n",
        "\u{feff}Meno;Klub\nNovák, Ján;Nitra\nTeam;\n",
        "Zoznam hráčov\nŽiak\nNovák, Ján\nTeam\n",
        "1. Novák, Ján\n2. Team\n",
        "Name\t Seed\nTeam\t\nNovák, Ján\t1\n",
        "Player 1\n[1] Novák, Ján\nTeam (2)\n",
        "Club\tPLAYER\nHove\tNovák, Ján\n\tTeam\n",
    ] {
        assert_eq!(seeds_of(file), serde_json::json!(["Novák, Ján", "Team"]), "{file}");
    }
}

#[test]
fn names_in_several_columns_are_joined_and_a_series_has_no_heading() {
    for (file, names) in [
        ("Priezvisko;Meno\nNová;Ada\nStará;Bea", ["Ada Nová", "Bea Stará"]),
        ("Player 1,Player 2\nAda,Bea\nCyr,Dov", ["Ada & Bea", "Cyr & Dov"]),
        ("Team 1\nTeam 2", ["Team 1", "Team 2"]),
        ("Jan (1)\nJan (2)", ["Jan (1)", "Jan (2)"]),
    ] {
        assert_eq!(seeds_of(file), serde_json::json!(names), "{file}");
    }
}

#[test]
fn columns_and_byes_are_never_drawn_as_players() {
    for (file, cause) in [
        ("Ada,Hove,4\nBea,Nitra,2\n", "several columns"),
        ("First;Last\nAda;Nová\nBea;Stará\n", "several columns"),
        ("Name,Club\nNovák, Ján,Nitra\nBea,Hove\n", "past the header's last column"),
        ("Name,Club\nAda,Hove\n,Nitra\nBea,Hove\n", "no name"),
        ("Ada\nBea\nTBD\n", "is no player"),
        ("Ada\nBea\n***\n", "is no player"),
        ("Ada\n#REF!\nBea\n", "formula's error"),
        ("Ada\nBea\nTotal: 2\n", "--as-written"),
        ("Spring Cup\nAda\nBea\n", "looks like a title"),
        ("Hove\nName\nAda\nBea\n", "looks like a title"),
        ("Name,Seed\nAda,1\nBea,1\n", "seed is also on line 2"),
        ("Ada\nBea\nBye\n", "is no player"),
        ("Name,Paid\nAda,5\nBea,5\nTotal:,10\n", "is no player"),
    ] {
        assert_has(&referee("draw block").stdin(file).fails(1), &[cause]);
    }
}
