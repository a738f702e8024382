use super::*;

/// How a battle ends for the character of the row: won, lost or drawn.
const TABLE: &str = "
       C 10  9  8  7  6  5  4  3  2  S  D
    C  =  L  L  L  L  L  L  L  L  L  L  L
   10  W  =  W  W  W  W  W  W  W  W  L  =
    9  W  L  =  W  W  W  W  W  W  W  W  =
    8  W  L  L  =  W  W  W  W  W  W  W  =
    7  W  L  L  L  =  W  W  W  W  W  W  =
    6  W  L  L  L  L  =  W  W  W  W  W  =
    5  W  L  L  L  L  L  =  W  W  W  W  =
    4  W  L  L  L  L  L  L  =  W  W  W  =
    3  W  L  L  L  L  L  L  L  =  W  W  W
    2  W  L  L  L  L  L  L  L  L  =  W  =
    S  W  W  L  L  L  L  L  L  L  L  =  =
    D  W  =  =  =  =  =  =  =  L  =  =  =";

fn meet(purple: Character, green: Character) -> (World, [PlayerId; 2]) {
    let mut world = World::in_game(1);
    let fighters =
        [(Team::Purple, purple, PURPLE_COMMANDER), (Team::Green, green, GREEN_COMMANDER)];
    let ids = fighters.map(|(team, character, commander)| {
        let id = if character == CoreCommander {
            commander
        } else {
            world.add_ship(team, character, 0.0, 0.0)
        };
        world.put(id, Planet::Desert, vec2(80.0 * team as u8 as f32, 0.0));
        id
    });
    world.step();
    (world, ids)
}

#[test]
fn all_144_pairings_end_as_the_table_says() {
    let by_id = |id: &str| {
        Character::ALL.into_iter().find(|&c| crate::games::stratego::texts::id(c) == id).unwrap()
    };
    let mut rows = TABLE.trim().lines().map(str::split_whitespace);
    let columns: Vec<Character> = rows.next().unwrap().map(by_id).collect();
    let mut pairings = std::collections::HashSet::new();
    for mut row in rows {
        let mine = by_id(row.next().unwrap());
        for (&theirs, cell) in columns.iter().zip(row) {
            let (world, ids) = meet(mine, theirs);
            assert_eq!(
                ids.map(|id| world.flies(id)),
                [cell == "W", cell == "L"],
                "{mine:?} against {theirs:?}"
            );
            pairings.insert((mine, theirs));
        }
    }
    assert_eq!(pairings.len(), 144);
}

#[test]
fn a_team_has_the_40_characters_of_the_rules() {
    let count = |character| Slot::all().filter(|slot| slot.character() == character).count();
    assert_eq!(Character::ALL.map(count), [1, 1, 1, 2, 3, 4, 4, 4, 5, 8, 1, 6]);
    assert_eq!(Character::ALL.map(Character::rank), [-1, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]);
}

#[test]
fn only_enemies_that_touch_on_one_planet_fight() {
    let mut world = World::in_game(1);
    let ships = [
        world.add_ship(Team::Purple, Engineer, 0.0, 0.0),
        world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0),
        world.add_ship(Team::Green, Engineer, 80.1, 0.0),
        world.add_ship(Team::Green, Engineer, 0.0, 0.0),
    ];
    world.put(ships[3], Planet::Hive, Vec2::ZERO);
    world.step();
    assert!(ships.iter().all(|&id| world.flies(id)));
}

#[test]
fn a_lost_character_is_gone_for_the_round() {
    let (mut world, [_, loser]) = meet(StarCommander, FleetAdmiral);
    world.order(loser, Order::Pick(Pick::Any(FleetAdmiral)));
    assert_eq!(world.players[&loser].slot(), None);
    assert_eq!(world.fleet(Team::Green)[2], Availability::Lost);
}

#[test]
fn the_nearest_contact_is_settled_first() {
    for (seed, (drone_at, engineer_survives)) in
        (0..).zip([(-50.0, true), (-70.0, false)].repeat(20))
    {
        let mut world = World::in_game(seed);
        let engineer = world.add_ship(Team::Green, Engineer, 60.0, 0.0);
        world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
        world.add_ship(Team::Green, ReconDrone, drone_at, 0.0);
        world.step();
        assert_eq!(world.flies(engineer), engineer_survives);
    }
}

#[test]
fn at_equal_distance_a_guard_fights_before_its_core_commander() {
    for seed in 0..20 {
        let mut world = World::in_game(seed);
        world.put(PURPLE_COMMANDER, Planet::Desert, Vec2::ZERO);
        world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
        let attacker = world.add_ship(Team::Green, PowerGlider, 70.0, 0.0);
        world.step();
        assert!(!world.flies(attacker) && world.outcome().is_none());
    }
}

#[test]
fn joining_first_gives_no_edge_in_a_tie() {
    let first_survives = |seed: &u64| {
        let mut world = World::in_game(*seed);
        let first = world.add_ship(Team::Purple, Engineer, -60.0, 0.0);
        world.add_ship(Team::Purple, Engineer, 60.0, 0.0);
        world.add_ship(Team::Green, Engineer, 0.0, 0.0);
        world.step();
        world.flies(first)
    };
    assert!((80..=120).contains(&(0..200).filter(first_survives).count()));
}
