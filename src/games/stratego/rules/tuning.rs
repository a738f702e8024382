//! Every figure of the rules. Lengths are in world units (u), speeds in u a second.

use glam::{Vec2, vec2};

use space_stratego::time::Steps;

// Fixed by the game's design.

pub const TEAM_SIZE: usize = 15;
/// How many reserves a team can have, beyond the players who have a place.
pub const RESERVES: usize = 15;
pub const COUNTDOWN: Steps = Steps::seconds(5.0);
pub const RESULT_TIME: Steps = Steps::seconds(6.0);
pub const GATE_COOLDOWN: Steps = Steps::seconds(4.0);
pub const GAME_AREA: Vec2 = vec2(1200.0, 700.0);
pub const CLOAKED_SPEED_FACTOR: f32 = 0.5;
pub const SNIPER_BULLET_FACTOR: f32 = 2.0;

// Open to tuning.

/// For one person among bots, who has nobody to wait for.
pub const COUNTDOWN_ALONE: Steps = Steps::seconds(3.0);
/// How long bots leave the Core Commander to the people on their team.
pub const COURTESY: Steps = Steps::seconds(10.0);
/// A team with fewer people than this needs them all in the fight, and so a bot is its Core Commander.
pub const SMALL_TEAM: usize = 5;
/// Between the rounds of a match that the host has started: time to pick, before the countdown.
pub const BREATHER: Steps = Steps::seconds(5.0);
/// The time limit of a match's rounds, unless the host sets another.
pub const USUAL_TIME_LIMIT: Steps = Steps::seconds(300.0);
pub const MOST_WINS_TO_REACH: u8 = 9;
/// A round begins with the gates shut and the teams hidden from each other. It is time enough to
/// cross a planet.
pub const DEPLOYMENT: Steps = Steps::seconds(8.0);
/// How long someone who joins in a round has to pick, before they are given a character.
pub const TIME_TO_PICK: Steps = Steps::seconds(5.0);
/// For showing how a Core Commander fell. It comes before the result's own time.
pub const FINALE: Steps = Steps::seconds(5.0);
pub const LAUNCH_DELAY: Steps = Steps::seconds(2.0);
pub const SHIP_RADIUS: f32 = 40.0;
pub const SHIP_SPEED: f32 = 300.0;
pub const GLIDER_SPEED: f32 = 420.0;
pub const HITS: u8 = 6;

pub const RADAR_RANGE: f32 = 900.0;
/// A team is warned of an enemy this near to its Core Commander.
pub const ALARM_RANGE: f32 = 600.0;

pub const BULLET_RADIUS: f32 = 5.0;
/// Extra reach for any shot but a bot's, as a screen has each ship only to within a few u. Most hulls are painted this
/// far out anyway.
pub const AIM_ALLOWANCE: f32 = 10.0;
/// How far from a ship that has just turned a lagging player can touch it, and hit it. Faking lag gains no more. A
/// touch has less, as it costs the one who dodged a whole ship.
pub const MAX_TOUCH_DRIFT: f32 = 40.0;
pub const MAX_HIT_DRIFT: f32 = 60.0;
pub const BULLET_SPEED: f32 = 600.0;
pub const RELOAD: Steps = Steps::seconds(0.6);

pub const PLANET_RADII: [f32; 5] = [1000.0, 1150.0, 1300.0, 1100.0, 900.0];
/// Each planet's up gate and down gate, from its centre.
pub const GATES: [[Vec2; 2]; 5] = [
    [vec2(560.0, -480.0), vec2(-560.0, 480.0)],
    [vec2(-480.0, -640.0), vec2(560.0, 580.0)],
    [vec2(860.0, -260.0), vec2(-860.0, 260.0)],
    [vec2(-560.0, -540.0), vec2(470.0, 620.0)],
    [vec2(120.0, -620.0), vec2(-120.0, 620.0)],
];
/// A ship warps when its centre is this near a gate's.
pub const GATE_RADIUS: f32 = 70.0;
/// How far from their gate the Core Commanders start.
pub const START_DISTANCE: f32 = 230.0;

