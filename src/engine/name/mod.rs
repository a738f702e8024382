//! Players' names: tidied, bounded, and told apart.

mod obscene;

use std::fmt;
use std::sync::Arc;

use icu_properties::props::{DefaultIgnorableCodePoint, GeneralCategory, VariationSelector};
use icu_properties::{CodePointMapData, CodePointSetData};
use serde::{Deserialize, Serialize};
use unicase::UniCase;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::words::{MESSAGES, Words, words};

/// The longest name, counted as a reader counts: an emoji or an accented letter is one character.
const MAX_CHARACTERS: usize = 20;
const MAX_BYTES: usize = 200;

/// A player's name, tidied and checked. A stored name is not checked again, so that a stricter check never keeps a
/// room from opening.
///
/// ```
/// use space_stratego::name::{Name, NameError};
///
/// assert_eq!(Name::parse("  Ida   Berg ").unwrap().as_str(), "Ida Berg");
/// assert_eq!(Name::parse(" "), Err(NameError::Empty));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Name(Arc<str>);

/// Why a name is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum NameError {
    /// It has nothing that a reader can see.
    Empty,
    /// It has more than 20 characters.
    TooManyCharacters,
    /// It takes more than 200 bytes.
    TooManyBytes,
    /// It is plainly obscene.
    Obscene,
}

impl Name {
    /// Tidies the spaces and invisible characters in what was typed, and checks the result.
    pub fn parse(typed: &str) -> Result<Self, NameError> {
        let words: Vec<String> = typed.split_whitespace().filter_map(tidy_word).collect();
        let name = words.join(" ");
        if name.is_empty() {
            Err(NameError::Empty)
        } else if name.graphemes(true).count() > MAX_CHARACTERS {
            Err(NameError::TooManyCharacters)
        } else if name.len() > MAX_BYTES {
            Err(NameError::TooManyBytes)
        } else if obscene::is_obscene(&name) {
            Err(NameError::Obscene)
        } else {
            Ok(Self(name.into()))
        }
    }

