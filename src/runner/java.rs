//! Java wants a file named after its public class, and is started by a class's name. A pupil's file
//! is often named after the pupil.

use std::fs;
use std::path::Path;

/// The source's words and braces, without its comments and strings.
fn tokens(source: &str) -> Vec<&str> {
    let is_in_word = |character: char| character.is_alphanumeric() || "_$".contains(character);
    let (mut tokens, mut rest) = (Vec::new(), source);
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| rest[1..].find(end).map_or(rest.len(), |at| 1 + at + end.len());
        let length = match first {
            '/' if rest.starts_with("//") => through("\n"),
            '/' if rest.starts_with("/*") => through("*/"),
            '"' | '\'' => literal_length(rest, first),
            _ if is_in_word(first) => rest.find(|own| !is_in_word(own)).unwrap_or(rest.len()),
            _ => first.len_utf8(),
        };
        tokens.extend((is_in_word(first) || "{}".contains(first)).then(|| &rest[..length]));
        rest = &rest[length..];
    }
    tokens
}

fn literal_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        if character == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}

/// The public class at the top level of a source, if it has one.
pub fn public_class(source: &str) -> Option<&str> {
    let (tokens, mut depth, mut is_public) = (tokens(source), 0, false);
    for pair in tokens.windows(2) {
        match pair[0] {
            "{" => depth += 1,
            "}" => depth -= 1,
            "public" if depth == 0 => is_public = true,
            "class" | "record" | "enum" | "interface" if is_public => {
                return Some(pair[1]).filter(|name| name.len() <= 200 && !"{}".contains(name));
            }
            _ => {}
        }
    }
    None
}

/// The full names of the compiled classes under `folder` that have a `main`.
pub fn main_classes(folder: &Path) -> Vec<String> {
    // A class file has each method's name as its length in two bytes, and then its letters.
    const MAIN: &[u8] = b"\0\x04main";
    let mut classes = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            classes.extend(main_classes(&path).iter().map(|class| format!("{name}.{class}")));
        } else if let Some(class) = name.strip_suffix(".class")
            && fs::read(&path).is_ok_and(|bytes| memchr::memmem::find(&bytes, MAIN).is_some())
        {
            classes.push(class.to_owned());
        }
    }
    classes.sort();
    classes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_class_at_the_top_level_names_the_file() {
        for (source, class) in [
            ("import java.util.*; public final class Hráč{}", Some("Hráč")),
            (
                "// my public class is 3.B {\n/* public class X */ public class Main {}",
                Some("Main"),
            ),
            ("class A { char c = '}'; String s = \"\\\"}\"; public class B {} }", None),
            ("class A {} public class B extends A {}", Some("B")),
            ("public class { \"", None),
        ] {
            assert_eq!(public_class(source), class, "{source}");
        }
    }
}
