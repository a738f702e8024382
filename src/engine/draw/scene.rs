//! The painter's side of the stream, for tests: frames in, a tree of shapes out.

use std::collections::BTreeMap;

use rmpv::Value;

use super::ControlId;
use super::node::{Field, Flag, Kind};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub step: u64,
    pub root: SceneNode,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneNode {
    pub fields: BTreeMap<u64, Value>,
    pub children: Vec<SceneNode>,
}

impl Scene {
    pub fn apply(&mut self, mut frame: &[u8]) {
        let frame = rmpv::decode::read_value(&mut frame).unwrap();
        let frame = frame.as_array().unwrap();
        self.step += frame[0].as_u64().unwrap();
        self.root.apply(&frame[1..], self.step);
    }

    /// The words of every text and control that is not hidden.
    pub fn texts(&self) -> Vec<String> {
        self.root.shown().into_iter().filter_map(SceneNode::text).collect()
    }

    /// Every button and field that can be used, with its label.
    pub fn controls(&self) -> Vec<(ControlId, String)> {
        let controls = self.root.shown().into_iter().filter(|node| {
            [Kind::Button, Kind::TextField]
                .iter()
                .any(|&kind| node.number(Field::Kind) == kind as u64)
                && node.number(Field::Flags) & 1 << Flag::Disabled as u8 == 0
        });
        controls
            .filter_map(|node| Some((ControlId(node.number(Field::Id) as u32), node.text()?)))
            .collect()
    }

    /// The address of every link, and of every field that holds a link to copy.
    pub(crate) fn addresses(&self) -> Vec<String> {
        let address = |node: &SceneNode| {
            node.fields.get(&(Field::Address as u64))?.as_str().map(String::from)
        };
        self.root.shown().into_iter().filter_map(address).collect()
    }

    #[cfg(test)]
    pub fn acknowledged_sequence(&self) -> Option<u64> {
        self.root.fields.get(&(Field::Id as u64))?.as_u64()
    }

    /// The speed of the steered shape, in units a second.
    pub fn steered_speed(&self) -> Option<f32> {
        self.figure(Flag::Steered, Field::Speed).map(|quarters| quarters.abs() / 4.0)
    }

    /// The steps between the triggered shape's shots.
    pub fn reload(&self) -> Option<f32> {
        self.figure(Flag::Triggered, Field::Reload)
    }

    fn figure(&self, flag: Flag, field: Field) -> Option<f32> {
        let has_flag = |node: &&SceneNode| node.number(Field::Flags) & 1 << flag as u8 != 0;
        let node = self.root.shown().into_iter().find(has_flag)?;
        Some(node.fields[&(field as u64)].as_i64()? as f32)
    }

    pub fn shows(&self, text: &str) -> bool {
        self.texts().iter().any(|shown| shown.contains(text))
    }
}

impl SceneNode {
    fn apply(&mut self, patch: &[Value], step: u64) {
        let index = |value: &Value| value.as_u64().unwrap() as usize;
        for pair in patch.chunks(2) {
            let argument = &pair[1];
            match pair[0].as_u64().unwrap() {
                29 => drop(self.children.remove(index(argument))),
                30 => self.children.insert(index(argument), SceneNode::default()),
                31 => {
                    let child = self.children.remove(index(&argument[0]));
                    self.children.insert(index(&argument[1]), child);
                }
                child @ 32.. => {
                    self.children[child as usize - 32].apply(argument.as_array().unwrap(), step);
                }
                field if argument.is_nil() => drop(self.fields.remove(&field)),
                field => drop(self.fields.insert(field, dated(field, argument, step))),
            }
        }
    }

    fn shown(&self) -> Vec<&SceneNode> {
        if self.fields.get(&(Field::Opacity as u64)) == Some(&Value::from(0))
            || self.number(Field::Kind) == Kind::Stencil as u64
        {
            return Vec::new();
        }
        [self].into_iter().chain(self.children.iter().flat_map(SceneNode::shown)).collect()
    }

    fn text(&self) -> Option<String> {
        self.fields.get(&(Field::Text as u64))?.as_str().map(String::from)
    }

    fn number(&self, field: Field) -> u64 {
        self.fields.get(&(field as u64)).and_then(Value::as_u64).unwrap_or(0)
    }
}

/// A motion with the step of its start in place of its age, so that scenes can be compared.
fn dated(field: u64, value: &Value, step: u64) -> Value {
    match value.as_array() {
        Some(motion) if field == Field::Position as u64 && motion.len() > 2 => {
            let since = step - motion.get(4).map_or(0, |age| age.as_u64().unwrap());
            motion[..4].iter().cloned().chain([since.into()]).collect()
        }
        _ => value.clone(),
    }
}
