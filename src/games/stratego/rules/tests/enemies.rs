use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use space_stratego::time::Step;

const EXTRAS: Extras = Extras {
    artifacts: true,
    enemies: true,
    veiled_ranks: false,
    signals: false,
    escape: false,
    burst: false,
    twists: false,
};

impl World {
    fn ship_on(
        &mut self,
        planet: Planet,
        team: Team,
        character: Character,
        position: Vec2,
    ) -> PlayerId {
        let id = self.add_ship(team, character, 0.0, 0.0);
        self.put(id, planet, position);
        id
    }

    fn hazard(&self, kind: HazardKind) -> Option<&Hazard> {
        self.enemies.as_ref()?.hazards.iter().find(|hazard| hazard.kind == kind)
    }

    fn hazards(&self) -> &[Hazard] {
        &self.enemies.as_ref().unwrap().hazards
    }

    fn boss(&self) -> &Boss {
        &self.enemies.as_ref().unwrap().boss
    }

    fn heal_all(&mut self) {
        self.fleets = PerTeam::default();
    }
}

#[test]
fn lava_and_storm_warn_for_one_and_a_half_seconds_and_then_hit_either_team_once() {
    let cases =
        [HazardKind::Lava, HazardKind::Storm].map(|kind| Team::BOTH.map(|team| (kind, team)));
    for (seed, (kind, team)) in (0..).zip(cases.as_flattened().repeat(3)) {
        let mut world = World::with_extras(seed, EXTRAS);
        // Out of the way of the other team's ship.
        world.put(PURPLE_COMMANDER, Planet::Desert, vec2(0.0, 1200.0));
        world.put(GREEN_COMMANDER, Planet::Desert, vec2(0.0, -1200.0));
        world.run(9.0);
        let place = world.hazard(kind).unwrap().position;
        world.enemies.as_mut().unwrap().hazards.retain(|hazard| hazard.position == place);
        let id = world.ship_on(kind.planet(), team, Engineer, place);
        world.run(1.48);
        assert_eq!(world.hits(id), 6);
        world.run(6.0);
        assert_eq!((world.hits(id), world.hazard(kind)), (5, None));
    }
}

#[test]
fn five_pools_and_a_storm_come_every_9_s_and_only_the_storm_drifts() {
    let mut world = World::with_extras(1, EXTRAS);
    assert_eq!(world.steps_until(|world| !world.hazards().is_empty()), 540);
    let marked = world.hazards().to_vec();
    let kinds: Vec<_> = marked.iter().map(|hazard| hazard.kind).collect();
    assert_eq!(kinds, [[HazardKind::Lava; 5].as_slice(), &[HazardKind::Storm]].concat());
    world.run_steps(89);
    assert_eq!(world.hazards(), marked);
    world.run(1.0);
    assert_eq!(world.hazards()[..5], marked[..5]);
    assert_near(world.hazards()[5].position, marked[5].position + marked[5].velocity);
    assert!((marked[5].velocity.length() - 25.0).abs() < 0.01);
    // Lava lies for 2 s, and the storm for 5.5 s.
    assert_eq!(world.steps_until(|world| world.hazards().len() == 1), 61);
    assert_eq!(world.steps_until(|world| world.hazards().is_empty()), 210);
    assert_eq!(world.steps_until(|world| !world.hazards().is_empty()), 120);
}

#[test]
fn weather_falls_all_over_its_planet_and_comes_as_near_as_170_to_a_gate_or_a_starting_place() {
    let mut world = World::with_extras(1, EXTRAS);
    let mut hazards = Vec::new();
    for _ in 0..3000 {
        world.now = world.now + Steps(539);
        world.step();
        hazards.append(&mut world.enemies.as_mut().unwrap().hazards);
    }
    for kind in [HazardKind::Lava, HazardKind::Storm] {
        let planet = kind.planet();
        let hazards = hazards.iter().filter(|hazard| hazard.kind == kind);
        let reach = hazards.clone().map(|hazard| hazard.position.length()).fold(0.0, f32::max);
        assert!((90.0..95.0).contains(&(planet.radius() - reach)), "{kind:?} {reach}");
        let nearest_after = |time: f32| {
            let gaps = hazards.clone().flat_map(|hazard| {
                let center = hazard.position + hazard.velocity * time;
                let sanctuaries = Gate::BOTH.map(|gate| [planet.gate(gate), planet.start_by(gate)]);
                sanctuaries
                    .concat()
                    .into_iter()
                    .map(move |sanctuary| sanctuary.distance(center) - kind.radius())
            });
            gaps.fold(f32::MAX, f32::min)
        };
        let [first, midway, last] = [0.0, 2.75, 5.5].map(nearest_after);
        let is_near = |gap| (170.0..180.0).contains(&gap);
        assert!(
            is_near(first) && midway >= 170.0 && is_near(last),
            "{kind:?} {first} {midway} {last}"
        );
    }
}