    /// This name, numbered if one of `others` has it in any letter case.
    pub fn unlike<'a>(&self, others: impl Iterator<Item = &'a Name> + Clone) -> Self {
        let is_free = |name: &Name| {
            others.clone().all(|other| UniCase::new(&other.0) != UniCase::new(&name.0))
        };
        std::iter::once(self.clone())
            .chain((2..).map(|number| self.numbered(number)))
            .find(is_free)
            .expect("there are more numbers than players")
    }

    /// The name without letter case, accents and spaces, which a child may type differently each week.
    pub(crate) fn folded(&self) -> String {
        let is_kept = |character: &char| !is_combining_mark(*character) && *character != ' ';
        self.0.nfkd().filter(is_kept).flat_map(char::to_lowercase).collect()
    }

    fn numbered(&self, number: u32) -> Self {
        let suffix = format!(" {number}");
        let mut stem = String::new();
        for character in self.0.graphemes(true).take(MAX_CHARACTERS - suffix.len()) {
            if stem.len() + character.len() + suffix.len() > MAX_BYTES {
                break;
            }
            stem.push_str(character);
        }
        Self(format!("{}{suffix}", stem.trim_end()).into())
    }

    /// The name as it is shown, with a mark if it is a program's, so that everyone can tell.
    pub fn marked(&self, is_program: bool) -> Words {
        if is_program { words!("name-of-program", name = self) } else { self.into() }
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl From<&Name> for Words {
    fn from(name: &Name) -> Self {
        Words::Verbatim(Arc::clone(&name.0))
    }
}

impl From<NameError> for Words {
    fn from(error: NameError) -> Self {
        match error {
            NameError::Empty => words!("name-empty"),
            NameError::TooManyCharacters => words!("name-too-long", most = MAX_CHARACTERS),
            NameError::TooManyBytes => words!("name-too-many-bytes"),
            NameError::Obscene => words!("name-obscene"),
        }
    }
}

/// The word without what a reader cannot see, or nothing if that is all of it.
fn tidy_word(word: &str) -> Option<String> {
    let kept: String =
        word.chars().filter(|&c| !is_invisible(c) || joins_letters(c)).nfc().collect();
    let kept = kept.trim_matches(['\u{200c}', '\u{200d}']);
    let shows = |c: char| !joins_letters(c) && category(c) != GeneralCategory::NonspacingMark;
    kept.chars().any(shows).then(|| kept.to_owned())
}

fn is_invisible(character: char) -> bool {
    /// A blank in Braille, a stand-in for a pasted picture, and a note with no head.
    const BLANK_SYMBOLS: [char; 3] = ['\u{2800}', '\u{fffc}', '\u{1d159}'];
    matches!(category(character), GeneralCategory::Control | GeneralCategory::Format)
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(character)
        || BLANK_SYMBOLS.contains(&character)
}

/// Whether this is one of the invisible characters that emoji, flags and Persian are spelt with.
fn joins_letters(character: char) -> bool {
    matches!(character, '\u{200c}' | '\u{200d}' | '\u{e0020}'..='\u{e007f}')
        || CodePointSetData::new::<VariationSelector>().contains(character)
}

fn category(character: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        Name::parse(typed).unwrap()
    }

    #[test]
    fn real_names_and_markup_are_kept_as_typed() {
        let names = "Søren|Åsa Öberg|José|O'Brien|Anne-Marie|李明|مريم|Nguyễn Thị Minh|Bo|👩‍🚀 Ida|❤\u{fe0f} Liv|\
                     علی\u{200c}رضا|<b>Kim</b>|\"Kim\" & co|=1+1|{{name}}";
        for typed in names.split('|') {
            assert_eq!(name(typed).as_str(), typed);
        }
    }

    #[test]
    fn spaces_accents_and_invisible_characters_are_tidied() {
        for (typed, shown) in [
            ("  Lars  ", "Lars"),
            ("Lars\tJensen", "Lars Jensen"),
            ("Lars\u{a0}\u{200b} \nJensen", "Lars Jensen"),
            ("Jose\u{301}", "José"),
            ("\u{202e}Maja", "Maja"),
            ("\u{200d}Ma\u{0}ja\u{feff}", "Maja"),
        ] {
            assert_eq!(name(typed).as_str(), shown);
        }
    }

    #[test]
    fn a_name_with_nothing_to_see_is_refused() {
        for typed in [
            "",
            "   ",
            "\u{200b}",
            "\u{200d}",
            "\u{3164}",
            "\u{fe0f}",
            "\u{e0041}",
            "\u{2065}",
            "\u{fffc}",
            "\u{e0fff}",
            "\u{115f}\u{ffa0}",
            "\u{2800} \u{fff0}",
        ] {
            assert_eq!(Name::parse(typed), Err(NameError::Empty), "{typed:?}");
        }
    }

    #[test]
    fn length_is_counted_in_characters_and_in_bytes() {
        assert!(Name::parse(&"W".repeat(20)).is_ok());
        assert!(Name::parse(&"👩‍🚀".repeat(18)).is_ok());
        assert_eq!(Name::parse(&"W".repeat(21)), Err(NameError::TooManyCharacters));
        assert_eq!(Name::parse(&"👩‍🚀".repeat(19)), Err(NameError::TooManyBytes));
    }

    #[test]
    fn a_taken_name_gets_a_number_within_the_limits() {
        let taken = [name("EMMA"), name("emma 2"), name(&"W".repeat(20)), name("STRASSE")];
        let unlike = |typed: &str| name(typed).unlike(taken.iter()).to_string();
        assert_eq!(unlike("Ida"), "Ida");
        assert_eq!(unlike("Emma"), "Emma 3");
        assert_eq!(unlike("Straße"), "Straße 2");
        assert_eq!(unlike(&"w".repeat(20)), format!("{} 2", "w".repeat(18)));

        let longest = name(&format!("{}é", "👩‍🚀".repeat(18)));
        assert!(Name::parse(longest.unlike([&longest].into_iter()).as_str()).is_ok());
    }
}
