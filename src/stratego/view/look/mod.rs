//! How the things of the world look and sound. Each is sent once, as a stencil, and stamped from
//! then on.

mod brush;
mod effects;
mod extras;
mod fixtures;
mod ground;
mod hull;
mod jingle;

use std::f32::consts::PI;
use std::sync::LazyLock;

use glam::{Vec2, vec2};
use rustc_hash::FxHashMap;

pub use self::brush::Brush;
pub use self::extras::phrase_color;
pub use self::fixtures::gate_color;
pub use self::ground::{planet_color, twinkle_and_glow};
pub use self::jingle::Jingle;
use crate::draw::{Group, List, Stamp, Stencil, StencilId};
use crate::stratego::rules::tuning::HITS;
use crate::stratego::rules::{
    Character, EffectKind, Gate, HazardKind, Phrase, Planet, Power, Team,
};
use crate::stratego::sight::BulletKind;

/// Things of the game area are drawn in u, facing right; the others in layout units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Ground(Planet),
    /// The ground as seen from afar.
    Globe(Planet),
    /// What glitters, glows and drifts over the ground.
    Life(Planet),
    /// A statue's, in an eye with a radius of 10.
    Pupil,
    /// With no character, it is the veil that every unknown ship wears.
    Hull(Option<Character>, Team),
    /// The hull with its engines lit.
    Thrusting(Option<Character>, Team),
    Trail(Team),
    Cloak,
    /// The id and the team's shape, which do not turn with the hull.
    Badge(Option<Character>, Team),
    /// The bar under a ship that has this many hits left.
    Hits(u8),
    Dot(Option<Character>, Team),
    Bullet(BulletKind),
    Artifact(Power),
    /// What a ship that has the power wears.
    Aura(Power),
    /// Marks where it will strike, from the moment its stamp is added.
    Warning(HazardKind),
    /// What flies to that place meanwhile.
    Thrown(HazardKind),
    Hazard(HazardKind),
    Spider,
    Boss,
    BossRearing,
    /// Marks the place that a signal is about.
    Beacon(Phrase),
    Cannon,
    Gate {
        gate: Gate,
        works: bool,
    },
    GateMark(Gate),
    /// It plays from the moment its stamp is added.
    Effect(EffectKind),
    /// With a radius of 100, as is the black hole.
    YellowStar,
    BlackHole,
    Jingle(Jingle),
}

impl Look {
    /// The first 128 cost a byte less to stamp, so the most used come first.
    fn all() -> impl Iterator<Item = Look> {
        let ships =
            [Look::Hull, Look::Thrusting, Look::Dot, Look::Badge].into_iter().flat_map(|look| {
                Team::BOTH.into_iter().flat_map(move |team| {
                    Character::ALL
                        .map(Some)
                        .into_iter()
                        .chain([None])
                        .map(move |character| look(character, team))
                })
            });
        let gates = Gate::BOTH.into_iter().flat_map(|gate| {
            [
                Look::GateMark(gate),
                Look::Gate { gate, works: false },
                Look::Gate { gate, works: true },
            ]
        });
        let planets = [Look::Ground, Look::Globe, Look::Life]
            .into_iter()
            .flat_map(|look| Planet::ALL.map(look));
        [Look::Cannon, Look::Cloak, Look::Pupil, Look::YellowStar, Look::BlackHole]
            .into_iter()
            .chain(
                Team::BOTH
                    .into_iter()
                    .flat_map(|team| [BulletKind::Shot(team), BulletKind::Missile(team)])
                    .map(Look::Bullet),
            )
            .chain([BulletKind::Cannonball, BulletKind::Acid].map(Look::Bullet))
            .chain(EffectKind::ALL.map(Look::Effect))
            .chain(Team::BOTH.map(Look::Trail))
            .chain((0..=HITS).map(Look::Hits))
            .chain(ships)
            .chain(gates)
            .chain(planets)
            .chain(
                Power::ALL.into_iter().flat_map(|power| [Look::Artifact(power), Look::Aura(power)]),
            )
            .chain(
                HazardKind::ALL
                    .into_iter()
                    .flat_map(|kind| [Look::Warning(kind), Look::Thrown(kind), Look::Hazard(kind)]),
            )
            .chain([Look::Spider, Look::Boss, Look::BossRearing])
            .chain(Phrase::SPOKEN.into_iter().chain([Phrase::LookHere]).map(Look::Beacon))
            .chain(Jingle::ALL.map(Look::Jingle))
    }

    fn id(self) -> StencilId {
        static IDS: LazyLock<FxHashMap<Look, StencilId>> =
            LazyLock::new(|| Look::all().zip((0..).map(StencilId)).collect());
        IDS[&self]
    }

    pub fn stamp(self) -> Stamp {
        Stamp::new(self.id())
    }

    fn draw(self, brush: Brush, list: &mut List) {
        match self {
            Look::Ground(planet) => ground::close_up(planet, brush, list),
            Look::Globe(planet) => ground::globe(planet, brush, list),
            Look::Life(planet) => ground::life(planet, brush, list),
            Look::Pupil => ground::pupil(brush, list),
            Look::Hull(character, team) => hull::draw(character, team, brush, list),
            Look::Thrusting(character, team) => hull::thrusting(character, team, brush, list),
            Look::Trail(team) => hull::trail(team, brush, list),
            Look::Cloak => hull::cloak(brush, list),
            Look::Badge(character, team) => hull::badge(character, team, 17.0, 18.5, list),
            Look::Dot(character, team) => hull::badge(character, team, 11.0, 12.0, list),
            Look::Hits(left) => hull::hits(left, list),
            Look::Bullet(kind) => effects::bullet(kind, brush, list),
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
}

pub fn stencils(brush: Brush, list: &mut List) {
    for look in Look::all() {
        let stencil = match look {
            // Text and round corners are slow to paint, and these come by the dozen.
            Look::Hits(_) => Stencil::new(look.id()).cached(vec2(60.0, 10.0)),
            Look::Badge(..) | Look::Dot(..) => Stencil::new(look.id()).cached(Vec2::splat(38.0)),
            _ => Stencil::new(look.id()),
        };
        list.group(look, stencil, |list| look.draw(brush, list));
    }
}

pub fn small_planet(planet: Planet, center: Vec2, radius: f32, list: &mut List) {
    list.group(planet, Group::new().at(center).cached(Vec2::splat(2.2 * radius)), |list| {
        list.add(Look::Globe(planet).stamp().scaled(radius / planet.radius()));
    });
}

/// The corners of a star around the origin, with its first point to the right.
pub fn star_points(points: usize, outer: f32, inner: f32) -> impl Iterator<Item = Vec2> {
    (0..2 * points).map(move |corner| {
        Vec2::from_angle(corner as f32 * PI / points as f32) * [outer, inner][corner % 2]
    })
}
