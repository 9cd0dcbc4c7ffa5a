//! Actions from single bytes, since changes to JSON seldom make a long game that the rules allow.

use referee::cli::fuzzed::{Action, Entry, GameLog};
use referee::croquet::Ball;

/// Each tap replays the whole log.
const LIMIT: usize = 100;

/// Adds the action of each byte to the log, if the rules allow it, as the server does.
pub fn add(game: &mut GameLog, taps: &[u8]) {
    for &tap in taps.iter().take(LIMIT) {
        let entry = Entry {
            id: game.log.len().to_string(),
            at: 0,
            action: action(game, tap),
            device: None,
        };
        game.log.push(entry);
        if game.replay().is_err() {
            game.log.pop();
        }
    }
}

fn action(game: &GameLog, tap: u8) -> Action {
    let (kind, detail) = (tap % 16, usize::from(tap / 16));
    let (side, letter) = (1 + (detail / 4 % 2) as u8, ['S', 'H', 'D', 'O'][detail % 4]);
    let ball = Ball::ORDER.get(detail % 8).map(|ball| ball.colour().to_owned());
    match (kind, game.conditions.rulebook.hand_rules()) {
        (0, _) => Action::Undo {},
        (1, _) => Action::Next { ball },
        (2, _) => Action::Time {},
        (3, _) => Action::Concede { side },
        (_, Some(rules)) => {
            let name = |index| rules.throws().cycle().nth(index).unwrap().name().to_owned();
            Action::Round { moves: [name(kind.into()), name(detail)] }
        }
        (4, None) => Action::Join { score: [detail as u32, u32::from(side) * 3], ball },
        (5, None) => Action::Extra { side, letter: Some(letter), player: None },
        (6, None) => Action::Extra { side, letter: Some(letter), player: Some(1 + tap / 128) },
        (7..11, None) => Action::Point { side },
        (_, None) => Action::Stroke { letter },
    }
}
