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

use rmp::encode::{ByteBuf, write_array_len, write_bin, write_nil, write_sint, write_str};

use super::list::Picture;
use super::motion::Motion;
use super::node::{Node, Value};
use super::tree::{Siblings, Tree};
use crate::time::{Step, Steps};

const REMOVE: usize = 29;
const INSERT: usize = 30;
const MOVE: usize = 31;
const FIRST_CHILD: usize = 32;

/// The frame that turns `old`, sent `elapsed` ago, into `new`. None if the two look the same.
pub fn frame(old: &Picture, new: &Picture, now: Step, elapsed: Steps) -> Option<Vec<u8>> {
    let mut writer = Writer { bytes: ByteBuf::with_capacity(256), now };
    writer.number(elapsed.0 as i64);
    let operations = writer.patch(Tree::of(&old.root), Tree::of(&new.root));
    writer.enclose(0, 1 + 2 * operations);
    (operations > 0).then(|| writer.bytes.into_vec())
}

/// A frame that changes nothing, and tells the painter only that time has passed.
pub fn heartbeat(elapsed: Steps) -> Vec<u8> {
    rmp_serde::to_vec(&[elapsed.0]).expect("writing to memory cannot fail")
}

/// A `ByteBuf` takes any write, so there are no results to check.
struct Writer {
    bytes: ByteBuf,
    now: Step,
}

impl Writer {
    /// Returns the number of operations written, as do the next four methods.
    fn patch(&mut self, old: Tree, new: Tree) -> usize {
        let (old_fields, fields, mut operations) = (&old.node.fields, &new.node.fields, 0);
        if old_fields != fields {
            for field in fields.unlike(old_fields) {
                operations += self.operation(field, fields.get(field));
            }
        }
        if !old.children.are_same_as(new.children) {
            operations += self.patch_children(old.children, new.children);
        }
        operations
    }

    fn patch_children(&mut self, mut old: Siblings, mut new: Siblings) -> usize {
        let (mut index, mut operations) = (0, 0);
        // Most often no child has been added, removed or moved.
        while old.first_key() == new.first_key() {
            let Some((old, new)) = old.next().zip(new.next()) else { return operations };
            operations += self.patch_child(index, old, new);
            index += 1;
        }
        operations + self.rearrange(index, old, new)
    }

    /// Removes, inserts, moves and patches the children from the index `first` on.
    fn rearrange(&mut self, first: usize, old: Siblings, new: Siblings) -> usize {
        let place = |index: usize| Some(Value::Number((first + index) as i64));
        let (empty, mut operations) = (Node::default(), 0);
        // The painter's children, as they stand after each operation.
        let mut held = Vec::with_capacity(32);
        held.extend(old);
        let (mut wanted, mut index) = (new, 0);
        while let Some(child) = wanted.next() {
            let has_key = |key| key == child.node.key || { wanted }.any(|it| it.node.key == key);
            while held.get(index).is_some_and(|it| !has_key(it.node.key)) {
                held.remove(index);
                operations += self.operation(REMOVE, place(index));
            }
            match held[index..].iter().position(|it| it.node.key == child.node.key) {
                Some(0) => {}
                Some(offset) => {
                    held[index..=index + offset].rotate_right(1);
                    let places = [first + index + offset, first + index].map(|it| it as i32);
                    operations += self.operation(MOVE, Some(Value::Numbers(&places)));
                }
                None => {
                    held.insert(index, Tree::of(&empty));
                    operations += self.operation(INSERT, place(index));
                }
            }
            operations += self.patch_child(first + index, held[index], child);
            index += 1;
        }
        (index..held.len()).map(|_| self.operation(REMOVE, place(index))).sum::<usize>()
            + operations
    }

    #[inline]
    fn patch_child(&mut self, index: usize, old: Tree, new: Tree) -> usize {
        if old.children.are_same_as(new.children) && old.node.fields == new.node.fields {
            return 0;
        }
        let start = self.bytes.as_slice().len();
        self.number((FIRST_CHILD + index) as i64);
        let contents = self.bytes.as_slice().len();
        match self.patch(old, new) {
            0 => self.bytes.as_mut_vec().truncate(start),
            operations => self.enclose(contents, 2 * operations),
        }
        usize::from(self.bytes.as_slice().len() > start)
    }

    fn operation(&mut self, operation: usize, argument: Option<Value>) -> usize {
        self.number(operation as i64);
        match argument {
            None => _ = write_nil(&mut self.bytes),
            Some(Value::Number(number)) => self.number(number),
            Some(Value::Text(text)) => _ = write_str(&mut self.bytes, text),
            Some(Value::Bytes(bytes)) => _ = write_bin(&mut self.bytes, bytes),
            Some(Value::Numbers(numbers)) => self.numbers(numbers),
            Some(Value::Motion(motion @ &Motion { origin: [x, y], velocity: [vx, vy], .. })) => {
                let age = motion.age(self.now).0 as i32;
                self.numbers(&[x, y, vx, vy, age][..if age > 0 { 5 } else { 4 }]);
            }
        }
        1
    }

    #[inline]
    fn number(&mut self, number: i64) {
        match number {
            // Nearly all are one byte, which `write_sint` is slow to find out.
            0..128 => self.bytes.as_mut_vec().push(number as u8),
            _ => _ = write_sint(&mut self.bytes, number),
        }
    }

    fn numbers(&mut self, numbers: &[i32]) {
        _ = write_array_len(&mut self.bytes, numbers.len() as u32);
        numbers.iter().for_each(|&number| self.number(number.into()));
    }

    /// Makes an array of the `count` items that have been written since `start`.
    fn enclose(&mut self, start: usize, count: usize) {
        let end = self.bytes.as_slice().len();
        _ = write_array_len(&mut self.bytes, count as u32);
        let header = self.bytes.as_slice().len() - end;
        self.bytes.as_mut_vec()[start..].rotate_right(header);
    }
}
