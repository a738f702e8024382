//! Where a newcomer gives a name and joins a team.

use glam::{Vec2, vec2};

use super::Layout;
use super::decorative_stars::{self, Supernovas};
use super::postcards::{self, THUMBNAIL};
use super::theme::*;
use crate::draw::{Area, Button, Group, Link, List, Status, Text, TextField};
use crate::game::Screen;
use crate::name::NameError;
use crate::stratego::controls::Control;
use crate::stratego::rules::tuning::TEAM_SIZE;
use crate::stratego::rules::{Extras, Team};
use crate::stratego::sight::Overview;
use crate::stratego::texts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StartRefusal {
    Name(NameError),
    TeamFull(Team),
}

/// What is one newcomer's own on the start screen.
#[derive(Debug, Default)]
pub struct StartScreen {
    pub refusal: Option<StartRefusal>,
    pub supernovas: Supernovas,
}

pub fn draw(
    overview: &Overview,
    own: &StartScreen,
    viewer: Screen,
    layout: &Layout,
    list: &mut List,
) {
    let (screen, brush, extras) = (layout.screen, layout.brush, overview.settings.extras);
    let mut halves = layout.body.fit(vec2(2.2, 1.0));
    let ring = halves.cut_left(0.54 * halves.size.x).fit(Vec2::ONE);
    let radius = ring.size.x / (2.0 + THUMBNAIL);
    let beside = halves.fit(Vec2::ONE).inset(12.0, 12.0);
    let inside = Area::around(ring.center(), vec2(340.0, 270.0));
    let people =
        Team::BOTH.map(|team| overview.team(team).filter(|member| !member.id.is_bot()).count());

    list.remember("form", Group::new(), (screen, people, own.refusal, viewer.given_name), |list| {
        form(inside, people, own.refusal, viewer, list)
    });
    list.remember("pictures", Group::new(), (screen, brush, extras), |list| {
        introduction(extras, beside, list);
        postcards::ring(ring.center(), radius, brush, list);
        postcards::large(beside, brush, list);
    });
    list.remember("stars", Group::new(), (screen, brush, &own.supernovas), |list| {
        let is_clear = |place: Vec2| {
            let is_off_ring =
                (place.distance(ring.center()) - radius).abs() > THUMBNAIL * radius / 2.0 + 12.0;
            let taken = [inside, beside, layout.room, layout.host];
            is_off_ring && !taken.iter().any(|area| area.inset(-12.0, -12.0).contains(place))
        };
        decorative_stars::draw(screen.inset(14.0, 14.0), is_clear, &own.supernovas, brush, list);
    });
}

fn form(
    mut area: Area,
    people: [usize; 2],
    refusal: Option<StartRefusal>,
    viewer: Screen,
    list: &mut List,
) {
    let what_to_do =
        if viewer.given_name.is_some() { texts::JOIN_A_TEAM } else { texts::WHAT_TO_DO };
    list.add(Text::new(area.cut_top(50.0), what_to_do, 20.0, INK).bold().centered());
    let field = area.cut_top(48.0);
    match viewer.given_name {
        Some(name) => list.add(Text::new(field, name.as_str(), 30.0, GOLD).bold().centered()),
        None => list.add(TextField::new(field, Control::Name.id(), texts::YOUR_NAME, 20.0)),
    }
    let refusal = refusal.map(|refusal| match refusal {
        StartRefusal::Name(error) => error.to_string(),
        StartRefusal::TeamFull(team) => texts::team_is_full(team),
    });
    list.add(Status::new(area.cut_top(32.0), refusal.unwrap_or_default(), BODY).fill(ALARM));
    for (team, mut column) in
        Team::BOTH.into_iter().zip(area.cut_top(80.0).inset(-5.0, 0.0).columns(2))
    {
        let (button, count) = (column.cut_top(52.0).inset(5.0, 0.0), people[team as usize]);
        if count >= TEAM_SIZE {
            list.add_keyed(
                team,
                Text::new(button, texts::team_is_full(team), BODY, team_color(team)).centered(),
            );
        } else {
            list.add_keyed(
                team,
                Button::new(button, Control::Join(team).id(), texts::join(team), HEADING)
                    .fill(team_color(team)),
            );
        }
        let (note, ink) = match count < people[team.other() as usize] {
            true => (texts::needs_players(count), GOLD),
            false => (texts::players(count), SOFT_INK),
        };
        list.add(Text::new(column, note, BODY, ink).centered());
    }
    let link = area.cut_bottom(32.0).inset(110.0, 0.0);
    list.add(
        Link::new(link, format!("/r/{}/watch", viewer.room_code), texts::JUST_WATCH, BODY)
            .fill(SOFT_INK),
    );
}

fn introduction(extras: Extras, place: Area, list: &mut List) {
    list.add_group(Group::new().at(place.center()).cached(place.size), |list| {
        let whole = Area::around(Vec2::ZERO, place.size);
        list.add(panel(whole));
        let mut area = whole.inset(28.0, 20.0);
        list.add(Text::new(area.cut_top(70.0), texts::TITLE, 50.0, INK).bold());
        list.add(Text::new(area.cut_top(64.0), texts::TAGLINE, 20.0, GOLD).top_aligned());
        super::statistics::how_to_play_lines(extras, area, list);
    });
}
