//! What the status line says, and the sounds that go with it.

use super::look::{Jingle, Look};
use super::result;
use super::theme::{ALARM, GOLD, INK};
use crate::draw::{Color, Group, List};
use crate::stratego::rules::{BattleResult, News, Outcome, Phase};
use crate::stratego::sight::{Activity, Overview, Sight};
use crate::stratego::texts;
use crate::time::Steps;
use crate::words::{Words, words};

/// How long news of a won battle stays, and news of something refused.
const WIN_TIME: Steps = Steps::seconds(6.0);
const REFUSAL_TIME: Steps = Steps::seconds(2.5);

pub type Message = (Words, Color);

pub fn for_player(sight: &Sight) -> Message {
    if let Some(news) = current_news(sight) {
        let won = matches!(news, News::Battle { result: BattleResult::Won, .. });
        return (texts::news(news), if won { GOLD } else { ALARM });
    }
    match (&sight.overview.phase, sight.activity) {
        (Phase::Setup, _) if sight.core_commander().is_none() => {
            (words!("stratego-no-commander-here"), GOLD)
        }
        (Phase::Setup, _) if sight.overview.settings.held => (words!("room-start-held"), INK),
        (Phase::Setup, _) => (words!("stratego-no-commander-there"), INK),
        (Phase::InGame { .. }, Activity::Flying { character, cloaked }) => {
            (texts::flying(character, cloaked), INK)
        }
        (Phase::InGame { .. }, Activity::Picked { character, launch_in }) => {
            (texts::launching(character, launch_in), INK)
        }
        (Phase::InGame { .. }, Activity::Waiting) => match sight.free_slots().next() {
            Some(_) => (words!("stratego-pick-to-launch"), GOLD),
            None => (words!("stratego-none-free"), INK),
        },
        _ => for_anyone(&sight.overview),
    }
}

pub fn for_anyone(overview: &Overview) -> Message {
    match &overview.phase {
        Phase::Setup if overview.settings.held => (words!("room-start-held"), INK),
        Phase::Setup => (words!("stratego-teams-are-choosing"), INK),
        Phase::Countdown { until } => (texts::countdown(*until - overview.now), GOLD),
        Phase::InGame { .. } => (words!("stratego-round-is-on"), INK),
        Phase::Finished { outcome, .. } => {
            (texts::outcome_in_full(outcome), result::color(outcome))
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
