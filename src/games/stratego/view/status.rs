//! What the status line says.

use std::mem::discriminant;

use super::result;
use super::theme::{ALARM, GOLD, INK, Page, StatusSize, status};
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::{
    BattleResult, Character, News, Outcome, Phase, Planet, Tactic, Team, Twist,
};
use crate::games::stratego::sight::{Activity, Overview, Sight};
use crate::games::stratego::texts;
use space_stratego::draw::{Color, Group, List};
use space_stratego::time::{Step, Steps};
use space_stratego::words::{Words, words};

/// How long the line shows news of a battle that needs no action, and news that something was refused.
const BATTLE_TIME: Steps = Steps::seconds(6.0);
const REFUSAL_TIME: Steps = Steps::seconds(2.5);
/// In a round, a message stays at least this long, unless a more urgent one comes.
const READING_TIME: Steps = Steps::seconds(2.0);
const ESCAPE_NEWS_TIME: Steps = Steps::seconds(4.0);
/// The end of a match's round, in which the line says how the round would be decided.
const LAST_STRETCH: Steps = Steps::seconds(30.0);

pub type Message = (Words, Color);

/// What the line is about. It is put into words only when it changes.
#[derive(Clone, PartialEq, Hash)]
pub enum Topic {
    News(News),
    NoCommanderHere,
    BotWillCommand,
    WarmingUp,
    NoCommanderThere,
    StartIsHeld,
    FreeUntilStart,
    TeamsAreChoosing,
    NextRound,
    AboutToStart,
    IsReserve,
    TimeIsShort,
    Countdown { seconds: u64, twist: Option<Twist> },
    RoundIsOn(Option<Twist>),
    IHaveEscaped(Planet),
    FlyingWithRing,
    CommanderDropped { seconds: u64, bot_flies_on: bool },
    CommanderThreatened { is_me: bool, planet: Planet },
    Ordered { character: Character, tactic: Tactic },
    Flying { character: Character, cloaked: bool },
    Launching(Character),
    MustPick,
    NoneFree,
    Result(Outcome),
}

/// The topic that is on the line, and since when.
pub type HeldTopic = (Topic, Step);

pub fn draw_for_player(sight: &Sight, held: &mut Option<HeldTopic>, page: Page, list: &mut List) {
    list.share("status", Group::new(), (steadied(sight, held), page), |(topic, page), list| {
        status(topic.message(), StatusSize::ForPlayer, page, list)
    });
}

/// Between rounds the line follows at once, as it answers what the player has just done.
fn steadied(sight: &Sight, held: &mut Option<HeldTopic>) -> Topic {
    let (topic, now) = (for_player(sight), sight.overview.now);
    if !sight.overview.phase.is_in_game() {
        *held = None;
        return topic;
    }
    held.take_if(|(shown, since)| {
        *shown != topic && (now - *since >= READING_TIME || topic.displaces(shown))
    });
    held.get_or_insert((topic, now)).0.clone()
}

pub fn for_player(sight: &Sight) -> Topic {
    let overview = &sight.overview;
    match overview.phase {
        _ if let Some(left) = sight.commander().and_then(|it| it.leaves_in) => {
            let bot_flies_on = overview.settings.bot_flies_on;
            Topic::CommanderDropped { seconds: left.seconds_left(), bot_flies_on }
        }
        _ if let Some(&News::Escaped(refuge)) = current_news(sight)
            && sight.is_core_commander() =>
        {
            Topic::IHaveEscaped(refuge)
        }
        _ if let Some(news) = current_news(sight) => Topic::News(news.clone()),
        Phase::Setup if sight.is_reserve => Topic::IsReserve,
        Phase::Setup if sight.is_warming_up && is_alone(overview) => Topic::WarmingUp,
        Phase::Setup if is_led_on(overview) => Topic::NextRound,
        Phase::Setup if sight.is_warming_up && sight.activity == Activity::Waiting => {
            Topic::WarmingUp
        }
        Phase::Setup if overview.settings.held && sight.activity == Activity::Waiting => {
            Topic::FreeUntilStart
        }
        Phase::Setup if overview.settings.held => Topic::StartIsHeld,
        Phase::Setup if sight.must_pick_commander => Topic::NoCommanderHere,
        Phase::Setup if sight.core_commander().is_none() => Topic::BotWillCommand,
        Phase::Setup if !overview.settings.waits_for_host() => Topic::NoCommanderThere,
        Phase::InGame { .. } => in_round(sight),
        _ => for_anyone(overview),
    }
}

