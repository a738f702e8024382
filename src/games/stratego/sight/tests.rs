//! What reaches a browser, judged by its bytes. What counts as hidden is worked out here from the
//! rules, without the code that builds a sight.

mod cases;

use glam::{Vec2, vec2};
use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::stratego::program::ProgramSight;
use crate::games::stratego::rules::tests::{GREEN_COMMANDER, PURPLE_COMMANDER};
use crate::games::stratego::view::{self, Showing};
use crate::games::testing::seeded;
use space_stratego::draw::{Picture, frame};
use space_stratego::game::{Screen, Viewport};
use space_stratego::time::Step;

type Rng = Xoshiro256PlusPlus;

const ME: PlayerId = PURPLE_COMMANDER;

/// The frames that a viewer gets for these worlds, one after the other.
fn stream(worlds: &[World], looking: Option<Looking>) -> Vec<Option<Vec<u8>>> {
    let window = match looking {
        Some(Looking::Upright) => Viewport::with_mouse(390, 844),
        _ => Viewport::with_mouse(1366, 650),
    };
    let screen = Screen { window, room_code: "BKTRMX", ..Screen::default() };
    let (mut sent, memory) = (Picture::default(), view::Memory::default());
    let frames = worlds.iter().map(|world| {
        let viewer = match looking {
            Some(looking) => Showing::Player {
                sight: &Sight::of(world, &world.players[&ME], looking),
                viewer: view::Viewer { hands: Default::default(), memory: &memory },
                interlude: view::Interlude::Lobby { undecided: &Default::default() },
            },
            None => {
                let (planet, position) = camera_place(world);
                let camera = Eye::of_camera(planet, position, Vec2::ZERO);
                Showing::Spectator {
                    sight: &SpectatorSight::of(
                        world,
                        Onlooker::Spectator,
                        Focus::Automatic,
                        camera,
                    ),
                    delay: Steps(0),
                }
            }
        };
        let picture =
            sent.next(world.now, Default::default(), |list| view::draw(viewer, screen, list));
        let bytes = frame(&sent, &picture, world.now, Steps(1));
        sent = picture;
        bytes
    });
    frames.collect()
}

/// What a program is told of these worlds.
fn told(worlds: &[World], looking: Looking) -> String {
    let sights =
        Vec::from_iter(worlds.iter().map(|world| Sight::of(world, &world.players[&ME], looking)));
    serde_json::to_string(&Vec::from_iter(sights.iter().map(ProgramSight::of))).unwrap()
}

/// A spectator's large view is where the player's would be.
fn camera_place(world: &World) -> (Planet, Vec2) {
    world.players[&ME]
        .ship()
        .map_or((Planet::Rock, Vec2::ZERO), |ship| (ship.planet, ship.position))
}

fn anywhere(rng: &mut Rng) -> (Planet, Vec2) {
    let planet = Planet::ALL[rng.random_range(0..5)];
    (planet, vec2(rng.random_range(-600.0..600.0), rng.random_range(-600.0..600.0)))
}

/// Moments of a round with 24 ships that fly, shoot, cloak and fight all over the planets.
fn busy_round(rng: &mut Rng) -> Vec<World> {
    let mut world =
        World::with_extras(rng.random(), Extras { veiled_ranks: rng.random(), ..Extras::USUAL });
    world.twist = [None, Some(Twist::Fog), Some(Twist::AllArmed)][rng.random_range(0..3)];
    world.run(rng.random_range(0.0..60.0));
    for team in Team::BOTH {
        for character in &Character::ALL[1..] {
            let (id, (planet, position)) =
                (world.add_ship(team, *character, 0.0, 0.0), anywhere(rng));
            world.put(id, planet, position);
            let helm = Helm { thrust: anywhere(rng).1, aim: None, firing: true, bursting: true };
            world.order(id, Order::Steer(helm));
            world.order(id, Order::Signal(Signal { phrase: Phrase::Help, planet, position }));
            if rng.random_bool(0.2) {
                world.revealed.push((team, world.ship(id).slot));
            }
            if rng.random() {
                world.order(id, Order::ToggleCloak);
            }
        }
    }
    if rng.random() {
        let commander = world.team(Team::Purple).map(|player| player.id).choose(rng).unwrap();
        world.swap_roles(ME, commander);
    }
    if rng.random_bool(0.2) {
        world.gates_open = world.now + Steps::seconds(5.0);
    }
    let moments = (0..4).map(|_| {
        world.run(0.1);
        world.clone()
    });
    moments.take_while(|world| world.is_in_game() && world.players[&ME].ship().is_some()).collect()
}

