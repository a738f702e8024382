//! The missions, flown by real JavaScript: the page's worker runs in Node, in step with a room in memory.

use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use glam::Vec2;
use serde_json::{Value, json};

use super::mission::Mission;
use super::*;
use crate::games::stratego::rules::tuning::*;
use space_stratego::testing::{Inspection, Table};
use space_stratego::testing::{Programs, ViewerId};
use space_stratego::words::Language;

const SEEDS: u64 = 12;

struct Node {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Node {
    fn start() -> Self {
        let mut node = Command::new("node");
        node.arg("tests/missions/pilot.js").stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = node.spawn().expect("the tests need Node");
        Self { answers: BufReader::new(process.stdout.take().unwrap()).lines(), process }
    }

    fn tell(&mut self, message: &Value) {
        writeln!(self.process.stdin.as_mut().unwrap(), "{message}").unwrap();
    }

    /// Each seed has its own delay between a sight and its orders, from none to 150 ms.
    fn passes(&mut self, mission: Mission, code: &str, seed: u64) -> bool {
        let mut table = club(seed);
        let id = table.program("Ida");
        self.tell(&json!(code));
        table.order(id, json!({ "mission": mission.number(), "start": true }));
        let (mut seen, mut on_their_way) = (1, std::collections::VecDeque::new());
        for step in 0.. {
            table.step();
            if let Some(sight) = table.programs[&id].received.get(seen) {
                seen += 1;
                if sight["mission"]["state"] != "running" {
                    return sight["mission"]["state"] == "passed";
                }
                self.tell(sight);
                let answer: Value =
                    serde_json::from_str(&self.answers.next().unwrap().unwrap()).unwrap();
                assert_eq!(answer["fault"], Value::Null, "{code}");
                on_their_way.push_back((step + seed % 4 * 3, answer["orders"].clone()));
            }
            if let Some((_, orders)) = on_their_way.pop_front_if(|(due, _)| *due == step) {
                assert_eq!(table.order(id, orders), Value::Null);
            }
        }
        unreachable!("a mission has a time limit")
    }

    fn seeds_passed(&mut self, mission: Mission, code: &str) -> u64 {
        (0..SEEDS).filter(|&seed| self.passes(mission, code, seed)).count() as u64
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.process.stdin.take();
        self.process.wait().unwrap();
    }
}

fn club(seed: u64) -> Table {
    Table::new(Club::new(seed)).with_programs(Programs::Off)
}

fn pass_first(table: &mut Table, id: ViewerId) {
    table.order(id, json!({ "mission": 1, "start": true, "fire": true }));
    table.run(10.0);
}

#[test]
fn each_missions_starter_fails_and_its_solution_passes_on_every_seed() {
    let mut node = Node::start();
    let outcomes = Mission::ALL.map(|mission| {
        let starter = Language::ENGLISH.say(&mission.briefing().starter());
        (mission, [&starter, mission.solution()].map(|code| node.seeds_passed(mission, code)))
    });
    assert_eq!(outcomes, Mission::ALL.map(|mission| (mission, [0, SEEDS])));
}

#[test]
fn the_cheapest_tricks_fail() {
    let mut node = Node::start();
    let tricks = [
        (Mission::Dodge, "me.flyTo(0)"),
        (Mission::Gate, "me.flyTo(world.downGate)"),
        (Mission::Choose, "if (world.nearestEnemy) me.flyTo(world.nearestEnemy)"),
        (Mission::Guard, "me.flyTo(world.commander)"),
        (Mission::Guard, "if (world.nearestEnemy) me.flyTo(world.nearestEnemy)"),
        (Mission::Find, "me.flyTo(world.downGate)"),
    ];
    let passed = tricks.map(|(mission, line)| {
        node.seeds_passed(mission, &format!("function act(me, world) {{ {line} }}"))
    });
    assert_eq!(passed, tricks.map(|_| 0));
    // Hunting bugs with no thought for the stings is a gamble, so it takes more seeds to judge.
    let passes = |&seed: &u64| node.passes(Mission::Wave, Mission::Move.solution(), seed);
    assert!((0..120).filter(passes).count() <= 120 / 4);
}

#[test]
fn a_ship_waits_for_a_shut_gate_where_no_cannon_reaches() {
    let mut node = Node::start();
    node.tell(&json!("function act(me, world) { me.flyTo(world.upGate) }"));
    for gate in GATES[0] {
        let up_gate = json!({ "x": gate.x, "y": gate.y, "open": false });
        node.tell(&json!({ "ship": { "x": 0, "y": 0 }, "planet": { "up_gate": up_gate } }));
        let answer: Value = serde_json::from_str(&node.answers.next().unwrap().unwrap()).unwrap();
        let place: Vec2 = serde_json::from_value(answer["orders"]["move"].clone()).unwrap();
        assert!(CANNON_POSTS.iter().all(|post| post.distance(place) > CANNON_RANGE + CANNON_DRIFT));
        assert!(place.distance(gate) > GATE_RADIUS && place.length() < PLANET_RADII[0]);
    }
}

#[test]
fn what_is_passed_is_shown_to_the_host_and_outlasts_a_restart() {
    let mut table = club(1);
    let (ida, _bo, host) = (table.program("Ida"), table.program("Bo"), table.sit_as_host());
    pass_first(&mut table, ida);
    table.click(host, "Host tools", "");
    table.click(host, "Ida (code) 1/8", "");
    table.assert_shows(host, "Passed: 1");
    assert!(table.is_offered(host, "Bo (code) 0/8"));

    table.restart(5);
    let ida = table.resume_program(ida);
    assert_eq!(
        table.next_sight(ida)["mission"],
        json!({ "number": 1, "state": "ready", "passed": [1] })
    );
}

#[test]
fn a_mission_that_there_is_not_or_a_bad_order_with_it_changes_nothing() {
    let mut table = club(1);
    let ida = table.program("Ida");
    table.order(ida, json!({ "mission": 5 }));
    for (orders, field) in
        [(json!({ "mission": 9 }), "mission"), (json!({ "mission": 2, "aim": [1, 0] }), "aim")]
    {
        assert_eq!(table.order(ida, orders)["field"], field);
    }
    assert_eq!(table.next_sight(ida)["mission"]["number"], 5);
}

#[test]
fn a_pupil_on_the_plain_page_is_led_to_the_editor() {
    let mut table = club(1);
    let ida = table.enter("Ida");
    table.settle();
    assert!(table.links(ida)[0].ends_with("/code"), "{:?}", table.links(ida));
}

#[test]
fn the_clubs_screens_are_laid_out_without_a_flaw_in_every_language_and_window() {
    let (mut inspection, mut table) =
        (Inspection::default(), Table::of_class(Club::new(1)).with_programs(Programs::Only));
    let (host, newcomer, spectator) = (table.sit_as_host(), table.sit(), table.watch());
    inspection.look(&mut table, newcomer, "welcome");
    inspection.look(&mut table, spectator, "nobody");
    let by_hand = table.enter("Bo");
    inspection.look(&mut table, by_hand, "only code");
    let (page, program) = table.editor("Ida");
    for number in 1..=28 {
        table.program(&format!("Pupil {number}"));
    }
    for mission in [1, 3, 5] {
        table.order(program, json!({ "mission": mission, "start": true, "fire": true }));
        for seconds in [0.5, 12.0] {
            table.run(seconds);
            inspection.look(&mut table, page, "mission");
        }
    }
    inspection.look(&mut table, spectator, "progress");
    inspection.look_at_dashboard(&mut table, host);
    inspection.assert_flawless();
}
