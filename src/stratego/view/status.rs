//! The status line, and the round's result in big letters.

use glam::vec2;

use super::Layout;
use super::theme::{ALARM, GOLD, HEADING, INK, panel, team_color};
use crate::draw::{Animation, Area, Channel, Color, Group, List, Status, Text};
use crate::stratego::rules::{BattleResult, News, Outcome, Phase};
use crate::stratego::sight::{Activity, Overview, Sight};
use crate::stratego::texts;
use crate::time::Steps;

/// How long news of a won battle stays, and news of something refused.
const WIN_TIME: Steps = Steps::seconds(6.0);
const REFUSAL_TIME: Steps = Steps::seconds(2.5);

pub type Message = (String, Color);

pub fn draw((text, color): Message, layout: &Layout, list: &mut List) {
    list.add_keyed("status", Status::new(layout.status, text, 17.0).fill(color));
}

pub fn for_player(sight: &Sight) -> Message {
    if let Some(news) = current_news(sight) {
        let won = matches!(news, News::Battle { result: BattleResult::Won, .. });
        return (texts::news(news), if won { GOLD } else { ALARM });
    }
    match (&sight.overview.phase, sight.activity) {
        (Phase::Setup, _) if sight.core_commander().is_none() => {
            (texts::NO_COMMANDER_IN_MY_TEAM.into(), GOLD)
        }
        (Phase::Setup, _) => (texts::NO_COMMANDER_IN_OTHER_TEAM.into(), INK),
        (Phase::InGame { .. }, Activity::Flying { character, cloaked }) => {
            (texts::flying(character, cloaked), INK)
        }
        (Phase::InGame { .. }, Activity::Picked { character, launch_in }) => {
            (texts::launching(character, launch_in), INK)
        }
        (Phase::InGame { .. }, Activity::Waiting) => match sight.free_slots().next() {
            Some(_) => (texts::PICK_TO_LAUNCH.into(), GOLD),
            None => (texts::NONE_FREE.into(), INK),
        },
        _ => for_anyone(&sight.overview),
    }
}

pub fn for_anyone(overview: &Overview) -> Message {
    match &overview.phase {
        Phase::Setup => (texts::TEAMS_ARE_CHOOSING.into(), INK),
        Phase::Countdown { until } => (texts::countdown(*until - overview.now), GOLD),
        Phase::InGame { .. } => (texts::ROUND_IS_ON.into(), INK),
        Phase::Finished { outcome, .. } => {
            let (headline, cause) = texts::outcome(outcome);
            (format!("{headline} {cause}"), outcome_color(outcome))
        }
    }
}

fn current_news(sight: &Sight) -> Option<&News> {
    let (age, news) = sight.news.as_ref()?;
    let is_current = match news {
        _ if matches!(sight.overview.phase, Phase::Finished { .. }) => false,
        News::Battle { result: BattleResult::Won, .. } => *age < WIN_TIME,
        News::Battle { .. } | News::OutOfHits => sight.activity == Activity::Waiting,
        News::PickTaken(_) | News::TeamFull(_) => *age < REFUSAL_TIME,
    };
    is_current.then_some(news)
}

/// Fills `area` with the result.
pub fn draw_result(outcome: &Outcome, area: Area, list: &mut List) {
    let entrance = Animation::once(Channel::Scale, 0.85, 1.0, 0.4);
    list.group("result", Group::new().at(area.center()).animated(entrance), |list| {
        let color = outcome_color(outcome);
        let (headline, cause) = texts::outcome(outcome);
        let line =
            |y: f32, height: f32| Area::around(vec2(0.0, y), vec2(area.size.x - 24.0, height));
        list.add(panel(Area::around(vec2(0.0, 0.0), area.size)).stroke(color, 3.0));
        list.add(Text::new(line(-20.0, 64.0), headline, 48.0, color).bold().centered());
        list.add(Text::new(line(36.0, 48.0), cause, HEADING, INK).centered());
    });
}

fn outcome_color(outcome: &Outcome) -> Color {
    match outcome {
        Outcome::Win { winner, .. } => team_color(*winner),
        Outcome::CommandersMet | Outcome::BothLost => GOLD,
    }
}
