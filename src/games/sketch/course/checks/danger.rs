//! The bugs fire, and their bullets cost lives.

use std::collections::{BTreeMap, BTreeSet};

use glam::vec2;
use space_stratego::words::words;

use crate::games::sketch::course::scene::Thing;
use crate::games::sketch::course::tester::*;
use crate::games::sketch::files::MESSAGES;

/// In frames. After a hit the rules keep the baby safe for 120, so the next is not sought before this.
const RECOVERY: u32 = 135;
const LANDED: f32 = 290.0;
const MOST_HITS: usize = 7;

/// Dodges until the bugs have fired this often, and gives each bullet with the id of a bug in its column.
fn watch_fire(game: &mut Tester, wanted: usize) -> Finding<Vec<(Thing, u32)>> {
    game.expect_bugs()?;
    let mut stings = BTreeMap::new();
    while stings.len() < wanted && game.frame < 1500 && (stings.is_empty() || !game.is_over()) {
        game.approach(CORNER, false)?;
        for sting in game.scene.all(|it| it.is_sting() && it.born + 3 > game.frame) {
            let bugs = game.scene.bugs().into_iter();
            let column = bugs.filter(|bug| (bug.place.x - sting.origin.place.x).abs() < 30.0);
            let shooter = column.map(|bug| bug.id).min().unwrap_or_default();
            stings.entry(sting.id).or_insert((sting, shooter));
        }
    }
    match stings.len() {
        0 => saw(words!("check-no-sting")),
        count if count < wanted && game.is_over() => Err(Miss::Ended),
        _ => Ok(stings.into_values().collect()),
    }
}

pub fn a_random_bug_fires(game: &mut Tester) -> Finding {
    let stings = watch_fire(game, 6)?;
    let shooters = BTreeSet::from_iter(stings.iter().map(|(_, bug)| bug));
    let frames = BTreeSet::from_iter(stings.iter().map(|(sting, _)| sting.born));
    match stings.len() {
        count @ 3.. if shooters.len() == 1 => saw(words!("check-one-shooter", count = count)),
        count @ 3.. if frames.len() == 1 => saw(words!("check-all-fire", count = count)),
        _ => Ok(()),
    }
}

pub fn the_front_fires(game: &mut Tester) -> Finding {
    let stings = watch_fire(game, 14)?;
    // Where a bullet begins is the pupil's choice, but it is as far below the front bug each time.
    let below = || stings.iter().filter_map(|(sting, _)| sting.origin.below_front);
    let lowest = below().fold(0.0, f32::max);
    match below().filter(|&it| it < (lowest - 25.0).max(-10.0)).count() {
        0 => Ok(()),
        count => saw(words!("check-back-fires", count = count, all = stings.len())),
    }
}

/// Runs into bullets, one at a time, until the game is over, the baby is gone, or it is plain that neither will be.
/// It gives how many that took.
pub fn take_hits(game: &mut Tester) -> Finding<usize> {
    game.expect_baby()?;
    let (mut hits, mut last_hit, end) = (0, None::<u32>, game.frame + 4000);
    while !game.is_over() {
        // That can end a game too, and then the count says nothing.
        if game.scene.things.iter().any(|it| it.is_bug() && it.place.y > LANDED) {
            return Err(Miss::Ended);
        }
        let (baby, since_hit) = (game.baby, last_hit.map_or(u32::MAX, |it| game.frame - it));
        let is_out = game.frame - game.baby_seen > 2 * RECOVERY;
        if is_out || hits == MOST_HITS && since_hit > RECOVERY || game.frame > end {
            return if hits > 0 { Ok(hits) } else { saw(words!("check-no-sting")) };
        }
        let can_be_met = |it: &Thing| {
            let frames = (baby.y - 25.0 - it.place.y) / it.velocity.y.max(1.0);
            (it.place.x - baby.x).abs() <= 5.0 * frames.max(2.0)
                && it.place.y < baby.y
                && !game.is_sheltered(it.place.x)
        };
        match game.scene.all(|it| it.is_sting() && can_be_met(it)).first() {
            Some(sting) if since_hit > RECOVERY => game.rush(sting.place.x)?,
            _ => game.approach(if since_hit > RECOVERY { IN_THE_OPEN } else { CORNER }, false)?,
        }
        // A game may take the bullet away as it comes near, or let it fly on.
        let is_taken =
            |it: &Thing| it.is_sting() && it.is_within(vec2(40.0, 35.0), baby - vec2(0.0, 15.0));
        let touches = |it: &Thing| {
            it.is_sting() && it.velocity.y > 0.0 && it.is_within(vec2(18.0, 20.0), game.baby)
        };
        if game.is_painted
            && since_hit > 8
            && (game.scene.gone.iter().any(is_taken) || game.scene.things.iter().any(touches))
        {
            (hits, last_hit) = (hits + 1, Some(game.frame));
        }
    }
    // A game that stops at once leaves the last bullet on the screen.
    let is_fatal = |it: &Thing| it.is_sting() && it.is_within(vec2(45.0, 55.0), game.baby);
    let is_counted = last_hit.is_some_and(|it| it + 8 >= game.last_march());
    match hits + usize::from(!is_counted && game.scene.things.iter().any(is_fatal)) {
        0 => saw(words!("check-over-unhit")),
        hits => Ok(hits),
    }
}

fn hits_to_end(game: &mut Tester) -> Finding<usize> {
    let count = take_hits(game)?;
    if game.is_over() { Ok(count) } else { saw(words!("check-never-over", count = count)) }
}

pub fn a_hit_ends_it(game: &mut Tester) -> Finding {
    hits_to_end(game).map(drop)
}

pub fn three_hits_end_it(game: &mut Tester) -> Finding {
    match hits_to_end(game)? {
        3 => Ok(()),
        count => saw(words!("check-other-lives", count = count)),
    }
}
