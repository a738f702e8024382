//! The screen: boards and scores in, shapes out.

mod board;
mod layout;
mod look;
mod score_lists;
mod start_screen;
mod wall;

use glam::vec2;

use self::layout::Layout;
use self::look::Look;
use super::controls::{Pad, PlayAgain, Prediction};
use super::scores::Scores;
use super::sight::{BoardSight, ContestClock, Halt, Mishap, Showing};
use crate::games::invaders::files::MESSAGES;
use space_stratego::draw::{Area, Button, Color, Group, List, Path, Reach, Text};
use space_stratego::game::{Preferences, Screen};
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

pub fn draw(
    showing: Showing,
    scores: &Scores,
    contest: Option<ContestClock>,
    screen: Screen,
    list: &mut List,
) {
    let page = Page::new(screen.window);
    list.share("stencils", Group::new(), (), |(), list| look::stencils(list));
    list.group("screen", Group::new().scaled(page.scale()), |list| {
        list.remember("code", Group::new(), (screen.room_code, page), |(code, page), list| {
            room_code(code, page, list)
        });
        if let Some(ContestClock::EndsIn(left)) = contest {
            list.remember("clock", Group::new(), (left.seconds_left(), page), clock);
        }
        let (layout, me) = (Layout::new(page, &showing, screen.preferences.touch), showing.seat());
        layout.best.into_iter().for_each(|place| score_lists::best(scores, place, list));
        layout.ranking.into_iter().for_each(|place| score_lists::ranking(scores, me, place, list));
        match showing {
            Showing::Wall(players) => wall::draw(&players, layout.board, page, list),
            Showing::StartScreen(newcomer) => {
                start_screen::draw(newcomer, screen, layout.board, page, list)
            }
            Showing::OwnBoard(player) => {
                own_board(player, &layout, page, list);
                if !screen.has_start_button {
                    let status = status(player, contest, screen.preferences);
                    status_line(status, StatusSize::ForPlayer, page, list);
                }
            }
        }
    });
}

/// One board under the top bar, with nothing beside it.
pub fn draw_alone(player: BoardSight, page: Page, list: &mut List) {
    list.share("stencils", Group::new(), (), |(), list| look::stencils(list));
    list.group("screen", Group::new().scaled(page.scale()), |list| {
        board::draw(player, page.body, board::Size::Large, None, list)
    });
}

fn clock((seconds, page): (u64, Page), list: &mut List) {
    if page.is_small() {
        return corner_clock(Words::clock(seconds), page, list);
    }
    let time = Text::new(words!("contest-time-left", time = Words::clock(seconds)), 24.0, INK);
    list.add(time.bold().right_aligned().within(page.top_right.inset(4.0, 6.0)));
}

fn own_board(player: BoardSight, layout: &Layout, page: Page, list: &mut List) {
    list.add_keyed("trigger", Group::new().taking_space(!player.board.is_over()));
    let span = |first: Area, last: Area| {
        [first.corner.x, last.corner.x + last.size.x].map(|x| x * page.scale())
    };
    let spans = layout.pads.map(|[left, right, fire]| [span(left, right), span(fire, fire)]);
    let prediction = (!player.is_program).then_some(Prediction { pads: spans });
    board::draw(player, layout.board, board::Size::Large, prediction, list);
    if let Some(places) = layout.pads {
        list.remember("pads", Group::new(), places, pads);
    }
    if player.board.is_over() {
        list.remember("again", Group::new(), layout.play_again, |place, list| {
            let button = Button::new(words!("invaders-play-again"), 20.0, PlayAgain);
            list.add(fit(button.fill(GOLD), place, list));
        });
    }
}

fn status(
    player: BoardSight,
    contest: Option<ContestClock>,
    preferences: Preferences,
) -> (Words, Color) {
    match player.board {
        board if board.is_over() && (preferences.touch || player.is_program) => {
            (words!("invaders-final-score-by-touch", points = board.score), GOLD)
        }
        board if board.is_over() => (words!("invaders-final-score", points = board.score), GOLD),
        _ if let Some(ContestClock::StartsIn(wait)) = contest => {
            (words!("contest-countdown", seconds = wait.seconds_left()), GOLD)
        }
        _ if player.halt == Some(Halt::Held) => (words!("room-start-held"), GOLD),
        board if let (Some(mishap), 0) = (player.mishap, board.score) => match mishap {
            Mishap::Fault => (words!("invaders-after-fault"), ALARM),
            Mishap::Restart => (words!("invaders-after-restart"), ALARM),
        },
        board if board.baby_is_safe() => (words!("invaders-lives", count = board.lives), ALARM),
        _ if player.is_program => (words!("invaders-code-plays"), SOFT_INK),
        _ if preferences.touch => (words!("invaders-touch"), SOFT_INK),
        _ if preferences.muted => (words!("invaders-keys-muted"), SOFT_INK),
        _ => (words!("invaders-keys"), SOFT_INK),
    }
}

fn pads(places: [Area; 3], list: &mut List) {
    for (pad, place) in [Pad::Left, Pad::Right, Pad::Fire].into_iter().zip(places) {
        // A pad reaches up and down without limit, so that only a thumb's x matters.
        let reach = Reach::Box { size: place.size, margin: vec2(0.0, f32::INFINITY) };
        list.add(panel(place.inset(2.0, 2.0)).fill(RAISED).stroke(SOFT_INK, 2.0).zone(pad, reach));
        let arrow = |way: f32| {
            let corners =
                [vec2(18.0 * way, 0.0), vec2(-14.0 * way, 20.0), vec2(-14.0 * way, -20.0)];
            Path::polygon(corners).at(place.center()).fill(INK)
        };
        match pad {
            Pad::Left => list.add(arrow(-1.0)),
            Pad::Right => list.add(arrow(1.0)),
            Pad::Fire => list.add(Look::GunReady.stamp().at(place.center()).scaled(3.5)),
        }
    }
}
