//! For tests: what is wrong with a picture's layout, by the font's metrics.

use glam::{Vec2, vec2};

use super::font::Font;
use super::node::{Field, Flag, Kind, Node, Position, Value};
use super::tree::{Siblings, Tree};
use super::units::QUARTERS;
use super::{Area, Picture, StencilId};
use crate::time::Step;

// In CSS pixels.
const SMALLEST_TEXT: f32 = 11.99;
const SMALLEST_TARGET: f32 = 39.99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Flaw {
    Cut,
    Tiny,
    HardToHit,
    Outside,
    Overlapped,
}

/// A shape as it lies in the window.
struct Placed<'a> {
    node: &'a Node,
    area: Area,
    scale: f32,
    /// The shape neither moves nor shows only for a moment.
    is_standing: bool,
}

/// One thing that is painted, for a game's own checks of what covers what.
#[derive(Clone, Debug)]
pub struct Painted {
    /// In CSS pixels. A stamp's has no size, and a text's holds only its letters.
    pub area: Area,
    /// CSS pixels to one of the shape's units.
    pub scale: f32,
    /// The stencil of a stamp.
    pub stencil: Option<StencilId>,
    /// The words of a text or a control.
    pub text: String,
}

/// The picture's stamps, texts, controls and filled shapes at this moment, in the order of painting.
pub fn painted(picture: &Picture, now: Step) -> Vec<Painted> {
    let mut shapes = Vec::new();
    place(Tree::of(&picture.root).children, (Vec2::ZERO, 1.0, true), (&[], now), &mut shapes);
    let describe = |shape: &Placed| {
        let (fields, scale) = (&shape.node.fields, shape.scale);
        let stencil =
            is_kind(shape.node, &[Kind::Stamp]).then(|| StencilId(fields.number(Field::Id) as _));
        let area = match shape.text() {
            _ if is_kind(shape.node, &[Kind::Circle]) => {
                let radius = fields.number(Field::Radius) as f32 / QUARTERS;
                Area::around(shape.area.center(), Vec2::splat(2.0 * radius * scale))
            }
            "" => shape.area,
            _ => shape.ink(),
        };
        let has_ink = stencil.is_some() || fields.number(Field::Fill) != 0;
        (has_ink && !fields.has(Flag::Bare)).then(|| Painted {
            area,
            scale,
            stencil,
            text: shape.text().into(),
        })
    };
    shapes.iter().filter_map(describe).collect()
}

/// The picture's layout flaws, each with the text of the shape at fault.
pub fn flaws(picture: &Picture, window: Vec2, is_for_fingers: bool) -> Vec<(Flaw, String)> {
    let (mut shapes, mut stencils) = (Vec::new(), Vec::new());
    let all = Tree::of(&picture.root).children;
    find_stencils(all, &mut stencils);
    place(all, (Vec2::ZERO, 1.0, true), (&stencils, Step(0)), &mut shapes);
    let (mut found, window) = (Vec::new(), Area::of_size(window).inset(-0.5, -0.5));
    for (index, shape) in shapes.iter().enumerate().filter(|(_, it)| !it.text().is_empty()) {
        let (ink, is_written) = (shape.ink(), !shape.node.fields.has(Flag::Bare));
        let is_inside = window.contains(ink.corner) && window.contains(ink.far_corner());
        let is_small = shape.area.size.min_element() < SMALLEST_TARGET;
        let checks = [
            (Flaw::Cut, is_written && !shape.fits()),
            (Flaw::Tiny, is_written && shape.font().size * shape.scale < SMALLEST_TEXT),
            (Flaw::HardToHit, is_for_fingers && shape.is_pressable() && is_small),
            (Flaw::Outside, shape.is_standing && !is_inside),
        ];
        found.extend(checks.into_iter().filter(|it| it.1).map(|it| (it.0, shape.text().into())));
        let clashes = shapes[index + 1..].iter().enumerate().filter(|(distance, later)| {
            shape.clashes_with(later, &shapes[index + 1..][..*distance])
        });
        let both = |(_, later): (_, &Placed)| format!("{} | {}", shape.text(), later.text());
        found.extend(clashes.map(both).map(|texts| (Flaw::Overlapped, texts)));
    }
    found
}

fn is_kind(node: &Node, kinds: &[Kind]) -> bool {
    kinds.iter().any(|&kind| node.fields.number(Field::Kind) == kind as i32)
}

fn find_stencils<'a>(siblings: Siblings<'a>, stencils: &mut Vec<Tree<'a>>) {
    for tree in siblings {
        stencils.extend(is_kind(tree.node, &[Kind::Stencil]).then_some(tree));
        find_stencils(tree.children, stencils);
    }
}

