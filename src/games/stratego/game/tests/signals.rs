use super::*;

/// Kim and Ida on Purple and Bo on Green, in a round with signals. Kim and Bo command.
fn round(seed: u64) -> (Table, [ViewerId; 3]) {
    let mut table = Table::new(Stratego::new(seed, 0).with(Extras::USUAL, Style::Normal));
    let players = [
        table.join("Kim", Team::Purple),
        table.join("Ida", Team::Purple),
        table.join("Bo", Team::Green),
    ];
    [players[0], players[2]].into_iter().for_each(|id| table.pick(id, Character::CoreCommander));
    table.run(5.5);
    table.world().skip_deployment();
    (table, players)
}

#[test]
fn a_phrase_reaches_the_team_alone_at_most_every_3_s_and_stays_for_6() {
    for seed in seeds() {
        let (mut table, [kim, ida, bo]) = round(seed);
        table.key(ida, "Digit2", true);
        table.run(2.9);
        table.key(ida, "Digit1", true);
        table.run(0.2);
        assert!(table.shows(kim, "Ida: Help  ·  1 Jungle") && !table.shows(bo, "Ida:"));
        table.click(ida, "3 · Follow me", "");
        table.run(5.5);
        table.assert_shows(kim, "Ida: Follow me");
        table.run(0.3);
        assert!(!table.shows(kim, "Ida:"));
    }
}

#[test]
fn the_core_commanders_keys_give_orders_that_stay_on_its_teams_screens() {
    for seed in seeds() {
        let (mut table, [kim, ida, bo]) = round(seed);
        table.key(kim, "Digit1", true);
        table.run(20.0);
        table.assert_shows(ida, "Your Core Commander says: Everyone attack!");
        assert!(!table.shows(bo, "Commander says"));
        table.click(kim, "3 · Half and half", "");
        table.assert_shows(ida, "Find the other team's Core Commander!");
    }
}

#[test]
fn a_click_on_the_minimap_pings_that_place_and_one_in_the_game_area_does_not() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 1).with(Extras::USUAL, Style::Normal));
        let seat = game.add_person(Team::Purple);
        game.obey(seat, Intent::Order(Order::Pick(Pick::Any(Character::CoreCommander))));
        game.run(8.0, false);
        game.live.world.skip_deployment();
        let window = Viewport::with_mouse(1920, 1080);
        let layout = Layout::new(window, Default::default());
        let half_way_down = (layout.areas.minimap.center()
            + Vec2::Y * (layout.areas.minimap.size.y / 4.0 - 4.0))
            * layout.page.scale();
        for expected in [None, Some((Planet::Jungle, Vec2::new(0.0, 575.0)))] {
            for down in [true, false] {
                game.point(seat, vec![Pointer::mouse(half_way_down, down)], window);
            }
            let signal = game.live.world.players[&player_id(seat)].signal;
            // To within half a pixel, as the painter's scale is rounded.
            let place = |signal: Signal| (signal.planet, (signal.position / 5.0).round() * 5.0);
            assert_eq!(signal.map(|(_, signal)| place(signal)), expected);
            game.key(seat, "Space", true);
        }
    }
}

#[test]
fn bots_send_signals_and_come_when_a_teammate_calls() {
    for seed in seeds() {
        let mut game = Bench::new(
            Stratego::new(seed, 15)
                .with(Extras { signals: true, ..Extras::default() }, Style::Hard),
        );
        let seat = game.add_person(Team::Purple);
        game.obey(seat, Intent::Order(Order::Pick(Pick::Any(Character::LtCommander))));
        game.run(4.0, false);
        // By the rim, where no guard's ring and no way to a gate comes.
        let home = game.live.world.ship(player_id(seat));
        let position = -home.position.normalize().perp() * (home.planet.radius() - 60.0);
        let call = Signal { phrase: Phrase::Help, planet: home.planet, position };
        let (mut has_come, mut has_spoken) = (false, false);
        for _ in 0..60 {
            game.live.world.order(player_id(seat), Order::Signal(call));
            game.run(0.5, false);
            has_come |= game.live.world.ships().any(|(player, ship)| {
                player.team == Team::Purple
                    && ship.planet == call.planet
                    && ship.position.distance(call.position) < 150.0
            });
            has_spoken |= game
                .live
                .world
                .players
                .values()
                .any(|player| player.id.is_bot() && player.signal.is_some());
        }
        assert!(has_come && has_spoken);
    }
}

#[test]
fn the_host_switches_an_extra_between_rounds_only_and_the_help_follows() {
    for seed in seeds() {
        let (mut table, host) =
            Table::hosted(Stratego::new(seed, 1).with(Extras::USUAL, Style::Normal));
        let player = table.join("Ida", Team::Purple);
        table.click(host, "Veiled ranks", "");
        table.click(host, "Artifacts", "");
        assert!(table.shows(player, "look alike") && !table.shows(player, "Fly over one"));
        table.pick(player, Character::CoreCommander);
        table.run(9.0);
        assert!(
            table.painters[&host].scene.controls().iter().all(|(_, label)| label != "Artifacts")
        );
    }
}
