//! What things are called.

use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Character::{self, *};
use crate::games::stratego::rules::tuning::TEAM_SIZE;
use crate::games::stratego::rules::{Culprit, Enemy, Gate, Planet, Team};
use space_stratego::time::Steps;
use space_stratego::words::{Words, words};

pub fn team(team: Team) -> Words {
    match team {
        Team::Purple => words!("stratego-purple"),
        Team::Green => words!("stratego-green"),
    }
}

pub fn team_heading(side: Team) -> Words {
    words!("stratego-team", team = team(side))
}

pub fn team_is_full(side: Team) -> Words {
    words!("stratego-team-is-full", team = team(side), count = TEAM_SIZE)
}

pub fn clock(time: Steps, limit: Option<Steps>) -> Words {
    let times = [time].into_iter().chain(limit);
    Words::joined(times.map(|time| Words::clock(time.seconds_passed())), " / ")
}

pub fn player(name: Words, is_idle: bool, is_reserve: bool) -> Words {
    match (is_reserve, is_idle) {
        (true, _) => words!("stratego-waiting-player", name = name),
        (_, true) => words!("stratego-idle-player", name = name),
        _ => name,
    }
}

pub fn planet(planet: Planet) -> Words {
    let name = match planet {
        Planet::Rock => words!("stratego-rock"),
        Planet::Jungle => words!("stratego-jungle"),
        Planet::Desert => words!("stratego-desert"),
        Planet::Ice => words!("stratego-ice"),
        Planet::Hive => words!("stratego-hive"),
    };
    words!("stratego-planet", number = planet.index(), name = name)
}

pub fn gate(gate: Gate) -> Words {
    match gate {
        Gate::Up => words!("stratego-gate-up"),
        Gate::Down => words!("stratego-gate-down"),
    }
}

pub fn character(character: Character) -> Words {
    match character {
        CoreCommander => words!("stratego-core-commander"),
        StarCommander => words!("stratego-star-commander"),
        FleetAdmiral => words!("stratego-fleet-admiral"),
        ShipCaptain => words!("stratego-ship-captain"),
        SquadronLeader => words!("stratego-squadron-leader"),
        LtCommander => words!("stratego-lt-commander"),
        ChiefOfficer => words!("stratego-chief-officer"),
        NightSniper => words!("stratego-night-sniper"),
        Engineer => words!("stratego-engineer"),
        PowerGlider => words!("stratego-power-glider"),
        StealthSquad => words!("stratego-stealth-squad"),
        ReconDrone => words!("stratego-recon-drone"),
    }
}

/// What the character's badge shows, which is the same in every language.
pub fn id(character: Character) -> String {
    match character {
        CoreCommander => "C".into(),
        StealthSquad => "S".into(),
        ReconDrone => "D".into(),
        _ => character.rank().to_string(),
    }
}

pub fn name_and_rank(kind: Character) -> Words {
    match kind {
        CoreCommander => character(kind),
        _ => words!("stratego-name-and-rank", name = character(kind), rank = kind.rank()),
    }
}

pub fn culprit(culprit: &Culprit) -> Words {
    match culprit {
        Culprit::Player(name) => name.into(),
        Culprit::Leaver => words!("stratego-a-leaver"),
        Culprit::Enemy(Enemy::Cannon) => words!("stratego-a-cannon"),
        Culprit::Enemy(Enemy::Volcano) => words!("stratego-lava"),
        Culprit::Enemy(Enemy::Spider) => words!("stratego-a-spider"),
        Culprit::Enemy(Enemy::Storm) => words!("stratego-the-storm"),
        Culprit::Enemy(Enemy::Boss) => words!("stratego-the-queen"),
    }
}
