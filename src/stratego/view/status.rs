//! What the status line says, and the sounds that go with it.

use super::look::{Jingle, Look};
use super::result;
use super::theme::{ALARM, GOLD, INK, Page, StatusSize, status};
use crate::draw::{Color, Group, List};
use crate::stratego::rules::{BattleResult, Character, News, Outcome, Phase};
use crate::stratego::sight::{Activity, Overview, Sight};
use crate::stratego::texts;
use crate::time::Steps;
use crate::words::{Words, words};

/// How long news of a won battle stays, and news of something refused.
const WIN_TIME: Steps = Steps::seconds(6.0);
const REFUSAL_TIME: Steps = Steps::seconds(2.5);

pub type Message = (Words, Color);

/// What the line is about. It is put into words only when it changes.
#[derive(Hash)]
pub enum Topic<'a> {
    News(&'a News),
    NoCommanderHere,
    NoCommanderThere,
    StartIsHeld,
    TeamsAreChoosing,
    Countdown { seconds: u64 },
    RoundIsOn,
    Flying { character: Character, cloaked: bool },
    Launching { character: Character, seconds: u64 },
    MustPick,
    NoneFree,
    Result(&'a Outcome),
}

pub fn draw_for_player(sight: &Sight, page: Page, list: &mut List) {
    list.remember(
        "status",
        Group::new(),
        (for_player(sight), page.top_middle),
        |(topic, area), list| list.add(status(topic.message(), StatusSize::ForPlayer).within(area)),
    );
}

pub fn for_player(sight: &Sight) -> Topic<'_> {
    if let Some(news) = current_news(sight) {
        return Topic::News(news);
    }
    match (&sight.overview.phase, sight.activity) {
        (Phase::Setup, _) if sight.core_commander().is_none() => Topic::NoCommanderHere,
        (Phase::Setup, _) if !sight.overview.settings.held => Topic::NoCommanderThere,
        (Phase::InGame { .. }, Activity::Flying { character, cloaked }) => {
            Topic::Flying { character, cloaked }
        }
        (Phase::InGame { .. }, Activity::Picked { character, launch_in }) => {
            Topic::Launching { character, seconds: launch_in.seconds_left().max(1) }
        }
        (Phase::InGame { .. }, Activity::Waiting) => match sight.free_slots().next() {
            Some(_) => Topic::MustPick,
            None => Topic::NoneFree,
        },
        _ => for_anyone(&sight.overview),
    }
}

pub fn for_anyone(overview: &Overview) -> Topic<'_> {
    match &overview.phase {
        Phase::Setup if overview.settings.held => Topic::StartIsHeld,
        Phase::Setup => Topic::TeamsAreChoosing,
        Phase::Countdown { until } => {
            Topic::Countdown { seconds: (*until - overview.now).seconds_left() }
        }
        Phase::InGame { .. } => Topic::RoundIsOn,
        Phase::Finished { outcome, .. } => Topic::Result(outcome),
    }
}

impl Topic<'_> {
    pub fn message(self) -> Message {
        match self {
            Topic::News(news @ News::Battle { result: BattleResult::Won, .. }) => {
                (texts::news(news), GOLD)
            }
            Topic::News(news) => (texts::news(news), ALARM),
            Topic::NoCommanderHere => (words!("stratego-no-commander-here"), GOLD),
            Topic::NoCommanderThere => (words!("stratego-no-commander-there"), INK),
            Topic::StartIsHeld => (words!("room-start-held"), INK),
            Topic::TeamsAreChoosing => (words!("stratego-teams-are-choosing"), INK),
            Topic::Countdown { seconds } => (texts::countdown(seconds), GOLD),
            Topic::RoundIsOn => (words!("stratego-round-is-on"), INK),
            Topic::Flying { character, cloaked } => (texts::flying(character, cloaked), INK),
            Topic::Launching { character, seconds } => (texts::launching(character, seconds), INK),
            Topic::MustPick => (words!("stratego-pick-to-launch"), GOLD),
            Topic::NoneFree => (words!("stratego-none-free"), INK),
            Topic::Result(outcome) => (texts::outcome_in_full(outcome), result::color(outcome)),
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
