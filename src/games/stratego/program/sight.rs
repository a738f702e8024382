//! What a program is told. It is made from a player's sight, and from nothing else.

use glam::Vec2;
use serde::Serialize;

use super::names::{CHARACTERS, PHRASES, POWERS, TEAMS, name_in};
use super::round::{Power, Round, seconds};
use crate::games::stratego::rules::tuning::{BOSS_RADIUS, CANNON_RADIUS, SPIDER_RADIUS};
use crate::games::stratego::rules::{
    BattleResult, Character, Gate, HazardKind, Phase, Team, battle,
};
use crate::games::stratego::sight::{
    Activity, Dot, Eye, GameAreaSight, MinimapSight, ShipSight, Sight, View,
};
use space_stratego::name::Name;

/// In u. A person sees a cloaked ship only as a faint blur, so a program learns only the square that it is in.
const SHIMMER_SQUARE: f32 = 200.0;

type Word = &'static str;

#[derive(Default, Serialize)]
pub struct ProgramSight<'a> {
    game: Word,
    phase: Word,
    name: Option<&'a Name>,
    team: Word,
    character: Option<Word>,
    free: Vec<Word>,
    wins: [u32; 2],
    round: Round<'a>,
    power: Option<Power>,
    armed: bool,
    burst_in: Option<f64>,
    planet: Option<PlanetSeen>,
    ship: Option<Ship<'a>>,
    ships: Vec<Ship<'a>>,
    shimmers: Vec<Place>,
    bullets: Vec<Bullet>,
    dangers: Vec<Thing>,
    artifacts: Vec<Thing>,
    radar: Vec<Blip>,
    minimap: Option<Vec<MapDot>>,
    commander: Option<Commander>,
    enemy_commander: Option<Whereabouts>,
    signals: Vec<Signal>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
struct Place {
    x: i32,
    y: i32,
}

#[derive(Serialize)]
struct Motion {
    x: i32,
    y: i32,
    vx: i32,
    vy: i32,
}

#[derive(Serialize)]
struct PlanetSeen {
    number: usize,
    radius: u32,
    up_gate: GateSeen,
    down_gate: GateSeen,
}

#[derive(Serialize)]
struct GateSeen {
    #[serde(flatten)]
    place: Place,
    open: bool,
    opens_in: f64,
}

#[derive(Serialize)]
struct Ship<'a> {
    name: &'a Name,
    team: Word,
    character: Option<Word>,
    rank: Option<i8>,
    #[serde(flatten)]
    motion: Motion,
    hits_left: u8,
    cloaked: bool,
    battle: Option<Word>,
}

#[derive(Serialize)]
struct Bullet {
    team: Option<Word>,
    #[serde(flatten)]
    motion: Motion,
}

#[derive(Serialize)]
struct Thing {
    kind: Word,
    #[serde(flatten)]
    place: Place,
    #[serde(skip_serializing_if = "Option::is_none")]
    radius: Option<u32>,
}

#[derive(Serialize)]
struct Blip {
    team: Word,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
struct MapDot {
    planet: usize,
    team: Word,
    character: Option<Word>,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
struct Commander {
    planet: usize,
    place: Option<Place>,
    threatened: bool,
}

#[derive(Serialize)]
struct Whereabouts {
    planet: usize,
    #[serde(flatten)]
    place: Place,
}

#[derive(Serialize)]
struct Signal {
    signal: Word,
    planet: usize,
    #[serde(flatten)]
    place: Place,
}

impl<'a> ProgramSight<'a> {
    pub fn of(sight: &'a Sight) -> Self {
        let held = match sight.activity {
            Activity::Picked { character, .. } | Activity::Flying { character, .. } => {
                Some(character)
            }
            Activity::Waiting | Activity::Scouting => None,
        };
        let free = sight.free_slots().filter(|&slot| sight.can_pick(slot));
        let mut free = Vec::from_iter(free.map(|slot| character(slot.character())));
        free.dedup();
        let signals = sight.signals.iter().map(|it| Signal {
            signal: name_in(&PHRASES, it.signal.phrase),
            planet: it.signal.planet.index(),
            place: it.signal.position.into(),
        });
        let commander = sight.commander().map(|it| Commander {
            planet: it.planet.index(),
            place: it.position.map(Place::from),
            threatened: it.is_threatened,
        });
        let mut told = Self {
            game: "stratego",
            phase: phase(sight),
            name: sight.overview.name(sight.me),
            team: team(sight.team),
            character: held.map(character),
            free,
            wins: sight.overview.score.wins.0,
            round: Round::of(sight),
            power: Power::of(sight),
            armed: sight.handling.is_some_and(|it| it.reload.is_some()),
            burst_in: sight.handling.and_then(|it| it.burst).map(|it| seconds(it.ready_in)),
            commander,
            signals: signals.collect(),
            ..Self::default()
        };
        if let Some(around) = &sight.surroundings {
            told.planet = Some(PlanetSeen::from(&around.eye));
            told.enemy_commander = around.enemy_commander.map(|(planet, position)| Whereabouts {
                planet: planet.index(),
                place: position.into(),
            });
            let radar = around.radar.iter();
            told.radar =
                radar.map(|it| Blip { team: team(it.team), place: it.position.into() }).collect();
            match &around.view {
                View::GameArea(area) => told.look_at(area, sight),
                View::Minimap(map) => told.minimap = Some(map_dots(map, &around.eye)),
            }
        }
        told
    }

