//! One message from a program, for its game to take apart. `docs/programming.md` lists the fields.

use glam::{DVec2, Vec2};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

#[derive(Clone, Debug)]
pub struct Orders(Map<String, Value>);

/// In English, as all that programs are told.
#[derive(Debug, PartialEq)]
pub struct BadOrder {
    /// None if the message as a whole is at fault.
    pub field: Option<String>,
    pub message: String,
}

/// None if the message does not have the field.
type Taken<T> = Result<Option<T>, BadOrder>;

impl Orders {
    pub fn parse(json: &[u8]) -> Result<Self, BadOrder> {
        serde_json::from_slice(json).map(Self).map_err(|error| BadOrder {
            field: None,
            message: format!(r#"Orders are one JSON object, such as {{"fire": true}}: {error}"#),
        })
    }

    /// `wanted` says what the field must be.
    pub fn take<T: DeserializeOwned>(&mut self, field: &str, wanted: &str) -> Taken<T> {
        let value = self.0.remove(field).map(serde_json::from_value).transpose();
        value.map_err(|_| BadOrder::must_be(field, wanted))
    }

    pub fn take_switch(&mut self, field: &str) -> Taken<bool> {
        self.take(field, "true or false")
    }

    /// It is zero for `null`.
    pub fn take_pair(&mut self, field: &str) -> Taken<DVec2> {
        let pair = self.take::<Option<[f64; 2]>>(field, "two numbers, such as [1, 0], or null")?;
        Ok(pair.map(|pair| DVec2::from(pair.unwrap_or_default())))
    }

    /// A pair of which only the direction counts. Neither part is over 1.
    pub fn take_way(&mut self, field: &str) -> Taken<Vec2> {
        Ok(self.take_pair(field)?.map(|way| (way / way.abs().max_element().max(1.0)).as_vec2()))
    }

    /// In any letter case, and with or without what stands between its words.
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

    /// Call it before obeying anything: a message counts whole, or not at all.
    pub fn finish(self) -> Result<(), BadOrder> {
        let Some((field, _)) = self.0.into_iter().next() else { return Ok(()) };
        Err(BadOrder { message: format!("{field} is no order in this game"), field: Some(field) })
    }
}

impl BadOrder {
    pub fn must_be(field: &str, wanted: &str) -> Self {
        Self { field: Some(field.into()), message: format!("{field} must be {wanted}") }
    }
}