#[test]
fn a_hazard_holds_a_ship_that_touches_it() {
    for (kind, reach) in HazardKind::ALL.into_iter().zip([130.0, 240.0, 150.0]) {
        let hazard = Hazard::new(kind, Vec2::ZERO, Vec2::ZERO, Step(0));
        let holds = |planet, x| {
            hazard.holds(
                &Spacecraft::launch(Slot::CORE_COMMANDER, planet, vec2(x, 0.0)),
                hazard.strikes,
            )
        };
        assert!(holds(kind.planet(), reach - 0.1));
        assert!(!holds(kind.planet(), reach) && !holds(Planet::Rock, 0.0));
    }
}

#[test]
fn the_spiders_walk_round_their_posts_in_14_s_a_third_of_a_turn_apart() {
    let mut world = World::with_extras(1, EXTRAS);
    let spiders = |world: &World| world.enemies.as_ref().unwrap().spiders;
    let offsets = |world: &World| {
        [0, 1, 2].map(|index| spiders(world)[index].position - tuning::SPIDER_POSTS[index])
    };
    world.run(10.0);
    let before = offsets(&world);
    world.run_steps(280);
    for (index, offset) in offsets(&world).into_iter().enumerate() {
        assert_near(offset, before[(index + 1) % 3]);
        assert_near(offset, Vec2::from_angle(-std::f32::consts::TAU / 3.0).rotate(before[index]));
        assert!((offset.length() - 140.0).abs() < 0.01);
    }
    let before = spiders(&world)[0].position;
    world.step();
    assert_near(spiders(&world)[0].velocity, (spiders(&world)[0].position - before) * 60.0);
}

#[test]
fn a_spider_throws_every_4_s_and_its_web_lies_for_7() {
    let mut world = World::with_extras(1, EXTRAS);
    let webs = |world: &World| {
        world.hazards().iter().filter(|hazard| hazard.kind == HazardKind::Web).count()
    };
    // Only the first spider's round is in reach.
    world.ship_on(Planet::Desert, Team::Green, Engineer, vec2(-600.0, -600.0));
    assert_eq!(world.steps_until(|world| webs(world) == 1), 1);
    assert_eq!(world.steps_until(|world| webs(world) == 2), 240);
    assert_eq!(world.steps_until(|world| webs(world) == 1), 48 + 420 - 240);
}

#[test]
fn a_spider_throws_no_web_that_would_reach_near_a_starting_place() {
    let start = Planet::Desert.start_by(Gate::Down);
    for (distance, throws) in [(279.0, false), (281.0, true)] {
        let mut world = World::with_extras(1, EXTRAS);
        let place = start.move_towards(vec2(-420.0, -420.0), distance);
        world.ship_on(Planet::Desert, Team::Green, Engineer, place);
        let has_web = |_| {
            world.step();
            world.hazard(HazardKind::Web).is_some()
        };
        assert_eq!((0..840).any(has_web), throws);
    }
}

#[test]
fn a_spider_marks_where_its_web_will_land_and_the_web_slows_without_hurting() {
    let mut world = World::with_extras(1, EXTRAS);
    let id = world.ship_on(Planet::Desert, Team::Green, Engineer, vec2(200.0, -200.0));
    world.step();
    assert_eq!(world.hazard(HazardKind::Web).unwrap().position, vec2(200.0, -200.0));
    world.run(0.75);
    assert!(!world.is_webbed(world.ship(id)));
    world.run(0.1);
    world.thrust(id, Vec2::Y);
    world.step();
    assert_near(world.ship(id).velocity, vec2(0.0, 120.0));
    assert_eq!(world.hits(id), 6);
}

