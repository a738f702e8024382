//! Every figure of the rules. Lengths are in world units (u), speeds in u a second.

use glam::{Vec2, vec2};

use crate::time::Steps;

// Fixed by the game's design.

pub const TEAM_SIZE: usize = 15;
pub const COUNTDOWN: Steps = Steps::seconds(5.0);
pub const RESULT_TIME: Steps = Steps::seconds(6.0);
pub const GATE_COOLDOWN: Steps = Steps::seconds(4.0);
pub const GAME_AREA: Vec2 = vec2(1200.0, 700.0);
pub const CLOAKED_SPEED_FACTOR: f32 = 0.5;
pub const SNIPER_BULLET_FACTOR: f32 = 2.0;

// Open to tuning.

pub const LAUNCH_DELAY: Steps = Steps::seconds(2.0);
pub const SHIP_RADIUS: f32 = 40.0;
pub const SHIP_SPEED: f32 = 300.0;
pub const GLIDER_SPEED: f32 = 420.0;
pub const HITS: u8 = 6;

pub const BULLET_RADIUS: f32 = 5.0;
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
