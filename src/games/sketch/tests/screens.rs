//! No text is cut, overlapped or tiny on any of the game's screens.

use space_stratego::testing::{Inspection, kind};

use super::*;
use crate::games::club::Club;
use crate::games::invaders::Invaders;
use crate::games::stratego::Stratego;

const SOURCE: &str =
    "function setup() { createCanvas(600, 400) } function keyPressed() { showPodium() }";

#[test]
fn the_screens_of_someone_alone_have_no_flaw() {
    let (mut inspection, mut author) = (Inspection::default(), Author::running(SOURCE));
    let (ida, newcomer, bo) = (author.tab.painter, author.table.sit(), author.join("Bo"));
    author.table.click(ida, "Add a test player", "");
    for (viewer, screen) in [(ida, "two players"), (newcomer, "welcome"), (bo, "guest")] {
        inspection.look(&mut author.table, viewer, screen);
    }
    tap(&mut author.table, bo, "Space");
    inspection.look(&mut author.table, ida, "podium");
    author.run("nothing()");
    for viewer in [ida, bo] {
        inspection.look(&mut author.table, viewer, "stopped");
    }
    inspection.assert_flawless();
}

#[test]
fn the_screens_of_a_class_have_no_flaw() {
    let others = vec![kind::<Stratego>(), kind::<Invaders>(), kind::<Club>()];
    let (mut inspection, mut table) =
        (Inspection::default(), Table::of_class_with(Sketches::new(1), others));
    let (host, guest) = (table.sit_as_host(), table.enter("Bo"));
    inspection.look(&mut table, guest, "no games");
    let pupils = Vec::from_iter((0..30).map(|number| {
        let tab = table.enter(&format!("Frederikke {number}"));
        let tab = table.open_studio(&number.to_string(), Some(tab), None);
        table.run_game(tab, GAME, Some(SOURCE)).unwrap();
        tab.painter
    }));
    inspection.look(&mut table, guest, "list");
    table.click(pupils[0], "I have", "");
    inspection.look(&mut table, pupils[0], "own game");
    tap(&mut table, pupils[0], "Space");
    inspection.look(&mut table, pupils[0], "own podium");
    pupils[2..].iter().for_each(|&pupil| table.close(pupil));
    table.run(11.0);
    inspection.look_at_dashboard(&mut table, host);
    inspection.assert_flawless();
}
