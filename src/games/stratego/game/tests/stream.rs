use proptest::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::stratego::rules::tuning::SHIP_RADIUS;
use crate::games::stratego::rules::{Player, Slot, Spacecraft, in_game_area};
use crate::games::testing::seeded;

/// Plays as busily as a person: new keys three times a second, the pointer never still, the
/// minimap up a third of the time, and a new character as soon as one is lost.
fn play_busily(table: &mut Table, id: ViewerId, seconds: u64, input_seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(input_seed);
    for step in 0..seconds * 60 {
        if step % 20 == 0 {
            table.key(id, ["KeyW", "KeyA", "KeyS", "KeyD"].choose(&mut rng).unwrap(), rng.random());
        }
        if step % 3 == 0 {
            table.point(
                id,
                rng.random_range(300..1300),
                rng.random_range(50..640),
                step % 120 < 60,
            );
        }
        if [360, 540].contains(&(step % 540 + 1)) {
            table.key(id, "Space", true);
        }
        if step % 60 == 0 {
            let character = *Character::ALL[1..].choose(&mut rng).unwrap();
            table.press(id, PlayerAction::Pick(Pick::Any(character)), "");
        }
        table.step();
    }
}

fn stream(seed: u64, input_seed: u64) -> Vec<Vec<Vec<u8>>> {
    let mut table = Table::new(Stratego::new(seed, 4).with(Extras::USUAL, Style::Hard));
    let (player, _) = (table.join("Ida", Team::Purple), table.watch());
    table.pick(player, Character::LtCommander);
    table.run_until(World::is_in_game);
    play_busily(&mut table, player, 45, input_seed);
    table.painters.into_values().map(|painter| painter.received).collect()
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn the_same_seed_and_inputs_give_the_same_match_to_the_byte(seed: u64, input_seed: u64) {
        let first = stream(seed, input_seed);
        prop_assert!(first == stream(seed, input_seed));
        prop_assert!(first != stream(seed ^ 1, input_seed));
        prop_assert!(first != stream(seed, input_seed ^ 1));
    }
}

#[test]
fn a_busy_player_in_a_15_a_side_round_receives_under_2_kb_a_second() {
    for seed in 1..=3 {
        let mut table = Table::new(Stratego::new(seed, 15).with(Extras::USUAL, Style::Normal));
        let id = table.join("Ida", Team::Purple);
        table.pick(id, Character::LtCommander);
        table.run(8.0);
        let before = table.bytes(id);
        play_busily(&mut table, id, 120, seed);
        let rate = (table.bytes(id) - before) / 120;
        println!("seed {seed}: {rate} B/s");
        assert!((1000..2000).contains(&rate), "{rate} B/s");
    }
}

#[test]
fn with_all_30_flying_and_firing_in_one_game_area_a_player_receives_under_8_kb_a_second() {
    for seed in seeds() {
        const SECONDS: usize = 10;
        /// The steps from one pull of a trigger to the next.
        const PULLS: usize = 200;
        let mut table = Table::new(Stratego::new(seed, 0).with(Extras::USUAL, Style::Normal));
        let mut pilots = Vec::new();
        for (team, side) in [(Team::Purple, -1), (Team::Green, 1)] {
            for slot in Slot::all().take(TEAM_SIZE) {
                let id = table.join(&format!("Pilot {}", pilots.len()), team);
                table.pick(id, slot.character());
                pilots.push((id, side));
            }
        }
        table.run(12.0);
        // The teams stand apart and fire outward, so that all 30 last.
        let ships = table.world().players.values_mut().flat_map(Player::ship_mut);
        for (number, ship) in ships.enumerate() {
            let (column, row) = ((number % 3) as f32, (number % 15 / 3) as f32);
            let x = (170.0 + 60.0 * column) * pilots[number].1 as f32;
            (ship.planet, ship.position) = (Planet::Ice, Vec2::new(x, 60.0 * row - 120.0));
        }
        table.run(1.0);

        let (watched, mut rng) = (pilots[6].0, Xoshiro256PlusPlus::seed_from_u64(1));
        let mut before = 0;
        for step in 0..PULLS + SECONDS * 60 {
            for (number, &(id, side)) in pilots.iter().enumerate() {
                let (beat, keys) = (step + 7 * number, ["KeyD", "KeyS", "KeyA", "KeyW"]);
                if beat % 20 == 0 {
                    table.key(id, keys[(beat / 20 + 3) % 4], false);
                    table.key(id, keys[beat / 20 % 4], true);
                }
                // The trigger is down half of the time, and so timed that bursts go up and down by turns.
                let since_pull = (beat + PULLS - 12) % PULLS;
                if beat % 3 == 0 || since_pull == 0 {
                    let is_down = since_pull < PULLS / 2 && since_pull <= step;
                    table.point(id, 800 + 450 * side, rng.random_range(50..640), is_down);
                }
            }
            table.step();
            before = if step < PULLS { table.bytes(watched) } else { before };
        }
        let ships: Vec<_> =
            table.game::<Stratego>().live.world.ships().map(|(_, ship)| ship).collect();
        let is_in_view = |ship: &&&Spacecraft| {
            ship.planet == Planet::Ice
                && in_game_area(ships[6].position, ship.position, SHIP_RADIUS)
        };
        let in_view = ships.iter().filter(is_in_view).count();
        let rate = (table.bytes(watched) - before) / SECONDS;
        println!("{rate} B/s");
        assert_eq!(in_view, 30);
        assert!(rate < 8000, "{rate} B/s");
    }
}

#[test]
fn quick_clicks_on_the_pictures_set_off_under_three_supernovas_a_second() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 0));
        let id = table.sit();
        table.run(1.0);
        let before = table.painters[&id].received.len();
        for picture in 0..20 {
            table.press(id, PlayerAction::Supernova(picture), "");
            table.run(0.05);
        }
        assert_eq!(table.painters[&id].received.len() - before, 3);
    }
}

#[test]
fn an_untouched_start_screen_gets_heartbeats_alone() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 5));
        let id = table.sit();
        table.step();
        let before = table.bytes(id);
        table.run(60.0);
        assert_eq!(table.bytes(id) - before, 30 * 4);
    }
}
