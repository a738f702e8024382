//! What a room stores of its sketches. A pupil's own is not among it, as their page runs it again by itself.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use space_stratego::game::{Origin, Saved, Script, SeatId};

use super::hall::{Hall, Whereabouts};
use crate::games::sketch::podium::Score;

#[derive(Serialize, Deserialize)]
struct HallRecord {
    /// The room's sketch, if it is by nobody in the room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    main: Option<Script>,
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    /// The room's sketch, if it is theirs. So it goes when they are forgotten.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    main: Option<Script>,
    #[serde(default)]
    whereabouts: Whereabouts,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    score: Option<Score>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    steps: BTreeSet<usize>,
}

pub fn save(hall: &Hall) -> Saved {
    let main =
        hall.main.as_ref().map(|main| &main.script).filter(|script| script.origin != Origin::Link);
    let main_by =
        |seat: Option<SeatId>| main.filter(|it| it.author.as_ref().map(|it| it.0) == seat).cloned();
    let present = hall.visitors.iter().map(|visitor| (visitor.seat, visitor.whereabouts));
    let people = present.chain(hall.absent.clone()).map(|(seat, whereabouts)| {
        (
            seat,
            PersonRecord {
                main: main_by(Some(seat)),
                whereabouts,
                score: hall.finish.get(&seat).copied(),
                steps: hall.passed.get(&seat).cloned().unwrap_or_default(),
            },
        )
    });
    Saved::new(HallRecord { main: main_by(None) }, people)
}

pub fn restore(seed: u64, saved: &Saved) -> serde_json::Result<Hall> {
    let (mut hall, HallRecord { mut main }) =
        (Hall::new(seed), serde_json::from_value(Value::Object(saved.game.clone()))?);
    for (seat, person) in saved.people::<PersonRecord>()? {
        main = main.or(person.main);
        hall.absent.insert(seat, person.whereabouts);
        hall.finish.extend(person.score.map(|score| (seat, score)));
        hall.passed.extend(Some((seat, person.steps)).filter(|(_, steps)| !steps.is_empty()));
    }
    hall.main = main.map(|script| hall.new_session(script));
    Ok(hall)
}
