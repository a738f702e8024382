//! A replay's controls.

use glam::{Vec2, vec2};

use super::notes::automatic_camera;
use crate::games::stratego::broadcast::{ReplayAction, Timeline};
use crate::games::stratego::controls::Seek;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Clash;
use crate::games::stratego::sight::Focus;
use crate::games::stratego::view::theme::{
    BODY, EDGE, GAP, GOLD, NARROW_GAP, SOFT_INK, SPACE, fit, team_color,
};
use space_stratego::draw::{Area, Button, Circle, Group, List, Reach, Rect};
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

pub const HEIGHT: f32 = 30.0;

pub fn draw(replay: Timeline, focus: Focus, area: Area, corners: [Area; 2], list: &mut List) {
    slider(replay, area, list);
    let inputs = (corners, replay.play_or_pause(), replay.half_speeds, focus);
    list.remember("replay buttons", Group::new(), inputs, buttons);
}

/// One button goes through the speeds, and the slider stands in for the jumps.
pub fn small(replay: Timeline, area: Area, row: Area, list: &mut List) {
    slider(replay, area.inset(GAP, 0.0), list);
    let inputs = (row, replay.play_or_pause(), replay.half_speeds);
    list.remember(
        "replay buttons",
        Group::new(),
        inputs,
        |(row, play_or_pause, half_speeds), list| {
            let mut row = list.flow(row, NARROW_GAP);
            let faster = ReplayAction::SPEEDS.into_iter().find(|&speed| speed > half_speeds);
            let next = ReplayAction::Speed(faster.unwrap_or(ReplayAction::SPEEDS[0]));
            let speed =
                Button::new(label(ReplayAction::Speed(half_speeds)), BODY, next).fill(SOFT_INK);
            let speed = fit(speed, row.cut_right(56.0), list);
            list.add_all([fit(button(play_or_pause).fill(GOLD), row.rest, list), speed]);
        },
    );
}

fn slider(replay: Timeline, area: Area, list: &mut List) {
    let span = [replay.start, replay.length];
    list.remember("track", Group::new(), (area, span, replay.clashes), track);
    let knob = Circle::new(place_of(replay.time, span, area).round(), 9.0);
    list.add_keyed("knob", knob.fill(GOLD).stroke(SPACE, 2.0));
}

fn button(action: ReplayAction) -> Button {
    Button::new(label(action), BODY, action)
}

fn label(action: ReplayAction) -> Words {
    let seconds = ReplayAction::JUMP.seconds_passed();
    match action {
        ReplayAction::Play => words!("replay-play"),
        ReplayAction::Pause => words!("replay-pause"),
        ReplayAction::Back => words!("replay-back", seconds = seconds),
        ReplayAction::Forward => words!("replay-forward", seconds = seconds),
        ReplayAction::Speed(1) => words!("replay-half-speed"),
        ReplayAction::Speed(halves) => words!("replay-speed", times = halves / 2),
    }
}

fn place_of(time: Steps, [start, end]: [Steps; 2], track: Area) -> Vec2 {
    let share = time.0.saturating_sub(start.0) as f32 / (end.0 - start.0).max(1) as f32;
    track.corner + track.size * vec2(share, 0.5)
}

fn track((area, span, clashes): (Area, [Steps; 2], &[Clash]), list: &mut List) {
    let reach = Reach::Box { size: area.size, margin: vec2(GAP, 4.0) };
    list.add(
        Rect::new(area.at_most(area.size.with_y(8.0))).rounded(4.0).fill(EDGE).zone(Seek, reach),
    );
    for clash in clashes {
        let color = if clash.is_draw { SOFT_INK } else { team_color(clash.fighters[0].team) };
        let mark = Area::around(place_of(clash.time, span, area), vec2(3.0, 20.0));
        list.add(Rect::new(mark).fill(color));
    }
}

fn buttons(inputs: ([Area; 2], ReplayAction, u8, Focus), list: &mut List) {
    let ([left, right], play_or_pause, half_speeds, focus) = inputs;
    let speed = |speed| button(ReplayAction::Speed(speed)).chosen(speed == half_speeds);
    let rows: [Vec<Button>; 4] = [
        vec![button(play_or_pause).fill(GOLD)],
        [ReplayAction::Back, ReplayAction::Forward].map(|jump| button(jump).fill(SOFT_INK)).into(),
        ReplayAction::SPEEDS.map(speed).into(),
        vec![automatic_camera(focus, false)],
    ];
    for (buttons, row) in rows.into_iter().zip(left.rows(2).chain(right.rows(2))) {
        let cells = row.columns(buttons.len()).map(|cell| cell.inset(2.0, 4.0));
        for (button, cell) in buttons.into_iter().zip(cells) {
            list.add(fit(button, cell, list));
        }
    }
}
