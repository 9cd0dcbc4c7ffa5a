//! Scores as people write them, and as spreadsheets spoil them.

use referee::event::{BadScore, Scoreline};

#[test]
fn every_form_of_score_is_read() {
    let forms: [(&str, &[&str]); 7] = [
        ("7-4", &["7-4", "7:4", "7/4", "7–4", "7—4", "7−4", " 7 - 4 "]),
        ("6-5t", &["6-5t", "6:5 T", "6-5 (t)"]),
        ("7-4, 5-7, 7-6", &["7-4, 5-7, 7-6", "7:4;5:7;7:6", "7-4 5-7 7-6"]),
        ("+3", &["+3", "+ 3"]),
        ("-2t", &["-2t", "−2T"]),
        ("+3, -2, +10", &["+3 -2 +10", "+3,-2,+10"]),
        ("w/o", &["w/o", "W/O", "walkover"]),
    ];
    for (shown, texts) in forms {
        for text in texts {
            assert_eq!(text.parse::<Scoreline>().unwrap().to_string(), shown, "{text}");
        }
    }
}

#[test]
fn a_date_or_time_is_never_a_score() {
    let dates = "04-Jul|4-Jul|Jul-04|Nov-13|4.júl|07:04:00|7:04|7:10:00 AM|11:10:00|07/04|7/4/2026|\
        11/10/26|2026-07-04|2026-11|2026-11-10 00:00:00|4.7.2026|7.4.|46207|0.294444|0,294444";
    for text in dates.split('|') {
        assert_eq!(text.parse::<Scoreline>(), Err(BadScore::Date), "{text}");
    }
}

#[test]
fn other_text_is_refused() {
    for text in ["", "7-", "7,4", "7 4", "7--4", "+7-4", "7-4x", "7-4, 5", "1 3/4", "won"] {
        assert_eq!(text.parse::<Scoreline>(), Err(BadScore::Unreadable), "{text}");
    }
    assert_eq!("7t".parse::<Scoreline>(), Err(BadScore::LoneNumber { number: 7, timed: true }));
    assert_eq!("7-4 ".repeat(99).parse::<Scoreline>().unwrap().games().len(), 99);
    for text in ["7-4 ".repeat(100), "2147483648-0".to_owned()] {
        assert_eq!(text.parse::<Scoreline>(), Err(BadScore::TooLarge));
    }
}
