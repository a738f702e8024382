//! Arrows near the edge of the game area, to what is out of view: the gates, one's own Core
//! Commander and the latest signal.

use glam::{Vec2, vec2};

use super::ground_text::LABEL_SIZE;
use super::letterbox::Letterbox;
use super::look::{Look, gate_color, phrase_color, rounded_angle};
use super::theme::*;
use crate::games::stratego::rules::{Character, Gate, Phrase, Planet, Signal, Tactic, Team};
use crate::games::stratego::sight::{Activity, Eye, Sight, Surroundings};
use space_stratego::draw::{Circle, Group, List, Text};
use space_stratego::time::STEP_SECONDS;
use space_stratego::words::Words;

/// In u: from the game area's edges to the ellipse that the arrows lie on, which keeps them out of the
/// corners' instruments.
const MARGIN: Vec2 = vec2(44.0, 64.0);
/// In u: each kind of arrow has a lane of at most this width, so that arrows pointing the same way do not overlap.
const WIDEST_LANE: f32 = 58.0;
const ARROW_TOLERANCE: f32 = 28.0;
const SIGN_RADIUS: f32 = 18.0;

/// What an arrow points to.
#[derive(Clone, Copy, Hash)]
enum Sign {
    Gate(Gate, Planet),
    Commander(Team),
    Signal(Phrase),
}

/// Where an arrow leads.
#[derive(Clone, Copy)]
enum Lead {
    To(Vec2),
    /// By the gate toward that planet.
    ToPlanet(Planet),
}

pub fn draw(sight: &Sight, around: &Surroundings, letterbox: Letterbox, list: &mut List) {
    if !matches!(sight.activity, Activity::Flying { .. }) {
        return;
    }
    let eye = &around.eye;
    for gate in Gate::BOTH {
        let sign = Sign::Gate(gate, eye.planet.through(gate));
        arrow(sign, Lead::To(eye.planet.gate(gate)), eye, letterbox, list);
    }
    if let Some(commander) = around.commander {
        let is_calling = commander.is_threatened || sight.tactic == Tactic::Defend;
        let afar = is_calling.then_some(Lead::ToPlanet(commander.planet));
        if let Some(lead) = commander.position.map(Lead::To).or(afar) {
            arrow(Sign::Commander(sight.team), lead, eye, letterbox, list);
        }
    }
    if let Some(news) = sight.signals.iter().rfind(|news| news.points_at(news.signal.planet)) {
        let Signal { phrase, planet, position } = news.signal;
        let lead = if planet == eye.planet { Lead::To(position) } else { Lead::ToPlanet(planet) };
        arrow(Sign::Signal(phrase), lead, eye, letterbox, list);
    }
}

fn arrow(sign: Sign, lead: Lead, eye: &Eye, letterbox: Letterbox, list: &mut List) {
    let target = match lead {
        Lead::To(place) if letterbox.open.contains(place - eye.position) => return,
        Lead::To(place) => place,
        // This arrow stays when the gate is in view, as nothing else says which gate to take.
        Lead::ToPlanet(planet) => eye.planet.gate(eye.planet.way_to(planet)),
    };
    let axes = (letterbox.seen.size / 2.0 - MARGIN).min(-letterbox.clear.corner - SIGN_RADIUS);
    let lane = WIDEST_LANE.min(axes.min_element() / 4.5);
    let inset = lane
        * match sign {
            Sign::Gate(..) => 0.0,
            Sign::Commander(_) => 1.0,
            Sign::Signal(_) => 2.0,
        };
    let floor = letterbox.open.corner.y + letterbox.open.size.y - SIGN_RADIUS;
    let place_for = |way: Vec2| {
        let axes = if way.y > 0.0 { axes.with_y(axes.y.min(floor)) } else { axes };
        let on_ellipse = way.length() / (way / (axes - inset)).length();
        way.normalize_or(Vec2::X) * (way.length() - inset - lane).max(2.0 * lane).min(on_ellipse)
    };
    let way = target - eye.position;
    let position = place_for(way);
    let velocity = (place_for(way - eye.velocity * STEP_SECONDS) - position) / STEP_SECONDS;
    let place = Group::new().moving(position, velocity, ARROW_TOLERANCE).lively();
    list.group(("arrow", sign), place, |list| {
        list.add(Look::Arrow.stamp().turned(rounded_angle(way, 24.0)));
        list.share("sign", Group::new().cached(Vec2::splat(2.5 * SIGN_RADIUS)), sign, draw_sign);
    });
}

fn draw_sign(sign: Sign, list: &mut List) {
    let disc = Circle::new(Vec2::ZERO, SIGN_RADIUS);
    let (disc, mark, ink) = match sign {
        Sign::Commander(team) => {
            return list.add(Look::Dot(Some(Character::CoreCommander), team).stamp().scaled(1.3));
        }
        Sign::Gate(gate, destination) => {
            let color = gate_color(gate);
            (disc.fill(SPACE).stroke(color, 4.0), Words::from(destination.index()), color)
        }
        Sign::Signal(phrase) => {
            (disc.fill(phrase_color(phrase)).stroke(SPACE, 2.0), Words::verbatim("!"), SPACE)
        }
    };
    list.add(disc);
    list.add(label(Text::new(mark, LABEL_SIZE + 3.0, ink).bold(), Vec2::ZERO, list));
}
