//! Where the board, the lists and the thumbs' pads go.

use glam::{Vec2, vec2};

use crate::games::invaders::rules::FIELD;
use crate::games::invaders::sight::Showing;
use space_stratego::draw::Area;
use space_stratego::ui::*;

const PLAY_AGAIN: Vec2 = vec2(210.0, 48.0);
const PAD_HEIGHT: f32 = 130.0;
/// A small list has room for a name beside its score.
const LIST_WIDTH: f32 = 176.0;
const TWO_PADS: f32 = 124.0;

#[derive(Default)]
pub struct Layout {
    /// The start screen and the spectator's wall use this area too.
    pub board: Area,
    pub ranking: Option<Area>,
    pub best: Option<Area>,
    /// Left, right and fire.
    pub pads: Option<[Area; 3]>,
    pub play_again: Area,
}

impl Layout {
    pub fn new(page: Page, showing: &Showing, is_touch: bool) -> Self {
        let is_over = match showing {
            Showing::OwnBoard(player) => player.board.is_over(),
            _ if page.is_small() => return Self { board: page.body, ..Self::default() },
            _ => false,
        };
        // In a small format the lists get the pads' room when the game is over.
        let is_by_hand = !matches!(showing, Showing::OwnBoard(player) if player.is_program);
        let has_pads = is_touch && is_by_hand && !is_over;
        match page.format {
            Format::Large => Self::large(page.body, matches!(showing, Showing::Wall(_)), has_pads),
            Format::Upright => Self::upright(page.body, has_pads, is_over),
            Format::Sideways => Self::sideways(page.body, has_pads, is_over),
        }
    }

    fn large(body: Area, is_wall: bool, has_pads: bool) -> Self {
        let side = (beside_field(body) - GAP).clamp(200.0, 300.0);
        let mut board = body;
        let best = Some(board.cut_right(side + GAP).cut_right(side));
        let ranking = (!is_wall).then(|| board.cut_left(side + GAP).cut_left(side));
        let play_again = Area::around(board.center() + 80.0 * Vec2::Y, PLAY_AGAIN);
        Self { board, ranking, best, pads: has_pads.then(|| pads(body, 240.0)), play_again }
    }

    fn upright(body: Area, has_pads: bool, is_over: bool) -> Self {
        let mut rest = body;
        let board = rest.cut_top(body.fit(FIELD.as_vec2()).size.y.min(0.55 * body.size.y));
        let play_again =
            rest.cut_top(if is_over { PLAY_AGAIN.y + GAP } else { NARROW_GAP }).at_most(PLAY_AGAIN);
        rest.cut_bottom(if has_pads { PAD_HEIGHT + NARROW_GAP } else { 0.0 });
        let width = (rest.size.x - NARROW_GAP) / 2.0;
        let (ranking, best) = (Some(rest.cut_left(width)), Some(rest.cut_right(width)));
        Self {
            board,
            ranking,
            best,
            pads: has_pads.then(|| pads(body, 0.55 * body.size.x)),
            play_again,
        }
    }

    fn sideways(body: Area, has_pads: bool, is_over: bool) -> Self {
        let side = beside_field(body).max(if is_over { LIST_WIDTH } else { TWO_PADS });
        let mut board = body.inset(side, 0.0);
        let play_again =
            board.cut_bottom(if is_over { PLAY_AGAIN.y + GAP } else { 0.0 }).at_most(PLAY_AGAIN);
        let mut lists = body;
        lists.cut_bottom(if has_pads { PAD_HEIGHT + NARROW_GAP } else { 0.0 });
        let [ranking, best] = [Area::cut_left, Area::cut_right]
            .map(|cut| (side >= LIST_WIDTH).then(|| cut(&mut lists, side - NARROW_GAP)));
        Self { board, ranking, best, pads: has_pads.then(|| pads(body, side)), play_again }
    }
}

fn beside_field(body: Area) -> f32 {
    (body.size.x - body.fit(FIELD.as_vec2()).size.x) / 2.0
}

/// The two steering pads share `width`. The firing pad is `width` wide by itself, if there is room.
fn pads(mut body: Area, width: f32) -> [Area; 3] {
    let mut strip = body.cut_bottom(PAD_HEIGHT);
    let [left, right] = [(); 2].map(|()| strip.cut_left(width / 2.0));
    [left, right, strip.cut_right(width.min(strip.size.x - 2.0 * GAP))]
}
