//! What programs call the game's things.

use crate::games::stratego::rules::Character::{self, *};
use crate::games::stratego::rules::{Phrase, Power, Tactic, Team};

pub const TEAMS: [(&str, Team); 2] = [("purple", Team::Purple), ("green", Team::Green)];

pub const CHARACTERS: [(&str, Character); 12] = [
    ("core_commander", CoreCommander),
    ("star_commander", StarCommander),
    ("fleet_admiral", FleetAdmiral),
    ("ship_captain", ShipCaptain),
    ("squadron_leader", SquadronLeader),
    ("lt_commander", LtCommander),
    ("chief_officer", ChiefOfficer),
    ("night_sniper", NightSniper),
    ("engineer", Engineer),
    ("power_glider", PowerGlider),
    ("stealth_squad", StealthSquad),
    ("recon_drone", ReconDrone),
];

pub const PHRASES: [(&str, Phrase); 7] = [
    ("commander_seen", Phrase::CommanderSeen),
    ("help", Phrase::Help),
    ("follow_me", Phrase::FollowMe),
    ("look_here", Phrase::LookHere),
    ("attack", Phrase::Order(Tactic::Attack)),
    ("defend", Phrase::Order(Tactic::Defend)),
    ("split", Phrase::Order(Tactic::Split)),
];

pub const POWERS: [(&str, Power); 5] = [
    ("spread_shot", Power::SpreadShot),
    ("rapid_fire", Power::RapidFire),
    ("homing_missile", Power::HomingMissile),
    ("shield", Power::Shield),
    ("speed_boost", Power::SpeedBoost),
];

pub fn name_in<T: PartialEq>(names: &[(&'static str, T)], thing: T) -> &'static str {
    names.iter().find(|(_, named)| *named == thing).expect("all have a name").0
}