fn is_alone(overview: &Overview) -> bool {
    overview.members.iter().filter(|member| !member.id.is_bot()).count() == 1
}

fn is_led_on(overview: &Overview) -> bool {
    let has_both_teams = Team::BOTH.iter().all(|&team| overview.team(team).next().is_some());
    overview.settings.is_led && !overview.settings.waits_for_host() && has_both_teams
}

fn is_time_short(overview: &Overview) -> bool {
    let is_near = |limit: Steps| overview.round_time.0 + LAST_STRETCH.0 >= limit.0;
    overview.goal.is_match() && overview.round_limit.is_some_and(is_near)
}

fn in_round(sight: &Sight) -> Topic {
    let is_commander = sight.is_core_commander();
    match sight.activity {
        Activity::Picked { character, .. } => Topic::Launching(character),
        Activity::Waiting if sight.free_slots().next().is_some() => Topic::MustPick,
        _ if let Some(commander) = sight.commander().filter(|it| it.is_threatened) => {
            Topic::CommanderThreatened { is_me: is_commander, planet: commander.planet }
        }
        _ if is_time_short(&sight.overview) => Topic::TimeIsShort,
        Activity::Scouting if sight.is_reserve => Topic::IsReserve,
        Activity::Waiting | Activity::Scouting => Topic::NoneFree,
        Activity::Flying { character, cloaked: false }
            if !is_commander && sight.tactic != Tactic::Split =>
        {
            Topic::Ordered { character, tactic: sight.tactic }
        }
        _ if is_commander && sight.overview.escape_left.is_some() => Topic::FlyingWithRing,
        Activity::Flying { character, cloaked } => Topic::Flying { character, cloaked },
    }
}

pub fn for_anyone(overview: &Overview) -> Topic {
    match &overview.phase {
        Phase::Setup if overview.settings.held => Topic::StartIsHeld,
        Phase::Setup if is_led_on(overview) => Topic::AboutToStart,
        Phase::Setup => Topic::TeamsAreChoosing,
        Phase::Countdown { until } => Topic::Countdown {
            seconds: (*until - overview.now).seconds_left(),
            twist: overview.twist,
        },
        Phase::InGame { .. } if is_time_short(overview) => Topic::TimeIsShort,
        Phase::InGame { .. } => Topic::RoundIsOn(overview.twist),
        Phase::Finished { outcome, .. } => Topic::Result(outcome.clone()),
    }
}

impl Topic {
    /// A count of seconds goes on within its own message.
    fn displaces(&self, shown: &Topic) -> bool {
        let is_count = matches!(self, Topic::CommanderDropped { .. });
        self.urgency() > shown.urgency() || (is_count && discriminant(self) == discriminant(shown))
    }

    pub fn urgency(&self) -> u8 {
        match self {
            Topic::CommanderDropped { .. } => 4,
            Topic::News(News::Battle { result: BattleResult::Won, .. }) | Topic::TimeIsShort => 1,
            Topic::News(_) | Topic::IHaveEscaped(_) => 3,
            Topic::CommanderThreatened { .. } => 2,
            _ => 0,
        }
    }

