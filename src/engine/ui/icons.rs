//! Buttons that show a picture, where there is no room for a word.

use glam::Vec2;

use super::theme::*;
use crate::draw::{AnyAction, Area, Button, Circle, Color, Group, List, Path, Rect};
use crate::words::Words;

#[derive(Clone, Copy)]
pub enum Icon {
    Sound { is_on: bool },
    Tools,
    Previous,
    Next,
}

/// The label is for screen readers.
pub(crate) fn icon_button(
    (icon, ink): (Icon, Color),
    (label, action): (Words, impl Into<AnyAction>),
    area: Area,
    list: &mut List,
) {
    list.add(Rect::new(area.inset(2.0, 2.0)).rounded(9.0).fill(EDGE.alpha(0.85)));
    list.add_group(Group::new().at(area.center()), |list| icon.draw(ink, list));
    list.add(Button::bare(area, label, action));
}

impl Icon {
    fn draw(self, ink: Color, list: &mut List) {
        let points = |points: &[(f32, f32)]| Vec::from_iter(points.iter().copied().map(Vec2::from));
        let line = |through: &[(f32, f32)]| Path::line(points(through)).stroke(ink, 2.0);
        match self {
            Icon::Sound { is_on } => {
                let horn = [(-11.0, -4.0), (-6.0, -4.0), (0.0, -9.0)];
                let lower = horn.iter().rev().map(|&(x, y)| Vec2::new(x, -y));
                list.add(Path::polygon(points(&horn).into_iter().chain(lower)).fill(ink));
                list.add_all(match is_on {
                    true => [
                        line(&[(4.0, -4.0), (5.5, 0.0), (4.0, 4.0)]),
                        line(&[(8.0, -8.0), (11.0, -3.0), (11.0, 3.0), (8.0, 8.0)]),
                    ],
                    false => [line(&[(4.0, -4.0), (12.0, 4.0)]), line(&[(4.0, 4.0), (12.0, -4.0)])],
                });
            }
            Icon::Tools => {
                for (knob, y) in [(-4.0, -7.0), (5.0, 0.0), (-1.0, 7.0)] {
                    list.add(line(&[(-10.0, y), (10.0, y)]));
                    list.add(Circle::new(Vec2::new(knob, y), 3.2).fill(ink));
                }
            }
            Icon::Previous => list.add(line(&[(4.0, -8.0), (-4.0, 0.0), (4.0, 8.0)])),
            Icon::Next => list.add(line(&[(-4.0, -8.0), (4.0, 0.0), (-4.0, 8.0)])),
        }
    }
}
