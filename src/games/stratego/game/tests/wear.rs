//! What one viewer can cost the others.

use super::*;

#[test]
fn no_flood_of_keys_or_moves_from_one_player_wipes_the_log() {
    let mut table = Table::new(Stratego::new(1, 2).with(Extras::USUAL, Style::Easy));
    let (ida, spectator) = (table.join("Ida", Team::Purple), table.watch());
    table.pick(ida, Character::NightSniper);
    table.run_until(World::is_in_game);
    let began = table.world().now;
    for step in 0..1200 {
        let keys = [[("KeyC", true); 32], std::array::from_fn(|index| ("KeyD", index % 2 == 0))];
        for _ in 0..16 {
            table.report(ida, (0, (), keys[step % 2]));
        }
        table.step();
    }
    table.assert_shows(spectator, "Each team hunts");
    assert!(table.game::<Stratego>().live.log().keyframe(began).is_some());
    let me = player_id(table.seat(ida));
    assert_eq!(table.world().players[&me].helm.thrust, Vec2::ZERO, "the last key was let go");
}

#[test]
fn bots_stop_while_every_tab_is_hidden_be_it_a_spectators_or_a_players() {
    for watches in [true, false] {
        let mut table = Table::new(Stratego::new(1, 3));
        let id = if watches { table.watch() } else { table.join("Ida", Team::Purple) };
        for is_hidden in [true, false] {
            if !watches && !is_hidden {
                table.pick(id, Character::Engineer);
            }
            table.report(id, (0, (), (), (), (1366, 650, is_hidden, false, false)));
            table.run(60.0);
            let world = table.world();
            assert_eq!(world.phase == Phase::Setup && world.round == 0, is_hidden);
        }
    }
}
