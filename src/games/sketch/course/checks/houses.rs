//! The houses stop bullets, show their damage, and fall.

use glam::vec2;
use space_stratego::words::words;

use super::whole;
use crate::games::sketch::course::tester::*;
use crate::games::sketch::files::MESSAGES;

/// In frames: longer than a gun takes to reload, and an explosion to fade.
const BETWEEN_SHOTS: u32 = 70;
const MOST_SHOTS: usize = 16;
/// A bug that is this low has reached the houses, however a game measures that.
const LOW: f32 = 260.0;

pub fn take_damage(game: &mut Tester) -> Finding {
    let houses = game.scene.houses();
    let Some(house) = houses.get(houses.len() / 2) else {
        return saw(words!("check-too-few", picture = "house", count = 0, wanted = 3));
    };
    game.walk_to(house.place.x)?;
    let looks = |game: &Tester| {
        let on_it =
            game.scene.all(|it| it.is_within(vec2(50.0, 45.0), house.place) && !it.is_sting());
        Vec::from_iter(on_it.iter().map(|it| (**it).clone()))
    };
    let undamaged = looks(game);
    for shots in 1..=MOST_SHOTS {
        game.tap(SPACE)?;
        for _ in 0..BETWEEN_SHOTS {
            game.play()?;
            if game.scene.things.iter().any(|it| it.is_shot() && it.place.y < house.place.y - 50.0)
            {
                return saw(words!(
                    "check-flew-through",
                    picture = "house",
                    x = whole(house.place.x)
                ));
            }
            if !game.scene.houses().iter().any(|it| it.place.distance(house.place) < 30.0) {
                let are_trampled = game.scene.bugs().iter().any(|it| it.place.y > 200.0);
                return match shots {
                    1 => saw(words!("check-house-too-weak")),
                    _ if game.scene.houses().is_empty() && !are_trampled => {
                        saw(words!("check-all-fall"))
                    }
                    _ => Ok(()),
                };
            }
        }
        if shots == 3 && looks(game) == undamaged {
            return saw(words!("check-no-damage", count = shots));
        }
    }
    saw(words!("check-house-stands", count = MOST_SHOTS))
}

pub fn are_trampled(game: &mut Tester) -> Finding {
    let mut frames_low = 0;
    while !game.scene.houses().is_empty() {
        let lowest = game.expect_bugs()?.iter().map(|it| it.place.y).fold(0.0, f32::max);
        frames_low += u32::from(lowest >= LOW);
        if frames_low > 120 {
            return saw(words!(
                "check-not-trampled",
                y = whole(lowest),
                count = game.scene.houses().len()
            ));
        }
        if game.frame > 8000 {
            return saw(words!("check-no-drop", y = whole(lowest)));
        }
        game.approach(CORNER, false)?;
    }
    Ok(())
}
