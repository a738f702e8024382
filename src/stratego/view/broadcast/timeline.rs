//! A replay's controls.

use glam::{Vec2, vec2};

use super::{Places, stage};
use crate::draw::{Area, Button, Circle, Group, List, Rect};
use crate::stratego::broadcast::{ReplayAction, Timeline};
use crate::stratego::controls::Control;
use crate::stratego::sight::Focus;
use crate::stratego::texts::watch as words;
use crate::stratego::view::Layout;
use crate::stratego::view::theme::*;
use crate::time::Steps;

pub const HEIGHT: f32 = 30.0;

/// How far along the timeline this point of the window is, if it is on it.
pub fn share_of_timeline(point: Vec2, window: Vec2) -> Option<f32> {
    let layout = Layout::new(window, Default::default());
    let (track, point) = (Places::new(&layout).strip.cut_top(HEIGHT), point / layout.scale);
    track
        .inset(-GAP, -4.0)
        .contains(point)
        .then(|| ((point.x - track.corner.x) / track.size.x).clamp(0.0, 1.0))
}

pub fn draw(
    replay: Timeline,
    focus: Focus,
    track: Area,
    [mut left, mut right]: [Area; 2],
    list: &mut List,
) {
    let place = |time: Steps| {
        vec2(
            track.corner.x + track.size.x * time.0 as f32 / replay.length.0.max(1) as f32,
            track.center().y,
        )
    };
    list.remember("track", Group::new(), track, |list| {
        list.add(Rect::new(track.inset(0.0, 11.0)).rounded(4.0).fill(EDGE));
        for clash in replay.clashes {
            let color = if clash.is_draw { SOFT_INK } else { team_color(clash.fighters[0].team) };
            list.add(Rect::new(Area::around(place(clash.time), vec2(3.0, 20.0))).fill(color));
        }
    });
    list.add_keyed(
        "knob",
        Circle::new(place(replay.time).round(), 9.0).fill(GOLD).stroke(SPACE, 2.0),
    );

    list.remember(
        "replay buttons",
        Group::new(),
        (left, replay.is_playing, replay.half_speeds, focus),
        |list| {
            let button = |area: Area, action, label: &str| {
                Button::new(area.inset(2.0, 4.0), Control::Replay(action).id(), label, BODY)
            };
            list.add(
                button(
                    left.cut_top(56.0),
                    ReplayAction::PlayOrPause,
                    words::play_or_pause(replay.is_playing),
                )
                .fill(GOLD),
            );
            for ((action, label), area) in
                [(ReplayAction::Back, words::BACK), (ReplayAction::Forward, words::FORWARD)]
                    .into_iter()
                    .zip(left.columns(2))
            {
                list.add(button(area, action, label).fill(SOFT_INK));
            }
            for (speed, area) in ReplayAction::SPEEDS
                .into_iter()
                .zip(right.cut_top(56.0).columns(ReplayAction::SPEEDS.len()))
            {
                list.add(
                    button(area, ReplayAction::Speed(speed), &words::speed(speed))
                        .chosen(speed == replay.half_speeds),
                );
            }
            stage::automatic_camera(focus, right.inset(2.0, 4.0), list);
        },
    );
}
