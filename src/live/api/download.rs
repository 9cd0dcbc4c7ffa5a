//! Files to save, and their names.

use axum::http::header;
use axum::response::{IntoResponse, Response};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use unicode_normalization::UnicodeNormalization;

use crate::live::refusal::Answer;
use crate::text::unaccented;

/// In characters of each part, which keeps a name in any script within a disk's 255 bytes.
const PART_LIMIT: usize = 50;
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.');

/// The words of `parts`, joined by hyphens. Only their letters and digits are kept, so the name means
/// nothing to a shell, a header or a disk.
pub(super) fn file_name(parts: &[&str], ending: &str) -> String {
    let parts =
        Vec::from_iter(parts.iter().map(|own| String::from_iter(own.nfc().take(PART_LIMIT))));
    let words = parts.iter().flat_map(|part| part.split(|c: char| !c.is_alphanumeric()));
    format!("{}.{ending}", Vec::from_iter(words.filter(|word| !word.is_empty())).join("-"))
}

/// `name` is the program's own, or comes from [`file_name`]. A browser takes it whole, and a program such
/// as curl takes it in plain letters, as RFC 6266 has it.
pub(super) fn download(name: &str, media_type: &str, body: Vec<u8>) -> Answer<Response> {
    let plain = unaccented(name).replace(|c: char| !c.is_ascii(), "_");
    let mut disposition = format!("attachment; filename=\"{plain}\"");
    if plain != name {
        disposition += &format!("; filename*=UTF-8''{}", utf8_percent_encode(name, ESCAPED));
    }
    let headers =
        [(header::CONTENT_TYPE, media_type.to_owned()), (header::CONTENT_DISPOSITION, disposition)];
    Ok((headers, body).into_response())
}
