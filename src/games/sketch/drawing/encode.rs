//! Turns a layer into few bytes, given the one before. `static/canvas/decode.js` reads them.
//!
//! Each number has a speed, by which it is expected to change in each frame. So what stands still or moves evenly
//! is only copied. A new frame is built by a cursor that goes through the old one:
//!
//! ```text
//! instruction = argument * 4 + type, where the type is one of
//!     0  copy this many commands. A 0 ends the frame
//!     1  move the cursor by this much
//!     2  copy one command, with the changes that follow. The argument is their mask
//!     3  a command of kind (argument / 16) with (argument % 16) numbers at 0; then a mask, and the changes
//! changes     = for bit 0 of the mask a text's length and UTF-8; for each other bit a number's error and new speed
//! ```
//!
//! All are LEB128, and zigzagged where they can be negative.

use super::command::{Command, Kind, Layer, UNITS};

const COPY: u64 = 0;
const SEEK: u64 = 1;
const CHANGE: u64 = 2;
const NEW: u64 = 3;

/// How far from the cursor a command is looked for. It bounds the work for a frame in which nothing recurs.
const SEARCH: isize = 16;
/// A larger change in one frame is a jump, which is not expected to go on.
const FASTEST: i64 = 64 * UNITS as i64;

#[derive(Debug)]
pub struct Frame {
    /// For a browser that has the frame before.
    pub changes: Vec<u8>,
    /// For any other.
    pub whole: Vec<u8>,
    pub covers: bool,
    pub commands: usize,
}

#[derive(Default)]
pub struct Encoder {
    last: Layer,
    /// What a browser has for each of the last layer's numbers.
    shown: Vec<Shown>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Shown {
    value: i64,
    speed: i64,
}

impl Shown {
    fn next(self) -> Self {
        Self { value: self.value + self.speed, ..self }
    }

    fn is_near(self, value: i64, command: &Command) -> bool {
        (self.value - value).abs() <= if self.speed == 0 { 0 } else { command.tolerance.into() }
    }
}

impl Encoder {
    /// None if the layer would change nothing on a screen.
    pub fn encode(&mut self, layer: Layer) -> Option<Frame> {
        let has = |is_meant: fn(Kind) -> bool| layer.commands.iter().any(|it| is_meant(it.kind));
        let has_sound = has(|kind| kind == Kind::Sound);
        if !(layer.covers || has_sound || has(Kind::paints)) {
            return None;
        }
        let (changes, shown) = self.changes(&layer);
        let is_as_before =
            layer.covers && shown == self.shown && changes == copy_of(self.last.commands.len());
        if is_as_before && !has_sound {
            return None;
        }
        let mut whole = Writer::default();
        layer
            .commands
            .iter()
            .for_each(|command| whole.new_command(command, &shown[command.numbers()]));
        let frame = Frame {
            changes,
            whole: whole.end(),
            covers: layer.covers,
            commands: layer.commands.len(),
        };
        (self.last, self.shown) = (layer, shown);
        Some(frame)
    }

    fn changes(&self, layer: &Layer) -> (Vec<u8>, Vec<Shown>) {
        let (mut writer, mut cursor) = (Writer::default(), 0);
        let mut all_shown = vec![Shown::default(); layer.numbers.len()];
        for command in &layer.commands {
            let (values, shown) =
                (&layer.numbers[command.numbers()], &mut all_shown[command.numbers()]);
            let found = self.find(command, values, cursor);
            let base = found.or(Some(cursor).filter(|&it| {
                self.last.commands.get(it).is_some_and(|it| it.kind == command.kind)
            }));
            let Some(base) = base else {
                shown.iter_mut().zip(values).for_each(|(shown, &value)| shown.value = value);
                writer.new_command(command, shown);
                continue;
            };
            let old = &self.last.commands[base];
            let expected = self.shown[old.numbers()].iter().map(|it| it.next());
            let olds = expected.clone().zip(&self.last.numbers[old.numbers()]);
            for ((shown, &value), (expected, earlier)) in shown.iter_mut().zip(values).zip(olds) {
                let speed =
                    Some(value - earlier).filter(|speed| speed.abs() <= FASTEST).unwrap_or(0);
                *shown = if expected.is_near(value, command) {
                    expected
                } else {
                    Shown { value, speed }
                };
            }
            writer.seek(base as i64 - cursor as i64);
            match found {
                Some(_) => writer.copies += 1,
                None => writer.change(
                    command.text.as_deref().filter(|_| command.text != old.text),
                    expected,
                    shown,
                ),
            }
            cursor = base + 1;
        }
        (writer.end(), all_shown)
    }

