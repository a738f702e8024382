//! Each player has a baby and a score, and the game ends on the podium.

use space_stratego::words::words;

use super::{bugs, danger};
use crate::games::sketch::course::tester::*;
use crate::games::sketch::event::PlayerId;
use crate::games::sketch::files::MESSAGES;

const FRIEND: PlayerId = PlayerId(2);

pub fn each_has_a_baby(game: &mut Tester) -> Finding {
    let first = game.player;
    game.wait(10)?;
    game.join(FRIEND);
    game.wait(3)?;
    let count = game.scene.all(|it| it.is_baby()).len();
    if count != 2 {
        return saw(words!("check-babies", count = count));
    }
    let mut movers = vec![];
    for (player, key) in [(first, RIGHT), (FRIEND, LEFT)] {
        game.player = player;
        let before = game.scene.all(|it| it.is_baby());
        game.hold(&[key]);
        game.wait(25)?;
        game.hold(&[]);
        game.wait(20)?;
        let moved = game
            .scene
            .all(|it| it.is_baby() && before.iter().all(|old| old.place.distance(it.place) > 3.0));
        let [mover] = &moved[..] else {
            return saw(words!("check-babies-moved", count = moved.len()));
        };
        movers.push(mover.place);
    }
    // Or the second player's key has moved the first one's baby back.
    if !game.scene.things.iter().any(|it| it.is_baby() && it.place.distance(movers[0]) <= 3.0) {
        return saw(words!("check-same-baby"));
    }
    game.baby = movers[1];
    bugs::shoot_one(game)?;
    game.wait(2)?;
    match [first, FRIEND].map(|it| game.scores.get(&it).copied().unwrap_or_default()) {
        [other, own] if own > other => Ok(()),
        [other, own] => {
            saw(words!("check-scores", own = own.to_string(), other = other.to_string()))
        }
    }
}

pub fn it_ends_on_the_podium(game: &mut Tester) -> Finding {
    // The first player keeps out of the way while the second runs into bullets, and then does so too.
    game.walk_to(600.0 - CORNER)?;
    let (first, corner) = (game.player, game.baby);
    game.wait(1)?;
    game.join(FRIEND);
    game.wait(3)?;
    let babies = game.scene.all(|it| it.is_baby()).into_iter().map(|it| it.place);
    (game.player, game.baby) =
        (FRIEND, babies.min_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or(corner));
    danger::take_hits(game)?;
    let may_be_out = game.stung.iter().filter(|x| (*x - corner.x).abs() < 40.0).count() >= 3;
    match game.is_over() {
        true if !may_be_out => return Err(Miss::Proved(words!("check-over-for-all"))),
        true => {}
        false => {
            game.hold(&[]);
            (game.player, game.baby, game.baby_seen) = (first, corner, game.frame);
            // They may be out already, and then take none.
            danger::take_hits(game)
                .or_else(|miss| if let Miss::Saw(_) = miss { Ok(0) } else { Err(miss) })?;
        }
    }
    if game.has_podium { Ok(()) } else { saw(words!("check-no-podium")) }
}
