//! Where each ship's rank goes, so that in a crowd no enemy's is covered, nor any Core Commander's.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use glam::{Vec2, vec2};

use super::clearing::Clearing;
use crate::games::stratego::rules::tuning::SHIP_RADIUS;
use crate::games::stratego::rules::{PlayerId, Team};
use crate::games::stratego::sight::{Eye, ShipSight};
use space_stratego::draw::Area;
use space_stratego::time::{Step, Steps};

/// In u: the size of a badge with the mark of the odds to its left.
const SIZE: Vec2 = vec2(74.0, 44.0);
/// From the middle of a tag.
pub const BADGE: Vec2 = vec2(15.0, 0.0);
pub const ODDS: Vec2 = vec2(-21.0, 0.0);
/// From the middle of a ship.
pub const USUAL: Vec2 = vec2(-46.0, SHIP_RADIUS + 20.0);
pub const NAME: Vec2 = vec2(0.0, -SHIP_RADIUS - 20.0);

/// In u: the room that a tag needs to stay where it is, and wants around a new place so that it can stay there.
const MARGIN: f32 = 2.0;
const NEW_MARGIN: f32 = 20.0;
/// A tag or a name goes back to its usual place when that has been free for this long. Else it would flicker.
const RETURN_TIME: Steps = Steps::seconds(0.8);
/// In u: how finely the whole game area is searched, when the rings are full.
const GRID: f32 = 22.0;
/// In u: most names are no wider than this for each letter.
const LETTER: f32 = 12.0;

/// The usual place, and then rings of others, the nearest first.
static OFFSETS: LazyLock<Vec<Vec2>> = LazyLock::new(|| {
    let rings = (0..4_u8).flat_map(|ring| {
        let (count, radii) = (8 + 4 * ring, vec2(108.0, 96.0) + f32::from(ring) * vec2(66.0, 50.0));
        let way = move |index| Vec2::from_angle((0.25 + f32::from(index) / f32::from(count)) * TAU);
        (0..count).map(move |index| (way(index) * radii).round())
    });
    [USUAL].into_iter().chain(rings).collect()
});

/// Where the tags were in the last picture.
#[derive(Default)]
pub struct Places(Vec<Place>);

#[derive(Clone, Copy)]
struct Place {
    pilot: PlayerId,
    offset: Option<Vec2>,
    /// When the tag and the name may next be in their usual places.
    tag_returns: Step,
    name_returns: Step,
}

pub struct Tagged<'a> {
    pub ship: &'a ShipSight,
    /// From the ship to its tag. A tag that does not matter is left out when its usual place is covered.
    pub offset: Option<Vec2>,
    pub is_named: bool,
}

/// Gives the ships in the order in which to paint them: teammates, enemies over them, and the eye's own on top.
/// A tag keeps clear of all that is painted later. For a camera, which has no `team`, no ship is an enemy.
pub fn place<'a>(
    ships: &'a [ShipSight],
    (eye, team): (&Eye, Option<Team>),
    clearing: &mut Clearing,
    (earlier, now): (&mut Places, Step),
) -> Vec<Tagged<'a>> {
    let is_enemy = |ship: &ShipSight| team.is_some_and(|team| ship.dot.team != team);
    let is_own = |ship: &ShipSight| Some(ship.dot.pilot) == eye.pilot;
    let center = |ship: &ShipSight| ship.dot.position - eye.position;
    let mut ships = Vec::from_iter(ships.iter().map(|ship| (ship, earlier.of(ship.dot.pilot))));
    ships.sort_by_key(|(ship, _)| (is_own(ship), is_enemy(ship), ship.dot.is_core_commander()));

    let mut labels = Clearing::default();
    for (ship, place) in ships.iter_mut().rev() {
        let matters = is_enemy(ship) || ship.dot.is_core_commander();
        match is_own(ship) || !clearing.shows(center(ship)) {
            true => place.offset = Some(USUAL),
            false => place.choose(center(ship), matters, clearing, now),
        }
        if let Some(tag) = place.offset.map(|offset| Area::around(center(ship) + offset, SIZE)) {
            clearing.claim(tag);
            labels.claim(tag);
        }
        clearing.claim(footprint(ship, center(ship)));
    }
    // A name gives way to every tag, and to the ships and names that are painted after it.
    for (ship, place) in ships.iter_mut().rev() {
        let name = name_area(ship, center(ship));
        if !labels.is_unclaimed(name) {
            place.name_returns = now + RETURN_TIME;
        } else if now >= place.name_returns {
            labels.claim(name);
        }
        labels.claim(Area::around(center(ship), Vec2::splat(1.5 * SHIP_RADIUS)));
    }
    earlier.0 = ships.iter().map(|(_, place)| *place).collect();
    let tagged = |(ship, place): (_, Place)| Tagged {
        ship,
        offset: place.offset,
        is_named: now >= place.name_returns,
    };
    ships.into_iter().map(tagged).collect()
}

impl Places {
    fn of(&self, pilot: PlayerId) -> Place {
        let new = Place { pilot, offset: Some(USUAL), tag_returns: Step(0), name_returns: Step(0) };
        self.0.iter().copied().find(|place| place.pilot == pilot).unwrap_or(new)
    }
}

impl Place {
    fn choose(&mut self, center: Vec2, matters: bool, clearing: &Clearing, now: Step) {
        let area = |offset| Area::around(center + offset, SIZE);
        let is_free = |margin| move |&offset: &Vec2| clearing.is_free(area(offset), margin);
        let is_usual_free =
            if matters { is_free(MARGIN)(&USUAL) } else { clearing.is_unclaimed(area(USUAL)) };
        if !is_usual_free {
            self.tag_returns = now + RETURN_TIME;
        }
        let nearest = || OFFSETS.iter().copied().find(is_free(NEW_MARGIN));
        let anywhere = || {
            let offsets = clearing.grid(GRID).map(|point| (point - center).round());
            offsets.filter(is_free(MARGIN)).min_by_key(|offset| offset.length() as u32)
        };
        self.offset = match now >= self.tag_returns {
            true => Some(USUAL),
            false if !matters => None,
            false => self
                .offset
                .filter(is_free(MARGIN))
                .or_else(nearest)
                .or_else(anywhere)
                .or(Some(USUAL)),
        };
    }
}

/// The hull, with its rings, and the life bar and the power under it.
fn footprint(ship: &ShipSight, center: Vec2) -> Area {
    let radius = if ship.escape_left.is_some() { 62.0 } else { SHIP_RADIUS + 8.0 };
    let right = if ship.power.is_some() { 84.0 } else { 50.0 };
    Area::around(center, Vec2::splat(2.0 * radius))
        .joined(Area { corner: center, size: vec2(right, 64.0) })
}

fn name_area(ship: &ShipSight, center: Vec2) -> Area {
    const REMARK: usize = 10;
    let remarks = usize::from(ship.is_idle) + usize::from(ship.is_program);
    let letters = ship.name.as_str().chars().count() + REMARK * remarks + 1;
    Area::around(center + NAME, vec2(LETTER * letters as f32, 22.0))
}
