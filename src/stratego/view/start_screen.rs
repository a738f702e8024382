//! Where a newcomer gives a name and joins a team.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::Layout;
use super::look::{self, planet_color};
use super::theme::*;
use crate::draw::{Area, Button, Circle, Group, Link, List, Status, Text, TextField};
use crate::name::NameError;
use crate::stratego::controls::Control;
use crate::stratego::rules::tuning::TEAM_SIZE;
use crate::stratego::rules::{Planet, Team};
use crate::stratego::sight::Overview;
use crate::stratego::texts;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StartRefusal {
    Name(NameError),
    TeamFull(Team),
}

pub fn draw(
    overview: &Overview,
    refusal: Option<StartRefusal>,
    code: &str,
    layout: &Layout,
    list: &mut List,
) {
    let mut halves = layout.body.fit(vec2(2.1, 1.0));
    let ring = halves.cut_left(halves.size.x / 2.0).fit(Vec2::ONE).inset(36.0, 36.0);
    let people =
        Team::BOTH.map(|team| overview.team(team).filter(|member| !member.id.is_bot()).count());
    list.remember("start screen", Group::new(), (layout.screen, people, refusal), |list| {
        planet_ring(ring, list);
        form(Area::around(ring.center(), vec2(340.0, 270.0)), people, refusal, code, list);
        introduction(halves.inset(30.0, 30.0), list);
    });
}

fn planet_ring(ring: Area, list: &mut List) {
    let radius = ring.size.x / 2.0;
    list.add(Circle::new(ring.center(), radius).fill(PANEL).stroke(EDGE, 2.0));
    for planet in Planet::ALL {
        let center =
            ring.center() + Vec2::from_angle((planet.index() as f32 / 5.0 - 0.25) * TAU) * radius;
        list.add(Circle::new(center, 38.0).fill(planet_color(planet).alpha(0.25)));
        look::small_planet(planet, center, 32.0, list);
    }
}

fn form(
    mut area: Area,
    people: [usize; 2],
    refusal: Option<StartRefusal>,
    code: &str,
    list: &mut List,
) {
    list.add(Text::new(area.cut_top(50.0), texts::WHAT_TO_DO, 20.0, INK).bold().centered());
    list.add(TextField::new(area.cut_top(48.0), Control::Name.id(), texts::YOUR_NAME, 20.0));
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
        list.add(Text::new(column, texts::players(count), BODY, SOFT_INK).centered());
    }
    let link = area.cut_bottom(32.0).inset(110.0, 0.0);
    list.add(Link::new(link, format!("/r/{code}/watch"), texts::JUST_WATCH, BODY).fill(SOFT_INK));
}

fn introduction(area: Area, list: &mut List) {
    let mut area = Area::around(area.center(), area.size.with_y(480.0));
    list.add(panel(area.inset(-26.0, -14.0)));
    list.add(Text::new(area.cut_top(70.0), texts::TITLE, 54.0, INK).bold());
    list.add(Text::new(area.cut_top(70.0), texts::TAGLINE, 20.0, GOLD).top_aligned());
    super::statistics::how_to_play_lines(area, list);
}
