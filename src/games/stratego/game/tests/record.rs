use super::*;
use crate::games::stratego::rules::{Outcome, Score};

fn restore(saved: &Saved) -> Stratego {
    Stratego::restore(2, saved).unwrap()
}

#[test]
fn a_round_that_a_restart_ends_is_explained_and_not_counted() {
    for seed in seeds() {
        let (mut table, players) = Table::duel(seed);
        table.restart(3);
        let [ida, bo] = players.map(|id| table.resume(id));
        table.settle();
        table.assert_shows(ida, "ROUND ENDED as the server restarted. It does not count.");
        table.run(6.0);
        table.assert_shows(ida, "Switch to Green");
        table.assert_shows(bo, "Switch to Purple");
        table.assert_shows(bo, "must select a Core Commander");
        assert_eq!(
            table.room.summary(None).unwrap()["score"],
            serde_json::json!({"purple": 0, "green": 0, "draws": 0})
        );
    }
}

#[test]
fn a_restart_between_rounds_has_nothing_to_explain() {
    for seed in seeds() {
        let mut table = Table::new(Stratego::new(seed, 0));
        let ida = table.join("Ida", Team::Green);
        table.restart(3);
        let ida = table.resume(ida);
        table.settle();
        table.assert_shows(ida, "must select a Core Commander");
    }
}

#[test]
fn every_setting_and_the_score_come_back() {
    for seed in seeds() {
        let extras = Extras {
            artifacts: false,
            enemies: true,
            signals: false,
            veiled_ranks: true,
            escape: false,
            burst: true,
            twists: true,
        };
        let mut game = Bench::new(Stratego::new(seed, 7).with(extras, Style::Hard));
        game.host(HostTool::TimeLimit(Some(Steps::seconds(300.0))));
        game.host(HostTool::BotFliesOn(true));
        game.host(HostTool::FirstTo(9));
        game.host(HostTool::FinishIn(Some(Steps::seconds(600.0))));
        game.host(GameTool::SetDelay(Steps::seconds(30.0)));
        game.live.world.score = Score { wins: PerTeam([3, 4]), draws: 1 };
        game.live.world.finish(Outcome::TimeUp);

        let restored = Bench::new(restore(&game.ask(Stratego::save)));
        assert_eq!(restored.ask(Stratego::host_tools).rows, game.ask(Stratego::host_tools).rows);
        let world = &restored.live.world;
        assert_eq!((world.settings, world.goal), (game.live.world.settings, game.live.world.goal));
        assert_eq!((world.score, world.round), (Score { wins: PerTeam([3, 4]), draws: 2 }, 1));
        assert_eq!((&world.phase, world.players.len()), (&Phase::Setup, 14));
    }
}
