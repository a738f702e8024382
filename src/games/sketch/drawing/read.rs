//! Reads a frame from the sandbox's buffer, which `runtime/output.js` describes. Nothing in it is trusted.

use std::collections::BTreeMap;
use std::sync::Arc;

use glam::UVec2;

use super::command::{Command, FINE, KINDS, Kind, Layer, UNITS};
use crate::games::sketch::event::PlayerId;
use crate::games::sketch::fault::Cause;
use crate::games::sketch::limits::*;
use crate::games::sketch::sheet;

const HEADER: usize = 4;
/// Far outside any canvas, and still exact in a browser once it is in units.
const LARGEST: f64 = 1e11;
/// In pixels, on a canvas of an ordinary size.
const TOLERANCE: f64 = 1.0 / 8.0;
const ORDINARY_SIDE: f64 = 500.0;
/// More than the runtime keeps before it numbers its texts anew, with one frame's on top.
const MAX_KEPT_TEXT_BYTES: usize = MEGABYTE;

#[derive(Debug)]
pub struct Drawing {
    pub size: UVec2,
    pub shared: Layer,
    pub own: BTreeMap<PlayerId, Layer>,
}

/// The texts that commands name by number.
#[derive(Default)]
pub struct Texts {
    all: Vec<Text>,
    bytes: usize,
}

/// A text, and what it stands for if it is a name from the sheet. So a browser is never asked for another file.
struct Text {
    plain: Arc<str>,
    picture: Option<Arc<str>>,
    sound: Option<Arc<str>>,
}

impl Texts {
    pub fn add(&mut self, texts: Vec<String>) -> Result<(), Cause> {
        for text in texts {
            self.bytes += text.len() + 1;
            if self.bytes > MAX_KEPT_TEXT_BYTES || text.chars().count() > MAX_TEXT_LENGTH {
                return Err(Cause::Text);
            }
            let (picture, sound) = (sheet::picture_source(&text), sheet::sound_source(&text));
            self.all.push(Text { plain: text.into(), picture, sound });
        }
        Ok(())
    }

    fn get(&self, kind: Kind, number: f64) -> Option<Arc<str>> {
        let text = self.all.get(number as usize)?;
        match kind {
            Kind::Image => text.picture.clone(),
            Kind::Sound => text.sound.clone(),
            _ => Some(Arc::clone(&text.plain)),
        }
    }
}

pub fn has_news(buffer: &[u8]) -> bool {
    buffer.as_chunks().0.get(1).is_some_and(|&number| f64::from_le_bytes(number) != 0.0)
}

impl Drawing {
    /// A command with a number that is none is left out, as a canvas would do.
    pub fn read(buffer: &[u8], texts: &Texts) -> Result<Self, Cause> {
        let all = buffer.as_chunks().0;
        let header = all.first_chunk::<HEADER>().ok_or(Cause::Canvas)?;
        let [used, _, width, height] = header.map(f64::from_le_bytes);
        let size = UVec2::new(width as u32, height as u32);
        if size.min_element() < 1 || size.max_element() > MAX_CANVAS_SIDE {
            return Err(Cause::Canvas);
        }
        let mut rest = all.get(HEADER..used as usize).ok_or(Cause::Shapes)?;
        let mut drawing = Self { size, shared: Layer::default(), own: BTreeMap::new() };
        let (mut layer, mut zoom) = (&mut drawing.shared, Zoom::new(size));
        let (mut count, mut sounds, mut text_bytes) = (0, 0, 0);
        while let Some(&kind) = rest.split_off_first() {
            let &(kind, length) =
                KINDS.get(f64::from_le_bytes(kind) as usize).ok_or(Cause::Shapes)?;
            let given =
                rest.split_off(..length + usize::from(kind.has_text())).ok_or(Cause::Shapes)?;
            let numbers = given[..length].iter().map(|&number| f64::from_le_bytes(number));
            let text = given.get(length).and_then(|&it| texts.get(kind, f64::from_le_bytes(it)));
            count += 1;
            sounds += usize::from(kind == Kind::Sound);
            text_bytes += text.as_ref().map_or(0, |text| text.len());
            if count > MAX_COMMANDS || text_bytes > MAX_FRAME_TEXT_BYTES {
                return Err(if count > MAX_COMMANDS { Cause::Shapes } else { Cause::Text });
            }
            let is_whole = numbers.clone().all(f64::is_finite) && text.is_some() == kind.has_text();
            if kind == Kind::Layer {
                let player = PlayerId(f64::from_le_bytes(given[0]) as u32);
                if drawing.own.len() > MAX_PLAYERS {
                    return Err(Cause::Shapes);
                }
                layer =
                    drawing.own.entry(player).or_insert(Layer { covers: true, ..Layer::default() });
                zoom = Zoom::new(size);
            } else if is_whole && (kind != Kind::Sound || sounds <= MAX_SOUNDS) {
                add(layer, kind, numbers.clone(), text, zoom.tolerance);
                zoom.follow(kind, numbers);
            }
        }
        drawing.own.values_mut().chain([&mut drawing.shared]).for_each(drop_covered);
        Ok(drawing)
    }

    pub fn commands(&self) -> usize {
        self.own.values().chain([&self.shared]).map(|layer| layer.commands.len()).sum()
    }
}

fn add(
    layer: &mut Layer,
    kind: Kind,
    numbers: impl Iterator<Item = f64>,
    text: Option<Arc<str>>,
    tolerance: f64,
) {
    let first = layer.numbers.len();
    layer.numbers.extend(
        numbers.map(|it| (it.clamp(-LARGEST, LARGEST) * UNITS + 0.5_f64.copysign(it)) as i64),
    );
    if kind == Kind::Background && (layer.numbers[first] / UNITS as i64) as u8 == u8::MAX {
        (layer.covers, layer.covered) = (true, layer.commands.len());
    }
    layer.commands.push(Command {
        kind,
        text,
        first: first as u32,
        tolerance: (tolerance * UNITS) as i32,
    });
}

/// What is painted over is not sent, as the author may have meant to hide it.
fn drop_covered(layer: &mut Layer) {
    layer.commands.extract_if(..layer.covered, |command| command.kind.paints()).for_each(drop);
}

/// Follows how much the drawing is enlarged, as an error in a number is enlarged with it.
struct Zoom {
    plain: f64,
    tolerance: f64,
    pushed: Vec<f64>,
}

impl Zoom {
    fn new(size: UVec2) -> Self {
        let plain = TOLERANCE * (f64::from(size.max_element()) / ORDINARY_SIDE).min(1.0);
        Self { plain, tolerance: plain, pushed: Vec::new() }
    }

    fn follow(&mut self, kind: Kind, numbers: impl Iterator<Item = f64>) {
        match kind {
            Kind::Push => self.pushed.push(self.tolerance),
            Kind::Pop => self.tolerance = self.pushed.pop().unwrap_or(self.plain),
            Kind::Reset | Kind::ResetMatrix => self.tolerance = self.plain,
            Kind::Scale => {
                self.tolerance /= numbers.fold(1.0, |most: f64, it| most.max(it.abs() / FINE))
            }
            _ => {}
        }
    }
}
