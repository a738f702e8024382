//! Walks a picture's nodes, which lie in one slice: each is followed by its descendants.

use super::node::{Children, Node};

/// A node with its children.
#[derive(Clone, Copy)]
pub struct Tree<'a> {
    pub node: &'a Node,
    pub children: Siblings<'a>,
}

/// The children of one group, or the last few of them.
#[derive(Clone, Copy, Default)]
pub struct Siblings<'a>(&'a [Node]);

impl<'a> Tree<'a> {
    /// The tree of a node that has no children, or keeps them in a slice of their own.
    #[inline]
    pub fn of(node: &'a Node) -> Self {
        Self { node, children: Siblings(node.children_apart().map_or(&[], |nodes| nodes)) }
    }
}

impl<'a> Siblings<'a> {
    pub fn among(nodes: &'a [Node]) -> Self {
        Self(nodes)
    }

    pub fn first_key(self) -> Option<u32> {
        self.0.first().map(|node| node.key)
    }

    /// Whether both are the same slice or both are empty, which needs no comparing of nodes.
    pub fn are_same_as(self, others: Siblings) -> bool {
        std::ptr::eq(self.0, others.0) || self.0.is_empty() && others.0.is_empty()
    }
}

impl<'a> Iterator for Siblings<'a> {
    type Item = Tree<'a>;

    #[inline]
    fn next(&mut self) -> Option<Tree<'a>> {
        let (node, rest) = self.0.split_first()?;
        let (children, rest) = match &node.children {
            Children::Following(count) => rest.split_at(*count),
            Children::Apart(nodes) => (&nodes[..], rest),
        };
        self.0 = rest;
        Some(Tree { node, children: Siblings(children) })
    }
}
