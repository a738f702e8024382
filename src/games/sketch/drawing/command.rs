//! The commands that a drawing is made of. `static/canvas/commands.js` lists them in the same order.

use std::ops::Range;
use std::sync::Arc;

/// Numbers travel as whole counts of this many to a pixel.
pub const UNITS: f64 = 1024.0;
/// Angles and factors come multiplied by this.
pub const FINE: f64 = 256.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Reset,
    Push,
    Pop,
    Translate,
    Rotate,
    Scale,
    Shear,
    ResetMatrix,
    Fill,
    Stroke,
    Weight,
    Corners,
    Font,
    Layout,
    Tint,
    Smooth,
    Background,
    Rect,
    Rounded,
    Ellipse,
    Arc,
    Line,
    Point,
    MoveTo,
    LineTo,
    CurveTo,
    EndPath,
    Text,
    TextBox,
    Image,
    Pixels,
    Sound,
    Layer,
}

/// Each kind by its number, with the count of its numbers.
#[rustfmt::skip]
pub const KINDS: [(Kind, usize); Kind::Layer as usize + 1] = {
    use Kind::*;
    [
        (Reset, 0), (Push, 0), (Pop, 0), (Translate, 2), (Rotate, 1), (Scale, 2), (Shear, 2), (ResetMatrix, 0),
        (Fill, 1), (Stroke, 1), (Weight, 1), (Corners, 2), (Font, 2), (Layout, 4), (Tint, 1), (Smooth, 1),
        (Background, 1), (Rect, 4), (Rounded, 8), (Ellipse, 4), (Arc, 7), (Line, 4), (Point, 2),
        (MoveTo, 2), (LineTo, 2), (CurveTo, 6), (EndPath, 1),
        (Text, 2), (TextBox, 4), (Image, 4), (Pixels, 4), (Sound, 0), (Layer, 1),
    ]
};

impl Kind {
    /// In the sandbox's buffer, the number of its text follows its own numbers.
    pub fn has_text(self) -> bool {
        matches!(
            self,
            Kind::Font | Kind::Text | Kind::TextBox | Kind::Image | Kind::Pixels | Kind::Sound
        )
    }

    pub fn paints(self) -> bool {
        (Kind::Background as u8..Kind::Sound as u8).contains(&(self as u8))
    }
}

#[derive(Clone, Debug)]
pub struct Command {
    pub kind: Kind,
    pub text: Option<Arc<str>>,
    /// Where its numbers begin among those of its layer.
    pub first: u32,
    /// How far off a number that is changing may be shown.
    pub tolerance: i32,
}

impl Command {
    pub fn numbers(&self) -> Range<usize> {
        self.first as usize..self.first as usize + KINDS[self.kind as usize].1
    }
}

/// What is drawn in one frame, for everyone or for one player.
#[derive(Debug, Default)]
pub struct Layer {
    pub commands: Vec<Command>,
    pub numbers: Vec<i64>,
    /// Nothing of the frames before shows through it.
    pub covers: bool,
    /// How many commands came before its last opaque background.
    pub covered: usize,
}
