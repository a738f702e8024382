use super::*;
use crate::games::stratego::rules::Planet;

#[test]
fn a_bad_name_is_explained_and_a_taken_one_is_numbered() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 0));
        table.join("Emma", Team::Purple);
        let id = table.join(" ", Team::Green);
        table.settle();
        table.assert_shows(id, "Type your name first");
        table.press(id, Join(None), "EMMA");
        table.run(0.1);
        table.assert_shows(id, "EMMA 2");
        table.assert_shows(id, "Switch to Purple");
    }
}

#[test]
fn a_full_team_can_only_be_waited_for() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 15));
        let players: Vec<ViewerId> = (0..16).map(|_| table.sit()).collect();
        table.settle();
        players.iter().for_each(|&id| table.press(id, Join(side(Team::Green)), "Kim"));
        table.settle();
        table.assert_shows(players[15], "Green is full: it has 15 players");
        assert!(table.shows(players[15], "Join Purple") && !table.shows(players[15], "Join Green"));
        table.assert_shows(players[15], "Wait for Green");
        table.assert_shows(players[14], "No team yet: 1 player");
    }
}

#[test]
fn a_core_commander_may_be_away_for_10_s() {
    for seed in seeds() {
        let (mut table, [ida, bo]) = Table::duel(seed);
        table.room.handle_close(ida);
        table.run(9.9);
        let ida = table.resume(ida);
        table.run(1.0);
        table.assert_shows(ida, "You are a Core Commander (C)");

        table.room.handle_close(ida);
        table.run(10.1);
        table.assert_shows(bo, "GREEN TEAM WINS! (Core Commander disconnected)");
        let ida = table.resume(ida);
        table.run(6.0);
        table.assert_shows(ida, "Ida");
        table.assert_shows(ida, "Switch to Green");
    }
}

fn flying_alone(seed: u64) -> (Bench<Stratego>, SeatId) {
    let mut game = Bench::new(Stratego::new(seed, 0));
    let seats = Team::BOTH.map(|team| game.add_person(team));
    for seat in seats {
        game.obey(seat, Intent::Order(Order::Pick(Pick::Any(Character::CoreCommander))));
    }
    game.run(5.1, false);
    game.live.world.put(player_id(seats[0]), Planet::Desert, Vec2::ZERO);
    (game, seats[0])
}

#[test]
fn a_dropped_players_ship_stays_where_it_is_and_their_orbits_outlast_a_disconnect() {
    for seed in seeds() {
        let (mut game, seat) = flying_alone(seed);
        let orbits = game.live.world.players[&player_id(seat)].solar_system.clone();
        game.key(seat, "KeyD", true);
        game.run(1.0, false);
        game.set_presence(seat, Presence::Dropped);
        game.run(1.0, false);
        assert_eq!(game.live.world.ship(player_id(seat)).position.round(), Vec2::new(300.0, 0.0));
        game.set_presence(seat, Presence::Disconnected);
        game.set_presence(seat, Presence::Connected);
        assert_eq!(game.live.world.players[&player_id(seat)].solar_system, orbits);
    }
}

#[test]
fn letters_and_arrows_fly_also_while_the_minimap_is_up() {
    for seed in seeds() {
        for (keys, way) in [
            (["KeyW", "ArrowUp"], Vec2::NEG_Y),
            (["KeyA", "ArrowLeft"], Vec2::NEG_X),
            (["KeyS", "ArrowDown"], Vec2::Y),
            (["KeyD", "ArrowRight"], Vec2::X),
        ] {
            for key in keys {
                let (mut game, seat) = flying_alone(seed);
                game.key(seat, "Space", true);
                game.key(seat, key, true);
                game.run(1.0, false);
                assert_eq!(
                    game.live.world.ship(player_id(seat)).position.round(),
                    way * 300.0,
                    "{key}"
                );
                assert_eq!(game.seat_states[&seat].controls.looking, Looking::AtMinimap);
            }
        }
    }
}

#[test]
fn the_pointer_or_i_j_k_l_aims_and_a_click_or_f_shoots() {
    for seed in seeds() {
        let (mut game, seat) = flying_alone(seed);
        let window = Viewport::with_mouse(1920, 1080);
        let layout = Layout::new(window, Default::default());
        let position = layout.areas.game_area.center() * layout.page.scale() + Vec2::new(0.0, 90.0);
        for down in [true, false] {
            game.point(seat, vec![Pointer::mouse(position, down)], window);
        }
        game.step(false);
        assert_eq!(game.live.world.bullets[0].velocity.round(), Vec2::new(0.0, 600.0));

        game.run(1.0, false);
        for (key, down) in
            [("KeyI", true), ("KeyJ", true), ("KeyJ", false), ("KeyI", false), ("KeyF", true)]
        {
            game.key(seat, key, down);
        }
        game.step(false);
        assert_eq!(game.live.world.bullets[0].velocity.round(), Vec2::splat(-424.0));
    }
}

#[test]
fn ones_own_name_leads_those_who_share_a_character() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 0));
        let [kim, ida, bo] = ["Kim", "Ida", "Bo"].map(|name| table.join(name, Team::Purple));
        table.pick(kim, Character::CoreCommander);
        table.pick(ida, Character::Engineer);
        table.pick(bo, Character::Engineer);
        table.settle();
        table.assert_shows(ida, "Ida, Bo");
        table.assert_shows(bo, "Bo, Ida");
    }
}