#[test]
fn the_queen_rears_for_a_second_before_she_spits() {
    let mut world = World::with_extras(1, EXTRAS);
    let id = world.ship_on(Planet::Hive, Team::Green, Engineer, vec2(400.0, 0.0));
    world.run(1.0);
    assert!(world.boss().spits.is_some() && world.bullets.is_empty());
    world.step();
    assert_eq!(world.bullets.len(), 5);
    world.run(1.0);
    assert_eq!(world.hits(id), 5);
}

#[test]
fn the_queen_spits_an_even_fan_every_3_s_at_a_ship_within_480() {
    let mut world = World::with_extras(1, EXTRAS);
    let id = world.ship_on(Planet::Hive, Team::Green, Engineer, vec2(-481.0, 0.0));
    world.step();
    assert_eq!(world.boss().spits, None);
    world.put(id, Planet::Hive, vec2(-480.0, 0.0));
    let spits = |world: &World| world.bullets.iter().any(|drop| drop.fired == world.now);
    assert_eq!([(); 2].map(|_| world.steps_until(spits)), [61, 180]);
    for (index, angle) in [-0.5, -0.25, 0.0, 0.25, 0.5].into_iter().enumerate() {
        let (drop, way) = (world.bullets[index], -Vec2::from_angle(angle));
        assert_near(drop.velocity, way * 380.0);
        assert_near(drop.position, way * (95.0 + 380.0 / 60.0));
    }
}

#[test]
fn an_enemys_shot_ends_just_short_of_170_from_a_gate_unless_the_enemies_are_off() {
    for (extras, gaps) in [(EXTRAS, 175.0..185.0), (Extras::default(), 0.0..10.0)] {
        // The ball flies 10 u a step, so these starts try every remainder.
        for start in 300..310 {
            let mut world = World::with_extras(1, extras);
            let gate = Planet::Rock.gate(Gate::Up);
            let mut ball = world.cannons[1].fire(1, gate, world.now);
            ball.position = gate - ball.velocity.normalize() * (start as f32 + 0.5);
            world.bullets.push(ball);
            let flight = std::iter::from_fn(|| {
                world.step();
                Some(world.bullets.first()?.position.distance(gate))
            });
            // It is last seen one step before it ends.
            let gap =
                flight.take(60).fold(f32::MAX, f32::min) - if extras.enemies { 10.0 } else { 0.0 };
            assert!(gaps.contains(&gap), "{gap}");
        }
    }
}

#[test]
fn a_hit_hurts_the_queen_if_a_teammate_has_hit_her_within_3_s() {
    for (steps, hurts) in [(180, true), (181, false)] {
        let mut queen = Enemies::new(Step(0)).boss;
        assert!(!queen.take_hit(PlayerId::Person(0), Team::Green, Step(100)));
        assert_eq!(queen.take_hit(PlayerId::Person(1), Team::Green, Step(100 + steps)), hurts);
    }
}

#[test]
fn the_queen_stops_bullets_on_her_planet_until_she_is_slain_and_is_back_45_s_later() {
    let mut world = World::with_extras(1, Extras { artifacts: false, ..EXTRAS });
    let passes = |world: &mut World, planet, y| {
        let id = world.ship_on(planet, Team::Green, NightSniper, vec2(-500.0, y));
        world.fire_once(id, Vec2::X);
        world.run(0.45);
        world.leave(id);
        std::mem::take(&mut world.bullets).len() == 1
    };
    assert!(passes(&mut world, Planet::Jungle, 0.0) && passes(&mut world, Planet::Hive, 96.0));
    assert!(!passes(&mut world, Planet::Hive, 94.0) && world.effects.is_empty());

    let slayers = [1.0, -1.0].map(|side| {
        let id = world.ship_on(Planet::Hive, Team::Purple, LtCommander, vec2(550.0 * side, 0.0));
        world.hold_fire(id, Vec2::NEG_X * side);
        id
    });
    world.steps_until(|world| !world.boss().lives());
    assert!(world.incidents.contains(&Incident::BossSlain) && world.artifacts.is_empty());
    slayers.into_iter().for_each(|id| world.leave(id));
    world.bullets.clear();
    assert!(passes(&mut world, Planet::Hive, 0.0));
    assert_eq!(world.steps_until(|world| world.boss().hits_left == 12), 2700 - 27);
}