/// Whether the viewer may know of something of this radius at that place.
fn may_know(
    world: &World,
    looking: Option<Looking>,
    planet: Planet,
    position: Vec2,
    radius: f32,
) -> bool {
    let me = world.ship(ME);
    match looking {
        None => true,
        Some(close_up @ (Looking::AtGameArea | Looking::Upright | Looking::Turning)) => {
            let reach = match close_up {
                Looking::AtGameArea => vec2(600.0, 350.0),
                Looking::Upright => vec2(350.0, 600.0),
                _ => vec2(350.0, 350.0),
            };
            let nearest = position.clamp(me.position - reach, me.position + reach);
            planet == me.planet && nearest.distance(position) <= radius
        }
        Some(Looking::AtMinimap) => {
            let bodies = world.players[&ME].solar_system.placements(world.round_time());
            let index = bodies.iter().position(|body| body.body == Body::Planet(planet)).unwrap();
            let (center, scale) = (bodies[index].position, bodies[index].radius / planet.radius());
            let is_clear = |point: Vec2| {
                point.x.abs() <= 350.0
                    && bodies[index + 1..]
                        .iter()
                        .all(|near| near.position.distance(point) > near.radius)
            };
            let has_fog = world.twist == Some(Twist::Fog);
            planet == me.planet
                || (!has_fog && is_clear(center) && is_clear(center + position * scale))
        }
    }
}

/// With its rank, unless that is veiled.
fn may_know_ship(world: &World, looking: Option<Looking>, team: Team, ship: &Spacecraft) -> bool {
    let is_off_the_maps = ship.cloaked || (looking.is_some() && is_deploying_unseen(world, team));
    let is_own = looking.is_some() && team == Team::Purple && ship.slot == world.ship(ME).slot;
    (!is_off_the_maps || is_own || is_close_up(looking))
        && may_know(world, looking, ship.planet, ship.position, 40.0)
}

fn is_close_up(looking: Option<Looking>) -> bool {
    looking.is_some_and(|looking| looking != Looking::AtMinimap)
}

fn is_deploying_unseen(world: &World, team: Team) -> bool {
    team == Team::Green && world.now < world.gates_open
}

fn is_within(range: f32, world: &World, team: Team, ship: &Spacecraft, of: &Spacecraft) -> bool {
    !(ship.cloaked || is_deploying_unseen(world, team))
        && ship.planet == of.planet
        && ship.position.distance(of.position) <= range
}

/// Where it is, and no more.
fn is_on_radar(world: &World, looking: Option<Looking>, team: Team, ship: &Spacecraft) -> bool {
    let has_radar = is_close_up(looking) && world.twist != Some(Twist::Fog);
    has_radar && is_within(900.0, world, team, ship, world.ship(ME))
}

/// Its whole team knows which planet the Core Commander is on, and whether an enemy is near it.
fn news_of_commander(world: &World) -> Option<(Planet, bool)> {
    let commander = world.core_commander(Team::Purple)?.ship()?;
    let mut enemies = world.ships().filter(|(player, _)| player.team == Team::Green);
    Some((
        commander.planet,
        enemies.any(|(_, ship)| is_within(600.0, world, Team::Green, ship, commander)),
    ))
}

/// The same world as far as the viewer may know, and as different as can be in all else.
fn scramble_secrets(truth: &World, looking: Option<Looking>, rng: &mut Rng) -> World {
    let mut worlds = std::iter::repeat_with(|| scramble(truth, looking, rng));
    let is_alike =
        |world: &World| looking.is_none() || news_of_commander(world) == news_of_commander(truth);
    worlds.find(is_alike).unwrap()
}