pub const CANNON_POSTS: [Vec2; 3] = [vec2(-330.0, -400.0), vec2(0.0, 0.0), vec2(330.0, 400.0)];
pub const CANNON_RADIUS: f32 = 36.0;
pub const CANNON_DRIFT: f32 = 60.0;
pub const CANNON_RANGE: f32 = 600.0;
pub const CANNON_RELOAD: Steps = Steps::seconds(2.0);

/// The planets' distances from the middle of the solar system, in the units of its frame.
/// The outer ones leave the frame, which is most of what hides two planets in five.
pub const ORBIT_RADII: [f32; 5] = [170.0, 310.0, 430.0, 540.0, 640.0];
/// How long the innermost planet takes to go round.
pub const INNER_YEAR_SECONDS: f32 = 26.0;

// Artifacts.

pub const FIRST_ARTIFACTS: Steps = Steps::seconds(10.0);
pub const ARTIFACT_PERIOD: Steps = Steps::seconds(20.0);
pub const ARTIFACT_RADIUS: f32 = 32.0;
/// As a share of the planet's radius: how far artifacts lie to either side of the line between the gates.
pub const ARTIFACT_OFFSET: f32 = 0.48;
pub const POWER_TIME: Steps = Steps::seconds(15.0);
/// In radians, to either side.
pub const SPREAD_ANGLE: f32 = 0.2;
pub const RAPID_RELOAD: Steps = Steps::seconds(0.25);
pub const MISSILE_SPEED: f32 = 450.0;
/// In radians a second.
pub const MISSILE_TURNING: f32 = 2.0;
pub const MISSILE_TIME: Steps = Steps::seconds(2.5);
pub const BOOST_FACTOR: f32 = 1.35;

// Enemies. Lava and storm are sized to catch a ship equally often, whether it flies or lies still.

/// No enemy reaches this near to a gate, or to a Core Commander's starting place.
pub const SANCTUARY_RADIUS: f32 = 170.0;
pub const WEATHER_PERIOD: Steps = Steps::seconds(9.0);
pub const WEATHER_WARNING: Steps = Steps::seconds(1.5);
pub const LAVA_POOLS: u8 = 5;
pub const LAVA_RADIUS: f32 = 90.0;
pub const LAVA_TIME: Steps = Steps::seconds(2.0);
pub const STORM_RADIUS: f32 = 200.0;
pub const STORM_TIME: Steps = Steps::seconds(5.5);
pub const STORM_SPEED: f32 = 25.0;

pub const SPIDER_POSTS: [Vec2; 3] = [vec2(-420.0, -420.0), vec2(0.0, 0.0), vec2(420.0, 420.0)];
pub const SPIDER_RADIUS: f32 = 65.0;
pub const SPIDER_WALK: f32 = 140.0;
pub const SPIDER_RANGE: f32 = 480.0;
pub const SPIDER_RELOAD: Steps = Steps::seconds(4.0);
pub const WEB_WARNING: Steps = Steps::seconds(0.8);
pub const WEB_RADIUS: f32 = 110.0;
pub const WEB_TIME: Steps = Steps::seconds(7.0);
pub const WEB_SPEED_FACTOR: f32 = 0.4;

pub const BOSS_RADIUS: f32 = 95.0;
pub const BOSS_HITS: u8 = 12;
/// A hit on the queen counts only if a teammate has hit her within this time.
pub const TEAMWORK_TIME: Steps = Steps::seconds(3.0);
pub const BOSS_RANGE: f32 = 480.0;
pub const BOSS_WARNING: Steps = Steps::seconds(1.0);
pub const BOSS_RELOAD: Steps = Steps::seconds(2.0);
pub const BOSS_RETURN: Steps = Steps::seconds(45.0);
pub const ACID_SPEED: f32 = 380.0;

// The Core Commander's escape, and the burst.

/// From the gates' opening. A rush finds a Core Commander in about a quarter of this time.
pub const ESCAPE_TIME: Steps = Steps::seconds(45.0);
/// The same for every character, so that a burst helps a slow ship most.
pub const BURST_SPEED: f32 = 600.0;
pub const BURST_TIME: Steps = Steps::seconds(0.6);
/// From the start of one burst to the start of the next.
pub const BURST_RELOAD: Steps = Steps::seconds(3.0);

// Team signals.

pub const SIGNAL_TIME: Steps = Steps::seconds(6.0);
pub const SIGNAL_COOLDOWN: Steps = Steps::seconds(3.0);
