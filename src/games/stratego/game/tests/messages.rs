use super::*;
use crate::games::stratego::rules::Character::*;
use crate::games::stratego::rules::{BattleResult, Defeat, News, Outcome};
use crate::games::stratego::rules::{Culprit, Enemy};
use crate::games::stratego::sight::Sight;

#[test]
fn setup_says_whom_it_waits_for_and_counts_down() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 0));
        let (ida, bo) = (table.join("Ida", Team::Purple), table.join("Bo", Team::Green));
        table.pick(ida, CoreCommander);
        table.settle();
        table.assert_shows(bo, "A player from your team must select a Core Commander");
        table.assert_shows(ida, "Waiting for the other team to choose a Core Commander");
        table.pick(bo, CoreCommander);
        table.run(0.5);
        for left in ["5 seconds", "4 seconds", "3 seconds", "2 seconds", "1 second"] {
            table.assert_shows(ida, &format!("A new game is starting in {left}"));
            table.run(1.0);
        }
    }
}

#[test]
fn news_is_worded_as_in_the_rules() {
    let battle = |result, mine, theirs| {
        english(texts::news(&News::Battle {
            result,
            mine,
            theirs,
            opponent: Name::parse("Bo").unwrap(),
        }))
    };
    assert_eq!(
        [
            battle(BattleResult::Won, FleetAdmiral, ShipCaptain),
            battle(BattleResult::Lost, ReconDrone, Engineer),
            battle(BattleResult::Drew, StealthSquad, StealthSquad),
            english(texts::news(&News::OutOfHits {
                by: Culprit::Player(Name::parse("Bo").unwrap())
            })),
            english(texts::news(&News::OutOfHits { by: Culprit::Enemy(Enemy::Volcano) })),
        ],
        [
            "You are a Fleet Admiral (9) and just won a battle vs a Ship Captain (8) - Bo",
            "You were a Recon Drone (D) and lost a battle vs an Engineer (3) - Bo",
            "You were a Stealth Squad (S) and had a draw in a battle vs a Stealth Squad (S) - Bo",
            "You lost by being hit too many times - Bo",
            "You lost by being hit too many times - lava",
        ]
    );
}

#[test]
fn results_are_worded_as_in_the_rules() {
    let win = |winner, defeat| Outcome::Win { winner, defeat };
    for (outcome, text) in [
        (
            win(Team::Green, Defeat::Captured { by: Name::parse("Bo").unwrap() }),
            "GREEN TEAM WINS! (Core Commander captured by Bo)",
        ),
        (
            win(Team::Purple, Defeat::ShotDown { by: Culprit::Enemy(Enemy::Cannon) }),
            "PURPLE TEAM WINS! (Core Commander was hit too many times)",
        ),
        (win(Team::Green, Defeat::Disconnected), "GREEN TEAM WINS! (Core Commander disconnected)"),
        (Outcome::CommandersMet, "DRAW as the two Core Commanders were in battle!"),
    ] {
        assert_eq!(english(texts::outcome_in_full(&outcome)), text);
    }
}

#[test]
fn both_players_read_of_their_battle_and_the_loser_until_they_pick_again() {
    for seed in seeds() {
        let mut game = Bench::new(Stratego::new(seed, 0));
        game.live.world = World::in_game(seed);
        let winner = game.live.world.add_ship(Team::Purple, FleetAdmiral, 0.0, 0.0);
        let loser = game.live.world.add_ship(Team::Green, Engineer, 50.0, 0.0);
        let status = |world: &World, id| {
            let sight = Sight::of(world, &world.players[&id], Looking::AtGameArea);
            english(view::status::for_player(&sight).message().0)
        };
        game.live.world.step();
        assert!(
            status(&game.live.world, winner).contains("just won a battle vs an Engineer (3) - P3")
        );
        game.live.world.run(20.0);
        assert!(!status(&game.live.world, winner).contains("battle"));
        assert!(
            status(&game.live.world, loser).contains("lost a battle vs a Fleet Admiral (9) - P2")
        );
        game.live.world.order(loser, Order::Pick(Pick::Any(Engineer)));
        assert_eq!(status(&game.live.world, loser), "Get ready to launch as an Engineer (3)");
    }
}

#[test]
fn the_host_is_named_and_labelled_once_they_give_a_name() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 0));
        let (host, other) = (table.sit_as_host(), table.sit());
        table.step();
        assert!(!table.shows(other, "Host"));
        table.press(host, Join(side(Team::Green)), "Ms Lund");
        table.run(0.1);
        table.assert_shows(other, "Host: Ms Lund");
    }
}

#[test]
fn a_player_with_no_ship_is_called_to_pick_and_one_with_a_ship_gets_its_keys_alone() {
    for seed in seeds() {
        let (mut table, _) = Table::duel(seed);
        let kim = table.join("Kim", Team::Green);
        table.settle();
        table.assert_shows(kim, "Pick a character on the left");
        table.pick(kim, StealthSquad);
        table.run(2.1);
        table.assert_shows(kim, "W A S D fly  ·  C cloak  ·  Space minimap");
    }
}