fn scramble(truth: &World, looking: Option<Looking>, rng: &mut Rng) -> World {
    let mut world = truth.clone();
    world.tactics[Team::Green] = Tactic::Attack;
    let (victim, by) =
        (truth.players[&GREEN_COMMANDER].name.clone(), Culprit::Enemy(Enemy::Volcano));
    world.downings.push(Downing { time: truth.round_time(), victim, team: Team::Green, by });
    let sees_close_up = |planet, position, radius| {
        looking != Some(Looking::AtMinimap)
            && may_know(truth, looking.or(Some(Looking::AtGameArea)), planet, position, radius)
    };
    world.bullets.retain(|bullet| sees_close_up(bullet.planet, bullet.position, 5.0));
    world.effects.retain(|effect| {
        let is_on_cloaked_ship =
            truth.players[&effect.cause].ship().is_some_and(|ship| ship.cloaked);
        match looking {
            None if is_on_cloaked_ship => false,
            None if effect.kind == EffectKind::Explosion => true,
            _ => sees_close_up(effect.planet, effect.position, 0.0),
        }
    });
    for clash in &mut world.clashes {
        if !sees_close_up(clash.planet, clash.position.as_vec2(), 0.0) {
            clash.position = glam::IVec2::splat(5000);
        }
    }
    for cannon in world
        .cannons
        .iter_mut()
        .filter(|cannon| !sees_close_up(Planet::Rock, cannon.position, 36.0))
    {
        cannon.heading = -cannon.heading;
    }
    world.artifacts.retain(|artifact| match looking {
        Some(Looking::AtMinimap) => artifact.planet == truth.ship(ME).planet,
        _ => sees_close_up(artifact.planet, artifact.position, 32.0),
    });
    let enemies = world.enemies.as_mut().unwrap();
    enemies.hazards.retain(|hazard| {
        sees_close_up(hazard.kind.planet(), hazard.position, hazard.kind.radius())
    });
    if !sees_close_up(Planet::Hive, Vec2::ZERO, 143.0) {
        enemies.boss.hits_left = rng.random_range(0..12);
    }
    let mut fleets = world.fleets.clone();
    for team in Team::BOTH {
        // Everyone is told how many are left.
        let fleet = &mut fleets[team].0;
        fleet.iter_mut().filter(|hits| **hits > 0).for_each(|hits| *hits = rng.random_range(1..=6));
        if team == Team::Green || looking.is_none() {
            let is_unheld =
                |slot: &Slot| !matches!(truth.fleet(team)[slot.index()], Availability::Held(_));
            let unheld: Vec<usize> = Slot::all().filter(is_unheld).map(Slot::index).collect();
            unheld.iter().for_each(|&index| fleet.swap(index, *unheld[..].choose(rng).unwrap()));
        }
    }
    for player in world.players.values_mut() {
        let list_is_secret = player.team == Team::Green || looking.is_none();
        if let Some(ship) =
            player.ship().filter(|ship| sees_close_up(ship.planet, ship.position, 40.0))
        {
            fleets[player.team].0[ship.slot.index()] = truth.hits_left(player.team, ship.slot);
        }
        if player.id == ME {
            continue;
        }
        (player.helm, player.news) =
            (Helm::default(), Some((truth.now, News::TeamFull(Team::Green))));
        player.solar_system = SolarSystem::new(rng.random(), 0, player.id);
        player.signal.take_if(|_| list_is_secret);
        player.leaves = list_is_secret.then_some(truth.now);
        let team = player.team;
        let is_own_commander = !list_is_secret && player.is_core_commander();
        let any_slot = Slot::all().choose(rng).unwrap();
        match &mut player.role {
            Role::Flying(ship) if may_know_ship(truth, looking, team, ship) => {
                (ship.gun_ready, ship.gates_ready) = (Step(rng.random()), Step(rng.random()));
                if !sees_close_up(ship.planet, ship.position, 40.0) {
                    (ship.heading, ship.power) = (-ship.heading, Some((Power::Shield, truth.now)));
                }
            }
            Role::Flying(ship) if is_own_commander && ship.planet == truth.ship(ME).planet => {}
            Role::Flying(ship) if is_on_radar(truth, looking, team, ship) => {
                ship.slot = if list_is_secret { any_slot } else { ship.slot };
                (ship.heading, ship.power) = (-ship.heading, Some((Power::Shield, truth.now)));
            }
            Role::Flying(_) if list_is_secret && rng.random_bool(0.3) => {
                player.role = Role::Waiting
            }
            Role::Flying(ship) => loop {
                ship.slot = if list_is_secret { any_slot } else { ship.slot };
                ((ship.planet, ship.position), ship.cloaked) = (anywhere(rng), rng.random());
                if !may_know_ship(truth, looking, team, ship)
                    && !is_on_radar(truth, looking, team, ship)
                {
                    break;
                }
            },
            role if list_is_secret => *role = Role::Picked { slot: any_slot, ready: truth.now },
            _ => {}
        }
    }
    world.fleets = fleets;
    world
}

