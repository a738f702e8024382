//! Room codes: six consonants, so that none spells a word.

use std::fmt;

use rand::Rng;
use rand::seq::IndexedRandom;
use unicode_normalization::UnicodeNormalization;

use crate::words::{MESSAGES, Words, words};

const LENGTH: usize = 6;
/// Digits that a letter on a projector can be taken for.
const DIGITS_FOR_LETTERS: [(char, char); 5] =
    [('1', 'L'), ('2', 'Z'), ('5', 'S'), ('6', 'G'), ('8', 'B')];
const CONSONANTS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    Empty,
    Digit,
    NotConsonant(char),
    Length(usize),
    OtherLink,
}

impl Code {
    pub fn random(rng: &mut impl Rng) -> Self {
        Self(std::array::from_fn(|_| *CONSONANTS.choose(rng).expect("there are consonants")))
    }

    /// Takes a code in any letter case, with any spaces, punctuation and look-alikes, or a link to its room.
    pub fn parse(typed: &str) -> Result<Self, CodeError> {
        let typed = typed.nfkc().collect::<String>().to_uppercase();
        let linked = typed.rsplit_once("/R/").or_else(|| typed.rsplit_once("CODE="));
        let code = match linked {
            Some((_, rest)) => rest.split(['/', '?', '#', '&', ' ']).next().unwrap_or_default(),
            None if typed.contains("://") => return Err(CodeError::OtherLink),
            // The top bar shows the code after the word "Room", which may be copied with it.
            None => typed.trim_start().strip_prefix("ROOM").unwrap_or(&typed),
        };
        let letters =
            code.chars().filter(|character| character.is_alphanumeric()).map(|character| {
                match u8::try_from(letter_like(character)) {
                    Ok(letter) if CONSONANTS.contains(&letter) => Ok(letter),
                    _ if character.is_numeric() => Err(CodeError::Digit),
                    _ => Err(CodeError::NotConsonant(character)),
                }
            });
        match letters.collect::<Result<Vec<u8>, _>>()?.try_into() {
            Ok(letters) => Ok(Self(letters)),
            Err(letters) if letters.is_empty() => Err(CodeError::Empty),
            Err(letters) => Err(CodeError::Length(letters.len())),
        }
    }

    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).expect("consonants are ASCII")
    }
}

/// The Latin letter that the character looks like, or else the character itself.
fn letter_like(character: char) -> char {
    let mimicked = DIGITS_FOR_LETTERS.iter().find(|(digit, _)| *digit == character);
    match unicode_security::skeleton(&character.to_string()).collect::<Vec<_>>()[..] {
        _ if let Some(&(_, letter)) = mimicked => letter,
        [letter] if !character.is_ascii() => letter,
        _ => character,
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.as_str())
    }
}

impl From<CodeError> for Words {
    fn from(error: CodeError) -> Self {
        match error {
            CodeError::Empty => words!("code-empty", letters = LENGTH),
            CodeError::Digit => words!("code-digit"),
            CodeError::NotConsonant(letter) => {
                words!("code-not-consonant", letter = Words::verbatim(letter.to_string()))
            }
            CodeError::Length(typed) => words!("code-length", letters = LENGTH, typed = typed),
            CodeError::OtherLink => words!("code-other-link"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_found_however_it_is_typed() {
        for typed in [
            "BKTRMX",
            "bktrmx",
            " BKTRMX\n",
            "BKT RMX",
            "bkt-rmx",
            "bkt–rmx.",
            "“B K T R M X”",
            "BKT\u{200b}RMX",
            "ＢＫＴＲＭＸ",
            "BКТRМX",
            "вктRмх",
            "ΒΚΤRΜΧ",
            "8KTRMX",
            "Room BKTRMX",
            "https://games.example/r/BKTRMX",
            "games.example/r/bktrmx/watch",
            "Join <https://games.example/r/BKTRMX#host=abc> now",
            "https://games.example/r/BKTRMX?from=mail",
            "https://games.example/join?code=bkt-rmx&x=1",
        ] {
            assert_eq!(Code::parse(typed), Ok(Code(*b"BKTRMX")), "{typed:?}");
        }
        assert_eq!(Code::parse("5z26l1"), Ok(Code(*b"SZZGLL")));
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (typed, error) in [
            ("", CodeError::Empty),
            (" - ", CodeError::Empty),
            ("BKTRM", CodeError::Length(5)),
            ("BKTRMXX", CodeError::Length(7)),
            ("123456", CodeError::Digit),
            ("bktrma", CodeError::NotConsonant('A')),
            ("bktrmø", CodeError::NotConsonant('Ø')),
            ("BKTRMЖ", CodeError::NotConsonant('Ж')),
            ("https://games.example/", CodeError::OtherLink),
        ] {
            assert_eq!(Code::parse(typed), Err(error), "{typed:?}");
        }
    }

    #[test]
    fn a_code_is_shown_as_its_letters_and_a_refusal_in_words() {
        assert_eq!(Code(*b"BKTRMX").to_string(), "BKTRMX");
        assert_eq!(
            crate::words::Language::ENGLISH.say(&CodeError::Length(5).into()),
            "A code has 6 letters, and that has 5."
        );
    }
}
