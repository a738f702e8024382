//! What a host is offered.

use super::contest::LENGTHS_IN_MINUTES;
use super::hall::Hall;
use crate::games::invaders::files::MESSAGES;
use space_stratego::draw::Action;
use space_stratego::game::{HostTools, Roster, Tool, ToolRow, Topic};
use space_stratego::words::words;

#[derive(Clone, Copy, Debug, Hash)]
pub enum HallTool {
    ContestMinutes(u32),
    FinishContest,
    RestartAll,
    ClearScores,
}

impl Action for HallTool {}

pub fn tools(hall: &Hall, roster: &Roster) -> HostTools {
    let presets = LENGTHS_IN_MINUTES.map(|minutes| {
        let label = words!("contest-minutes", minutes = minutes);
        Tool::switch(
            HallTool::ContestMinutes(minutes),
            label,
            minutes == hall.contest_minutes,
            true,
        )
    });
    let finish =
        Tool::button(HallTool::FinishContest, words!("contest-finish"), hall.contest.is_some());
    let has_scores = !hall.scores.best().is_empty();
    let restart = Tool::button(HallTool::RestartAll, words!("invaders-tool-restart"), true);
    let boards = [
        // A stand-in host may not restart during a contest, as that throws away its scores.
        if hall.contest.is_some() { restart.kept_from_stand_in().asking_first() } else { restart },
        Tool::button(HallTool::ClearScores, words!("invaders-tool-clear-scores"), has_scores)
            .kept_from_stand_in()
            .asking_first(),
    ];
    let count = hall.players(roster).filter(|player| !player.board.is_over()).count();
    HostTools {
        presets: presets.into(),
        plan: words!("contest-plan", minutes = hall.contest_minutes),
        rows: vec![
            ToolRow::new(words!("contest-tool"), [finish])
                .kept_from_stand_in()
                .under(Topic::Lesson),
            ToolRow::new(words!("invaders-tool-boards"), boards),
        ],
        situation: match roster.start_is_held {
            true => words!("invaders-boards-ready", count = count),
            false => words!("invaders-boards-in-play", count = count),
        },
        is_in_play: hall.is_in_play(),
        ..HostTools::default()
    }
}
