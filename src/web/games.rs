//! The games on offer, and the form that starts a room with one.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::club::Club;
use crate::game::{Game, Saved};
use crate::invaders::Invaders;
use crate::room::{GameOnOffer, Games, Programs, Record};
use crate::stratego::{self, Extras, Stratego, Style};
use crate::words::{Words, words};

/// Of a match in a room that was made for another game, as the front page's class has it.
const CLASS_FIRST_TO: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Stratego,
    Invaders,
    Missions,
}

/// The fields of `POST /rooms`, as they were typed.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct RoomForm {
    game: String,
    class: String,
    bots: String,
    first_to: String,
    skill: String,
    artifacts: String,
    enemies: String,
    signals: String,
    veiled: String,
    programs: String,
    /// Only the front page's forms have it.
    seat: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoomChoice {
    pub game: GameChoice,
    /// The room opens with the start held and its code on show.
    pub is_class: bool,
    pub programs: Programs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameChoice {
    /// Bots fill each team to the size `bots`.
    Stratego {
        bots: usize,
        first_to: u8,
        style: Style,
        extras: Extras,
    },
    Invaders,
    Missions,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormError {
    UnknownGame,
    Bots,
    FirstTo,
    Skill,
    Switch(&'static str),
}

impl From<FormError> for Words {
    fn from(error: FormError) -> Self {
        match error {
            FormError::UnknownGame => words!("form-unknown-game"),
            FormError::Bots => words!("form-bots", most = stratego::TEAM_SIZE),
            FormError::FirstTo => words!("form-first-to", most = stratego::MOST_WINS_TO_REACH),
            FormError::Skill => words!("form-skill"),
            FormError::Switch(name) => words!("form-switch", setting = Words::verbatim(name)),
        }
    }
}

impl RoomForm {
    pub fn choice(&self) -> Result<RoomChoice, FormError> {
        let game = match tidy(&self.game).as_str() {
            "" | "stratego" => self.stratego()?,
            "invaders" => GameChoice::Invaders,
            "missions" => GameChoice::Missions,
            _ => return Err(FormError::UnknownGame),
        };
        let programs = match switch("programs", &self.programs, false)? {
            true => Programs::Allowed,
            false => Programs::Off,
        };
        Ok(RoomChoice { game, is_class: switch("class", &self.class, false)?, programs })
    }

    /// A browser keeps the address that it is sent on to in its history. So it gets the token of the
    /// host's seat there, which can be revoked, and not the room's key.
    pub fn wants_seat(&self) -> bool {
        !self.seat.is_empty()
    }

    fn stratego(&self) -> Result<GameChoice, FormError> {
        let bots = count(&self.bots, stratego::TEAM_SIZE).ok_or(FormError::Bots)?;
        let first_to =
            count(&self.first_to, stratego::MOST_WINS_TO_REACH).ok_or(FormError::FirstTo)?;
        let style = match tidy(&self.skill).as_str() {
            "easy" => Style::Easy,
            "" | "normal" => Style::Normal,
            "hard" => Style::Hard,
            _ => return Err(FormError::Skill),
        };
        let extras = Extras {
            artifacts: switch("artifacts", &self.artifacts, Extras::USUAL.artifacts)?,
            enemies: switch("enemies", &self.enemies, Extras::USUAL.enemies)?,
            signals: switch("signals", &self.signals, Extras::USUAL.signals)?,
            veiled_ranks: switch("veiled", &self.veiled, Extras::USUAL.veiled_ranks)?,
        };
        Ok(GameChoice::Stratego { bots, first_to, style, extras })
    }
}

fn tidy(typed: &str) -> String {
    typed.trim().to_lowercase()
}

/// 0 if nothing is typed.
fn count<T: FromStr + Default + Ord>(typed: &str, most: T) -> Option<T> {
    match typed.trim() {
        "" => Some(T::default()),
        typed => typed.parse().ok().filter(|count| *count <= most),
    }
}

fn switch(name: &'static str, typed: &str, usual: bool) -> Result<bool, FormError> {
    match tidy(typed).as_str() {
        "" => Ok(usual),
        "on" | "yes" | "true" | "1" => Ok(true),
        "off" | "no" | "false" | "0" => Ok(false),
        _ => Err(FormError::Switch(name)),
    }
}

impl GameKind {
    const ALL: [GameKind; 3] = [GameKind::Stratego, GameKind::Invaders, GameKind::Missions];

    pub fn of(id: &str) -> Self {
        Self::ALL.into_iter().find(|kind| kind.id() == id).expect("rooms get their games from here")
    }

    pub fn title(self) -> Words {
        match self {
            GameKind::Stratego => words!("stratego-name"),
            GameKind::Invaders => words!("invaders-name"),
            GameKind::Missions => words!("club-name"),
        }
    }

    /// Those of a stored room that has this one on.
    pub fn restore_games(self, seed: u64, record: &Record) -> serde_json::Result<Games> {
        let shelved = self.others().map(|kind| match record.shelved_game(kind.id()) {
            Some(saved) => Ok(kind.offer(kind.restore(seed, &saved)?, true)),
            None => Ok(kind.unplayed(seed)),
        });
        let on = self.offer(self.restore(seed, &record.saved_game())?, true);
        Ok(Games { on, shelved: shelved.collect::<serde_json::Result<_>>()? })
    }

    fn id(self) -> &'static str {
        match self {
            GameKind::Stratego => "stratego",
            GameKind::Invaders => "invaders",
            GameKind::Missions => "missions",
        }
    }

    fn others(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&kind| kind != self)
    }

    fn restore(self, seed: u64, saved: &Saved) -> serde_json::Result<Box<dyn Game>> {
        Ok(match self {
            GameKind::Stratego => Box::new(Stratego::restore(seed, saved)?),
            GameKind::Invaders => Box::new(Invaders::restore(seed, saved)?),
            GameKind::Missions => Box::new(Club::restore(seed, saved)?),
        })
    }

    /// A host who changes the game is hosting, so it is set up as for a class.
    fn unplayed(self, seed: u64) -> GameOnOffer {
        let game = match self {
            GameKind::Stratego => GameChoice::Stratego {
                bots: 0,
                first_to: CLASS_FIRST_TO,
                style: Style::Normal,
                extras: Extras::USUAL,
            },
            GameKind::Invaders => GameChoice::Invaders,
            GameKind::Missions => GameChoice::Missions,
        };
        self.offer(RoomChoice { game, is_class: true, programs: Programs::Off }.start(seed), false)
    }

    fn offer(self, game: Box<dyn Game>, has_been_on: bool) -> GameOnOffer {
        GameOnOffer { id: self.id(), title: self.title(), game, has_been_on }
    }
}

impl RoomChoice {
    pub fn kind(self) -> GameKind {
        match self.game {
            GameChoice::Stratego { .. } => GameKind::Stratego,
            GameChoice::Invaders => GameKind::Invaders,
            GameChoice::Missions => GameKind::Missions,
        }
    }

    pub fn games(self, seed: u64) -> Games {
        let shelved = self.kind().others().map(|kind| kind.unplayed(seed)).collect();
        Games { on: self.kind().offer(self.start(seed), true), shelved }
    }

    fn start(self, seed: u64) -> Box<dyn Game> {
        match self.game {
            GameChoice::Stratego { bots, first_to, style, extras } => {
                let game = Stratego::new(seed, bots).with(extras, style);
                Box::new(game.for_class(self.is_class).first_to(first_to))
            }
            GameChoice::Invaders => Box::new(Invaders::new(seed)),
            GameChoice::Missions => Box::new(Club::new(seed)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_are_read_in_any_letter_case_and_have_their_defaults() {
        let game = |form| {
            serde_urlencoded::from_str::<RoomForm>(form).unwrap().choice().map(|choice| choice.game)
        };
        let extras = |artifacts, enemies, signals, veiled_ranks| Extras {
            artifacts,
            enemies,
            signals,
            veiled_ranks,
        };
        assert_eq!(
            game(""),
            Ok(GameChoice::Stratego {
                bots: 0,
                first_to: 0,
                style: Style::Normal,
                extras: extras(true, true, true, false)
            })
        );
        assert_eq!(
            game("bots=+3&first_to=9+&skill=HARD&artifacts=Off&enemies=0&signals=no&veiled=+True"),
            Ok(GameChoice::Stratego {
                bots: 3,
                first_to: 9,
                style: Style::Hard,
                extras: extras(false, false, false, true)
            })
        );
        assert_eq!(
            [game("veiled=maybe"), game("skill=rush"), game("first_to=10"), game("first_to=-1")],
            [FormError::Switch("veiled"), FormError::Skill, FormError::FirstTo, FormError::FirstTo]
                .map(Err)
        );
    }
}
