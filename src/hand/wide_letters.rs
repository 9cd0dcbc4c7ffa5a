//! Looks up letters of any length in UTF-8, with no branch on that length.

/// What a character is, in the byte table's terms.
type Kind = u8;

const SLOTS: usize = 1 << 12;

pub(super) struct WideLetters {
    /// Under each character of two bytes, as the letters of most alphabets are, one more than its kind.
    two_bytes: Box<[Kind; 1 << 16]>,
    /// Each character's bytes as one number, and its kind, in the slot that `spread` gives it.
    slots: Box<[(u32, Option<Kind>); SLOTS]>,
    spread: u32,
}

fn encoded(character: char) -> u32 {
    let mut bytes = [0; 4];
    character.encode_utf8(&mut bytes);
    u32::from_le_bytes(bytes)
}

#[inline(always)]
fn slot(encoded: u32, spread: u32) -> usize {
    (encoded.wrapping_mul(spread) >> (32 - SLOTS.ilog2())) as usize
}

impl WideLetters {
    /// If a few of very many characters must share a slot, all but one are simply not found.
    pub fn new(characters: &[(char, Kind)]) -> Option<WideLetters> {
        let keeps_apart = |&spread: &u32| {
            let slots = characters.iter().map(|&(character, _)| slot(encoded(character), spread));
            std::collections::BTreeSet::from_iter(slots).len() == characters.len()
        };
        const GOLDEN: u32 = 0x9e37_79b1;
        let spread = (0..64).map(|nth| GOLDEN.wrapping_mul(2 * nth + 1)).find(keeps_apart);
        let mut letters = WideLetters {
            two_bytes: vec![0; 1 << 16].try_into().ok()?,
            slots: vec![(0, None); SLOTS].try_into().ok()?,
            spread: spread.unwrap_or(GOLDEN),
        };
        for &(character, kind) in characters {
            let encoded = encoded(character);
            letters.slots[slot(encoded, letters.spread)] = (encoded, Some(kind));
            if character.len_utf8() == 2 {
                letters.two_bytes[encoded as usize] = kind + 1;
            }
        }
        Some(letters)
    }

    /// The kinds of the two characters at `at`, if each has two bytes.
    #[inline(always)]
    pub fn short_pair(&self, input: &[u8], at: usize) -> Option<[Kind; 2]> {
        let &[a, b, c, d] = input.get(at..at + 4)? else { return None };
        let first = self.two_bytes[usize::from(u16::from_le_bytes([a, b]))].checked_sub(1)?;
        Some([first, self.two_bytes[usize::from(u16::from_le_bytes([c, d]))].checked_sub(1)?])
    }

    /// The kind of the character at `at`, its length, and whether the emoji selector follows it.
    #[inline(always)]
    pub fn get(&self, input: &[u8], at: usize) -> Option<(Kind, usize, bool)> {
        let ahead = u64::from_le_bytes(*input.get(at..)?.first_chunk()?);
        // Two bits for each value of the first byte's high half say how many more bytes it has.
        let length = 1 + (0xe500_0000u32 >> (ahead >> 3 & 0x1e) & 3);
        let own = (ahead & !(u64::MAX << (8 * length))) as u32;
        let (known, kind) = self.slots[slot(own, self.spread)];
        let is_selected = ahead >> (8 * length) & 0xff_ffff == 0x8f_b8ef;
        Some((kind.filter(|_| known == own)?, length as usize, is_selected))
    }
}
