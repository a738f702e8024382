//! What people read, as data: each viewer's [`Language`] turns [`Words`] into text.
//!
//! A plain `&str` is the same in every language. A game that is translated keeps Fluent files of its
//! own, and names their messages with [`words!`].

mod language;
mod messages;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use fluent_bundle::FluentValue;

pub use self::language::Language;
pub(crate) use self::messages::MESSAGES;
pub use self::messages::Messages;

/// Text that is not in any one language yet.
///
/// ```
/// # use space_stratego::words::{Language, Words};
/// let words = Words::joined([Words::from("Lap"), 3_u32.into()], " ");
/// assert_eq!(Language::ENGLISH.say(&words), "Lap 3");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Words {
    /// Make it with [`words!`], which is what the tests look for.
    #[doc(hidden)]
    Message { messages: &'static Messages, id: &'static str, arguments: Vec<(&'static str, Words)> },
    /// A number. As a message's argument it can choose a plural.
    Number(i64),
    /// Text that is the same in every language.
    Verbatim(Arc<str>),
    #[doc(hidden)]
    Joined { parts: Vec<Words>, separator: &'static str },
}

/// A message with its arguments, from the [`Messages`] that are in scope as `MESSAGES`.
///
/// ```
/// use space_stratego::words::{Language, Messages, words};
///
/// #[derive(rust_embed::Embed)]
/// #[folder = "locales"]
/// struct Locales;
/// static MESSAGES: Messages = Messages::of::<Locales>();
///
/// let danish = Language::find("da").unwrap();
/// assert_eq!(danish.say(&words!("room-code", code = "BKTRMX")), "Rum BKTRMX");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __words {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::Words::Message {
            messages: &MESSAGES,
            id: $id,
            arguments: vec![$((stringify!($name), $crate::words::Words::from($value))),*],
        }
    };
}
#[doc(inline)]
pub use __words as words;

impl Language {
    /// The words as text in this language.
    pub fn say(self, words: &Words) -> String {
        match words {
            Words::Message { messages, id, arguments } => {
                let value = |words: &Words| match words {
                    Words::Number(number) => FluentValue::from(number),
                    words => FluentValue::from(self.say(words)),
                };
                let arguments = arguments.iter().map(|(name, words)| (*name, value(words)));
                messages.format(self, id, &arguments.collect())
            }
            Words::Number(number) => number.to_string(),
            Words::Verbatim(text) => text.to_string(),
            Words::Joined { parts, separator } => {
                parts.iter().map(|part| self.say(part)).collect::<Vec<_>>().join(separator)
            }
        }
    }
}

impl Words {
    /// Text that is the same in every language, such as a link or a room's code.
    pub fn verbatim(text: impl Into<Arc<str>>) -> Self {
        Words::Verbatim(text.into())
    }

    /// A time as minutes and seconds, such as `2:05`.
    pub fn clock(seconds: u64) -> Self {
        Self::verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    /// Whether these say nothing in any language.
    pub fn is_empty(&self) -> bool {
        match self {
            Words::Verbatim(text) => text.is_empty(),
            Words::Joined { parts, .. } => parts.is_empty(),
            Words::Message { .. } | Words::Number(_) => false,
        }
    }

    /// The parts one after the other, with `separator` between them.
    pub fn joined(parts: impl IntoIterator<Item: Into<Words>>, separator: &'static str) -> Self {
        Words::Joined { parts: parts.into_iter().map(Into::into).collect(), separator }
    }
}

impl Default for Words {
    fn default() -> Self {
        Words::Joined { parts: Vec::new(), separator: "" }
    }
}

impl From<&Words> for Words {
    fn from(words: &Words) -> Self {
        words.clone()
    }
}

impl From<&str> for Words {
    fn from(text: &str) -> Self {
        Words::verbatim(text)
    }
}

impl From<String> for Words {
    fn from(text: String) -> Self {
        Words::verbatim(text)
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Words {
            fn from(number: $number) -> Self {
                Words::Number(number as i64)
            }
        }
    )*};
}
from_numbers!(i8, i32, u8, u32, u64, usize);
