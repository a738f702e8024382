//! A running sketch: its canvas, as large as the window allows, or two side by side with a test player.

use glam::{Vec2, vec2};
use space_stratego::draw::{Area, Canvas, Group, List, Pane, Reach, Rect, Text};
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

use super::pad;
use super::sight::Play;
use crate::games::sketch::controls::CanvasZone;
use crate::games::sketch::event::PlayerId;
use crate::games::sketch::files::MESSAGES;
use crate::games::sketch::session::Player;

const SCRIPT: &str = "player.js";
const LABEL_HEIGHT: f32 = 34.0;
/// As in p5.js, a click beside the canvas counts too.
const MOUSE_MARGIN: f32 = 1e5;

pub fn draw(play: &Play, is_touch: bool, page: Page, list: &mut List) {
    let size = play.run.size.unwrap_or_default().as_vec2();
    let mut area = page.body;
    if is_touch && play.session.reads_keys && !play.players.is_empty() {
        let places = pad::cut_places(&mut area, size);
        list.remember("pad", Group::new(), places, pad::draw);
    }
    let sides = match play.players[..] {
        [own, test] => {
            Vec::from_iter([own, test].map(Some).into_iter().zip(two_places(area, size)))
        }
        _ => vec![(play.players.first().copied(), area.inset(1.0, 1.0).fit(size))],
    };
    let whole = sides.iter().map(|&(_, place)| place).reduce(Area::joined).unwrap_or(area);
    list.add(Pane::new(whole));
    list.group("canvases", Group::new().lively(), |list| {
        list.add(Rect::new(whole.inset(-1.0, -1.0)).fill(SPACE).shown(sides.len() > 1));
        for &(player, place) in &sides {
            let margin = Vec2::splat(if sides.len() > 1 { 0.0 } else { MOUSE_MARGIN });
            canvas(play, player.map(|it| it.id), (size, place, margin), list);
        }
    });
    for &(player, place) in &sides {
        let has_focus = sides.len() > 1 && player.map(|it| it.id) == play.focus;
        list.add(
            Rect::new(place.inset(-1.0, -1.0)).stroke(if has_focus { GOLD } else { EDGE }, 2.0),
        );
        if let Some(player) = player.filter(|_| sides.len() > 1) {
            let line = Area::new(
                place.corner.x,
                place.corner.y - LABEL_HEIGHT,
                place.size.x,
                LABEL_HEIGHT,
            );
            let label = label_of(player, has_focus, play.session.ignores_letters && !is_touch);
            list.remember(
                player.id,
                Group::new(),
                (label, has_focus, line),
                |(label, has_focus, line), list| {
                    list.add(fit(
                        Text::new(label, BODY, if has_focus { GOLD } else { SOFT_INK }).centered(),
                        line,
                        list,
                    ));
                },
            );
        }
    }
}

fn canvas(
    play: &Play,
    player: Option<PlayerId>,
    (size, place, margin): (Vec2, Area, Vec2),
    list: &mut List,
) {
    let mut canvas = Canvas::new(SCRIPT, size).at(place.center()).scaled(place.size.x / size.x);
    if let Some(player) = player {
        canvas = canvas.zone(CanvasZone(player, size.as_ivec2()), Reach::Box { size, margin });
    }
    list.canvas((play.run.number, player), canvas, |had| play.run.frames_since(had, player));
}

/// Beside or over each other, whichever makes them larger. Each has room for a label above it.
fn two_places(area: Area, size: Vec2) -> [Area; 2] {
    let places = |step: Vec2| {
        let cell = area.size / (Vec2::ONE + step);
        let scale =
            ((cell - vec2(GAP, LABEL_HEIGHT + NARROW_GAP)) / size).min_element().max(f32::EPSILON);
        let apart = step * (scale * size + vec2(GAP, LABEL_HEIGHT + NARROW_GAP));
        [-0.5, 0.5].map(|side| {
            Area::around(area.center() + side * apart + Vec2::Y * LABEL_HEIGHT / 2.0, scale * size)
        })
    };
    let (beside, over) = (places(Vec2::X), places(Vec2::Y));
    if over[0].size.x > 1.1 * beside[0].size.x { over } else { beside }
}

fn label_of(player: &Player, has_focus: bool, has_letters: bool) -> Words {
    match has_focus {
        true => words!("sketch-has-keys", name = &player.name),
        false if has_letters => words!("sketch-has-letters", name = &player.name),
        false => words!("sketch-press-to-steer", name = &player.name),
    }
}
