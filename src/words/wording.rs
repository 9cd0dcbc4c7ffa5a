//! How a typed fault becomes words: a phrase says what is wrong, and its `.help` says the way on.

use fluent_bundle::FluentValue;

use crate::Language;

/// Declares an enum of faults, each with the id of its phrase. A variant's fields are that phrase's
/// values. A test checks that every language words every variant from those fields alone.
macro_rules! faults {
    (
        $(#[$attribute:meta])*
        $visibility:vis enum $name:ident {
            $($variant:ident $({ $($field:ident: $type:ty),* })? = $id:literal,)*
        }
    ) => {
        $(#[$attribute])*
        #[derive(Debug, Clone)]
        $visibility enum $name {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl From<$name> for $crate::words::Wording {
            fn from(fault: $name) -> Self {
                match fault {
                    $($name::$variant $({ $($field),* })? => {
                        Self::new($id)$($(.with(stringify!($field), $field))*)?
                    })*
                }
            }
        }

        #[test]
        fn every_fault_is_worded_in_every_language() {
            $($crate::words::Wording::new($id)$($(.with(stringify!($field), 1u64))*)?.check();)*
        }
    };
}

/// Any fault, ready to be said in any language.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Wording {
    id: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Count(u64),
    Nested(Wording),
}

impl Wording {
    pub fn new(id: &'static str) -> Self {
        Wording { id, values: Vec::new() }
    }

    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.values.push((name, value.into()));
        self
    }

    #[cfg(feature = "cli")]
    pub fn id(&self) -> &str {
        self.id
    }

    /// What is wrong. Users' text in it is not yet safe for a terminal.
    pub fn message(&self, language: Language) -> String {
        super::phrase(language, self.id, self.values_in(language))
    }

    /// How to mend it.
    pub fn help(&self, language: Language) -> Option<String> {
        super::part(language, self.id, Some("help"), self.values_in(language))
    }

    fn values_in(&self, language: Language) -> Vec<(&str, FluentValue<'_>)> {
        self.values.iter().map(|(name, value)| (*name, value.in_language(language))).collect()
    }

    /// Wording a phrase panics in a test if the phrase or one of its values is missing.
    #[cfg(test)]
    pub fn check(self) {
        // A sheet's problem gives every phrase its cell.
        let wording = if self.id.starts_with("sheet-") { self.with("cell", 1u64) } else { self };
        for &language in Language::ALL {
            assert_ne!(wording.message(language), wording.id);
            let has_help = |language| wording.help(language).is_some();
            assert_eq!(has_help(language), has_help(Language::English), "{}", wording.id);
        }
    }
}

impl Value {
    fn in_language(&self, language: Language) -> FluentValue<'_> {
        match self {
            Value::Text(text) => text.as_str().into(),
            // Fluent's numbers are floats, which would round a great count.
            &Value::Count(count) => {
                u32::try_from(count).map_or_else(|_| count.to_string().into(), FluentValue::from)
            }
            Value::Nested(wording) => wording.message(language).into(),
        }
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Value::Text(text)
    }
}

impl From<char> for Value {
    fn from(letter: char) -> Self {
        Value::Text(letter.into())
    }
}

impl From<u64> for Value {
    fn from(count: u64) -> Self {
        Value::Count(count)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Value::Count(count as u64)
    }
}

impl From<Wording> for Value {
    fn from(wording: Wording) -> Self {
        Value::Nested(wording)
    }
}
