//! What a game is built from.

use std::collections::BTreeMap;
use std::str::FromStr;

use crate::words::{MESSAGES, Words, words};

/// What a game is built from.
#[derive(Debug)]
pub struct Setup {
    /// The seed for all of the game's randomness, so that a test can repeat it.
    pub seed: u64,
    /// A host leads the room.
    pub is_class: bool,
    /// The room was made earlier, so the form is empty. Most often its host has changed to this game.
    pub is_in_existing_room: bool,
    /// The fields of `POST /rooms`.
    pub form: Form,
}

impl Setup {
    pub(crate) fn in_existing_room(seed: u64) -> Self {
        Self { seed, is_class: true, is_in_existing_room: true, form: Form::default() }
    }
}

/// A form's fields, in lower case and without spaces around them. One that is left out is empty.
///
/// ```
/// # use space_stratego::game::Form;
/// let form = Form::parse(b"laps=3&rain=+YES").unwrap();
/// assert_eq!((form.count("laps", 9), form.switch("rain", false)), (Some(3), Ok(true)));
/// ```
#[derive(Debug, Default)]
pub struct Form(BTreeMap<String, FormField>);

#[derive(Debug)]
struct FormField {
    typed: String,
    tidy: String,
}

impl Form {
    /// Reads a form as a browser sends it.
    pub fn parse(body: &[u8]) -> Result<Self, Words> {
        let mut fields = BTreeMap::new();
        for (name, typed) in form_urlencoded::parse(body) {
            let field = FormField { tidy: typed.trim().to_lowercase(), typed: typed.into() };
            if fields.insert(name.to_string(), field).is_some() {
                return Err(words!("form-field-twice", field = &*name));
            }
        }
        Ok(Self(fields))
    }

    /// The field as text.
    pub fn text(&self, name: &str) -> &str {
        self.0.get(name).map_or("", |field| &field.tidy)
    }

    /// The field just as it was sent, unless it is blank.
    pub(crate) fn verbatim(&self, name: &str) -> Option<&str> {
        self.0.get(name).filter(|field| !field.tidy.is_empty()).map(|field| &*field.typed)
    }

    /// The field as a number from 0 to `most`, and 0 if it is empty. None for anything else.
    pub fn count<T: FromStr + Default + Ord>(&self, name: &str, most: T) -> Option<T> {
        match self.text(name) {
            "" => Some(T::default()),
            typed => typed.parse().ok().filter(|count| *count <= most),
        }
    }

    /// The field as on or off, and `usual` if it is empty. An error names the field.
    pub fn switch(&self, name: &str, usual: bool) -> Result<bool, Words> {
        match self.text(name) {
            "" => Ok(usual),
            "on" | "yes" | "true" | "1" => Ok(true),
            "off" | "no" | "false" | "0" => Ok(false),
            _ => Err(words!("form-switch", setting = name)),
        }
    }
}
