//! The status line, and the round's result in big letters.

use std::f32::consts::FRAC_PI_2;

use glam::{Vec2, vec2};

use super::Layout;
use super::look::{Jingle, Look};
use super::theme::{ALARM, GOLD, HEADING, INK, panel, team_color};
use crate::draw::{Animation, Area, Channel, Color, Group, List, Status, Text};
use crate::stratego::rules::{BattleResult, Character, Honours, News, Outcome, Phase, Team};
use crate::stratego::sight::{Activity, Overview, Sight};
use crate::stratego::texts;
use crate::time::Steps;

/// How long news of a won battle stays, and news of something refused.
const WIN_TIME: Steps = Steps::seconds(6.0);
const REFUSAL_TIME: Steps = Steps::seconds(2.5);

pub type Message = (String, Color);

pub fn draw((text, color): Message, size: f32, layout: &Layout, list: &mut List) {
    list.add_keyed("status", Status::new(layout.status, text, size).fill(color));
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
        (Phase::Setup, _) if sight.overview.settings.held => (texts::HELD.into(), INK),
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
        Phase::Setup if overview.settings.held => (texts::HELD.into(), INK),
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

/// Each is keyed by what it tells of, and so sounds once.
pub fn sound(sight: &Sight, list: &mut List) {
    let now = sight.overview.now;
    let of_round = match &sight.overview.phase {
        Phase::Countdown { until } => Some((Jingle::Countdown, (*until - now).seconds_left())),
        Phase::Finished { outcome: Outcome::Win { winner, .. }, .. } if *winner == sight.team => {
            Some((Jingle::Victory, 0))
        }
        Phase::Finished { outcome: Outcome::Win { .. }, .. } => Some((Jingle::Defeat, 0)),
        Phase::Finished { .. } => Some((Jingle::Draw, 0)),
        _ => matches!(sight.activity, Activity::Flying { .. }).then_some((Jingle::Launch, 0)),
    };
    let of_news =
        current_news(sight).zip(sight.news.as_ref()).and_then(|(news, (age, _))| match news {
            News::Battle { result: BattleResult::Won, .. } => {
                Some((Jingle::BattleWon, now.0 - age.0))
            }
            News::Battle { .. } | News::OutOfHits => Some((Jingle::BattleLost, now.0 - age.0)),
            News::PickTaken(_) | News::TeamFull(_) => None,
        });
    let of_signal = sight.signals.last().map(|signal| (Jingle::Signal, signal.sent.0));
    list.group("jingles", Group::new(), |list| {
        for (jingle, occasion) in of_round.into_iter().chain(of_news).chain(of_signal) {
            list.add_keyed((jingle, occasion), Look::Jingle(jingle).stamp());
        }
    });
}

/// Fills `area` with the result, and under it those who did best.
pub fn draw_result(outcome: &Outcome, honours: &Honours, area: Area, list: &mut List) {
    let entrance = Animation::once(Channel::Scale, 0.85, 1.0, 0.4);
    list.group("result", Group::new().at(area.center()).animated(entrance), |list| {
        let color = outcome_color(outcome);
        let (headline, cause) = texts::outcome(outcome);
        list.add(panel(Area::around(Vec2::ZERO, area.size)).stroke(color, 3.0));
        let has_ships = area.size.y > 240.0;
        let mut lines = Area::around(
            Vec2::ZERO,
            vec2(area.size.x - 24.0, if has_ships { 236.0 } else { 156.0 }),
        );
        if has_ships {
            let row = lines.cut_top(80.0).center();
            let teams =
                if let Outcome::Win { winner, .. } = outcome { [*winner; 2] } else { Team::BOTH };
            for (team, side) in teams.into_iter().zip([-1.0, 1.0]) {
                let ship = Look::Hull(Some(Character::CoreCommander), team)
                    .stamp()
                    .at(row + Vec2::X * 50.0 * side);
                list.add(ship.scaled(0.75).turned(-FRAC_PI_2).animated(Animation::once(
                    Channel::X,
                    160.0 * side,
                    0.0,
                    0.9,
                )));
            }
        }
        list.add(Text::new(lines.cut_top(62.0), headline, 46.0, color).bold().centered());
        list.add(Text::new(lines.cut_top(42.0), cause, HEADING, INK).centered().top_aligned());
        for honour in texts::honours(honours) {
            list.add(Text::new(lines.cut_top(26.0), honour, HEADING, GOLD).centered());
        }
    });
}

fn outcome_color(outcome: &Outcome) -> Color {
    match outcome {
        Outcome::Win { winner, .. } => team_color(*winner),
        _ => GOLD,
    }
}
