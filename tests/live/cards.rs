//! An event's cards: who sees them, and that its downloads give the same at the command line.

use serde_json::{Value, json};

use crate::club::{MEMBERS, named, off_handicaps, start};
use crate::harness::{Dice, Server, assert_has, output};
use crate::manager::{Manager, confirmed, each, is_open, list, try_start};

/// Everyone is one win from a lower handicap, or one loss from a higher.
fn on_the_brink() -> Value {
    let indexes = [1695, 1205, 1245, 1355, 2345, 1055, 1395, 1305];
    let members = MEMBERS.iter().zip(indexes);
    members.map(|((name, handicap), index)| json!({ "name": name, "handicap": handicap, "index": index })).collect()
}

#[test]
fn a_handicap_is_held_for_the_day_unless_the_event_says_otherwise() {
    let server = Server::new();
    for (cards, next, flags) in [(Value::Null, 6, "--hold"), (json!({ "hold": false }), 7, "")] {
        let mut event =
            start(&server, json!({ "roster": on_the_brink(), "cards": cards, "lawns": 0 }));
        let state = event.act(event.beats("Ada", "Dov", 4));
        let is_next =
            |own: &&Value| [json!(["Ada", "Cyr"]), json!(["Cyr", "Ada"])].contains(&own["names"]);
        let strokes = &list(&state["matches"]).iter().find(is_next).unwrap()["strokes"];
        assert!(list(strokes).contains(&json!([next])), "{strokes}");
        let ada = server.get(&event.0.at("cards?player=ada")).expect(200)["players"][0].take();
        assert_has(
            &ada,
            json!({ "handicap": 3, "index": 1705, "games": [{ "opponent": "Dov", "score": "7-4" }] }),
        );
        assert_eq!(ada["sentences"][0], "Ada goes to 3: their index reached 1700.");
        event.assert_cards_agree(flags);
        // A correction needs no repair.
        event.act(event.beats("Dov", "Ada", 4));
        assert_has(named(&event.cards(), "Ada"), json!({ "handicap": 4, "index": 1685 }));
    }
}

#[test]
fn the_downloads_of_random_days_give_the_same_tables_and_cards() {
    let (server, mut dice) = (Server::new(), Dice(19));
    let pairs = ["Ada & Bea", "Cyr & Dov", "Eva & Fil", "=Kim & Zoe; Z"];
    let (singles, mut moves) = (MEMBERS.map(|own| own.0), 0);
    for day in 0..16 {
        let (hold, doubles, play) = (day % 2 == 0, day % 8 >= 6, ["handicap", "level"][day / 8]);
        let names = if day % 8 >= 4 { &pairs[..] } else { &singles[..] };
        let shape = match day % 4 / 2 {
            0 => json!([{ "name": "Blocks", "kind": "blocks", "blocks": 2 }]),
            _ => json!([{ "name": "Swiss", "kind": "swiss", "rounds": 3 }]),
        };
        let cards = json!({ "hold": hold, "doubles": doubles, "date": "2026-05-03" });
        let fields = json!({ "names": names, "roster": on_the_brink(), "play": play, "cards": cards, "stages": shape });
        let mut event = start(&server, fields);
        let mut state =
            event.act(json!({ "type": "add", "names": [names[0], names[1]], "score": "7-5" }));
        for step in 0..10 {
            let open = Vec::from_iter(list(&state["matches"]).iter().filter(|own| is_open(own)));
            let action = match step {
                4 => {
                    let results = ["keep", "void"][dice.below(2)];
                    json!({ "type": "withdraw", "name": names[dice.below(4)], "results": results })
                }
                _ if open.is_empty() => json!({ "type": "advance" }),
                _ => {
                    let score = ["7-3", "6-7", "4-5t", "w/o"][dice.below(4)];
                    json!({ "type": "result", "match": open[dice.below(open.len())]["id"], "score": score })
                }
            };
            event.0.try_act(confirmed(action));
            state = event.state();
        }
        event.assert_csv_agrees(&state, "comma");
        let flags = [(hold, "--hold "), (doubles, "--doubles")];
        event.assert_cards_agree(&String::from_iter(
            flags.iter().filter(|own| own.0).map(|own| own.1),
        ));
        moves += list(&event.cards())
            .iter()
            .filter(|own| own["handicap"] != own["start_handicap"])
            .count();
        event.act(confirmed(json!({ "type": "lawns", "count": 0 })));
    }
    assert!(moves >= 16, "{moves}");
}

#[test]
fn a_game_stays_on_the_cards_when_a_withdrawal_takes_it_out_of_the_table() {
    let server = Server::new();
    let mut event = start(&server, json!({}));
    event.act(event.beats("Ada", "Dov", 4));
    let state = event.act(json!({ "type": "withdraw", "name": "Dov", "results": "void" }));
    assert_eq!(named(&state["blocks"][0]["rows"], "Ada")["wins"], 0);
    assert_eq!(each(&event.cards(), "change"), json!([10, 0, 0, -10]));
    event.assert_csv_agrees(&state, "comma");
    event.assert_cards_agree("--hold");
}

#[test]
fn anyone_sees_the_entrants_cards_and_only_the_manager_the_whole_list() {
    let server = Server::new();
    let event = start(&server, json!({}));
    assert_eq!(each(&event.cards(), "name"), json!(["Ada", "Bea", "Cyr", "Dov"]));
    for shown in
        [event.printout("cards.html"), event.printout("results.csv"), event.state().to_string()]
    {
        assert!(shown.contains("Dov") && !shown.contains("Eva"), "{shown}");
    }
    for asked in ["Eva", "Evo", "Ada%20%26%20Eva"] {
        server.get(&event.0.at(&format!("cards?player={asked}"))).refused(422, "unknown-player");
    }
    for file in ["players.csv", "next-players.csv"].map(|name| event.0.at(name)) {
        server.get(&file).refused(401, "no-key");
        server.send("GET", &file, Some(&event.lawn_key(1)), &[]).refused(403, "wrong-key");
        assert!(server.get_as_manager(&file).text().contains("'=Kim,7,"));
    }
}

#[test]
fn a_clubs_own_scheme_is_used_named_and_offered_again() {
    let server = Server::new();
    let built_in = output("handicap scheme", b"");
    let scheme = built_in.replace("handicap = 10", "handicap = 15");
    let mut event = start(&server, json!({ "cards": { "scheme": scheme } }));
    event.act(event.beats("Ada", "Dov", 4));
    assert_eq!(named(&event.cards(), "Ada")["change"], 15);
    event.assert_cards_agree("--hold");
    assert_eq!(server.get_as_manager("/api/roster").expect(200)["scheme"], scheme);

    let out_of_order = json!({ "cards": { "scheme": built_in.replace("1700", "1500") } });
    let refusal = try_start(&server, off_handicaps(out_of_order)).refused(422, "bad-scheme");
    assert!(refusal["message"].as_str().unwrap().contains("handicap 3 has 1500"), "{refusal}");
    let without = Manager::start(&server, off_handicaps(json!({ "cards": false })));
    server.get(&without.0.at("cards")).refused(422, "no-cards");
}
