//! How blocks and a spreadsheet's columns are named.

/// The letters for a position from 0: A to Z, then AA, AB and so on.
pub(crate) fn lettered(position: usize) -> String {
    let letter = char::from(b'A' + (position % 26) as u8);
    (position / 26).checked_sub(1).map(lettered).unwrap_or_default()
        + letter.encode_utf8(&mut [0; 4])
}
