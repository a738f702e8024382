//! The body of `watch.json`. `docs/watching.md` describes it, and scripts rely on it.

use serde_json::{Value, json};

use crate::games::stratego::rules::{Clash, Fighter, Outcome, Phase, Team};
use crate::games::stratego::sight::{Member, SpectatorSight};
use crate::games::stratego::texts;
use space_stratego::words::Language;

pub fn summary(sight: &SpectatorSight) -> Value {
    let overview = &sight.overview;
    let (state, result) = match &overview.phase {
        Phase::Setup => ("setup", None),
        Phase::Countdown { .. } => ("countdown", None),
        Phase::InGame { .. } => ("in_game", None),
        Phase::Finished { outcome, .. } => {
            let winner =
                if let Outcome::Win { winner, .. } = outcome { Some(team(*winner)) } else { None };
            let text = Language::ENGLISH.say(&texts::outcome_in_full(outcome));
            let seconds = overview.round_time.seconds_passed();
            (
                "finished",
                Some(
                    json!({ "type": "result", "seconds": seconds, "winner": winner, "text": text }),
                ),
            )
        }
    };
    let players = overview.members.iter().filter(|member| !member.is_reserve).map(player);
    json!({
        "game": "stratego",
        "state": state,
        "seconds": overview.round_time.seconds_passed(),
        "score": { "purple": overview.score.wins[Team::Purple], "green": overview.score.wins[Team::Green], "draws": overview.score.draws },
        "players": players.collect::<Value>(),
        "events": sight.clashes.iter().map(battle).chain(result).collect::<Value>(),
    })
}

fn player(member: &Member) -> Value {
    let mut player =
        json!({ "name": member.name, "team": team(member.team), "bot": member.id.is_bot() });
    if member.is_program {
        player["program"] = true.into();
    }
    player
}

fn battle(clash: &Clash) -> Value {
    let fighter = |fighter: &Fighter| json!({ "name": fighter.name.as_str(), "team": team(fighter.team), "character": texts::id(fighter.character) });
    json!({
        "type": "battle",
        "seconds": clash.time.seconds_passed(),
        "winner": (!clash.is_draw).then(|| team(clash.fighters[0].team)),
        "text": Language::ENGLISH.say(&texts::clash(clash)),
        "fighters": clash.fighters.each_ref().map(fighter),
    })
}

fn team(team: Team) -> &'static str {
    ["purple", "green"][team as usize]
}
