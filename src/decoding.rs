//! A file's bytes as UTF-8, for a command and for an upload alike.

use std::borrow::Cow;
use std::io::Read;

use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// A byte-order mark outranks `encoding`, and is dropped.
pub fn reader<R: Read>(encoding: Option<&'static Encoding>, input: R) -> impl Read + use<R> {
    DecodeReaderBytesBuilder::new()
        .encoding(encoding)
        .bom_override(true)
        .strip_bom(true)
        .utf8_passthru(encoding.is_none())
        .build(input)
}

/// Bytes that are not in the encoding become U+FFFD, which every parser here refuses.
pub fn text<'b>(encoding: Option<&'static Encoding>, bytes: &'b [u8]) -> Cow<'b, str> {
    encoding.unwrap_or(encoding_rs::UTF_8).decode(bytes).0
}
