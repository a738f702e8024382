//! Shapes that hold other shapes.

use glam::Vec2;

use super::{Field, Flag, Shape, ShapeKind, shape_kind};
use crate::draw::Area;

shape_kind! {
    /// A shape that gives its children a common origin, angle, scale and opacity.
    Group, GroupKind
}

shape_kind! {
    /// A template that shows nothing itself. Any number of stamps can show its children, for a few bytes each.
    Stencil, StencilKind
}

shape_kind! {
    /// One use of a stencil.
    Stamp, StampKind
}
shape_kind! {
    /// A group that shows only what is within a box. See [`Group::clipped`].
    ClippedGroup, ClippedGroupKind, Group
}
shape_kind! {
    /// A group that is painted once and then copied. See [`Group::cached`].
    CachedGroup, CachedGroupKind, Group
}
shape_kind! {
    /// A stencil that is painted once and then copied. See [`Stencil::cached`].
    CachedStencil, CachedStencilKind, Stencil
}
shape_kind! {
    /// The group that the viewer steers. See [`Group::steered`].
    SteeredGroup, SteeredGroupKind, Group
}
shape_kind! {
    /// The area for the [lively](Shape::lively) groups that follow. They must cover all of it and show nowhere
    /// else, and earlier shapes are hidden there. The rest of the picture is then painted only when it changes.
    Pane, PaneKind, Group
}

/// The number by which stamps name their stencil. The game chooses it.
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
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl Group {
    /// An empty group at the origin.
    #[inline]
    pub fn new() -> Self {
        Self::blank()
    }

    /// Shows only what is within a box of this size around the origin.
    #[inline]
    pub fn clipped(self, size: Vec2) -> ClippedGroup {
        self.sized(size).flag(Flag::Clipped).into_kind()
    }

    /// Paints the children once, off screen, into a box of this size around the origin, and copies
    /// that until they change. Their animations stand still.
    #[inline]
    pub fn cached(self, size: Vec2) -> CachedGroup {
        self.sized(size).flag(Flag::Cached).into_kind()
    }

    /// Cached, for children that also stay within a circle as wide as the box. Turning a copy takes ten
    /// times as long as placing it, so the painter keeps a small disc in 64 directions, unless it
    /// faces the pointer.
    pub fn cached_disc(self, size: Vec2) -> CachedGroup {
        self.cached(size).length(Field::Radius, size.x / 2.0)
    }

    /// If true, Space goes to the game while this group is painted, even if a button has the focus. Enter still
    /// presses the button.
    #[inline]
    pub fn taking_space(self, takes_it: bool) -> Self {
        if takes_it { self.flag(Flag::TakesSpace) } else { self }
    }

    /// If true, the screen does not go to sleep while this group is painted.
    pub(crate) fn keeping_awake(self, keeps_it: bool) -> Self {
        if keeps_it { self.flag(Flag::KeepsAwake) } else { self }
    }
}

impl<K: Layer> Shape<K> {
    /// Marks a scene in motion, which is painted in the [`Pane`] if there is one. The group must include its own
    /// background. A slow device paints it at a lower resolution, so text that stands still belongs elsewhere.
    #[inline]
    pub fn lively(self) -> Self {
        self.flag(Flag::Lively)
    }
}

impl Pane {
    /// A pane that covers the area.
    #[inline]
    pub fn new(area: Area) -> Self {
        Self::filling(area).flag(Flag::Pane)
    }
}

impl Stencil {
    /// Paints the children once and copies the result, as [`Group::cached`] does.
    #[inline]
    pub fn cached(self, size: Vec2) -> CachedStencil {
        self.sized(size).flag(Flag::Cached).into_kind()
    }

    /// A stencil that stamps can name by `id`.
    #[inline]
    pub fn new(id: StencilId) -> Self {
        Self::blank().number(Field::Id, id.0)
    }
}

impl Stamp {
    /// A stamp that shows the children of this stencil.
    #[inline]
    pub fn new(stencil: StencilId) -> Self {
        Self::blank().number(Field::Id, stencil.0)
    }
}
