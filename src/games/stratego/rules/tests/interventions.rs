use super::*;

#[test]
fn a_move_to_the_other_team_frees_the_character_and_one_to_the_same_does_not() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Green, FleetAdmiral, 0.0, 0.0);
    world.put_on_team(id, Team::Green);
    assert_eq!(world.fleet(Team::Green)[2], Availability::Held(id));
    world.put_on_team(id, Team::Purple);
    assert_eq!(world.fleet(Team::Green)[2], Availability::Free);
    assert_eq!((world.players[&id].team, world.players[&id].slot()), (Team::Purple, None));
}

#[test]
fn a_new_core_commander_trades_ships_with_the_old() {
    let mut world = World::in_game(1);
    let id = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    let before = [id, GREEN_COMMANDER].map(|id| world.ship(id).clone());
    world.make_core_commander(id);
    assert_eq!([GREEN_COMMANDER, id].map(|id| world.ship(id).clone()), before);
}

#[test]
fn a_team_without_a_core_commander_can_be_given_one_before_a_round_but_not_in_it() {
    for (mut world, is_given) in [(World::with_commanders(1), true), (World::in_game(1), false)] {
        let id = world.newcomer(Team::Green);
        world.leave(GREEN_COMMANDER);
        world.make_core_commander(id);
        assert_eq!(world.players[&id].is_core_commander(), is_given);
    }
}

#[test]
fn a_new_name_is_numbered_only_if_another_player_has_it() {
    let mut world = World::with_commanders(1);
    for (wanted, given) in [("p1", "p1"), ("p0", "p0 2")] {
        world.rename(GREEN_COMMANDER, &Name::parse(wanted).unwrap());
        assert_eq!(world.players[&GREEN_COMMANDER].name.as_str(), given);
    }
}

#[test]
fn a_fault_keeps_the_teams_score_and_settings_and_counts_for_nothing() {
    let mut world = World::with_extras(1, Extras::USUAL);
    (world.round, world.score) = (3, Score { wins: PerTeam([2, 0]), draws: 1 });
    world.run(2.0);
    let after = world.after_fault();
    let kept = |world: &World| {
        let players =
            world.players.values().map(|player| (player.id, player.name.clone(), player.team));
        (players.collect::<Vec<_>>(), world.now, world.round, world.score, world.settings)
    };
    assert_eq!(kept(&after), kept(&world));
    assert_eq!((after.outcome(), after.ships().count()), (Some(&Outcome::Fault), 0));
}
