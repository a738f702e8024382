//! Sounds, which the painter synthesises.

use super::{Field, shape_kind, shares};

shape_kind! {
    /// Plays once, when it appears. In a stencil it plays once for each stamp.
    Sound, SoundKind
}

#[derive(Clone, Copy, Debug)]
pub enum Wave {
    Sine,
    Triangle,
    Square,
    Sawtooth,
    /// Its pitch is that of a low-pass filter.
    Noise,
}

/// Glides from one pitch to another while it dies away.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    wave: Wave,
    hertz: [f32; 2],
    delay: f32,
    seconds: f32,
    volume: f32,
}

impl Note {
    /// Pitches are in hertz, and the volume is from 0 to 1.
    pub fn new(wave: Wave, from: f32, to: f32, seconds: f32, volume: f32) -> Self {
        Self { wave, hertz: [from, to], delay: 0.0, seconds, volume }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }

    fn numbers(self) -> [i32; 6] {
        let [from, to] = self.hertz.map(|hertz| hertz as i32);
        let [delay, length] = [self.delay, self.seconds].map(shares);
        [self.wave as i32, from, to, delay, length, shares(self.volume)]
    }
}

impl Sound {
    pub fn new(notes: impl IntoIterator<Item = Note>) -> Self {
        let numbers = notes.into_iter().flat_map(Note::numbers).collect();
        Self::blank().numbers(Field::Data, numbers)
    }

    /// These pitches, one every `beat` seconds.
    pub fn tune(wave: Wave, pitches: &[f32], beat: f32, volume: f32) -> Self {
        Self::new(pitches.iter().enumerate().map(|(index, &pitch)| {
            Note::new(wave, pitch, pitch, 3.0 * beat, volume).after(index as f32 * beat)
        }))
    }
}
