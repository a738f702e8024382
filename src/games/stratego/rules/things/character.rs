//! The twelve characters, and a team's 40 of them.

use serde::{Deserialize, Serialize};

use crate::games::stratego::rules::tuning::{
    BULLET_SPEED, GLIDER_SPEED, SHIP_SPEED, SNIPER_BULLET_FACTOR,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Character {
    CoreCommander,
    StarCommander,
    FleetAdmiral,
    ShipCaptain,
    SquadronLeader,
    LtCommander,
    ChiefOfficer,
    NightSniper,
    Engineer,
    PowerGlider,
    StealthSquad,
    ReconDrone,
}

use Character::*;

impl Character {
    pub const ALL: [Character; 12] = [
        CoreCommander,
        StarCommander,
        FleetAdmiral,
        ShipCaptain,
        SquadronLeader,
        LtCommander,
        ChiefOfficer,
        NightSniper,
        Engineer,
        PowerGlider,
        StealthSquad,
        ReconDrone,
    ];

    pub fn rank(self) -> i8 {
        match self {
            CoreCommander => -1,
            StarCommander => 10,
            FleetAdmiral => 9,
            ShipCaptain => 8,
            SquadronLeader => 7,
            LtCommander => 6,
            ChiefOfficer => 5,
            NightSniper => 4,
            Engineer => 3,
            PowerGlider => 2,
            StealthSquad => 1,
            ReconDrone => 0,
        }
    }

    /// How many a team has.
    pub const fn count(self) -> usize {
        match self {
            CoreCommander | StarCommander | FleetAdmiral | StealthSquad => 1,
            ShipCaptain => 2,
            SquadronLeader => 3,
            LtCommander | ChiefOfficer | NightSniper => 4,
            Engineer => 5,
            ReconDrone => 6,
            PowerGlider => 8,
        }
    }

    pub fn speed(self) -> f32 {
        if self == PowerGlider { GLIDER_SPEED } else { SHIP_SPEED }
    }

    /// None for a character without a gun.
    pub fn bullet_speed(self) -> Option<f32> {
        match self {
            CoreCommander | StarCommander | FleetAdmiral | SquadronLeader | LtCommander => {
                Some(BULLET_SPEED)
            }
            NightSniper => Some(BULLET_SPEED * SNIPER_BULLET_FACTOR),
            _ => None,
        }
    }

    pub fn cloaks(self) -> bool {
        matches!(self, NightSniper | StealthSquad)
    }
}

/// One of a team's 40 characters, counted from the top of the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot(u8);

impl Slot {
    pub const COUNT: usize = 40;
    pub const CORE_COMMANDER: Slot = Slot(0);

    const CHARACTERS: [Character; Slot::COUNT] = {
        let mut characters = [CoreCommander; Slot::COUNT];
        let (mut slot, mut kind, mut copies) = (0, 0, 0);
        while slot < Slot::COUNT {
            characters[slot] = Character::ALL[kind];
            (slot, copies) = (slot + 1, copies + 1);
            if copies == Character::ALL[kind].count() {
                (kind, copies) = (kind + 1, 0);
            }
        }
        characters
    };

    pub fn all() -> impl Iterator<Item = Slot> {
        (0..Slot::COUNT as u8).map(Slot)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn character(self) -> Character {
        Slot::CHARACTERS[self.index()]
    }
}
