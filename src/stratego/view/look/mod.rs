//! How the things of the world look. Each is sent once, as a stencil, and stamped from then on.

mod fixtures;
mod ground;
mod hull;

use std::f32::consts::PI;
use std::sync::LazyLock;

use glam::Vec2;
use rustc_hash::FxHashMap;

pub use self::fixtures::gate_color;
pub use self::ground::planet_color;
use crate::draw::{Animation, Channel, Group, List, Stamp, Stencil, StencilId};
use crate::stratego::rules::tuning::HITS;
use crate::stratego::rules::{Character, EffectKind, Gate, Planet, Team};

/// Things of the game area are drawn in u, facing right; the others in layout units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Ground(Planet),
    Hull(Character, Team),
    /// The id and the team's shape, which do not turn with the hull.
    Badge(Character, Team),
    /// The bar under a ship that has this many hits left.
    Hits(u8),
    Dot(Character, Team),
    Bullet(Option<Team>),
    Cannon,
    Gate {
        gate: Gate,
        works: bool,
    },
    GateMark(Gate),
    Effect(EffectKind),
    /// With a radius of 100, as is the black hole.
    YellowStar,
    BlackHole,
}

impl Look {
    fn all() -> impl Iterator<Item = Look> {
        let ships = Team::BOTH
            .into_iter()
            .flat_map(|team| Character::ALL.map(|character| (character, team)));
        let ships = ships.flat_map(|(character, team)| {
            [Look::Hull, Look::Badge, Look::Dot].map(|look| look(character, team))
        });
        let gates = Gate::BOTH.into_iter().flat_map(|gate| {
            [
                Look::GateMark(gate),
                Look::Gate { gate, works: false },
                Look::Gate { gate, works: true },
            ]
        });
        [Look::Cannon, Look::YellowStar, Look::BlackHole]
            .into_iter()
            .chain(Planet::ALL.map(Look::Ground))
            .chain([None, Some(Team::Purple), Some(Team::Green)].map(Look::Bullet))
            .chain([EffectKind::Hit, EffectKind::Explosion, EffectKind::Warp].map(Look::Effect))
            .chain((0..=HITS).map(Look::Hits))
            .chain(gates)
            .chain(ships)
    }

    fn id(self) -> StencilId {
        static IDS: LazyLock<FxHashMap<Look, StencilId>> =
            LazyLock::new(|| Look::all().zip((0..).map(StencilId)).collect());
        IDS[&self]
    }

    pub fn stamp(self) -> Stamp {
        Stamp::new(self.id())
    }

    fn draw(self, list: &mut List) {
        match self {
            Look::Ground(planet) => ground::draw(planet, list),
            Look::Hull(character, team) => hull::draw(character, team, list),
            Look::Badge(character, team) => hull::badge(character, team, 16.0, 17.0, list),
            Look::Dot(character, team) => hull::badge(character, team, 11.0, 12.0, list),
            Look::Hits(left) => hull::hits(left, list),
            Look::Bullet(team) => fixtures::bullet(team, list),
            Look::Cannon => fixtures::cannon(list),
            Look::Gate { gate, works } => fixtures::gate(gate, works, list),
            Look::GateMark(gate) => fixtures::gate_mark(gate, list),
            Look::Effect(kind) => fixtures::effect(kind, list),
            Look::YellowStar => fixtures::yellow_star(list),
            Look::BlackHole => fixtures::black_hole(list),
        }
    }
}

pub fn stencils(list: &mut List) {
    for look in Look::all() {
        let stencil = match look {
            // Text is slow to paint, and these come by the dozen.
            Look::Badge(..) | Look::Dot(..) => Stencil::new(look.id()).cached(Vec2::splat(36.0)),
            _ => Stencil::new(look.id()),
        };
        list.group(look, stencil, |list| look.draw(list));
    }
}

/// It swells and fades from the moment it is added.
pub fn effect(kind: EffectKind) -> Stamp {
    let seconds = kind.length().as_seconds();
    let (from, to) = if kind == EffectKind::Warp { (1.6, 0.3) } else { (0.3, 1.0) };
    let swelling =
        Look::Effect(kind).stamp().animated(Animation::once(Channel::Scale, from, to, seconds));
    swelling.animated(Animation::once(Channel::Opacity, 2.0, 0.0, seconds))
}

pub fn small_planet(planet: Planet, center: Vec2, radius: f32, list: &mut List) {
    let picture = Group::new().at(center).cached(Vec2::splat(2.1 * radius));
    list.group(planet, picture, |list| {
        list.add(Look::Ground(planet).stamp().scaled(radius / planet.radius()))
    });
}

/// The corners of a star around the origin, with its first point to the right.
pub fn star_points(points: usize, outer: f32, inner: f32) -> impl Iterator<Item = Vec2> {
    (0..2 * points).map(move |corner| {
        Vec2::from_angle(corner as f32 * PI / points as f32) * [outer, inner][corner % 2]
    })
}
