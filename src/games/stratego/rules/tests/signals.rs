use super::*;

const HELP: Signal = Signal { phrase: Phrase::Help, planet: Planet::Ice, position: Vec2::ZERO };

fn is_sent(world: &mut World) -> bool {
    world.order(PURPLE_COMMANDER, Order::Signal(HELP));
    world.players[&PURPLE_COMMANDER].signal == Some((world.now, HELP))
}

#[test]
fn a_player_can_signal_every_3_s_in_a_round_that_has_signals() {
    let mut world = World::with_extras(1, Extras::USUAL);
    let sends = |_: &u64| {
        world.step();
        is_sent(&mut world)
    };
    assert_eq!((1..400).filter(sends).collect::<Vec<_>>(), [1, 181, 361]);

    let mut before_round = World::with_commanders(1);
    before_round.settings.extras = Extras::USUAL;
    assert!(!is_sent(&mut before_round) && !is_sent(&mut World::in_game(1)));
}
