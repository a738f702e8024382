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

shape_kind! {
    /// One use of a stencil.
    Stamp, StampKind
}
shape_kind! {
    /// See [`Group::clipped`].
    ClippedGroup, ClippedGroupKind, Group
}
shape_kind! {
    /// See [`Group::cached`].
    CachedGroup, CachedGroupKind, Group
}
shape_kind! {
    /// See [`Stencil::cached`].
    CachedStencil, CachedStencilKind, Stencil
}
shape_kind! {
    /// See [`Group::steered`].
    SteeredGroup, SteeredGroupKind, Group
}
shape_kind! {
    /// Gives an area to the lively groups that follow, which must paint all over it and show nowhere
    /// else. What came before is hidden there. The rest of the picture is then painted only when it changes.
    Pane, PaneKind, Group
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StencilId(pub u16);

/// The kinds of shape that can have children.
pub trait Container: ShapeKind {}

impl<K: Layer> Container for K {}
impl Container for StencilKind {}
impl Container for CachedStencilKind {}

/// The kinds of group. They are separate types, as no group can be two of clipped, cached and steered.
///
/// ```compile_fail
/// # use space_stratego::prelude::*;
/// Group::new().clipped(vec2(9.0, 9.0)).cached(vec2(5.0, 5.0));
/// ```
pub trait Layer: ShapeKind {}

impl Layer for GroupKind {}
impl Layer for ClippedGroupKind {}
impl Layer for CachedGroupKind {}
impl Layer for SteeredGroupKind {}

impl Default for Group {
    fn default() -> Self {
        Self::new()
    }
}

impl Group {
    pub fn new() -> Self {
        Self::blank()
    }

    /// Shows only what is within a box of this size around the origin.
    pub fn clipped(self, size: Vec2) -> ClippedGroup {
        self.sized(size).flag(Flag::Clipped).into_kind()
    }

    /// Paints the children once, off screen, into a box of this size around the origin, and copies
    /// that until they change. Their animations stand still.
    pub fn cached(self, size: Vec2) -> CachedGroup {
        self.sized(size).flag(Flag::Cached).into_kind()
    }

    /// Cached, for children that also stay within a circle as wide as the box. Turning a copy takes ten
    /// times as long as placing it, so the painter keeps a small disc in 64 directions, unless it
    /// faces the pointer.
    pub fn cached_disc(self, size: Vec2) -> CachedGroup {
        self.cached(size).length(Field::Radius, size.x / 2.0)
    }

    /// While it is painted, Space is the game's key even if a button has the focus. Enter still presses.
    pub fn taking_space(self, takes_it: bool) -> Self {
        if takes_it { self.flag(Flag::TakesSpace) } else { self }
    }

    /// While it is painted, the screen does not go to sleep.
    pub(crate) fn keeping_awake(self, keeps_it: bool) -> Self {
        if keeps_it { self.flag(Flag::KeepsAwake) } else { self }
    }
}

impl<K: Layer> Shape<K> {
    /// For a scene in motion, which goes in the pane if there is one. It must include whatever lies under
    /// it. A slow device paints it coarsely, so text that stands still belongs elsewhere.
    pub fn lively(self) -> Self {
        self.flag(Flag::Lively)
    }
}

impl Pane {
    /// Over this area.
    pub fn new(area: Area) -> Self {
        Self::filling(area).flag(Flag::Pane)
    }
}

impl Stencil {
    /// As [`Group::cached`].
    pub fn cached(self, size: Vec2) -> CachedStencil {
        self.sized(size).flag(Flag::Cached).into_kind()
    }

    pub fn new(id: StencilId) -> Self {
        Self::blank().number(Field::Id, id.0)
    }
}

impl Stamp {
    pub fn new(stencil: StencilId) -> Self {
        Self::blank().number(Field::Id, stencil.0)
    }
}
