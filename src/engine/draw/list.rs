//! The list that a view adds its shapes to.

use std::cell::Cell;
use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU64;
use std::sync::{Arc, LazyLock};

use foldhash::quality::RandomState;
use rustc_hash::FxBuildHasher;

use super::area::Area;
use super::common;
use super::flow::Flow;
use super::node::{Children, Contents, Field, Fields, Flag, Long, Node, Position};
use super::shape::{Canvas, Container, Shape, ShapeKind, Worded};
use super::targets::Targets;
use super::tree::{Siblings, Tree};
use crate::time::Step;
use crate::words::{Language, Words};

/// Inputs hold players' text, so nobody must be able to work out two that hash alike.
static INPUT_HASHER: LazyLock<RandomState> = LazyLock::new(RandomState::default);

const KIND_BITS: u32 = 4;

thread_local! {
    /// Where each picture is put together. The same memory every time stays in the processor's cache.
    static SCRATCH: Cell<Vec<Node>> = const { Cell::new(Vec::new()) };
}

/// One finished screen. The default is the empty one that a painter starts with.
#[derive(Clone, Debug, Default)]
pub struct Picture {
    pub(super) root: Node,
    /// The picture's controls and pointer zones.
    pub targets: Targets,
    /// The viewer needs only half the usual frame rate while this picture is shown.
    pub is_leisurely: bool,
}

impl Picture {
    /// The picture that follows this one. It reuses what has not changed.
    pub fn next(&self, now: Step, language: Language, view: impl FnOnce(&mut List)) -> Picture {
        let (mut nodes, previous) = (SCRATCH.take(), Tree::of(&self.root).children);
        let mut list = List::new(&mut nodes, previous, language, Clock { now, pace: 1.0 });
        view(&mut list);
        let Contents { leisurely_mark: is_leisurely, canvas, steering, .. } = list.contents;
        let contents = Contents { canvas, steering, ..Contents::default() };
        let children = Children::Apart(nodes.drain(..).collect());
        SCRATCH.set(nodes);
        let root = Node { children, contents, ..Node::default() };
        Picture { targets: Targets::of(&root, now), root, is_leisurely }
    }

    /// A picture with a canvas is due in every step.
    pub(crate) fn has_canvas(&self) -> bool {
        self.root.contents.canvas
    }

    /// Whether the painter predicts a group's motion from what is held.
    pub(crate) fn has_steering(&self) -> bool {
        self.root.contents.steering
    }

    /// How far each canvas's stream has come. The next picture depends on that.
    pub(crate) fn canvas_places(&self) -> Vec<(u32, i32)> {
        let (mut places, mut waiting) = (Vec::new(), vec![Tree::of(&self.root)]);
        while let Some(Tree { node, children }) = waiting.pop() {
            places.extend(
                node.fields.has(Flag::Scripted).then(|| (node.key, node.fields.number(Field::Id))),
            );
            waiting.extend(children.filter(|it| it.node.contents.canvas));
        }
        places
    }

    /// Tells the painter which of its changes of direction this picture includes.
    pub(crate) fn acknowledging(mut self, sequence: u8) -> Picture {
        self.root.fields.set_number(Field::Id, sequence.into());
        self
    }
}

/// The list that a view adds its shapes to. They are painted in the order they are added.
///
/// ```
/// use space_stratego::prelude::*;
///
/// fn view(list: &mut List) {
///     let area = Area::new(0.0, 0.0, 200.0, 50.0);
///     list.add(Rect::new(area).fill(Color::BLACK));
///     list.add(Text::new("Hello", 24.0, Color::WHITE).centered().within(area));
/// }
/// ```
///
/// A key names a shape among its siblings from one picture to the next. Shapes that never come,
/// go or change places need none.
pub struct List<'a> {
    /// This list's nodes are at the end, after the nodes of the groups that enclose it.
    nodes: &'a mut Vec<Node>,
    previous: Siblings<'a>,
    /// The previous siblings after the last one found, which is where the next key most likely is.
    expected: Siblings<'a>,
    /// The contents of all this list's shapes, combined.
    contents: Contents,
    language: Language,
    clock: Clock,
    unkeyed: u32,
}

#[derive(Clone, Copy)]
struct Clock {
    now: Step,
    pace: f32,
}

enum KeptFor {
    ThisViewer,
    AllViewers,
}

impl<'a> List<'a> {
    #[inline]
    fn new(
        nodes: &'a mut Vec<Node>,
        previous: Siblings<'a>,
        language: Language,
        clock: Clock,
    ) -> Self {
        let (expected, contents) = (previous, Contents::default());
        Self { nodes, previous, expected, contents, language, clock, unkeyed: 0 }
    }

