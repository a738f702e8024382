//! The list that a view adds its shapes to.

use std::hash::{BuildHasher, Hash};
use std::iter::zip;
use std::num::NonZeroU64;
use std::panic::Location;
use std::sync::{Arc, LazyLock};

use foldhash::quality::RandomState;
use rustc_hash::FxBuildHasher;

use super::common;
use super::node::{Node, Position};
use super::shape::{Container, Shape, ShapeKind};
use crate::time::Step;

/// Inputs hold players' text, so nobody must be able to work out two that hash alike.
static INPUT_HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

/// One finished screen. The default is the empty one that a painter starts with.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub(super) root: Node,
}

impl Picture {
    /// The picture that follows this one. It reuses what has not changed.
    pub fn next(&self, now: Step, view: impl FnOnce(&mut List)) -> Picture {
        let (nodes, moment) = (&mut Vec::with_capacity(64), Moment { now, pace: 1.0 });
        let mut list = List { nodes, first: 0, previous: &[], moment, unkeyed: 0 };
        let children = list.collect(Some(&self.root), view);
        Picture { root: Node { children, ..Node::default() } }
    }
}

/// Shapes are painted in the order they are added.
///
/// A key names a shape among its siblings from one picture to the next. Shapes that never come,
/// go or change places need none.
pub struct List<'a> {
    /// This list's own from `first` on, after those of the groups that enclose it.
    nodes: &'a mut Vec<Node>,
    first: usize,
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
        node.children = self.collect(previous, view);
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
        self.keep(key, group, inputs, |list, previous, _| list.collect(previous, view));
    }

    /// A remembered group of which all viewers with the same `inputs`, in any room, hold one copy.
    /// So leaving something out of them would show one viewer's picture to another.
    #[track_caller]
    pub fn share<K: Container>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        inputs: impl Hash,
        view: impl FnOnce(&mut List),
    ) {
        let caller = Location::caller();
        self.keep(key, group, inputs, |list, previous, inputs| {
            common::find_or_build((caller, inputs), || list.collect(previous, view))
        });
    }

    /// Multiplies the velocity of whatever is added from here on. A pause is a pace of 0.
    pub fn set_pace(&mut self, pace: f32) {
        self.moment.pace = pace;
    }

    fn keep<K: Container>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        inputs: impl Hash,
        build: impl FnOnce(&mut Self, Option<&Node>, u64) -> Option<Arc<[Node]>>,
    ) {
        let (mut node, previous) = self.settle(key, group);
        let inputs = INPUT_HASHER.hash_one(inputs) | 1;
        node.inputs = NonZeroU64::new(inputs);
        node.children = match previous {
            Some(previous) if previous.inputs == node.inputs => previous.children.clone(),
            _ => build(self, previous, inputs),
        };
        self.nodes.push(node);
    }

    /// The children that `view` lists: the previous ones themselves if nothing differs, so that
    /// finding the changes need not look at them.
    fn collect(
        &mut self,
        parent: Option<&Node>,
        view: impl FnOnce(&mut List),
    ) -> Option<Arc<[Node]>> {
        let (first, previous) = (self.nodes.len(), parent.map_or(&[][..], Node::children));
        view(&mut List { nodes: self.nodes, first, previous, moment: self.moment, unkeyed: 0 });
        let listed = &self.nodes[first..];
        if listed.len() == previous.len()
            && zip(listed, previous).all(|(new, old)| new.is_same_as(old))
        {
            self.nodes.truncate(first);
            return parent?.children.clone();
        }
        Some(self.nodes.drain(first..).collect())
    }

    /// The shape as a node, and the node that had its key in the previous picture.
    #[inline]
    fn settle<K: ShapeKind>(&self, key: impl Hash, shape: Shape<K>) -> (Node, Option<&'a Node>) {
        let (mut fields, course) = shape.into_parts();
        // With the kind in the key, the painter never sees a shape turn into another kind.
        let key = FxBuildHasher.hash_one((key, K::KIND as u8));
        let has_key = |other: &&Node| other.key == key;
        let in_same_place = self.previous.get(self.nodes.len() - self.first).filter(has_key);
        let previous = in_same_place.or_else(|| self.previous.iter().find(has_key));
        if let Some(mut course) = course {
            course.velocity *= self.moment.pace;
            let known = match previous.and_then(|previous| previous.fields.position) {
                Some(Position::Moving(motion)) => Some(motion),
                _ => None,
            };
            fields.position = Some(Position::Moving(course.reckon(known, self.moment.now)));
        }
        (Node { key, fields, children: None, inputs: None }, previous)
    }
}
