//! The jingles that tell a player how the round is going.

use super::look::{Jingle, Look};
use super::status::current_news;
use crate::games::stratego::rules::{BattleResult, News, Outcome, Phase};
use crate::games::stratego::sight::{Activity, Sight};
use space_stratego::draw::{Group, List};

/// Each jingle is keyed by the event that it announces, and so sounds once.
pub fn play(sight: &Sight, list: &mut List) {
    let now = sight.overview.now;
    let of_round = match &sight.overview.phase {
        Phase::Countdown { until } => Some((Jingle::Countdown, (*until - now).seconds_left())),
        Phase::Finished { verdict, .. } if now < *verdict => None,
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
            News::Battle { .. } | News::OutOfHits { .. } => {
                Some((Jingle::BattleLost, now.0 - age.0))
            }
            News::Escaped(_) | News::EnemyEscaped => Some((Jingle::Signal, now.0 - age.0)),
            News::PickTaken(_) | News::TeamFull(_) | News::GoToCommand => None,
        });
    let of_signal = sight.signals.last().map(|signal| (Jingle::Signal, signal.sent.0));
    let of_alarm = sight.is_commander_threatened_here().then_some((Jingle::Alarm, 0));
    list.group("jingles", Group::new(), |list| {
        for (jingle, occasion) in [of_round, of_news, of_signal, of_alarm].into_iter().flatten() {
            list.add_keyed((jingle, occasion), Look::Jingle(jingle).stamp());
        }
    });
}