    pub fn message(self) -> Message {
        match self {
            Topic::News(
                news @ (News::Battle { result: BattleResult::Won, .. }
                | News::GoToCommand
                | News::EnemyEscaped),
            ) => (texts::news(&news), GOLD),
            Topic::News(news) => (texts::news(&news), ALARM),
            Topic::NoCommanderHere => (words!("stratego-no-commander-here"), GOLD),
            Topic::BotWillCommand => (words!("stratego-pick-anything"), GOLD),
            Topic::WarmingUp => (words!("warm-up-status"), INK),
            Topic::NoCommanderThere => (words!("stratego-no-commander-there"), INK),
            Topic::StartIsHeld => (words!("room-start-held"), INK),
            Topic::FreeUntilStart => (words!("stratego-free-until-start"), GOLD),
            Topic::TeamsAreChoosing => (words!("stratego-teams-are-choosing"), INK),
            Topic::NextRound => (words!("stratego-next-round"), GOLD),
            Topic::AboutToStart => (words!("stratego-about-to-start"), GOLD),
            Topic::IsReserve => (words!("stratego-is-reserve"), INK),
            Topic::TimeIsShort => (words!("stratego-time-is-short"), GOLD),
            Topic::Countdown { seconds, twist: Some(twist) } => (
                words!("twist-countdown", twist = texts::twist_in_full(twist), seconds = seconds),
                GOLD,
            ),
            Topic::Countdown { seconds, .. } => (texts::countdown(seconds), GOLD),
            Topic::IHaveEscaped(refuge) => {
                (words!("stratego-you-escaped", planet = texts::planet(refuge)), ALARM)
            }
            Topic::FlyingWithRing => (texts::flying_with_ring(), INK),
            Topic::RoundIsOn(Some(twist)) => (texts::twist_in_full(twist), GOLD),
            Topic::RoundIsOn(None) => (words!("stratego-round-is-on"), INK),
            Topic::CommanderDropped { seconds, bot_flies_on: true } => {
                (words!("stratego-dropped-bot", seconds = seconds), ALARM)
            }
            Topic::CommanderDropped { seconds, .. } => {
                (words!("stratego-dropped-loss", seconds = seconds), ALARM)
            }
            Topic::CommanderThreatened { is_me: true, .. } => {
                (words!("stratego-you-are-threatened"), ALARM)
            }
            Topic::CommanderThreatened { planet, .. } => {
                (words!("stratego-commander-threatened", planet = texts::planet(planet)), ALARM)
            }
            Topic::Ordered { character, tactic } => (texts::ordered(character, tactic), GOLD),
            Topic::Flying { character, cloaked } => (texts::flying(character, cloaked), INK),
            Topic::Launching(character) => (texts::launching(character), INK),
            Topic::MustPick => (words!("stratego-pick-to-launch"), GOLD),
            Topic::NoneFree => (words!("stratego-none-free"), INK),
            Topic::Result(outcome) => {
                (texts::outcome_with_credit(&outcome), result::color(&outcome))
            }
        }
    }
}

pub fn current_news(sight: &Sight) -> Option<&News> {
    let (age, news) = sight.news.as_ref()?;
    let is_current = match news {
        _ if matches!(sight.overview.phase, Phase::Finished { .. }) => false,
        News::Battle { result: BattleResult::Won, .. } => {
            *age < BATTLE_TIME && !sight.is_commander_threatened()
        }
        News::Battle { .. } | News::OutOfHits { .. } => {
            sight.activity == Activity::Waiting
                || (sight.activity == Activity::Scouting && *age < BATTLE_TIME)
        }
        News::PickTaken(_) | News::TeamFull(_) => *age < REFUSAL_TIME,
        News::Escaped(_) | News::EnemyEscaped => *age < ESCAPE_NEWS_TIME,
        News::GoToCommand => {
            sight.is_core_commander()
                && (sight.overview.phase == Phase::Setup || *age < REFUSAL_TIME)
        }
    };
    is_current.then_some(news)
}
