//! Shapes that hold other shapes.

use glam::Vec2;

use super::{Field, Flag, Shape, ShapeKind, shape_kind};
use crate::draw::Area;

shape_kind! {
    /// Gives its children a common origin, turn, scale and opacity.
    Group, GroupKind
}

shape_kind! {
    /// Shows nothing itself, but any number of stamps can show its children, for a few bytes each.
    Stencil, StencilKind
}

shape_kind!(Stamp, StampKind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StencilId(pub u16);

pub trait Container: ShapeKind {}
impl Container for GroupKind {}
impl Container for StencilKind {}

impl Group {
    pub fn new() -> Self {
        Self::blank()
    }

    /// Shows only what is within a box of this size around the origin.
    pub fn clipped(self, size: Vec2) -> Self {
        self.sized(size).flag(Flag::Clipped)
    }

    /// While it is painted, Space is the game's key even if a button has the focus. Enter still presses.
    pub fn taking_space(self, takes_it: bool) -> Self {
        if takes_it { self.flag(Flag::TakesSpace) } else { self }
    }

    /// Gives this area to the lively groups that follow, which must paint all over it and show nowhere
    /// else. What came before is hidden there. The rest of the picture is then painted only when it changes.
    pub fn pane(area: Area) -> Self {
        Self::new().at(area.center()).sized(area.size).flag(Flag::Pane)
    }

    /// For a scene in motion, which goes in the pane if there is one. A slow device paints that coarsely.
    /// So it must hold no control, no text that stands still, and whatever lies under it.
    pub fn lively(self) -> Self {
        self.flag(Flag::Lively)
    }

    /// While it is painted, the screen does not go to sleep.
    pub fn keeping_awake(self, keeps_it: bool) -> Self {
        if keeps_it { self.flag(Flag::KeepsAwake) } else { self }
    }
}

impl Stencil {
    pub fn new(id: StencilId) -> Self {
        Self::blank().number(Field::Id, id.0)
    }
}

impl Stamp {
    pub fn new(stencil: StencilId) -> Self {
        Self::blank().number(Field::Id, stencil.0)
    }
}

impl<K: Container> Shape<K> {
    /// Paints the children once, off screen, into a box of this size around the origin, and copies
    /// that until they change. They must hold no control, and nothing that moves by itself.
    pub fn cached(self, size: Vec2) -> Self {
        self.sized(size).flag(Flag::Cached)
    }

    /// Cached, for children that also stay within a circle as wide as the box. Turning a copy takes ten
    /// times as long as placing it, so the painter keeps a small disc in 64 directions, unless it
    /// faces the pointer.
    pub fn cached_disc(self, size: Vec2) -> Self {
        self.cached(size).length(Field::Radius, size.x / 2.0)
    }
}
