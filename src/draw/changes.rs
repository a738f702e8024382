//! The difference between two pictures, as MessagePack.
//!
//! ```text
//! frame = [steps since the last frame, ...patch of the root]
//! patch = pairs of (operation, argument), applied in order:
//!     0 to 28   set that field; nil gives it its default
//!     29        remove the child at this index
//!     30        insert an empty child at this index
//!     31        move a child: [from, to]
//!     32 + i    patch child i: [...patch]
//! position = [x, y], or moving: [x, y, vx, vy], or since some steps: [x, y, vx, vy, steps]
//! ```
//!
//! Children are named by index alone, so nothing on the wire depends on shapes that the viewer
//! was never shown.

use std::sync::Arc;

use serde::Serialize;

use super::list::Picture;
use super::motion::Motion;
use super::node::{Node, Value};
use crate::time::{Step, Steps};

const REMOVE: i64 = 29;
const INSERT: i64 = 30;
const MOVE: i64 = 31;
const FIRST_CHILD: i64 = 32;

#[derive(Serialize)]
#[serde(untagged)]
enum Item<'a> {
    Nil,
    Number(i64),
    Numbers(&'a [i32]),
    Text(&'a str),
    List(Vec<Item<'a>>),
}

/// What turns `old`, sent `elapsed` ago, into `new`; or nothing if they look the same.
pub fn frame(old: &Picture, new: &Picture, now: Step, elapsed: Steps) -> Option<Vec<u8>> {
    let patch = patch(&old.root, &new.root, now);
    (!patch.is_empty()).then(|| encode(elapsed, patch))
}

/// A frame that changes nothing, and tells the painter only that time has passed.
pub fn heartbeat(elapsed: Steps) -> Vec<u8> {
    encode(elapsed, Vec::new())
}

fn encode(elapsed: Steps, mut patch: Vec<Item>) -> Vec<u8> {
    patch.insert(0, Item::Number(elapsed.0 as i64));
    rmp_serde::to_vec(&patch).expect("writing to memory cannot fail")
}

fn patch<'a>(old: &Node, new: &'a Node, now: Step) -> Vec<Item<'a>> {
    let mut items = Vec::new();
    for (field, value) in &new.fields {
        if old.get(*field) != Some(value) {
            items.extend([Item::Number(*field as i64), item(value, now)]);
        }
    }
    for (field, _) in &old.fields {
        if new.get(*field).is_none() {
            items.extend([Item::Number(*field as i64), Item::Nil]);
        }
    }
    if old.children.as_ref().map(Arc::as_ptr) != new.children.as_ref().map(Arc::as_ptr) {
        patch_children(old.children(), new.children(), now, &mut items);
    }
    items
}

fn patch_children<'a>(old: &[Node], new: &'a [Node], now: Step, items: &mut Vec<Item<'a>>) {
    let number = |index: usize| Item::Number(index as i64);
    let empty = Node::default();
    // The painter's children, as they stand after each operation.
    let mut held: Vec<&Node> = old.iter().collect();
    for (index, child) in new.iter().enumerate() {
        let is_gone = |node: &&Node| new[index..].iter().all(|wanted| wanted.key != node.key);
        while held.get(index).is_some_and(is_gone) {
            held.remove(index);
            items.extend([Item::Number(REMOVE), number(index)]);
        }
        match held[index..].iter().position(|node| node.key == child.key) {
            Some(0) => {}
            Some(offset) => {
                held[index..=index + offset].rotate_right(1);
                let places = vec![number(index + offset), number(index)];
                items.extend([Item::Number(MOVE), Item::List(places)]);
            }
            None => {
                held.insert(index, &empty);
                items.extend([Item::Number(INSERT), number(index)]);
            }
        }
        let changes = patch(held[index], child, now);
        if !changes.is_empty() {
            items.extend([Item::Number(FIRST_CHILD + index as i64), Item::List(changes)]);
        }
    }
    for _ in new.len()..held.len() {
        items.extend([Item::Number(REMOVE), number(new.len())]);
    }
}

fn item(value: &Value, now: Step) -> Item<'_> {
    match value {
        Value::Number(number) => Item::Number(*number),
        Value::Numbers(numbers) => Item::Numbers(numbers),
        Value::Point(point) => Item::Numbers(point),
        Value::Text(text) => Item::Text(text),
        Value::Motion(Motion { origin, velocity, since }) => {
            let numbers = origin.iter().chain(velocity).map(|&number| i64::from(number));
            let age = (now > *since).then(|| (now - *since).0 as i64);
            Item::List(numbers.chain(age).map(Item::Number).collect())
        }
    }
}
