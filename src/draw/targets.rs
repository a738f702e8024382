//! Where in a picture a viewer can act: its controls, and its zones for the pointer.

use std::sync::Arc;

use glam::Vec2;

use super::action::{Action, AnyAction, ControlId};
use super::area::Area;
use super::node::{Flag, Node, Reach, Target};
use crate::time::Step;

/// All that is kept of a picture to tell what a viewer who still looks at it means.
#[derive(Clone, Debug, Default)]
pub struct Targets(Arc<[Placed]>);

#[derive(Debug)]
struct Placed {
    target: Arc<Target>,
    is_enabled: bool,
    place: Transform,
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
        let mut found = Vec::with_capacity(32);
        gather(root, Transform { origin: Vec2::ZERO, scale: 1.0, clip: None }, now, &mut found);
        Self(found.into())
    }

    /// The action of the control with this id, if that can be pressed.
    pub fn pressed(&self, id: ControlId) -> Option<&AnyAction> {
        self.controls(id).find(|placed| placed.is_enabled).map(|placed| &placed.target.action)
    }

    /// Whether there is such a control, enabled or not.
    pub fn has_control(&self, id: ControlId) -> bool {
        self.controls(id).next().is_some()
    }

    /// The topmost zone at this point of the window, and where in it the point is: from -1 to 1 on
    /// each axis.
    pub fn zone_at<A: Action>(&self, point: Vec2) -> Option<(&A, Vec2)> {
        self.0.iter().rev().find_map(|Placed { target, place, .. }| {
            let offset = (point - place.origin) / place.scale;
            let share = target.reach.share(offset)?;
            let is_seen = place.clip.is_none_or(|clip| clip.contains(point));
            Some((target.action.get().filter(|_| is_seen)?, share))
        })
    }

    /// Where in the window the shape with this action has its origin.
    pub fn origin_of<A: Action + PartialEq>(&self, action: A) -> Option<Vec2> {
        let found = self.0.iter().find(|placed| placed.target.action.get() == Some(&action));
        found.map(|placed| placed.place.origin)
    }

    fn controls(&self, id: ControlId) -> impl Iterator<Item = &Placed> {
        let has_id =
            move |target: &Target| target.reach == Reach::Control && target.action.id() == id;
        self.0.iter().filter(move |placed| has_id(&placed.target))
    }
}

fn gather(group: &Node, parent: Transform, now: Step, found: &mut Vec<Placed>) {
    for node in group.children().iter().filter(|node| node.has_targets && node.fields.is_shown()) {
        let mut place = Transform {
            origin: parent.origin + parent.scale * node.fields.position_at(now),
            scale: parent.scale * node.fields.scale(),
            clip: parent.clip,
        };
        if node.fields.has(Flag::Clipped) {
            place.clip = Some(Area::around(place.origin, place.scale * node.fields.size()));
        }
        if let Some(target) = node.target.clone() {
            found.push(Placed { target, is_enabled: !node.fields.has(Flag::Disabled), place });
        }
        gather(node, place, now, found);
    }
}