fn place<'a>(
    siblings: Siblings<'a>,
    (origin, scale, is_standing): (Vec2, f32, bool),
    (stencils, now): (&[Tree<'a>], Step),
    shapes: &mut Vec<Placed<'a>>,
) {
    for Tree { node, children } in siblings {
        let fields = &node.fields;
        // An image's children are only a placeholder while it loads.
        if !fields.is_shown() || is_kind(node, &[Kind::Stencil, Kind::Image]) {
            continue;
        }
        let center = origin + scale * fields.position_at(now);
        let is_still =
            !matches!(fields.position, Some(Position::Moving(_))) && !fields.has(Flag::Lively);
        let is_standing = is_standing && is_still && fields.get(Field::Hover as usize).is_none();
        let scale = scale * fields.scale();
        shapes.push(Placed {
            node,
            area: Area::around(center, scale * fields.size()),
            scale,
            is_standing,
        });
        let has_its_id = |it: &&Tree| it.node.fields.number(Field::Id) == fields.number(Field::Id);
        let stencil = stencils.iter().find(has_its_id).filter(|_| is_kind(node, &[Kind::Stamp]));
        place(
            stencil.map_or(children, |it| it.children),
            (center, scale, is_standing),
            (stencils, now),
            shapes,
        );
    }
}

impl Placed<'_> {
    fn text(&self) -> &str {
        if let Some(Value::Text(text)) = self.node.fields.get(Field::Text as usize) {
            text
        } else {
            ""
        }
    }

    fn font(&self) -> Font {
        let is_bold =
            self.node.fields.has(Flag::Bold) || is_kind(self.node, &[Kind::Button, Kind::Status]);
        Font { size: self.node.fields.number(Field::FontSize) as f32 / QUARTERS, is_bold }
    }

    fn is_pressable(&self) -> bool {
        is_kind(self.node, &[Kind::Button, Kind::TextField, Kind::Link])
    }

    /// Whether the text fits its box. One line is painted however low the box is, and a field's label is only a
    /// hint.
    fn fits(&self) -> bool {
        let size = (self.node.fields.size() + 1.0).max(vec2(0.0, self.font().height("", 0.0)));
        is_kind(self.node, &[Kind::TextField]) || self.font().fits(self.text(), size)
    }

    /// The area that the shape takes up: the whole box of a control, or else only the letters.
    fn ink(&self) -> Area {
        if self.is_pressable() {
            return self.area;
        }
        let (font, fields) = (self.font(), &self.node.fields);
        let lines = font.lines(self.text(), fields.size().x + 1.0);
        let widest = lines.iter().map(|line| font.width(line)).fold(0.0, f32::max);
        let size = self.scale * vec2(widest, font.height("", 0.0) * lines.len() as f32);
        let size = size.min(self.area.size.max(vec2(0.0, self.scale * font.size)));
        let across = match () {
            _ if fields.has(Flag::Centered) || is_kind(self.node, &[Kind::Status]) => 0.5,
            _ => f32::from(fields.has(Flag::RightAligned)),
        };
        let down = if fields.has(Flag::TopAligned) { 0.0 } else { 0.5 };
        let corner = self.area.corner + (self.area.size - size) * vec2(across, down);
        Area { corner, size }.inset(1.0, 0.2 * font.size * self.scale)
    }

    /// Whether two texts overlap. `between` holds the shapes painted between the two, where an opaque panel may
    /// hide the first.
    fn clashes_with(&self, later: &Placed, between: &[Placed]) -> bool {
        let is_bare = |it: &Placed| it.node.fields.has(Flag::Bare);
        let are_alike = self.is_pressable() == later.is_pressable();
        if !(self.is_standing && later.is_standing)
            || later.text().is_empty()
            || ((is_bare(self) || is_bare(later)) && !are_alike)
        {
            return false;
        }
        let (first, second) = (self.ink(), later.ink());
        let corner = first.corner.max(second.corner);
        let common = Area { corner, size: first.far_corner().min(second.far_corner()) - corner };
        let covers = |it: &Placed| {
            let is_opaque = it.node.fields.number(Field::Fill) & 0xff == 0xff;
            is_kind(it.node, &[Kind::Rect]) && is_opaque && it.area.contains(common.center())
        };
        let is_on_canvas = is_bare(self) || is_kind(self.node, &[Kind::Text]);
        common.size.min_element() > 0.5 && !(is_on_canvas && between.iter().any(covers))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::draw::{Button, Color, List, Rect, Text};
    use crate::game::Join;
    use crate::words::Words;

    fn kinds(view: impl FnOnce(&mut List)) -> Vec<Flaw> {
        let picture = Picture::default().next(Step(0), Default::default(), view);
        flaws(&picture, vec2(300.0, 300.0), true).into_iter().map(|(flaw, _)| flaw).collect()
    }

    #[test]
    fn each_kind_of_flaw_is_found() {
        let text = |size| Text::new(Words::verbatim("Two words"), size, Color::WHITE);
        let line = Area::new(0.0, 0.0, 200.0, 20.0);
        assert_eq!(kinds(|list| list.add(text(15.0).within(line))), []);
        assert_eq!(kinds(|list| list.add(text(15.0).within(line.inset(70.0, 0.0)))), [Flaw::Cut]);
        assert_eq!(kinds(|list| list.add(text(11.0).within(line))), [Flaw::Tiny]);
        assert_eq!(
            kinds(|list| list.add(text(15.0).within(line.inset(-20.0, 0.0)))),
            [Flaw::Outside]
        );
        assert_eq!(kinds(|list| list.add(Button::bare(line, 1_u8, Join(None)))), [Flaw::HardToHit]);
        for (cover, flaws) in
            [(Color::BLACK, &[][..]), (Color::BLACK.alpha(0.5), &[Flaw::Overlapped])]
        {
            let found = kinds(|list| {
                list.add(text(15.0).within(line));
                list.add(Rect::new(line).fill(cover));
                list.add(text(15.0).within(line));
            });
            assert_eq!(found, flaws);
        }
    }
}
