//! Where in a picture a viewer can act: its controls, and its zones for the pointer.

use std::sync::Arc;

use glam::Vec2;

use super::action::{Action, AnyAction, ControlId};
use super::area::Area;
use super::node::{Flag, Holds, Node, Target};
use crate::time::Step;

/// All that is kept of a picture to tell what a viewer who still looks at it means.
#[derive(Clone, Debug, Default)]
pub struct Targets(Arc<[Found]>);

#[derive(Debug)]
enum Found {
    Zone(Arc<Target>, Transform),
    /// Shapes with controls among or below them. They are searched only at a press, as that is rare.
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
        let mut found = Vec::with_capacity(16);
        gather(root, Transform { origin: Vec2::ZERO, scale: 1.0, clip: None }, now, &mut found);
        Self(found.into())
    }

    /// The action of the control with this id, if that can be pressed.
    pub fn pressed(&self, id: ControlId) -> Option<&AnyAction> {
        let control = self.control(id).filter(|node| !node.fields.has(Flag::Disabled))?;
        control.target.as_ref().map(|target| &target.action)
    }

    /// Whether there is such a control, enabled or not.
    pub fn has_control(&self, id: ControlId) -> bool {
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
            Found::Controls(_) => None,
        })
    }

    fn control(&self, id: ControlId) -> Option<&Node> {
        self.0.iter().find_map(|found| match found {
            Found::Controls(nodes) => find_control(nodes, id),
            Found::Zone(..) => None,
        })
    }
}

/// It runs for every picture, so it goes into a remembered group only for a zone.
fn gather(group: &Node, parent: Transform, now: Step, found: &mut Vec<Found>) {
    let is_remembered = group.inputs.is_some();
    let keeps_children = match is_remembered {
        true => group.holds.controls,
        false => group.children().iter().any(Node::is_control),
    };
    if keeps_children {
        found.extend(group.children.clone().map(Found::Controls));
    }
    if is_remembered && !group.holds.zones {
        return;
    }
    let may_matter = |node: &&Node| node.holds != Holds::default() && node.fields.is_shown();
    for node in group.children().iter().filter(may_matter) {
        let mut place = Transform {
            origin: parent.origin + parent.scale * node.fields.position_at(now),
            scale: parent.scale * node.fields.scale(),
            clip: parent.clip,
        };
        if node.fields.has(Flag::Clipped) {
            place.clip = Some(Area::around(place.origin, place.scale * node.fields.size()));
        }
        if let Some(target) = node.target.as_ref().filter(|_| !node.is_control()) {
            found.push(Found::Zone(Arc::clone(target), place));
        }
        gather(node, place, now, found);
    }
}

fn find_control(nodes: &[Node], id: ControlId) -> Option<&Node> {
    let mut shown = nodes.iter().filter(|node| node.holds.controls && node.fields.is_shown());
    shown.find_map(|node| match &node.target {
        Some(target) if node.is_control() => (target.action.id() == id).then_some(node),
        _ => find_control(node.children(), id),
    })
}
