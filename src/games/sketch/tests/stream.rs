//! The bytes that a sketch's frames take, and that the real decoder gets the frames back from them.

use std::io::Write;
use std::process::{Command, Stdio};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::games::sketch::drawing::{Drawing, Encoder, Reel, Texts};
use crate::games::testing::seeds;

const BACKGROUND: f64 = 16.0;
const ELLIPSE: f64 = 19.0;
const LINE: f64 = 21.0;
const OPAQUE: f64 = 255.0;

/// A shape's kind, its four numbers, and their speeds.
type Thing = (f64, [f64; 4], [f64; 4]);

/// Things come, go, jump, turn and speed up.
fn stir(things: &mut Vec<Thing>, rng: &mut Xoshiro256PlusPlus) {
    let place = rng.random_range(0..=things.len());
    let mut numbers = |most: f64| {
        [(); 4].map(|()| if rng.random() { rng.random_range(-most..most) } else { 0.0 })
    };
    let new = (numbers(900.0), numbers(9.0));
    match (rng.random_range(0..8), things.get_mut(place)) {
        (0 | 1, _) => {
            things.insert(place, (if rng.random() { ELLIPSE } else { LINE }, new.0, new.1))
        }
        (2, Some(_)) => _ = things.remove(place),
        (3, Some(thing)) => thing.1 = new.0,
        (4, Some(thing)) => thing.2 = new.1,
        (5, Some(thing)) => thing.2[1] += 0.3,
        _ => {}
    }
    things
        .iter_mut()
        .for_each(|(_, numbers, speeds)| (0..4).for_each(|it| numbers[it] += speeds[it]));
}

fn drawing_of(commands: &[Vec<f64>]) -> Drawing {
    let numbers = commands.concat();
    let buffer = [4.0 + numbers.len() as f64, 0.0, 600.0, 400.0].into_iter().chain(numbers);
    Drawing::read(&Vec::from_iter(buffer.flat_map(f64::to_le_bytes)), &Texts::default()).unwrap()
}

/// All commands since the last background, after each message.
fn decoded(messages: &[Vec<u8>]) -> Vec<Vec<Vec<f64>>> {
    let mut node = Command::new("node")
        .arg("tests/painter/canvas.js")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    node.stdin.take().unwrap().write_all(&serde_json::to_vec(messages).unwrap()).unwrap();
    serde_json::from_slice(&node.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn a_browser_has_each_picture_to_an_eighth_of_a_pixel_whichever_frames_it_has_missed() {
    for seed in seeds() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut things, mut encoder, mut reel) = (Vec::new(), Encoder::default(), Reel::default());
        let (mut picture, mut had, mut messages, mut expected) =
            (Vec::new(), None, Vec::new(), Vec::new());
        for number in 1..600 {
            stir(&mut things, &mut rng);
            let covers = number % 100 < 70;
            let shapes = things.iter().map(|(kind, numbers, _)| [&[*kind][..], numbers].concat());
            let commands =
                Vec::from_iter(covers.then(|| vec![BACKGROUND, OPAQUE]).into_iter().chain(shapes));
            encoder
                .encode(drawing_of(&commands).shared)
                .into_iter()
                .for_each(|frame| reel.push(number, frame));
            picture = if covers { commands } else { [picture, commands].concat() };
            if number % 130 > 40 && rng.random_bool(0.7) {
                messages.push(reel.since(None, had.replace(number)));
                expected.push(picture.clone());
            }
        }
        for (shown, drawn) in decoded(&messages).iter().zip(&expected) {
            assert_eq!(shown.len(), drawn.len());
            let errors = shown
                .concat()
                .into_iter()
                .zip(drawn.concat())
                .map(|(shown, drawn)| (shown - drawn).abs());
            assert!(errors.fold(0.0, f64::max) <= 0.126);
        }
    }
}

#[test]
fn a_latecomer_to_a_picture_that_is_never_painted_over_gets_its_background_and_its_latest_shapes() {
    let (mut encoder, mut reel) = (Encoder::default(), Reel::default());
    for number in 0..30_000 {
        let command = if number == 0 {
            vec![BACKGROUND, OPAQUE]
        } else {
            vec![LINE, number.into(), 0.0, 0.0, 0.0]
        };
        reel.push(number, encoder.encode(drawing_of(&[command]).shared).unwrap());
    }
    let shown = &decoded(&[reel.since(None, None)])[0];
    assert_eq!(
        (shown.len(), &shown[0][..], shown[1][1], shown[20_000][1]),
        (20_001, &[BACKGROUND, OPAQUE][..], 10_000.0, 29_999.0)
    );
}

#[test]
fn a_picture_that_stands_still_costs_nothing() {
    let mut author = Author::running(
        "function draw() { background(0); text('Hello', 5, 5) } function drawFor() { circle(1, 2, 3) }",
    );
    let before = author.table.bytes(author.tab.painter);
    author.table.run(1.0);
    assert!(author.table.bytes(author.tab.painter) - before < 10);
}

#[test]
fn tag_for_thirty_costs_a_player_under_8_kb_a_second() {
    for seed in seeds() {
        let (mut table, mut rng) =
            (Table::new(Sketches::new(seed)), Xoshiro256PlusPlus::seed_from_u64(seed));
        table
            .room
            .play(include_str!("../../../../benches/sketches/games/tag.js").into(), None)
            .unwrap();
        let players =
            Vec::from_iter((0..30).map(|number| table.enter(&format!("Player {number}"))));
        table.settle();
        let before = table.bytes(players[0]);
        for _ in 0..5 * 60 {
            // Each changes a key three times a second.
            for &player in &players {
                if rng.random_ratio(3, 60) {
                    let key =
                        ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"][rng.random_range(0..4)];
                    table.key(player, key, rng.random());
                }
            }
            table.step();
        }
        let rate = (table.bytes(players[0]) - before) / 5;
        println!("tag for thirty: {rate} B/s");
        assert!(rate < 8000 && summary(&table)["state"] == "in_game");
    }
}
