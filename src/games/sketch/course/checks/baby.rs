//! The baby stands, walks and shoots.

use std::collections::BTreeSet;

use space_stratego::words::words;

use super::whole;
use crate::games::sketch::course::scene::{Thing, is_alike};
use crate::games::sketch::course::tester::*;
use crate::games::sketch::files::MESSAGES;

pub fn stands(game: &mut Tester) -> Finding {
    game.wait(5)?;
    let babies = game.scene.all(|it| it.is("baby"));
    let is_in_place =
        |it: &Thing| it.is_baby() && it.place.y <= 400.0 && (0.0..=600.0).contains(&it.place.x);
    match babies.first() {
        _ if babies.iter().any(is_in_place) => Ok(()),
        Some(it) => {
            saw(words!("check-baby-misplaced", x = whole(it.place.x), y = whole(it.place.y)))
        }
        None => saw(words!("check-no-baby")),
    }
}

pub fn walks(game: &mut Tester) -> Finding {
    game.expect_baby()?;
    let start = game.baby.x;
    game.wait(10)?;
    if (game.baby.x - start).abs() > 3.0 {
        return saw(words!("check-walks-alone", from = whole(start), to = whole(game.baby.x)));
    }
    let arrows =
        [(RIGHT, 1.0, words!("check-right-arrow")), (LEFT, -1.0, words!("check-left-arrow"))];
    for (key, way, arrow) in arrows.clone() {
        let from = game.baby.x;
        game.hold(&[key]);
        game.wait(20)?;
        let (went, from, to) = (way * (game.baby.x - from), whole(from), whole(game.baby.x));
        match went {
            ..-1.0 => return saw(words!("check-wrong-way", arrow = arrow, from = from, to = to)),
            ..1.0 => return saw(words!("check-stayed", arrow = arrow, x = from)),
            ..16.0 => return saw(words!("check-one-step", arrow = arrow, from = from, to = to)),
            _ if !game.is_wiped => return saw(words!("check-trail")),
            _ => {}
        }
    }
    for (key, _, arrow) in arrows {
        game.hold(&[key]);
        game.wait(220)?;
        if !(-1.0..=601.0).contains(&game.baby.x) {
            return saw(words!("check-left-field", arrow = arrow, x = whole(game.baby.x)));
        }
    }
    Ok(())
}

pub fn shoots(game: &mut Tester) -> Finding {
    game.walk_to(IN_THE_OPEN)?;
    let (pressed, mut first) = (game.frame, None::<Thing>);
    let scenery = game.scene.things.clone();
    game.tap(SPACE)?;
    for _ in 0..10 {
        let new = game.scene.all(|it| it.born > pressed && it.is_other() && !it.is_sting());
        if new.iter().any(Thing::is_shot) {
            return Ok(());
        }
        let mut new = new.into_iter().filter(|it| !scenery.iter().any(|old| is_alike(old, it)));
        first = new.find(|it| first.as_ref().is_none_or(|first| first.id == it.id)).or(first);
        game.play()?;
    }
    let Some(bullet) = first else { return saw(words!("check-no-shot")) };
    let [x, y] = bullet.origin.place.to_array().map(whole);
    saw(match bullet.velocity.y {
        1.0.. => words!("check-shot-falls"),
        ..=-1.0 => words!("check-shot-elsewhere", baby = whole(game.baby.x), x = x, y = y),
        _ => words!("check-shot-stands", x = x, y = y),
    })
}

pub fn reloads(game: &mut Tester) -> Finding {
    const PRESSES: usize = 30;
    game.walk_to(IN_THE_OPEN)?;
    let mut shots = BTreeSet::new();
    for _ in 0..PRESSES {
        game.tap(SPACE)?;
        for _ in 0..5 {
            game.play()?;
            shots.extend(game.scene.all(Thing::is_shot).iter().map(|it| it.born));
        }
    }
    match shots.len() {
        0 => saw(words!("check-no-shot")),
        1 => saw(words!("check-never-reloads", presses = PRESSES)),
        2..=9 => Ok(()),
        count => saw(words!("check-no-reload", presses = PRESSES, count = count)),
    }
}
