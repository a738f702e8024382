//! A ship in the game area, with its badge, its life bar and its name.

use glam::{Vec2, vec2};

use super::ground_text::ground_label;
use super::look::{Look, rounded_angle};
use super::theme::*;
use crate::games::stratego::rules::tuning::{HITS, SHIP_RADIUS};
use crate::games::stratego::rules::{BattleResult, Character, Power, Team, battle};
use crate::games::stratego::sight::{Activity, Dot, Eye, GameAreaSight, ShipSight, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Group, List, Stamp, Trigger};
use space_stratego::name::Name;

const CLOAKED_OPACITY: f32 = 0.35;

/// All of a ship that does not turn.
#[derive(Hash)]
struct Markings<'a> {
    character: Option<Character>,
    team: Team,
    power: Option<Power>,
    odds: Option<BattleResult>,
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
    pub is_named: bool,
    pub odds: Option<BattleResult>,
}

/// For an enemy whose rank is known. A mark would draw the eye to a cloaked one.
pub fn odds(ship: &ShipSight, viewer: &Sight) -> Option<BattleResult> {
    let Activity::Flying { character: mine, .. } = viewer.activity else { return None };
    let theirs = ship.dot.character.filter(|_| ship.dot.team != viewer.team && !ship.cloaked)?;
    Some(battle(mine, theirs))
}

pub fn draw(ship: &ShipSight, place: Group, manner: Manner, list: &mut List) {
    let Manner { is_named, odds, .. } = manner;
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
        let hull = if is_thrusting { Look::Thrusting } else { Look::Hull }(character, team).stamp();
        list.add(aimed(hull, ship, manner));
        let inputs = Markings {
            character,
            team,
            power,
            odds,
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

/// At the nose of the viewer's own ship.
pub fn flash(ship: &ShipSight, manner: Manner, trigger: Option<Trigger>, list: &mut List) {
    let flash = aimed(Look::Flash(ship.dot.team).stamp(), ship, manner).triggered(trigger);
    list.group("flash", Group::new().lively(), |list| list.add(flash));
}

fn aimed(stamp: Stamp, ship: &ShipSight, manner: Manner) -> Stamp {
    if manner.faces_pointer {
        stamp.facing_pointer()
    } else {
        stamp.turned(ship.heading.to_angle())
    }
}

/// Where names would lie on each other, one's own goes first, and a person's before a bot's.
pub fn has_room_for_name(ship: &ShipSight, eye: &Eye, area: &GameAreaSight) -> bool {
    let goes_first =
        |other: &&ShipSight| other.dot.pilot < ship.dot.pilot || Some(other.dot.pilot) == eye.pilot;
    !area
        .ships
        .iter()
        .filter(goes_first)
        .any(|other| (other.dot.position - ship.dot.position).abs().cmplt(vec2(95.0, 22.0)).all())
}

fn markings(ship: Markings, list: &mut List) {
    if let Some(power) = ship.power {
        list.add_keyed("aura", Look::Aura(power).stamp());
    }
    let below = Group::new().at(vec2(-2.0, SHIP_RADIUS + 18.0)).cached(vec2(108.0, 48.0));
    list.add_group(below, |list| {
        list.add(Look::Badge(ship.character, ship.team).stamp().at(vec2(-30.0, 0.0)));
        list.add(Look::Hits(ship.hits_left.min(HITS)).stamp().at(vec2(22.0, 0.0)));
    });
    if let Some(odds) = ship.odds {
        list.add_keyed("odds", Look::Odds(odds).stamp().at(vec2(-66.0, SHIP_RADIUS + 18.0)));
    }
    let (name, ink) = (
        texts::player(ship.name.marked(ship.is_program), ship.is_idle, false),
        team_color(ship.team).mix(INK, 0.5),
    );
    list.add_group(Group::new().sent_unpainted(!ship.is_named), |list| {
        ground_label(name, ink, vec2(0.0, -SHIP_RADIUS - 20.0), list)
    });
}
