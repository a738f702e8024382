//! One message from a program, for its game to take apart. `docs/programming.md` lists the fields.

use glam::{DVec2, Vec2};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

/// One JSON message from a program. The game takes out each field that it knows, and then calls [`Orders::finish`].
///
/// ```
/// use space_stratego::game::Orders;
///
/// let mut orders = Orders::parse(br#"{"jump": true}"#).unwrap();
/// assert_eq!(orders.take_switch("jump"), Ok(Some(true)));
/// assert_eq!(orders.take_switch("duck"), Ok(None));
/// assert!(orders.finish().is_ok());
/// ```
#[derive(Clone, Debug)]
pub struct Orders(Map<String, Value>);

/// What is wrong with a program's message. It is in English, as is all that programs are told.
#[derive(Debug, PartialEq)]
pub struct BadOrder {
    /// The field at fault, or none if the message as a whole is.
    pub field: Option<String>,
    /// The explanation that the program is sent.
    pub message: String,
}

/// A field's value, or none if the message does not have the field.
type Taken<T> = Result<Option<T>, BadOrder>;

impl Orders {
    /// Reads a message, which must be one JSON object.
    pub fn parse(json: &[u8]) -> Result<Self, BadOrder> {
        serde_json::from_slice(json).map(Self).map_err(|error| BadOrder {
            field: None,
            message: format!(r#"Orders are one JSON object, such as {{"fire": true}}: {error}"#),
        })
    }

    /// Takes a field out of the message. `wanted` says what the field must be, for the error.
    pub fn take<T: DeserializeOwned>(&mut self, field: &str, wanted: &str) -> Taken<T> {
        let value = self.0.remove(field).map(serde_json::from_value).transpose();
        value.map_err(|_| BadOrder::must_be(field, wanted))
    }

    /// Takes a field that is true or false.
    pub fn take_switch(&mut self, field: &str) -> Taken<bool> {
        self.take(field, "true or false")
    }

    /// Takes a field that is a pair of numbers. `null` counts as zero.
    pub fn take_pair(&mut self, field: &str) -> Taken<DVec2> {
        let pair = self.take::<Option<[f64; 2]>>(field, "two numbers, such as [1, 0], or null")?;
        Ok(pair.map(|pair| DVec2::from(pair.unwrap_or_default())))
    }

    /// Takes a pair of numbers as a direction, scaled down so that each part is from -1 to 1.
    pub fn take_way(&mut self, field: &str) -> Taken<Vec2> {
        Ok(self.take_pair(field)?.map(|way| (way / way.abs().max_element().max(1.0)).as_vec2()))
    }

    /// Takes a field that is one of `words`, and returns its meaning. Letter case, spaces, `_`, `-` and `.` are
    /// ignored.
    pub fn take_word<T: Copy>(&mut self, field: &str, words: &[(&str, T)]) -> Taken<T> {
        let letters = |word: &str| word.to_lowercase().replace([' ', '_', '-', '.'], "");
        let Some(typed) = self.0.remove(field) else { return Ok(None) };
        let typed = typed.as_str().map(letters);
        let found = words.iter().find(|(word, _)| typed == Some(letters(word)));
        found.map(|&(_, meaning)| Some(meaning)).ok_or_else(|| {
            let all = Vec::from_iter(words.iter().map(|(word, _)| *word)).join(", ");
            BadOrder::must_be(field, &format!("one of {all}"))
        })
    }

    /// Fails if a field is left over. Call it before obeying anything: a message counts whole, or not at all.
    pub fn finish(self) -> Result<(), BadOrder> {
        let Some((field, _)) = self.0.into_iter().next() else { return Ok(()) };
        Err(BadOrder { message: format!("{field} is no order in this game"), field: Some(field) })
    }
}

impl BadOrder {
    /// The error "`field` must be `wanted`".
    pub fn must_be(field: &str, wanted: &str) -> Self {
        Self { field: Some(field.into()), message: format!("{field} must be {wanted}") }
    }
}
