//! What a room stores of the game: settings, score and teams.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::arena::Arena;
use super::broadcast::DELAYS;
use super::rules::{Extras, Outcome, PerTeam, Phase, Score, Settings, Team};
use super::{Person, Stratego, Style, TEAM_SIZE, player_id};
use crate::game::SeatId;
use crate::name::Name;
use crate::time::Steps;

#[derive(Serialize, Deserialize)]
struct Record {
    purple: u32,
    green: u32,
    draws: u32,
    /// The one that is on, or is next. The teams change starting planets by it.
    round: u32,
    /// People were in a round, and are owed a word on why it has ended.
    in_round: bool,
    held: bool,
    time_limit_seconds: Option<u32>,
    spectator_delay_seconds: u32,
    bots: usize,
    skill: Style,
    artifacts: bool,
    enemies: bool,
    signals: bool,
    veiled_ranks: bool,
}

#[derive(Serialize, Deserialize)]
struct SeatRecord {
    team: Option<Team>,
}

impl Stratego {
    pub fn restore(seed: u64, record: &Value) -> serde_json::Result<Self> {
        let record = Record::deserialize(record)?;
        let Record { artifacts, enemies, signals, veiled_ranks, held, .. } = record;
        let steps = |seconds: u32| Steps::whole_seconds(seconds.into());
        let mut arena = Arena::new(seed, record.bots.min(TEAM_SIZE));
        arena.bots.styles = PerTeam([record.skill; 2]);
        let world = &mut arena.world;
        world.round = record.round;
        world.score = Score { wins: PerTeam([record.purple, record.green]), draws: record.draws };
        world.settings = Settings {
            held,
            time_limit: record.time_limit_seconds.map(steps),
            extras: Extras { artifacts, enemies, signals, veiled_ranks },
        };
        if record.in_round {
            world.finish(Outcome::Restart);
        }
        let mut game = Self::around(arena);
        game.broadcast.delay = steps(record.spectator_delay_seconds).min(DELAYS[2]);
        Ok(game)
    }
}

pub fn of_game(game: &Stratego) -> Value {
    let world = &game.live.world;
    let Extras { artifacts, enemies, signals, veiled_ranks } = world.settings.extras;
    let seconds = |time: Steps| time.seconds_passed() as u32;
    let is_over = matches!(world.phase, Phase::Finished { .. });
    json!(Record {
        purple: world.score.wins[Team::Purple],
        green: world.score.wins[Team::Green],
        draws: world.score.draws,
        round: world.round + u32::from(is_over),
        in_round: world.is_in_game() && game.live.has_people(),
        held: world.settings.held,
        time_limit_seconds: world.settings.time_limit.map(seconds),
        spectator_delay_seconds: seconds(game.broadcast.delay),
        bots: game.live.bots.team_size,
        skill: game.live.bots.styles[Team::Purple],
        artifacts,
        enemies,
        signals,
        veiled_ranks,
    })
}

pub fn of_seat(game: &Stratego, seat: SeatId) -> Value {
    let team = game.live.world.player(player_id(seat)).map(|player| player.team);
    json!(SeatRecord { team: team.or_else(|| game.people.get(&seat)?.away_from) })
}

pub fn reseat(
    game: &mut Stratego,
    seat: SeatId,
    name: Name,
    record: &Value,
) -> serde_json::Result<()> {
    let away_from = SeatRecord::deserialize(record)?.team;
    let person = Person { name: Some(name), away_from, disconnected: true, ..Person::default() };
    game.people.insert(seat, person);
    Ok(())
}
