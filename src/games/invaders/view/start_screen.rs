//! Where a newcomer gives a name.

use glam::{Vec2, vec2};

use super::board;
use super::look::Look;
use crate::games::invaders::files::MESSAGES;
use crate::games::invaders::rules::{FIELD, Insect, Victim};
use space_stratego::draw::{Animation, Area, Button, Channel, Group, List, Rect, Status, Text};
use space_stratego::game::{Join, Newcomer, Screen};
use space_stratego::ui::*;
use space_stratego::words::words;

const FORM_WIDTH: f32 = 220.0;
const CONTROL_HEIGHT: f32 = 34.0;
const WIDEST_PRIZE: f32 = 68.0;

/// A small format is about as many pixels high as the field is units, so the form is enlarged by this.
const SMALL_ZOOM: f32 = 1.25;

pub fn draw(newcomer: Newcomer, screen: Screen, area: Area, page: Page, list: &mut List) {
    let inputs = (newcomer, screen.watch_address, screen.preferences.touch);
    let (scale, size) = match page.is_small() {
        true => (SMALL_ZOOM, area.size / SMALL_ZOOM),
        false => (board::scale_in(area), FIELD.as_vec2()),
    };
    let group = Group::new().at(area.center()).scaled(scale).muted(true);
    let draw = if page.is_small() { small_poster } else { poster };
    list.remember("start screen", group, (inputs, Area::around(Vec2::ZERO, size)), draw);
}

/// The newcomer, where they could watch, and whether they play by touch.
type Inputs<'a> = (Newcomer<'a>, Option<&'a str>, bool);

fn small_poster(((newcomer, watch, is_touch), whole): (Inputs, Area), list: &mut List) {
    list.add(panel(whole));
    let mut rest = list.flow(whole.inset(8.0, 6.0), 6.0);
    let keys = rest.bottom(how_to_play(is_touch));
    rest.rest =
        rest.rest.at_most(rest.rest.size.with_y(if whole.is_upright() { 330.0 } else { 150.0 }));
    let intro = match whole.is_upright() {
        true => rest.cut_top(150.0),
        false => rest.cut_left(rest.rest.size.x - FORM_WIDTH - GAP),
    };
    let mut intro = list.flow(intro, 2.0);
    headline(words!("invaders-title"), 30.0, INK, intro.cut_top(38.0), list);
    list.add(intro.top(Text::new(words!("invaders-tagline"), 11.0, GOLD).centered()));
    prizes(intro.cut_top(76.0), list);
    form(newcomer, watch, rest.rest, list);
    list.add(keys);
}

fn how_to_play(is_touch: bool) -> Text {
    let how = if is_touch { words!("invaders-touch") } else { words!("invaders-keys") };
    Text::new(how, 11.0, INK).centered()
}

fn poster(((newcomer, watch, is_touch), whole): (Inputs, Area), list: &mut List) {
    list.add(Look::Night.stamp());
    list.add(Rect::new(whole).stroke(EDGE, 1.5));

    let mut page = list.flow(whole.inset(20.0, 0.0), 0.0);
    page.cut_top(21.0);
    headline(words!("invaders-title"), 46.0, INK, page.cut_top(58.0), list);
    list.add(page.top(Text::new(words!("invaders-tagline"), 14.0, GOLD).centered()));
    page.cut_top(15.0);
    prizes(page.cut_top(66.0).inset(80.0, 0.0), list);
    page.cut_top(19.0);
    let keys = page.bottom(how_to_play(is_touch).at_least_high(24.0));
    form(newcomer, watch, page.rest, list);
    list.add(keys);

    list.add_all([-210.0, 210.0].map(|x| Look::House.stamp().at(vec2(x, 80.0))));
    let crawling = Animation::wave(Channel::X, 0.0, 300.0, 9.0);
    list.add(Look::Baby.stamp().at(vec2(-150.0, 150.0)).animated(crawling));
}

fn form(newcomer: Newcomer, watch: Option<&str>, area: Area, list: &mut List) {
    let mut column = list.flow(area, 2.0);
    let narrow = |line: Area| Area::around(line.center(), line.size.with_x(FORM_WIDTH));
    name_field(newcomer, 15.0, Join(None), narrow(column.cut_top(CONTROL_HEIGHT)), list);
    let last_error = newcomer.last_error.cloned().unwrap_or_default();
    list.add(Status::new(last_error, 11.0).fill(ALARM).within(column.cut_top(28.0)));
    let play = Button::new(words!("invaders-play"), 16.0, Join(None)).fill(GOLD);
    list.add(play.within(narrow(column.cut_top(CONTROL_HEIGHT))));
    watch_link(watch, 11.0, column.cut_top(CONTROL_HEIGHT), list);
}

fn prizes(area: Area, list: &mut List) {
    let bugs = Insect::ALL.map(|insect| (Look::Bug(insect), Victim::Bug));
    let enemies = bugs.into_iter().chain([(Look::Lizard, Victim::Lizard)]);
    for ((look, victim), mut cell) in enemies.zip(area.columns(bugs.len() + 1)) {
        let phase = cell.corner.x / area.size.x + 0.5;
        let bobbing = Animation::wave(Channel::Y, -2.0, 2.0, 1.4).ahead_by(phase);
        let scale = (cell.size.x / WIDEST_PRIZE).min(1.0);
        list.add(look.stamp().at(cell.cut_top(48.0).center()).scaled(scale).animated(bobbing));
        let points = Text::new(words!("invaders-points", points = victim.points()), 10.0, SOFT_INK);
        list.add(points.centered().within(cell));
    }
}