/// Deals the characters that have fought no battle out again among their ships, the Core Commander too.
fn shuffle_unfought_ranks(truth: &World, of_both_teams: bool, rng: &mut Rng) -> World {
    let mut world = truth.clone();
    for team in Team::BOTH.into_iter().filter(|&team| of_both_teams || team == Team::Green) {
        let unfought = truth.ships().filter(|(player, ship)| {
            player.team == team && !truth.revealed.contains(&(team, ship.slot))
        });
        let (ids, mut slots): (Vec<PlayerId>, Vec<Slot>) =
            unfought.map(|(player, ship)| (player.id, ship.slot)).unzip();
        slots.shuffle(rng);
        for (id, slot) in ids.into_iter().zip(slots) {
            world.fleets[team].0[slot.index()] = truth.hits_left(team, truth.ship(id).slot);
            world.players.get_mut(&id).unwrap().ship_mut().unwrap().slot = slot;
        }
    }
    world
}

fn viewers() -> impl Strategy<Value = Option<Looking>> {
    prop::sample::select(vec![
        Some(Looking::AtGameArea),
        Some(Looking::Upright),
        Some(Looking::Turning),
        Some(Looking::AtMinimap),
        None,
    ])
}

fn round_seen_from_anywhere(rng: &mut Rng) -> Vec<World> {
    let (planet, position) = anywhere(rng);
    let mut worlds = busy_round(rng);
    worlds.iter_mut().for_each(|world| world.put(ME, planet, position));
    worlds
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_a_viewer_may_not_know_leaves_their_bytes_identical(seed: u64, looking in viewers()) {
        let rng = &mut Rng::seed_from_u64(seed);
        let worlds = round_seen_from_anywhere(rng);
        let scrambled: Vec<World> = worlds.iter().map(|world| scramble_secrets(world, looking, rng)).collect();
        prop_assume!(!worlds.is_empty());
        prop_assert!(worlds != scrambled);
        prop_assert!(stream(&worlds, looking) == stream(&scrambled, looking));
        prop_assert_eq!(looking.map(|it| told(&worlds, it)), looking.map(|it| told(&scrambled, it)));
    }

    #[test]
    fn shuffling_the_veiled_ranks_leaves_the_bytes_identical_and_shuffling_open_ones_does_not(seed: u64, looking in viewers()) {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut worlds = round_seen_from_anywhere(rng);
        prop_assume!(!worlds.is_empty());
        let shuffled: Vec<World> = worlds.iter().map(|world| shuffle_unfought_ranks(world, looking.is_none(), rng)).collect();
        for veiled_ranks in [true, false] {
            let mut shuffled = shuffled.clone();
            worlds.iter_mut().chain(&mut shuffled).for_each(|world| world.settings.extras.veiled_ranks = veiled_ranks);
            let sees_a_change = worlds.iter().zip(&shuffled).any(|(truth, other)| {
                truth.ships().any(|(player, ship)| may_know_ship(truth, looking, player.team, ship) && other.ship(player.id).character() != ship.character())
            });
            prop_assert_eq!(stream(&worlds, looking) == stream(&shuffled, looking), veiled_ranks || !sees_a_change);
            prop_assert!(!veiled_ranks || looking.is_none_or(|it| told(&worlds, it) == told(&shuffled, it)));
        }
    }

    #[test]
    fn what_a_viewer_may_know_changes_their_bytes(seed: u64, looking in viewers()) {
        let rng = &mut Rng::seed_from_u64(seed);
        let Some(truth) = round_seen_from_anywhere(rng).pop() else { return Ok(()) };
        let bytes = stream(std::slice::from_ref(&truth), looking);
        let shows = |change: &dyn Fn(&mut World)| {
            let mut world = truth.clone();
            change(&mut world);
            stream(&[world], looking) != bytes
        };
        for (player, ship) in truth.ships().filter(|(player, ship)| may_know_ship(&truth, looking, player.team, ship)) {
            let moved = shows(&|world| world.put(player.id, ship.planet, ship.position + vec2(30.0, 0.0)));
            prop_assert!(moved, "{ship:?}");
            let hit = shows(&|world| world.fleets[player.team].0[ship.slot.index()] = truth.hits_left(player.team, ship.slot) % 6 + 1);
            prop_assert!(hit || looking != Some(Looking::AtGameArea), "{ship:?}");
        }
        for (player, ship) in truth.ships().filter(|(player, ship)| is_on_radar(&truth, looking, player.team, ship)) {
            let moved = shows(&|world| world.put(player.id, ship.planet, ship.position + vec2(30.0, 0.0)));
            prop_assert!(moved, "{ship:?}");
        }
        for team in Team::BOTH {
            let lost_one = shows(&|world| world.fleets[team].0[39] = 0);
            prop_assert!(lost_one);
        }
    }
}
