//! The list that a view adds its shapes to.

use std::hash::{BuildHasher, Hash, RandomState};
use std::sync::{Arc, LazyLock};

use rustc_hash::FxBuildHasher;

use super::node::{Field, Node, Value};
use super::shape::{Container, Shape, ShapeKind};
use crate::time::Step;

/// Inputs hold players' text, so nobody must be able to work out two that hash alike.
static INPUT_HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::new);

/// One finished screen. The default is the empty one that a painter starts with.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub(super) root: Node,
}

impl Picture {
    /// The picture that follows this one. It reuses what has not changed.
    pub fn next(&self, now: Step, view: impl FnOnce(&mut List)) -> Picture {
        let children = List::collect(self.root.children(), Moment { now, pace: 1.0 }, view);
        Picture { root: Node { children, ..Node::default() } }
    }
}

/// Shapes are painted in the order they are added.
///
/// A key names a shape among its siblings from one picture to the next. Shapes that never come,
/// go or change places need none.
pub struct List<'a> {
    nodes: Vec<Node>,
    previous: &'a [Node],
    moment: Moment,
    unkeyed: u32,
}

#[derive(Clone, Copy)]
struct Moment {
    now: Step,
    pace: f32,
}

impl<'a> List<'a> {
    pub fn add<K: ShapeKind>(&mut self, shape: Shape<K>) {
        self.unkeyed += 1;
        self.add_keyed(("unkeyed", self.unkeyed), shape);
    }

    pub fn add_keyed<K: ShapeKind>(&mut self, key: impl Hash, shape: Shape<K>) {
        let (node, _) = self.settle(key, shape);
        self.nodes.push(node);
    }

    pub fn group<K: Container>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        view: impl FnOnce(&mut List),
    ) {
        let (mut node, previous) = self.settle(key, group);
        node.children = List::collect(previous.map_or(&[], Node::children), self.moment, view);
        self.nodes.push(node);
    }

    /// A group that needs no key.
    pub fn add_group<K: Container>(&mut self, group: Shape<K>, view: impl FnOnce(&mut List)) {
        self.unkeyed += 1;
        self.group(("unkeyed", self.unkeyed), group, view);
    }

    /// A group that is neither rebuilt nor compared for as long as `inputs` stay the same.
    /// They must hold everything that `view` reads.
    pub fn remember<K: Container>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        inputs: impl Hash,
        view: impl FnOnce(&mut List),
    ) {
        let (mut node, previous) = self.settle(key, group);
        node.inputs = Some(INPUT_HASHER.hash_one(inputs));
        node.children = match previous {
            Some(previous) if previous.inputs == node.inputs => previous.children.clone(),
            _ => List::collect(previous.map_or(&[], Node::children), self.moment, view),
        };
        self.nodes.push(node);
    }

    /// Multiplies the velocity of whatever is added from here on. A pause is a pace of 0.
    pub fn set_pace(&mut self, pace: f32) {
        self.moment.pace = pace;
    }

    fn collect(
        previous: &[Node],
        moment: Moment,
        view: impl FnOnce(&mut List),
    ) -> Option<Arc<Vec<Node>>> {
        let mut list =
            List { nodes: Vec::with_capacity(previous.len()), previous, moment, unkeyed: 0 };
        view(&mut list);
        Some(Arc::new(list.nodes))
    }

    /// The shape as a node, and the node that had its key in the previous picture.
    fn settle<K: ShapeKind>(&self, key: impl Hash, shape: Shape<K>) -> (Node, Option<&'a Node>) {
        let (mut node, course) = shape.into_parts();
        // With the kind in the key, the painter never sees a shape turn into another kind.
        node.key = FxBuildHasher.hash_one((key, K::KIND as u8));
        let has_key = |other: &&Node| other.key == node.key;
        let in_same_place = self.previous.get(self.nodes.len()).filter(has_key);
        let previous = in_same_place.or_else(|| self.previous.iter().find(has_key));
        if let Some(mut course) = course {
            course.velocity *= self.moment.pace;
            let known = match previous.and_then(|previous| previous.get(Field::Position)) {
                Some(Value::Motion(motion)) => Some(*motion),
                _ => None,
            };
            node.set(Field::Position, Value::Motion(course.reckon(known, self.moment.now)));
        }
        (node, previous)
    }
}
