//! The screen: boards and scores in, shapes out.

mod board;
mod look;
mod score_lists;
mod start_screen;
mod wall;

use glam::vec2;

pub use self::start_screen::StartRefusal;
use super::rules::{Board, FIELD};
use super::scores::Scores;
use super::{controls, texts};
use crate::draw::{Area, Button, Group, List, Path, Status, Text};
use crate::game::{Preferences, Screen, SeatId};
use crate::name::Name;
use crate::theme::*;
use crate::time::Step;

#[derive(Clone, Copy)]
pub struct Player<'a> {
    pub seat: SeatId,
    pub name: &'a Name,
    pub board: &'a Board,
    /// Tells this game from the player's last.
    pub began: Step,
    pub halt: Option<Halt>,
    pub mishap: Option<Mishap>,
}

/// What can end a game early.
#[derive(Clone, Copy)]
pub enum Mishap {
    Fault,
    Restart,
}

/// Why a board stands still.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Halt {
    Held,
    Paused,
}

pub enum Viewer<'a> {
    Newcomer(Option<StartRefusal>),
    Player(Player<'a>),
    /// Sees all players, leader first.
    Spectator(Vec<Player<'a>>),
}

pub fn draw(viewer: Viewer, scores: &Scores, screen: Screen, list: &mut List) {
    let page = Page::new(screen.window);
    list.share("stencils", Group::new(), (), look::stencils);
    list.group("screen", Group::new().scaled(page.scale), |list| {
        list.add(
            Text::new(page.top_left.inset(4.0, 10.0), texts::room(screen.room_code), HEADING, INK)
                .bold(),
        );
        let mut middle = page.body;
        let side =
            ((middle.size.x - middle.fit(FIELD.as_vec2()).size.x) / 2.0 - GAP).clamp(200.0, 300.0);
        score_lists::best(scores, middle.cut_right(side), list);
        middle.cut_right(GAP);
        if let Viewer::Spectator(players) = &viewer {
            return wall::draw(players, middle, list);
        }
        score_lists::ranking(scores, screen.seat, middle.cut_left(side), list);
        middle.cut_left(GAP);
        match viewer {
            Viewer::Player(player) => own_board(player, middle, page, screen.preferences, list),
            Viewer::Newcomer(refusal) => start_screen::draw(refusal, screen, middle, list),
            Viewer::Spectator(_) => {}
        }
    });
}

fn own_board(player: Player, area: Area, page: Page, preferences: Preferences, list: &mut List) {
    board::draw(player, area, board::Size::Large, list);
    let (status, ink) = match player.board {
        board if board.is_over() => (texts::final_score(board.score), GOLD),
        _ if player.halt == Some(Halt::Held) => (texts::HELD_EXPLAINED.into(), GOLD),
        board if let (Some(mishap), 0) = (player.mishap, board.score) => {
            (texts::mishap(mishap).into(), ALARM)
        }
        board if board.baby_is_safe() => (texts::lives(board.lives), ALARM),
        _ if preferences.touch => (texts::TOUCH.into(), SOFT_INK),
        _ => (texts::keys(preferences.muted), SOFT_INK),
    };
    list.add(Status::new(page.top_middle, status, 17.0).fill(ink));
    if preferences.touch {
        list.remember("pads", Group::new(), page.whole, |list| pads(page, list));
    }
    if player.board.is_over() {
        let button = Area::around(area.center() + vec2(0.0, 80.0), vec2(190.0, 48.0));
        list.add(Button::new(button, controls::PLAY_AGAIN, texts::PLAY_AGAIN, 20.0).fill(GOLD));
    }
}

fn pads(page: Page, list: &mut List) {
    for (pad, way) in controls::pads(page).into_iter().zip([Some(-1.0), Some(1.0), None]) {
        list.add(panel(pad.inset(4.0, 4.0)).fill(RAISED).stroke(SOFT_INK, 2.0));
        match way {
            Some(way) => {
                let arrow =
                    [vec2(26.0 * way, 0.0), vec2(-20.0 * way, 28.0), vec2(-20.0 * way, -28.0)];
                list.add(Path::polygon(arrow).at(pad.center()).fill(INK));
            }
            None => list.add(look::Look::GunReady.stamp().at(pad.center()).scaled(4.5)),
        }
    }
}
