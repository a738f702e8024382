//! The lizard, points, the gun's sign, explosions and sound.

use glam::Vec2;
use space_stratego::words::words;

use super::{bugs, whole};
use crate::games::sketch::course::scene::Thing;
use crate::games::sketch::course::tester::*;
use crate::games::sketch::course::things::{Drawn, Look};
use crate::games::sketch::files::MESSAGES;

pub fn the_lizard_crosses(game: &mut Tester) -> Finding {
    let mut first_seen = None;
    while game.frame < 1500 {
        let on_field = game.scene.all(|it| it.is("lizard") && (0.0..=600.0).contains(&it.place.x));
        if let Some(x) = on_field.first().map(|it| it.place.x)
            && (x - *first_seen.get_or_insert(x)).abs() > 30.0
        {
            bugs::shoot(game, "lizard", |it| it.is("lizard"))?;
            let hit = game.frame;
            game.wait(3)?;
            let is_news = |it: &Thing| matches!(it.look, Look::Text(_)) && it.born + 1 >= hit;
            return if game.scene.things.iter().any(is_news) {
                Ok(())
            } else {
                saw(words!("check-lizard-no-points"))
            };
        }
        game.approach(CORNER, false)?;
    }
    saw(first_seen
        .map_or(words!("check-no-lizard"), |x| words!("check-lizard-stands", x = whole(x))))
}

/// Those in all that is written on the screen.
fn numbers(game: &Tester) -> Vec<u64> {
    let texts = game
        .scene
        .things
        .iter()
        .filter_map(|it| if let Look::Text(text) = &it.look { Some(text) } else { None });
    texts
        .flat_map(|text| text.split(|it: char| !it.is_ascii_digit()))
        .filter_map(|it| it.parse().ok())
        .collect()
}

pub fn points_are_shown(game: &mut Tester) -> Finding {
    let mut sums = vec![];
    for _ in 0..2 {
        bugs::shoot_one(game)?;
        game.wait(45)?;
        sums.push(numbers(game).into_iter().reduce(u64::saturating_add));
    }
    let can_be_read = |it: &Thing| {
        let is_under =
            |other: &Thing| it.is_within(other.size / 2.0, other.place) && other.size.x > 0.0;
        matches!(it.look, Look::Text(_))
            && (!it.is_black() || game.scene.things.iter().any(is_under))
    };
    match sums[..] {
        [_, Some(_)] if game.is_on_black && !game.scene.things.iter().any(can_be_read) => {
            saw(words!("check-black-text"))
        }
        [Some(first), Some(second)] if second > first => Ok(()),
        [_, Some(number)] => saw(words!("check-score-stays", number = number.to_string())),
        _ => saw(words!("check-no-score")),
    }
}

pub fn the_gun_has_a_sign(game: &mut Tester) -> Finding {
    let signs = |game: &mut Tester, frames| -> Finding<Vec<Drawn>> {
        game.wait(frames)?;
        let still =
            game.scene.all(|it| (it.is_other() || it.is_baby()) && !it.is_shot() && !it.is_sting());
        Ok(still.iter().map(|it| (**it).clone()).collect())
    };
    // From here a bullet hits nothing, so nothing else changes.
    game.walk_to(CORNER)?;
    let ready = signs(game, 3)?;
    game.tap(SPACE)?;
    let (reloading, ready_again) = (signs(game, 6)?, signs(game, 120)?);
    let went = ready.iter().any(|it| !reloading.contains(it) && ready_again.contains(it));
    let came = reloading.iter().any(|it| !ready.contains(it) && !ready_again.contains(it));
    if went || came { Ok(()) } else { saw(words!("check-no-sign")) }
}

pub fn bugs_explode(game: &mut Tester) -> Finding {
    const WATCHED: usize = 180;
    let bug = bugs::shoot_one(game)?;
    let (hit, sounds_before) = (game.frame, game.sounds);
    let is_blast = |it: &Thing| {
        it.is_other()
            && it.born + 3 >= hit
            && !it.is_sting()
            && it.is_within(Vec2::splat(45.0), bug.place)
    };
    let mut seen = vec![];
    for _ in 0..WATCHED {
        seen.push(
            game.scene.things.iter().any(is_blast)
                || game.scene.gone.iter().any(|it| it.born + 1 == hit && is_blast(it)),
        );
        game.approach(CORNER, false)?;
    }
    match seen.iter().skip_while(|&&it| !it).take_while(|&&it| it).count() {
        _ if !seen[..10].contains(&true) => {
            saw(words!("check-no-explosion", x = whole(bug.place.x), y = whole(bug.place.y)))
        }
        ..5 => saw(words!("check-explosion-brief")),
        frames if frames > WATCHED - 10 => saw(words!("check-explosion-stays")),
        _ if game.sounds == 0 => saw(words!("check-no-sound")),
        _ if game.sounds - sounds_before > 25 => {
            saw(words!("check-many-sounds", count = game.sounds - sounds_before))
        }
        _ => Ok(()),
    }
}
