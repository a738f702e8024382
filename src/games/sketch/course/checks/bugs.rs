//! The bugs stand in a row, march, and can be shot.

use glam::{Vec2, vec2};
use space_stratego::words::words;

use super::whole;
use crate::games::sketch::course::scene::Thing;
use crate::games::sketch::course::tester::*;
use crate::games::sketch::files::MESSAGES;

pub fn are_placed(game: &mut Tester) -> Finding {
    game.expect_baby()?;
    let at_first = game.scene.things.len();
    game.wait(20)?;
    let (bugs, houses) = (game.expect_bugs()?, game.scene.houses());
    if bugs.len() + houses.len() > 3 * at_first {
        return saw(words!("check-more-each-frame", count = bugs.len() + houses.len()));
    }
    for (things, picture, wanted) in [(bugs, "ladybug", 7), (houses, "house", 3)] {
        let covers = |(at, it): &(usize, &Thing)| {
            things[..*at].iter().any(|other| other.place.distance(it.place) < 15.0)
        };
        if let Some((_, top)) = things.iter().enumerate().find(covers) {
            return saw(words!("check-piled", picture = picture, x = whole(top.place.x)));
        }
        let count =
            things.iter().filter(|it| it.is_within(vec2(300.0, 200.0), vec2(300.0, 200.0))).count();
        if count < wanted {
            return saw(words!("check-too-few", picture = picture, count = count, wanted = wanted));
        }
    }
    Ok(())
}

/// The corners of the box around them.
fn bounds(bugs: &[Thing]) -> [Vec2; 2] {
    [Vec2::min, Vec2::max]
        .map(|pick| bugs.iter().map(|it| it.place).reduce(pick).unwrap_or_default())
}

pub fn march(game: &mut Tester) -> Finding {
    let [start, end] = bounds(&game.expect_bugs()?);
    let (mut leftmost, mut rightmost, mut last, mut drops) = (start.x, start.x, start, vec![]);
    for _ in 0..1300 {
        game.approach(CORNER, false)?;
        let [least, most] = bounds(&game.expect_bugs()?);
        if least.x < -30.0 || most.x > 630.0 {
            return saw(words!(
                "check-bugs-leave",
                x = whole(if least.x < 0.0 { least.x } else { most.x })
            ));
        }
        if ((most - least) - (end - start)).abs().max_element() > 15.0 {
            return saw(words!("check-bugs-scatter"));
        }
        if least.y - start.y > 40.0 + game.frame as f32 / 5.0 {
            return saw(words!("check-bugs-plunge", from = whole(start.y), to = whole(least.y)));
        }
        drops.extend((least.y - last.y >= 4.0).then_some(least.x));
        if drops.len() >= 2 && least.y == last.y {
            break;
        }
        (leftmost, rightmost, last) = (leftmost.min(least.x), rightmost.max(least.x), least);
    }
    match rightmost - leftmost {
        ..30.0 => saw(words!("check-bugs-stand", x = whole(start.x))),
        _ if drops.is_empty() => saw(words!("check-no-drop", y = whole(start.y))),
        _ if drops.iter().any(|&x| x > leftmost.midpoint(rightmost)) => {
            saw(words!("check-drop-right"))
        }
        _ => Ok(()),
    }
}

/// Shoots until one of these things goes, and gives that one.
pub fn shoot(
    game: &mut Tester,
    picture: &'static str,
    is_prey: fn(&Thing) -> bool,
) -> Finding<Thing> {
    game.expect_baby()?;
    let mut has_fired = false;
    for _ in 0..2000 {
        let (prey, shots) = (game.scene.all(is_prey), game.scene.all(Thing::is_shot));
        has_fired |= !shots.is_empty();
        game.hunt(&prey)?;
        let is_near = |it: &Thing, shot: &Thing| it.is_within(vec2(50.0, 75.0), shot.place);
        let gone = Vec::from_iter(
            game.scene.gone.iter().filter(|it| is_prey(it) && (0.0..600.0).contains(&it.place.x)),
        );
        if let Some(&hit) = gone.iter().find(|it| shots.iter().any(|shot| is_near(it, shot))) {
            return if gone.len() > 1 {
                saw(words!("check-many-gone", count = gone.len()))
            } else {
                Ok(hit.clone())
            };
        }
        if let Some((other, shot)) = gone.first().filter(|it| it.is_bug()).zip(shots.first()) {
            return saw(words!(
                "check-other-gone",
                shot = whole(shot.place.x),
                x = whole(other.place.x)
            ));
        }
        if gone.iter().any(|it| it.is_bug()) && !game.scene.bugs().is_empty() {
            return saw(words!("check-gone-early", y = whole(gone[0].place.y)));
        }
        let is_behind =
            |it: &Thing, shot: &Thing| it.is_within(vec2(12.0, 15.0), shot.place + vec2(0.0, 40.0));
        if let Some(it) =
            game.scene.all(is_prey).iter().find(|it| shots.iter().any(|shot| is_behind(it, shot)))
        {
            return saw(words!("check-flew-through", picture = picture, x = whole(it.place.x)));
        }
    }
    saw(if has_fired {
        words!("check-never-hit", picture = picture)
    } else {
        words!("check-no-shot")
    })
}

pub fn shoot_one(game: &mut Tester) -> Finding<Thing> {
    game.expect_bugs()?;
    shoot(game, "ladybug", |it| it.is_bug()).inspect(|_| game.hold(&[]))
}

pub fn can_be_shot(game: &mut Tester) -> Finding {
    // The second is from the middle of the list, even if the first is not.
    for _ in 0..2 {
        let before = game.expect_bugs()?.len();
        let bug = shoot_one(game)?;
        game.wait(2)?;
        if game.scene.things.iter().any(|it| it.is_shot() && it.place.y < bug.place.y) {
            return saw(words!("check-shot-flies-on"));
        }
        if game.scene.bugs().len() >= before {
            return saw(words!("check-bug-returns"));
        }
    }
    Ok(())
}

pub fn stand_in_rows(game: &mut Tester) -> Finding {
    let bugs = game.expect_bugs()?;
    let [least, most] = bounds(&bugs);
    if most.y - least.y < 20.0 {
        saw(words!("check-one-row", count = bugs.len(), y = whole(least.y)))
    } else {
        Ok(())
    }
}