    /// Adds a shape that needs no key.
    pub fn add<K: ShapeKind>(&mut self, shape: Shape<K>) {
        self.unkeyed += 1;
        self.add_keyed(("unkeyed", self.unkeyed), shape);
    }

    /// Adds each of the shapes, with no keys.
    pub fn add_all<K: ShapeKind>(&mut self, shapes: impl IntoIterator<Item = Shape<K>>) {
        shapes.into_iter().for_each(|shape| self.add(shape));
    }

    /// Adds a shape under a key that none of its siblings has.
    pub fn add_keyed<K: ShapeKind>(&mut self, key: impl Hash, shape: Shape<K>) {
        if shape.is_shown {
            let (node, _) = self.settle(key, shape);
            self.push(node);
        }
    }

    /// Adds a group under a key, and has `view` list its children.
    pub fn group<K: Container>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        view: impl FnOnce(&mut List),
    ) {
        if !group.is_shown {
            return;
        }
        let (node, previous) = self.settle(key, group);
        self.push(node);
        let first = self.nodes.len();
        let contents = self.list_children(previous, view);
        let children = Children::Following(self.nodes.len() - first);
        let node = &mut self.nodes[first - 1];
        node.children = children;
        node.add_contents(contents);
        self.contents = self.contents.and(contents);
    }

    /// Adds a group that needs no key, and has `view` list its children.
    pub fn add_group<K: Container>(&mut self, group: Shape<K>, view: impl FnOnce(&mut List)) {
        self.unkeyed += 1;
        self.group(("unkeyed", self.unkeyed), group, view);
    }

    /// A group that is neither rebuilt nor compared for as long as `inputs` and the viewer's language
    /// stay the same. `view` is a plain function, so it can read nothing else. A group with something
    /// `moving` in it is rebuilt each time all the same.
    pub fn remember<K: Container, Inputs: Hash>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        inputs: Inputs,
        view: fn(Inputs, &mut List),
    ) {
        self.keep(key, group, inputs, view, KeptFor::ThisViewer);
    }

    /// A remembered group of which all viewers with the same inputs and language, in any room, hold
    /// one copy.
    pub fn share<K: Container, Inputs: Hash>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        inputs: Inputs,
        view: fn(Inputs, &mut List),
    ) {
        self.keep(key, group, inputs, view, KeptFor::AllViewers);
    }

    /// Adds a canvas, and has the viewer sent 60 pictures a second. `stream` gets the number that it gave for this
    /// viewer's last bytes, if any. It returns the bytes that follow those, which may be none, and a higher number for
    /// them.
    pub fn canvas(
        &mut self,
        key: impl Hash,
        canvas: Canvas,
        stream: impl FnOnce(Option<u32>) -> (u32, Vec<u8>),
    ) {
        let (mut node, previous) = self.settle(key, canvas);
        let sent = previous.and_then(|Tree { node, .. }| {
            Some((
                node.fields.number(Field::Id).cast_unsigned(),
                node.fields.long(Field::Data as usize)?,
            ))
        });
        let latest = match stream(sent.map(|(number, _)| number)) {
            (_, bytes) if bytes.is_empty() => sent.map(|(number, data)| (number, data.clone())),
            (number, bytes) => Some((number, Long::Bytes(bytes.into()))),
        };
        if let Some((number, data)) = latest {
            node.fields.set_number(Field::Id, number.cast_signed());
            node.fields.set_long(Field::Data, data);
        }
        // Like motion, it depends on more than a remembered group's inputs.
        node.contents = Contents { canvas: true, motion: true, ..node.contents };
        self.push(node);
    }

    /// Multiplies the velocity of whatever is added from here on. A pause is a pace of 0.
    pub fn set_pace(&mut self, pace: f32) {
        self.clock.pace *= pace;
    }

    /// Halves the frame rate, for a picture in which nothing is urgent. The viewer's keys are still answered at
    /// once.
    pub fn mark_leisurely(&mut self) {
        self.contents.leisurely_mark = true;
    }

    /// A row or a column, with this gap between its parts.
    pub fn flow(&self, area: Area, gap: f32) -> Flow {
        Flow::new(area, gap, self.language)
    }

    /// The shape's width when its words are on one line.
    pub fn width_of<K: Worded>(&self, shape: &Shape<K>) -> f32 {
        shape.width(self.language)
    }

    /// The shape, in a smaller font if it needs one to fit on one line of this width. `smallest` is the least font
    /// size.
    pub fn shrink<K: Worded>(&self, shape: Shape<K>, width: f32, smallest: f32) -> Shape<K> {
        shape.shrunk(self.language, width, smallest)
    }

    /// The shape placed in the area, in a smaller font if it needs one to fit there. `smallest` is the least font
    /// size.
    pub fn fit<K: Worded>(&self, shape: Shape<K>, area: Area, smallest: f32) -> Shape<K> {
        shape.fitted(self.language, area, smallest)
    }

    /// The shape's height when its words wrap to this width.
    pub fn height_of<K: Worded>(&self, shape: &Shape<K>, width: f32) -> f32 {
        shape.height(self.language, width)
    }

    fn keep<K: Container, Inputs: Hash>(
        &mut self,
        key: impl Hash,
        group: Shape<K>,
        inputs: Inputs,
        view: fn(Inputs, &mut List),
        kept_for: KeptFor,
    ) {
        if !group.is_shown {
            return;
        }
        let (mut node, previous) = self.settle(key, group);
        let recipe = INPUT_HASHER.hash_one((view, &inputs, self.language)) | 1;
        let recipe_of = |node: &Node| node.inputs.map(NonZeroU64::get);
        if let Some(unchanged) = previous.filter(|it| recipe_of(it.node) == Some(recipe)) {
            (node.inputs, node.children) = (unchanged.node.inputs, unchanged.node.children.clone());
            node.add_contents(unchanged.node.contents);
            return self.push(node);
        }
        let is_shared = matches!(kept_for, KeptFor::AllViewers);
        let found = is_shared.then(|| common::find(recipe)).flatten();
        let (children, contents) = found.unwrap_or_else(|| {
            let first = self.nodes.len();
            let contents = self.list_children(previous, |list| view(inputs, list));
            let children: Arc<[Node]> = self.nodes.drain(first..).collect();
            if is_shared && !contents.motion {
                common::add(recipe, &children, contents);
            }
            (children, contents)
        });
        // Motion depends on the clock, which is not among the inputs.
        node.inputs = NonZeroU64::new(recipe).filter(|_| !contents.motion);
        node.children = Children::Apart(children);
        node.add_contents(contents);
        self.push(node);
    }

    /// Has `view` append a group's children to the nodes, and returns their combined contents.
    fn list_children(&mut self, parent: Option<Tree>, view: impl FnOnce(&mut List)) -> Contents {
        let previous = parent.map(|parent| parent.children).unwrap_or_default();
        let mut list = List::new(self.nodes, previous, self.language, self.clock);
        view(&mut list);
        list.contents
    }

    #[inline(always)]
    fn push(&mut self, node: Node) {
        self.contents = self.contents.and(node.contents);
        self.nodes.push(node);
    }

    /// The shape that had this key in the previous picture.
    #[inline]
    fn find_previous(&mut self, key: u32) -> Option<Tree<'a>> {
        [self.expected, self.previous].into_iter().find_map(|mut rest| {
            let found = rest.find(|it| it.node.key == key)?;
            self.expected = rest;
            Some(found)
        })
    }

    /// Turns the shape into a node, and finds the node that had its key in the previous picture.
    #[inline(always)]
    fn settle<K: ShapeKind>(
        &mut self,
        key: impl Hash,
        shape: Shape<K>,
    ) -> (Node, Option<Tree<'a>>) {
        let Shape { mut fields, course, words, target, .. } = shape;
        // With the kind in the key, the painter never sees a shape turn into another kind.
        let key = (FxBuildHasher.hash_one(key) as u32) << KIND_BITS | K::KIND as u32;
        let previous = self.find_previous(key);
        if let Some(mut course) = course {
            let clock = self.clock;
            course.velocity *= clock.pace;
            if clock.pace == 0.0 {
                fields.clear(Flag::Steered);
            }
            let known = match previous.and_then(|previous| previous.node.fields.position) {
                Some(Position::Moving(motion)) => Some(motion),
                _ => None,
            };
            fields.position = Some(Position::Moving(course.reckon(known, clock.now)));
        }
        if let Some(words) = words {
            self.say(&words, &mut fields);
        }
        let contents = target.as_deref().map(Contents::of).unwrap_or_default();
        let contents =
            Contents { motion: course.is_some(), steering: fields.has(Flag::Steered), ..contents };
        (
            Node { key, fields, children: Children::default(), inputs: None, target, contents },
            previous,
        )
    }

    /// Out of line, so that the many shapes with no words are quick to settle.
    #[inline(never)]
    fn say(&self, words: &Words, fields: &mut Fields) {
        fields.set_long(Field::Text, Long::Text(self.language.say(words).into()));
    }
}
