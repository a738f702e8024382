//! The sounds that tell a player how the round is going.

use space_stratego::draw::{Note, Sound, Wave};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Jingle {
    Countdown,
    Launch,
    BattleWon,
    BattleLost,
    Victory,
    Defeat,
    Draw,
    Signal,
    Alarm,
}

impl Jingle {
    pub const ALL: [Jingle; 9] = {
        use Jingle::*;
        [Countdown, Launch, BattleWon, BattleLost, Victory, Defeat, Draw, Signal, Alarm]
    };

    pub(super) fn sound(self) -> Sound {
        let tune = |pitches: &[f32], beat| Sound::tune(Wave::Triangle, pitches, beat, 0.25);
        match self {
            Jingle::Countdown => tune(&[660.0], 0.07),
            Jingle::Launch => Sound::new([
                Note::new(Wave::Triangle, 1320.0, 1320.0, 0.5, 0.2),
                Note::new(Wave::Noise, 200.0, 2500.0, 0.9, 0.3),
            ]),
            Jingle::BattleWon => tune(&[784.0, 988.0, 1319.0], 0.08),
            Jingle::BattleLost => {
                Sound::new([Note::new(Wave::Sawtooth, 330.0, 55.0, 0.9, 0.12).after(0.1)])
            }
            Jingle::Victory => tune(&[523.0, 659.0, 784.0, 1047.0, 784.0, 1047.0, 1319.0], 0.15),
            Jingle::Defeat => tune(&[440.0, 415.0, 349.0, 330.0, 220.0], 0.26),
            Jingle::Signal => Sound::tune(Wave::Sine, &[1175.0, 1568.0], 0.06, 0.12),
            Jingle::Alarm => Sound::tune(Wave::Square, &[880.0, 622.0, 880.0, 622.0], 0.11, 0.06),
            Jingle::Draw => tune(&[523.0, 392.0, 523.0, 392.0], 0.2),
        }
    }
}
