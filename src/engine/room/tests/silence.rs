//! A line that has gone quiet, and is not yet known to be dead.

use super::*;

fn entries(table: &mut Table) -> String {
    std::mem::take(&mut table.game::<Diary>().entries).join("; ")
}

#[test]
fn what_is_held_is_let_go_after_a_seconds_silence_and_held_again_once_the_line_speaks() {
    let mut table = Table::new(Diary::default());
    let ida = table.enter("Ida");
    for (code, down) in [("KeyD", true), ("KeyW", true), ("KeyW", false)] {
        table.key(ida, code, down);
    }
    table.point(ida, 5, 5, true);
    entries(&mut table);
    table.run(3.0);
    table.painters.get_mut(&ida).unwrap().stalled = true;
    table.run(0.9);
    assert_eq!(entries(&mut table), "");
    table.run(0.1);
    assert_eq!(entries(&mut table), "0 let go, Connected");
    table.run(3.0);
    table.report(ida, [1]);
    let again = entries(&mut table);
    assert!(
        again.contains("KeyD still") && again.contains("pointed") && !again.contains("KeyW"),
        "{again}"
    );
    assert!(!again.contains("let go"));
}

#[test]
fn the_ship_of_a_silent_editor_stops_and_that_of_a_program_on_the_bot_socket_does_not() {
    let mut table = Table::new(Diary::default()).with_programs(Programs::Allowed);
    let ((_, code), program) = (table.editor("Ida"), table.program("Bo"));
    table.run(2.0);
    entries(&mut table);
    for id in [code, program] {
        table.programs.get_mut(&id).unwrap().stalled = true;
    }
    table.run(1.4);
    assert_eq!(entries(&mut table), "0 let go, Connected");
}
