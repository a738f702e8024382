//! Every screen, in every language and window.

use super::*;
use crate::games::stratego::controls::{Sheet, TeamSheet};
use crate::games::stratego::sight::Sight;
use crate::games::stratego::warm_up::Lesson;
use space_stratego::testing::{Inspection, PAGES};

/// Whatever is on their screen.
fn press(table: &mut Table, seat: SeatId, action: PlayerAction) {
    table.game::<Stratego>().read(seat, Input::Press(action.into()));
}

fn look_at_sheets(inspection: &mut Inspection, table: &mut Table, id: ViewerId) {
    let paged = (0..PAGES).flat_map(|page| [Sheet::Ranks { page }, Sheet::Help { page }]);
    for sheet in paged.chain([Sheet::Teams, Sheet::Characters]) {
        press(table, table.seat(id), PlayerAction::Open(sheet));
        inspection.look(table, id, &format!("{sheet:?}"));
    }
}

fn look_with_and_without_maps(
    inspection: &mut Inspection,
    table: &mut Table,
    id: ViewerId,
    screen: &str,
) {
    for _ in 0..2 {
        inspection.look(table, id, screen);
        table.key(id, "Space", true);
    }
}

#[test]
fn the_lobby_and_the_warm_up_are_laid_out_without_a_flaw_in_every_language_and_window() {
    let extras = Extras { veiled_ranks: true, ..Extras::USUAL };
    let (mut inspection, mut table) =
        (Inspection::default(), Table::new(Stratego::new(1, 5).with(extras, Style::Hard)));
    let (newcomer, ida) = (table.sit(), table.join("Frederikke", Team::Purple));
    inspection.look(&mut table, newcomer, "start");
    table.press_once_shown(newcomer, Join(None), "A name that is far too long to be one");
    inspection.look(&mut table, newcomer, "start");
    look_at_sheets(&mut inspection, &mut table, ida);
    let seat = table.seat(ida);
    press(&mut table, seat, PlayerAction::WarmUp(true));
    for lesson in Lesson::ALL {
        table
            .game::<Stratego>()
            .seat_states
            .get_mut(&seat)
            .unwrap()
            .warm_up
            .as_mut()
            .unwrap()
            .lesson = lesson;
        look_with_and_without_maps(&mut inspection, &mut table, ida, "warm-up");
    }
    inspection.assert_flawless();
}

#[test]
fn a_full_class_is_laid_out_without_a_flaw_from_its_start_to_the_podium() {
    let (mut inspection, (mut table, host, pupils)) =
        (Inspection::default(), Table::class(1, 2, [TEAM_SIZE; 2]));
    let (newcomer, spectator, reserve) = (table.sit(), table.watch(), table.enter("Frederikke"));
    table.game::<Stratego>().broadcast.delay = Steps(0);
    inspection.look(&mut table, newcomer, "start");
    inspection.look_at_dashboard(&mut table, host);
    look_at_sheets(&mut inspection, &mut table, pupils[0]);
    let look_at_all = |inspection: &mut Inspection, table: &mut Table| {
        inspection.look(table, host, "host");
        inspection.look(table, spectator, "broadcast");
        for id in [pupils[0], pupils[1], pupils[TEAM_SIZE], reserve] {
            look_with_and_without_maps(inspection, table, id, "player");
        }
    };
    look_at_all(&mut inspection, &mut table);
    table.click(host, "Start", "");
    for _ in 0..2 {
        look_at_all(&mut inspection, &mut table);
        table.run_until(World::is_in_game);
        pupils.iter().for_each(|&id| table.key(id, "Digit1", true));
        table.settle();
        look_at_all(&mut inspection, &mut table);
        table.world().skip_deployment();
        table.win_round(Team::Purple);
        for _ in 0..3 {
            table.run(3.0);
            look_at_all(&mut inspection, &mut table);
        }
    }
    table.run(5.0);
    table.assert_shows(host, "PURPLE WINS THE MATCH!");
    look_at_all(&mut inspection, &mut table);
    inspection.look_at_dashboard(&mut table, host);
    let replay = table.watch_replay();
    table.settle();
    inspection.look(&mut table, replay, "replay");
    inspection.assert_flawless();
}

#[test]
fn rounds_among_bots_are_laid_out_without_a_flaw_in_every_language_and_window() {
    let extras = Extras { veiled_ranks: true, ..Extras::USUAL };
    let (mut inspection, mut table) =
        (Inspection::default(), Table::new(Stratego::new(1, TEAM_SIZE).with(extras, Style::Hard)));
    let (ida, spectator) = (table.join("Frederikke", Team::Purple), table.watch());
    table.game::<Stratego>().broadcast.delay = Steps(0);
    table.pick(ida, Character::NightSniper);
    table.run_until(World::is_in_game);
    for (page, team) in (0..PAGES).zip(Team::BOTH.into_iter().cycle()) {
        table.choose(spectator, TeamSheet { team, page });
        inspection.look(&mut table, spectator, "team sheet");
    }
    let mut statuses = std::collections::BTreeSet::new();
    for look in 0..400 {
        table.run(0.5);
        table.choose(
            spectator,
            if look % 2 == 0 { Focus::Automatic } else { Focus::Planet(Planet::Ice) },
        );
        // She keeps being put in harm's way.
        let (me, world) = (player_id(table.seat(ida)), table.world());
        let enemy = world
            .team(Team::Green)
            .filter(|it| !it.is_core_commander() && !world.is_deploying())
            .find_map(|it| it.ship().cloned());
        if let (Some(enemy), Some(_), 0) = (enemy, world.players[&me].ship(), look % 20) {
            world.put(me, enemy.planet, enemy.position);
        }
        if look % 20 == 10 {
            table.press(ida, PlayerAction::Pick(Pick::Any(Character::PowerGlider)), "");
            table.key(ida, "Enter", true);
        }
        let world = table.world();
        let sight = Sight::of(world, &world.players[&me], Looking::AtGameArea);
        if statuses.insert(english(view::status::for_player(&sight).message().0)) {
            look_with_and_without_maps(&mut inspection, &mut table, ida, "player");
            inspection.look(&mut table, spectator, "broadcast");
        }
    }
    assert!(statuses.iter().any(|status| status.contains("lost a battle")), "{statuses:?}");
    inspection.assert_flawless();
}

#[test]
fn every_twist_is_told_without_a_flaw_in_every_language_and_window() {
    let (mut inspection, (mut table, host, pupils)) =
        (Inspection::default(), Table::class(1, 9, [1, 1]));
    table.click_all(host, &["Surprise", "Start"]);
    for _ in crate::games::stratego::rules::Twist::ALL {
        table.run_until(|world| matches!(world.phase, Phase::Countdown { .. }));
        inspection.look(&mut table, pupils[0], "countdown");
        table.run_until(World::is_in_game);
        inspection.look(&mut table, pupils[0], "deployment");
        table.run_until(|world| !world.is_deploying());
        table.world().hits_on_commander = PerTeam([12, 10]);
        inspection.look(&mut table, pupils[0], "round");
        table.game::<Stratego>().finish_round();
    }
    inspection.assert_flawless();
}
