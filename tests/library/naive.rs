//! Scorers written straight from the rules of the games. They share no code or type with the library.

/// How a game stands after all its rounds or strokes. Sides are 1 and 2, and 0 is nobody.
#[derive(Debug, Default, PartialEq)]
pub struct Tally {
    pub score: [u64; 2],
    pub winner: u8,
    /// The side that took each round or hoop that counted.
    pub takers: Vec<u8>,
    /// Rounds or strokes played after the game was won.
    pub surplus: u64,
}

impl Tally {
    fn award(&mut self, side: u8) {
        self.takers.push(side);
        if side != 0 {
            self.score[usize::from(side) - 1] += 1;
        }
    }
}

pub fn prvok_beats(winner: char, loser: char) -> bool {
    ["PV", "VO", "VK", "OK", "OP", "KP"].contains(&format!("{winner}{loser}").as_str())
}

pub fn hand<M: Copy>(
    beats: impl Fn(M, M) -> bool,
    rounds: &[(M, M)],
    targets: Option<[u64; 2]>,
) -> Tally {
    let mut tally = Tally::default();
    for &(first, second) in rounds {
        if tally.winner != 0 {
            tally.surplus += 1;
            continue;
        }
        tally.award(if beats(first, second) {
            1
        } else if beats(second, first) {
            2
        } else {
            0
        });
        match targets {
            Some([target, _]) if tally.score[0] == target => tally.winner = 1,
            Some([_, target]) if tally.score[1] == target => tally.winner = 2,
            _ => {}
        }
    }
    if targets.is_none() && tally.score[0] != tally.score[1] {
        tally.winner = if tally.score[0] > tally.score[1] { 1 } else { 2 };
    }
    tally
}

#[derive(Clone, Copy, Debug)]
pub struct Croquet {
    pub targets: [u64; 2],
    pub win_by_two: bool,
    /// The first ball's place in blue, red, black, yellow.
    pub starts: usize,
}

impl Croquet {
    pub fn score(self, strokes: &str) -> Tally {
        let mut tally = Tally::default();
        for (index, stroke) in strokes.chars().enumerate() {
            if tally.winner != 0 {
                tally.surplus += 1;
                continue;
            }
            let (striker, other) = match self.ball(index) {
                "blue" | "black" => (1, 2),
                _ => (2, 1),
            };
            let hoops = match stroke {
                'S' => vec![],
                'H' => vec![striker],
                'D' => vec![striker, striker],
                'O' => vec![other],
                _ => panic!("{stroke} is not a stroke"),
            };
            for side in hoops {
                if tally.winner == 0 {
                    tally.award(side);
                    tally.winner = self.winner(tally.score);
                }
            }
        }
        tally
    }

    /// The ball that plays after so many strokes.
    pub fn ball(self, strokes: usize) -> &'static str {
        ["blue", "red", "black", "yellow"][(self.starts + strokes) % 4]
    }

    /// The side with the greater share of its target.
    pub fn leader(self, score: [u64; 2]) -> u8 {
        let [first, second] = [0, 1].map(|side| score[side] as f64 / self.targets[side] as f64);
        if first > second {
            1
        } else if second > first {
            2
        } else {
            0
        }
    }

    fn winner(self, score: [u64; 2]) -> u8 {
        for (side, own, other) in [(1, 0, 1), (2, 1, 0)] {
            let clear = !self.win_by_two || score[own] >= score[other] + 2;
            if (score[own] >= self.targets[own] && clear) || score[own] == self.targets[own] + 3 {
                return side;
            }
        }
        0
    }
}
