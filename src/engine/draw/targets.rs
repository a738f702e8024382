//! Where in a picture a viewer can act: its controls, and its zones for the pointer.

use std::cell::RefCell;
use std::sync::Arc;

use glam::Vec2;

use super::action::{Action, AnyAction, ControlId};
use super::area::Area;
use super::node::{Flag, Node, Target};
use super::tree::{Siblings, Tree};
use crate::time::Step;

thread_local! {
    /// Where the targets are gathered, which stays in the processor's cache.
    static SCRATCH: RefCell<Vec<Found>> = const { RefCell::new(Vec::new()) };
}

/// A picture's controls and pointer zones, kept to interpret the input of a viewer who has that picture on screen.
#[derive(Clone, Debug, Default)]
pub struct Targets(Arc<[Found]>);

#[derive(Debug)]
enum Found {
    Zone(Arc<Target>, Transform),
    Control {
        target: Arc<Target>,
        is_enabled: bool,
    },
    /// A remembered group's shapes. They are searched only at a press, as that is rare.
    Controls(Arc<[Node]>),
}

/// A shape's origin and scale in the window, and the part of the window that it can show in.
#[derive(Clone, Copy, Debug)]
struct Transform {
    origin: Vec2,
    scale: f32,
    clip: Option<Area>,
}

impl Targets {
    pub(super) fn of(root: &Node, now: Step) -> Self {
        let window = Transform { origin: Vec2::ZERO, scale: 1.0, clip: None };
        SCRATCH.with_borrow_mut(|found| {
            found.clear();
            gather(Tree::of(root).children, window, now, found);
            Self(found.drain(..).collect())
        })
    }

    /// The action of the control with this id, if that can be pressed.
    pub fn pressed(&self, id: ControlId) -> Option<&AnyAction> {
        self.control(id).and_then(|(target, is_enabled)| is_enabled.then_some(&target.action))
    }

    /// Whether there is such a control, enabled or not.
    pub(crate) fn has_control(&self, id: ControlId) -> bool {
        self.control(id).is_some()
    }

    /// The topmost zone at this point of the window, and where in it the point is: from -1 to 1 on
    /// each axis.
    pub fn zone_at<A: Action>(&self, point: Vec2) -> Option<(&A, Vec2)> {
        self.zones().rev().find_map(|(target, place)| {
            let share = target.reach.share((point - place.origin) / place.scale)?;
            let is_seen = place.clip.is_none_or(|clip| clip.contains(point));
            Some((target.action.get().filter(|_| is_seen)?, share))
        })
    }

    /// Where in the window the zone with this action has its origin.
    pub fn origin_of<A: Action + PartialEq>(&self, action: A) -> Option<Vec2> {
        let found = self.zones().find(|(target, _)| target.action.get() == Some(&action));
        found.map(|(_, place)| place.origin)
    }

    fn zones(&self) -> impl DoubleEndedIterator<Item = (&Target, &Transform)> {
        self.0.iter().filter_map(|found| match found {
            Found::Zone(target, place) => Some((&**target, place)),
            Found::Control { .. } | Found::Controls(_) => None,
        })
    }

    /// The control with this id, and whether it is enabled.
    fn control(&self, id: ControlId) -> Option<(&Target, bool)> {
        self.0.iter().find_map(|found| match found {
            Found::Control { target, is_enabled } => {
                (target.action.id() == id).then_some((&**target, *is_enabled))
            }
            Found::Controls(nodes) => find_control(Siblings::among(nodes), id),
            Found::Zone(..) => None,
        })
    }
}

/// Collects controls and zones. This runs for every picture, so it enters a remembered group only if that has a
/// zone.
fn gather(shapes: Siblings, parent: Transform, now: Step, found: &mut Vec<Found>) {
    let may_matter = |it: &Tree| {
        (it.node.contents.controls || it.node.contents.zones) && it.node.fields.is_shown()
    };
    for Tree { node, children } in shapes.filter(may_matter) {
        let mut place = Transform {
            origin: parent.origin + parent.scale * node.fields.position_at(now),
            scale: parent.scale * node.fields.scale(),
            clip: parent.clip,
        };
        if node.fields.has(Flag::Clipped) {
            place.clip = Some(Area::around(place.origin, place.scale * node.fields.size()));
        }
        found.extend(node.target.clone().map(|target| match node.is_control() {
            true => Found::Control { target, is_enabled: is_enabled(node) },
            false => Found::Zone(target, place),
        }));
        match node.children_apart() {
            Some(nodes) if !node.contents.zones => found.push(Found::Controls(Arc::clone(nodes))),
            _ => gather(children, place, now, found),
        }
    }
}

fn find_control(shapes: Siblings<'_>, id: ControlId) -> Option<(&Target, bool)> {
    let mut shown = shapes.filter(|it| it.node.contents.controls && it.node.fields.is_shown());
    shown.find_map(|Tree { node, children }| match node.target.as_deref() {
        Some(target) if node.is_control() => {
            (target.action.id() == id).then_some((target, is_enabled(node)))
        }
        _ => find_control(children, id),
    })
}

fn is_enabled(control: &Node) -> bool {
    !control.fields.has(Flag::Disabled)
}