    /// The old command nearest the cursor that turns into this one by itself.
    fn find(&self, command: &Command, values: &[i64], cursor: usize) -> Option<usize> {
        let becomes = |old: &Command| {
            let mut pairs = self.shown[old.numbers()].iter().zip(values);
            old.kind == command.kind
                && pairs.all(|(shown, &value)| shown.next().is_near(value, command))
                && old.text == command.text
        };
        let offsets =
            [0].into_iter().chain((1..=SEARCH).flat_map(|distance| [distance, -distance]));
        let mut places = offsets.filter_map(|offset| cursor.checked_add_signed(offset));
        places.find(|&place| self.last.commands.get(place).is_some_and(becomes))
    }
}

fn copy_of(commands: usize) -> Vec<u8> {
    Writer { copies: commands as u64, bytes: Vec::new() }.end()
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    /// Those that are not written yet, as more may follow.
    copies: u64,
}

impl Writer {
    fn seek(&mut self, distance: i64) {
        if distance != 0 {
            self.instruction(SEEK, zigzag(distance));
        }
    }

    fn change(
        &mut self,
        text: Option<&str>,
        expected: impl Iterator<Item = Shown> + Clone,
        shown: &[Shown],
    ) {
        self.instruction(CHANGE, mask(text, expected.clone(), shown));
        self.changes(text, expected, shown);
    }

    fn new_command(&mut self, command: &Command, shown: &[Shown]) {
        let (text, blank) = (command.text.as_deref(), std::iter::repeat(Shown::default()));
        self.instruction(NEW, command.kind as u64 * 16 + shown.len() as u64);
        self.number(mask(text, blank.clone(), shown));
        self.changes(text, blank, shown);
    }

    fn changes(
        &mut self,
        text: Option<&str>,
        expected: impl Iterator<Item = Shown>,
        shown: &[Shown],
    ) {
        if let Some(text) = text {
            self.number(text.len() as u64);
            self.bytes.extend(text.as_bytes());
        }
        for (expected, shown) in expected.zip(shown).filter(|(expected, shown)| expected != *shown)
        {
            self.number(zigzag(shown.value - expected.value));
            self.number(zigzag(shown.speed));
        }
    }

    fn end(mut self) -> Vec<u8> {
        self.instruction(COPY, 0);
        self.bytes
    }

    fn instruction(&mut self, kind: u64, argument: u64) {
        if let copies @ 1.. = std::mem::take(&mut self.copies) {
            self.number(copies * 4 + COPY);
        }
        self.number(argument * 4 + kind);
    }

    fn number(&mut self, number: u64) {
        leb128::write::unsigned(&mut self.bytes, number).expect("writing to memory cannot fail");
    }
}

fn mask(text: Option<&str>, expected: impl Iterator<Item = Shown>, shown: &[Shown]) -> u64 {
    let bits = expected
        .zip(shown)
        .zip(1..)
        .map(|((expected, shown), bit)| u64::from(expected != *shown) << bit);
    u64::from(text.is_some()) + bits.sum::<u64>()
}

fn zigzag(number: i64) -> u64 {
    ((number << 1) ^ (number >> 63)).cast_unsigned()
}
