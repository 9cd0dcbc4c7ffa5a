use super::Length;

/// One of the court's six hoops, run in one direction. The twelve ways are numbered 1 to 12.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hoop(u8);

/// Yards from the south-west corner, and the hoop's number when run northward and southward.
const SETTING: [((f32, f32), u8, u8); 6] = [
    ((7.0, 7.0), 1, 8),
    ((7.0, 28.0), 2, 7),
    ((21.0, 28.0), 10, 3),
    ((21.0, 7.0), 9, 4),
    ((14.0, 10.5), 5, 12),
    ((14.0, 24.5), 6, 11),
];

impl Hoop {
    /// The hoop that is contested when `scored` hoops have been won.
    #[inline]
    pub(super) fn after(scored: u64, length: Length) -> Hoop {
        Hoop(match length {
            // The rules end a 7-point game at hoop 1; going round again is this product's choice.
            Length::SevenPoint => (scored % 6) as u8 + 1,
            _ if scored < 12 => scored as u8 + 1,
            _ => [3, 4, 1, 2, 11, 12][(scored % 6) as usize],
        })
    }

    /// All twelve, in order.
    pub fn all() -> impl Iterator<Item = Hoop> {
        (1..=12).map(Hoop)
    }

    /// Its number, from 1 to 12.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Yards east and north of the south-west corner, on a court of 28 by 35.
    pub fn position(self) -> (f32, f32) {
        let found = SETTING.iter().find(|&&(_, north, south)| [north, south].contains(&self.0));
        found.expect("the setting numbers all twelve hoops").0
    }

    /// Whether it is run towards the north, and not the south.
    pub fn is_northward(self) -> bool {
        SETTING.iter().any(|&(_, north, _)| north == self.0)
    }
}