    fn look_at(&mut self, area: &'a GameAreaSight, sight: &Sight) {
        for ship in &area.ships {
            if ship.dot.pilot == sight.me {
                self.ship = Some(Ship::of(ship, sight));
            } else if ship.cloaked && ship.dot.team != sight.team {
                let square = (ship.dot.position / SHIMMER_SQUARE).floor();
                self.shimmers.push(((square + 0.5) * SHIMMER_SQUARE).into());
            } else {
                self.ships.push(Ship::of(ship, sight));
            }
        }
        // Left in the players' order, the list would give away whose each shimmer is.
        self.shimmers.sort();
        self.bullets.extend(area.bullets.iter().map(|it| Bullet {
            team: it.kind.team().map(team),
            motion: Motion::new(it.position, it.velocity),
        }));
        self.artifacts.extend(area.artifacts.iter().map(|it| Thing {
            kind: name_in(&POWERS, it.power),
            place: it.position.into(),
            radius: None,
        }));
        self.dangers = dangers(area);
    }
}

fn phase(sight: &Sight) -> Word {
    match sight.overview.phase {
        Phase::Setup => "lobby",
        Phase::Countdown { .. } => "countdown",
        Phase::InGame { .. } => "playing",
        Phase::Finished { .. } => "over",
    }
}

fn dangers(area: &GameAreaSight) -> Vec<Thing> {
    let hazard = |kind| match kind {
        HazardKind::Lava => "lava",
        HazardKind::Storm => "storm",
        HazardKind::Web => "web",
    };
    let enemies = &area.enemies;
    let all = (area.cannons.iter().map(|it| ("cannon", it.position, CANNON_RADIUS)))
        .chain(enemies.spiders.iter().map(|it| ("spider", it.position, SPIDER_RADIUS)))
        .chain(enemies.boss.map(|_| ("queen", Vec2::ZERO, BOSS_RADIUS)))
        .chain(enemies.hazards.iter().map(|it| (hazard(it.kind), it.position, it.kind.radius())));
    all.map(|(kind, place, radius)| Thing {
        kind,
        place: place.into(),
        radius: Some(radius as u32),
    })
    .collect()
}

fn map_dots(map: &MinimapSight, eye: &Eye) -> Vec<MapDot> {
    let others = map.bodies.iter().filter_map(|body| Some((body.planet()?, body.dots.as_ref()?)));
    let planets =
        [(eye.planet, &map.dots)].into_iter().chain(others.filter(|(it, _)| *it != eye.planet));
    let dots = planets.flat_map(|(planet, dots)| dots.iter().map(move |dot| (planet, dot)));
    dots.map(|(planet, dot)| MapDot {
        planet: planet.index(),
        team: team(dot.team),
        character: dot.character.map(character),
        place: dot.position.into(),
    })
    .collect()
}

fn team(team: Team) -> Word {
    name_in(&TEAMS, team)
}

fn character(character: Character) -> Word {
    name_in(&CHARACTERS, character)
}

impl<'a> Ship<'a> {
    fn of(ship: &'a ShipSight, viewer: &Sight) -> Self {
        let Dot { character: theirs, position, velocity, .. } = ship.dot;
        let result = match (viewer.activity, theirs) {
            (Activity::Flying { character: mine, .. }, Some(theirs))
                if ship.dot.team != viewer.team =>
            {
                Some(battle(mine, theirs))
            }
            _ => None,
        };
        Self {
            name: &ship.name,
            team: team(ship.dot.team),
            character: theirs.map(character),
            rank: theirs.map(Character::rank),
            motion: Motion::new(position, velocity),
            hits_left: ship.hits_left,
            cloaked: ship.cloaked,
            battle: result.map(|result| match result {
                BattleResult::Won => "win",
                BattleResult::Lost => "lose",
                BattleResult::Drew => "draw",
            }),
        }
    }
}

impl From<&Eye> for PlanetSeen {
    fn from(&Eye { planet, gates_work, gate_cooldown, .. }: &Eye) -> Self {
        let [up_gate, down_gate] = Gate::BOTH.map(|gate| GateSeen {
            place: planet.gate(gate).into(),
            open: gates_work[gate as usize],
            opens_in: seconds(gate_cooldown),
        });
        Self { number: planet.index(), radius: planet.radius() as u32, up_gate, down_gate }
    }
}

impl From<Vec2> for Place {
    fn from(place: Vec2) -> Self {
        Self { x: place.x.round() as i32, y: place.y.round() as i32 }
    }
}

impl Motion {
    fn new(position: Vec2, velocity: Vec2) -> Self {
        let (Place { x, y }, Place { x: vx, y: vy }) = (position.into(), velocity.into());
        Self { x, y, vx, vy }
    }
}
