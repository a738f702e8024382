use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::time::Step;

const EXTRAS: Extras =
    Extras { artifacts: true, enemies: true, veiled_ranks: false, signals: false };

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

    fn boss(&self) -> &Boss {
        &self.enemies.as_ref().unwrap().boss
    }

    fn heal_all(&mut self) {
        self.rosters = PerTeam::default();
    }
}

#[test]
fn lava_and_storm_warn_for_one_and_a_half_seconds_and_then_hit_either_team_once() {
    for (kind, team) in [(HazardKind::Lava, Team::Purple), (HazardKind::Storm, Team::Green)] {
        let mut world = World::with_extras(3, EXTRAS);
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
    let gates = Planet::ALL
        .into_iter()
        .flat_map(|planet| Gate::BOTH.map(|gate| (planet, planet.gate(gate))));
    let mut sheltered = vec![PURPLE_COMMANDER, GREEN_COMMANDER];
    for (planet, gate) in gates.chain(Planet::starts()) {
        let team = if planet == Planet::Ice { Team::Green } else { Team::Purple };
        let character = [PowerGlider, ReconDrone][sheltered.len() % 2];
        sheltered.push(world.ship_on(
            planet,
            team,
            character,
            gate.move_towards(Vec2::ZERO, 125.0),
        ));
    }
    // Decoys draw fire in every direction.
    let decoys = [Planet::Rock, Planet::Desert, Planet::Hive]
        .map(|planet| (planet, world.ship_on(planet, Team::Purple, Engineer, Vec2::ZERO)));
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
fn the_two_starting_planets_are_equally_dangerous_to_still_and_to_flying_ships() {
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
