//! Characters for those who pick none, scouts, and the Core Commander's orders.

use super::*;

fn character(world: &World, id: PlayerId) -> Option<Character> {
    world.players[&id].slot().map(Slot::character)
}

#[test]
fn those_who_miss_the_countdown_fly_spare_gunners() {
    let mut world = World::with_commanders(1);
    let late = [Team::Green; 3].map(|team| world.newcomer(team));
    world.steps_until(World::is_in_game);
    assert_eq!(
        late.map(|id| world.ship(id).character()),
        [LtCommander, NightSniper, SquadronLeader]
    );
}

#[test]
fn someone_who_joins_in_a_round_is_given_a_character_after_5_s_and_only_once() {
    let mut world = World::in_game(1);
    let [slow, quick] = [Team::Green; 2].map(|team| world.newcomer(team));
    world.order(quick, Order::Pick(Pick::Any(Engineer)));
    assert_eq!(world.steps_until(|world| character(world, slow).is_some()), 300);
    assert_eq!(character(&world, quick), Some(Engineer));
    world.run(2.0);
    world.put(slow, Planet::Desert, Vec2::ZERO);
    world.add_ship(Team::Purple, StarCommander, 0.0, 0.0);
    world.run(10.0);
    assert_eq!(character(&world, slow), None);
}

#[test]
fn leaving_the_pick_to_the_rules_takes_whatever_is_left_and_keeps_a_pick_that_was_made() {
    let mut world = World::in_game(1);
    world.fleets[Team::Green].0[1..38].fill(0);
    let id = world.newcomer(Team::Green);
    world.order(id, Order::PickForMe);
    let slot = world.players[&id].slot();
    world.order(id, Order::PickForMe);
    assert_eq!((character(&world, id), world.players[&id].slot()), (Some(ReconDrone), slot));
}

#[test]
fn one_person_among_bots_may_pick_anything_at_once_and_has_a_countdown_of_3_s() {
    let mut world = World::new(1);
    let id = world.newcomer(Team::Purple);
    for (number, team) in (0..).zip(Team::BOTH) {
        world.join(PlayerId::Bot(number), &Name::parse("Bot").unwrap(), team).unwrap();
    }
    world.order(id, Order::Pick(Pick::Any(Engineer)));
    (0..2).for_each(|bot| world.order(PlayerId::Bot(bot), Order::Pick(Pick::Any(CoreCommander))));
    assert_eq!(world.steps_until(World::is_in_game), 181);
    assert_eq!(world.ship(id).character(), Engineer);
}

#[test]
fn only_a_scout_turns_from_teammate_to_teammate() {
    let mut world = World::in_game(1);
    let pilot = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    world.add_ship(Team::Purple, Engineer, 500.0, 0.0);
    let scout = world.newcomer(Team::Green);
    let turn = |world: &mut World| {
        world.order(scout, Order::WatchNext);
        world.watched_by(&world.players[&scout]).unwrap().id
    };
    assert_eq!(turn(&mut world), GREEN_COMMANDER);
    let spare: Vec<Slot> = world.free_slots(Team::Green).collect();
    spare.iter().for_each(|slot| world.fleets[Team::Green].0[slot.index()] = 0);
    assert_eq!([(); 3].map(|()| turn(&mut world)), [pilot, GREEN_COMMANDER, pilot]);
    world.put_on_team(pilot, Team::Purple);
    assert_eq!(world.watched_by(&world.players[&scout]).unwrap().id, GREEN_COMMANDER);
}

#[test]
fn only_the_core_commander_gives_orders_and_they_stand_for_the_round() {
    let mut world = World::with_extras(1, Extras { signals: true, ..Extras::default() });
    let pilot = world.add_ship(Team::Green, Engineer, 0.0, 0.0);
    let order = |tactic| {
        let phrase = Phrase::Order(tactic);
        Order::Signal(Signal { phrase, planet: Planet::Ice, position: Vec2::ZERO })
    };
    world.order(GREEN_COMMANDER, order(Tactic::Attack));
    world.order(pilot, order(Tactic::Defend));
    world.run(30.0);
    assert_eq!(world.tactics, PerTeam([Tactic::Split, Tactic::Attack]));
    world.finish(Outcome::Stopped);
    world.run(6.0);
    for id in [PURPLE_COMMANDER, GREEN_COMMANDER] {
        world.order(id, Order::Pick(Pick::Any(CoreCommander)));
    }
    world.steps_until(World::is_in_game);
    assert_eq!(world.tactics, PerTeam([Tactic::Split; 2]));
}