#[test]
fn only_two_teammates_together_can_slay_the_queen_who_drops_an_artifact_and_comes_back() {
    for (partner, is_slain) in
        [(None, false), (Some(Team::Green), false), (Some(Team::Purple), true)]
    {
        let mut world = World::with_extras(1, EXTRAS);
        for (team, side) in [Some(Team::Purple), partner].into_iter().flatten().zip([1.0, -1.0]) {
            let id = world.ship_on(Planet::Hive, team, LtCommander, vec2(550.0 * side, 0.0));
            world.hold_fire(id, Vec2::NEG_X * side);
        }
        world.run(6.0);
        assert_eq!(
            (world.boss().hits_left, world.artifacts.len()),
            if is_slain { (0, 1) } else { (12, 0) }
        );
        world.players.values_mut().for_each(|player| player.helm = Helm::default());
        world.run(45.0);
        assert!(world.boss().lives());
    }
}

#[test]
fn no_enemy_reaches_a_gates_surroundings_or_a_starting_place() {
    let mut world = World::with_extras(1, EXTRAS);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let gates = Planet::ALL.into_iter().flat_map(|planet| Gate::BOTH.map(|gate| (planet, gate)));
    let places = gates
        .flat_map(|(planet, gate)| [(planet, planet.gate(gate)), (planet, planet.start_by(gate))]);
    let team_on = |planet: Planet| Team::BOTH[planet.index() / 3];
    let mut sheltered = vec![PURPLE_COMMANDER, GREEN_COMMANDER];
    for (planet, gate) in places {
        let (team, character) = (team_on(planet), [PowerGlider, ReconDrone][sheltered.len() % 2]);
        sheltered.push(world.ship_on(
            planet,
            team,
            character,
            gate.move_towards(Vec2::ZERO, 125.0),
        ));
    }
    // Decoys draw fire in every direction.
    let decoys = [Planet::Rock, Planet::Desert, Planet::Hive]
        .map(|planet| (planet, world.ship_on(planet, team_on(planet), Engineer, Vec2::ZERO)));
    for _ in 0..1500 {
        for (planet, id) in decoys {
            world.put(
                id,
                planet,
                Vec2::from_angle(rng.random_range(0.0..6.3))
                    * rng.random_range(0.0..0.5)
                    * planet.radius(),
            );
        }
        world.run(1.0);
        assert!(
            sheltered.iter().all(|&id| world.hits(id) == 6 && !world.is_webbed(world.ship(id)))
        );
        world.heal_all();
    }
}

#[test]
fn lava_and_storm_are_equally_dangerous_to_still_and_to_flying_ships() {
    for flies in [false, true] {
        let mut world = World::with_extras(1, EXTRAS);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let ships =
            [(Planet::Jungle, Team::Purple), (Planet::Ice, Team::Green)].map(|(planet, team)| {
                (
                    planet,
                    [ReconDrone, Engineer]
                        .repeat(4)
                        .into_iter()
                        .map(|kind| world.ship_on(planet, team, kind, Vec2::ZERO))
                        .collect::<Vec<_>>(),
                )
            });
        let mut hits = [0.0_f32; 2];
        for second in 0..9000 {
            for (count, (planet, ids)) in hits.iter_mut().zip(&ships) {
                for &id in ids {
                    *count += f32::from(6 - world.hits(id));
                    let place = Vec2::from_angle(rng.random_range(0.0..6.3))
                        * rng.random::<f32>().sqrt()
                        * (planet.radius() - 40.0);
                    let ship = world.players.get_mut(&id).unwrap().ship_mut().unwrap();
                    ship.gates_ready = Step(u64::MAX);
                    let way = place - ship.position;
                    match flies {
                        true if rng.random_bool(0.3) => world.thrust(id, way),
                        false if second % 9 == 0 => world.put(id, *planet, place),
                        _ => {}
                    }
                }
            }
            world.heal_all();
            world.run(1.0);
        }
        assert!(
            hits[0] > 300.0 && (0.85..1.15).contains(&(hits[0] / hits[1])),
            "{hits:?}, flying: {flies}"
        );
    }
}
