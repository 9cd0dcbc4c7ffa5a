//! Numbers as other programs write them.

/// `text` without the `.0` that some programs put after every whole number in a column with gaps.
pub(crate) fn whole_number(text: &str) -> &str {
    let whole = text.strip_suffix(".0").or(text.strip_suffix(".00"));
    whole.filter(|number| number.parse::<i64>().is_ok()).unwrap_or(text)
}
