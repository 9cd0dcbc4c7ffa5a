use super::Rules;

macro_rules! files {
    ($($key:literal),*) => { [$(($key, include_str!(concat!("../../rules/", $key, ".toml")))),*] };
}

const FILES: &[(&str, &str)] = &files!["prvok", "rps", "well", "rpsls", "fire-water", "rps7"];

impl Rules {
    /// The built-in game that goes by `key`, such as `prvok` or `rps`.
    pub fn built_in(key: &str) -> Option<Rules> {
        Some(
            Rules::parse(Rules::built_in_text(key)?)
                .expect("a test parses every built-in rules file"),
        )
    }

    /// The rules file of the built-in game that goes by `key`.
    pub fn built_in_text(key: &str) -> Option<&'static str> {
        FILES.iter().find(|(known, _)| *known == key).map(|(_, text)| *text)
    }

    /// The key of each built-in game.
    pub fn built_in_keys() -> impl Iterator<Item = &'static str> {
        FILES.iter().map(|(key, _)| *key)
    }
}
