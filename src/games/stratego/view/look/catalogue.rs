//! Every look there is, and the number of its stencil.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::jingle::Jingle;
use crate::games::stratego::rules::tuning::HITS;
use crate::games::stratego::rules::{
    BattleResult, Character, EffectKind, Gate, HazardKind, Phrase, Planet, Power, Team,
};
use crate::games::stratego::sight::BulletKind;
use space_stratego::draw::{Stamp, StencilId};

/// Things of the game area are drawn in u, facing right; the others in layout units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Ground(Planet),
    /// The ground as seen from afar.
    Globe(Planet),
    /// What glitters, glows and drifts over the ground.
    Life(Planet),
    /// The pupil of a statue's eye, for an eye with a radius of 10.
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
    Blip(Team),
    /// How a battle with the ship that wears it would end for the viewer.
    Odds(BattleResult),
    Clash,
    Arrow(Destination),
    /// Marks a character that shoots.
    GunMark,
    /// Beside one's own ship, if it has a burst.
    BurstMark,
    /// Behind a ship in a burst.
    Streak,
    /// Round one's own ship as a burst begins, with its sound.
    BurstFlash,
    /// Round a Core Commander that can escape, with this many of its arcs left.
    EscapeRing(u8),
    Bullet(BulletKind),
    /// At the nose of a ship that fires, with the sound of its shot.
    Flash(Team),
    Artifact(Power),
    /// What a ship that has the power wears.
    Aura(Power),
    /// Marks where a hazard will strike, from the moment its stamp is added.
    Warning(HazardKind),
    /// What flies to that place while the warning shows.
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

/// What an arrow leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Gate(Gate),
    Commander(Team),
    Signal(Phrase),
}

pub const ESCAPE_ARCS: u8 = 5;

static IDS: LazyLock<FxHashMap<Look, StencilId>> =
    LazyLock::new(|| Look::all().zip((0..).map(StencilId)).collect());

impl Look {
    /// The first 128 cost a byte less to stamp, so the most used come first.
    pub(super) fn all() -> impl Iterator<Item = Look> {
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
            .chain(Team::BOTH.map(Look::Blip))
            .chain([BattleResult::Won, BattleResult::Lost, BattleResult::Drew].map(Look::Odds))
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
            .chain([Look::Spider, Look::Boss, Look::BossRearing, Look::Clash])
            .chain([Look::GunMark, Look::BurstMark, Look::Streak, Look::BurstFlash])
            .chain((1..=ESCAPE_ARCS).map(Look::EscapeRing))
            .chain(Gate::BOTH.map(Destination::Gate).map(Look::Arrow))
            .chain(Team::BOTH.map(Destination::Commander).map(Look::Arrow))
            .chain(Phrase::POINTING.map(Destination::Signal).map(Look::Arrow))
            .chain(Phrase::POINTING.map(Look::Beacon))
            .chain(Team::BOTH.map(Look::Flash))
            .chain(Jingle::ALL.map(Look::Jingle))
    }

    pub(super) fn id(self) -> StencilId {
        IDS[&self]
    }

    pub(super) fn count() -> usize {
        IDS.len()
    }

    #[cfg(test)]
    pub fn of(id: StencilId) -> Option<Look> {
        IDS.iter().find(|(_, known)| **known == id).map(|(&look, _)| look)
    }

    pub fn stamp(self) -> Stamp {
        Stamp::new(self.id())
    }
}
