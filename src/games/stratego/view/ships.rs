//! A ship in the game area, with its badge, its life bar and its name.

use glam::{IVec2, Vec2, vec2};

use super::ground_text::ground_label;
use super::look::{ESCAPE_ARCS, Look, rounded_angle};
use super::tags::{self, Tagged};
use super::theme::*;
use crate::games::stratego::rules::tuning::{ESCAPE_TIME, HITS, SHIP_RADIUS};
use crate::games::stratego::rules::{BattleResult, Character, Power, Team, battle};
use crate::games::stratego::sight::{Activity, Dot, ShipSight, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Group, List, Path, Shape, ShapeKind, Trigger};
use space_stratego::name::Name;
use space_stratego::time::Steps;

const CLOAKED_OPACITY: f32 = 0.35;

/// All of a ship that does not turn.
#[derive(Hash)]
struct Markings<'a> {
    character: Option<Character>,
    team: Team,
    power: Option<Power>,
    odds: Option<BattleResult>,
    tag: Option<IVec2>,
    escape_arcs: Option<u8>,
    hits_left: u8,
    name: &'a Name,
    is_idle: bool,
    is_program: bool,
    is_named: bool,
}

/// How one ship is to be shown to this viewer.
#[derive(Clone, Copy)]
pub struct Manner {
    pub faces_pointer: bool,
    pub odds: Option<BattleResult>,
}

/// For an enemy whose rank is known. A mark would draw the eye to a cloaked one.
pub fn odds(ship: &ShipSight, viewer: &Sight) -> Option<BattleResult> {
    let Activity::Flying { character: mine, .. } = viewer.activity else { return None };
    let theirs = ship.dot.character.filter(|_| ship.dot.team != viewer.team && !ship.cloaked)?;
    Some(battle(mine, theirs))
}

pub fn draw(
    &Tagged { ship, offset, is_named }: &Tagged,
    place: Group,
    manner: Manner,
    list: &mut List,
) {
    let &ShipSight { dot, ref name, is_idle, is_program, hits_left, cloaked, power, .. } = ship;
    let Dot { pilot, character, team, velocity, .. } = dot;
    let place = if cloaked { place.opacity(CLOAKED_OPACITY) } else { place };
    list.group(("ship", pilot, character), place, |list| {
        let is_thrusting = velocity != Vec2::ZERO && !cloaked;
        list.add(
            Look::Trail(team)
                .stamp()
                .turned(rounded_angle(velocity, 8.0))
                .sent_unpainted(!is_thrusting),
        );
        if ship.is_bursting && is_thrusting {
            list.add_keyed("streak", Look::Streak.stamp().turned(rounded_angle(velocity, 32.0)));
        }
        let hull = if is_thrusting { Look::Thrusting } else { Look::Hull }(character, team).stamp();
        list.add(aimed(hull, ship, manner));
        let inputs = Markings {
            character,
            team,
            power,
            odds: manner.odds,
            tag: offset.map(|offset| offset.as_ivec2()),
            escape_arcs: ship.escape_left.map(escape_arcs),
            hits_left,
            name,
            is_idle,
            is_program,
            is_named,
        };
        if cloaked {
            list.add_keyed("cloak", Look::Cloak.stamp());
        }
        list.share("markings", Group::new(), inputs, markings);
    });
}

/// At the nose of the viewer's own ship, or round it for a burst.
pub fn flash(
    ship: &ShipSight,
    manner: Manner,
    (trigger, is_burst): (Option<Trigger>, bool),
    list: &mut List,
) {
    let look = if is_burst { Look::BurstFlash } else { Look::Flash(ship.dot.team) };
    let place = aimed(Group::new(), ship, manner).lively();
    list.share("flash", place, (look, trigger), |(look, trigger), list| {
        list.add(look.stamp().triggered(trigger))
    });
}

/// Beside the viewer's own ship. It is faint while the burst recharges.
pub fn burst_mark(is_ready: bool, list: &mut List) {
    let mark = Look::BurstMark.stamp().at(tags::USUAL + tags::ODDS);
    list.group("burst", Group::new().lively(), |list| {
        list.add(mark.opacity(if is_ready { 1.0 } else { 0.25 }))
    });
}

fn escape_arcs(left: Steps) -> u8 {
    (left.0 * u64::from(ESCAPE_ARCS)).div_ceil(ESCAPE_TIME.0).min(ESCAPE_ARCS.into()) as u8
}

fn aimed<K: ShapeKind>(shape: Shape<K>, ship: &ShipSight, manner: Manner) -> Shape<K> {
    if manner.faces_pointer {
        shape.facing_pointer()
    } else {
        shape.turned(ship.heading.to_angle())
    }
}

fn markings(ship: Markings, list: &mut List) {
    if let Some(arcs) = ship.escape_arcs {
        list.add_keyed("escape", Look::EscapeRing(arcs).stamp());
    }
    if let Some(power) = ship.power {
        list.add_keyed("aura", Look::Aura(power).stamp());
    }
    list.add(Look::Hits(ship.hits_left.min(HITS)).stamp().at(vec2(20.0, SHIP_RADIUS + 18.0)));
    let (name, ink) = (
        texts::player(ship.name.marked(ship.is_program), ship.is_idle, false),
        team_color(ship.team).mix(INK, 0.5),
    );
    list.add_group(Group::new().sent_unpainted(!ship.is_named), |list| {
        ground_label(name, ink, tags::NAME, list)
    });
    let offset = ship.tag.map_or(tags::USUAL, |offset| offset.as_vec2());
    if offset != tags::USUAL {
        let (badge, ink) = (offset + tags::BADGE, team_color(ship.team));
        let ends = [badge.clamp_length_max(SHIP_RADIUS / 2.0).round(), badge];
        list.add_keyed("line", Path::line(ends).stroke(ink, 2.5));
    }
    list.add_group(Group::new().at(offset).sent_unpainted(ship.tag.is_none()), |list| {
        list.add(Look::Badge(ship.character, ship.team).stamp().at(tags::BADGE));
        if let Some(odds) = ship.odds {
            list.add_keyed("odds", Look::Odds(odds).stamp().at(tags::ODDS));
        }
    });
}
