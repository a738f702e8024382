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
    danger::take_hits(game)?;
    if game.has_podium { Ok(()) } else { saw(words!("check-no-podium")) }
}
