//! Draws each look into its stencil.

use glam::{Vec2, vec2};

use super::brush::Brush;
use super::catalogue::Look;
use super::{effects, extras, fixtures, ground, hull, marks};
use space_stratego::draw::{List, Stencil};

pub fn stencils(brush: Brush, list: &mut List) {
    for look in Look::all() {
        let cached_size = match look {
            // These looks are cached, as text and round corners are slow to paint and dozens show at once.
            Look::Hits(_) => Some(vec2(60.0, 10.0)),
            Look::Badge(..) => Some(Vec2::splat(48.0)),
            Look::Dot(..) | Look::Odds(_) | Look::BurstMark => Some(Vec2::splat(34.0)),
            Look::Blip(_) => Some(Vec2::splat(12.0)),
            Look::EscapeRing(_) => Some(Vec2::splat(130.0)),
            _ => None,
        };
        let (stencil, view) = (Stencil::new(look.id()), |list: &mut List| draw(look, brush, list));
        match cached_size {
            Some(size) => list.group(look, stencil.cached(size), view),
            None => list.group(look, stencil, view),
        }
    }
}

fn draw(look: Look, brush: Brush, list: &mut List) {
    match look {
        Look::Ground(planet) => ground::close_up(planet, brush, list),
        Look::Globe(planet) => ground::globe(planet, brush, list),
        Look::Life(planet) => ground::life(planet, brush, list),
        Look::Pupil => ground::pupil(brush, list),
        Look::Hull(character, team) => hull::draw(character, team, brush, list),
        Look::Thrusting(character, team) => hull::thrusting(character, team, brush, list),
        Look::Trail(team) => hull::trail(team, brush, list),
        Look::Cloak => hull::cloak(brush, list),
        Look::Badge(character, team) => hull::badge(character, team, list),
        Look::Dot(character, team) => hull::dot(character, team, list),
        Look::Blip(team) => marks::blip(team, list),
        Look::Odds(result) => marks::odds(result, list),
        Look::Clash => marks::clash(list),
        Look::Arrow(destination) => marks::arrow(destination, list),
        Look::GunMark => marks::gun(list),
        Look::BurstMark => marks::burst(list),
        Look::Streak => effects::streak(list),
        Look::BurstFlash => effects::burst_flash(list),
        Look::EscapeRing(arcs) => marks::escape_ring(arcs, list),
        Look::Hits(left) => hull::hits(left, list),
        Look::Bullet(kind) => effects::bullet(kind, brush, list),
        Look::Flash(team) => effects::flash(team, list),
        Look::Artifact(power) => extras::artifact(power, brush, list),
        Look::Aura(power) => extras::aura(power, brush, list),
        Look::Warning(kind) => extras::warning(kind, list),
        Look::Thrown(kind) => extras::thrown(kind, brush, list),
        Look::Hazard(kind) => extras::hazard(kind, brush, list),
        Look::Spider => extras::spider(brush, list),
        Look::Boss => extras::boss(brush, list),
        Look::BossRearing => extras::rearing(list),
        Look::Beacon(phrase) => extras::beacon(phrase, list),
        Look::Effect(kind) => effects::effect(kind, brush, list),
        Look::Cannon => fixtures::cannon(brush, list),
        Look::Gate { gate, works } => fixtures::gate(gate, works, brush, list),
        Look::GateMark(gate) => fixtures::gate_mark(gate, list),
        Look::YellowStar => fixtures::yellow_star(brush, list),
        Look::BlackHole => fixtures::black_hole(brush, list),
        Look::Jingle(jingle) => list.add(jingle.sound()),
    }
}
