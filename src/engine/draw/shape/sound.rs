//! Sounds, which the painter synthesises.

use super::{Field, shape_kind, shares};

shape_kind! {
    /// A sound that plays once, when it appears. In a stencil it plays once for each stamp.
    Sound, SoundKind
}

/// The waveform of a note.
#[derive(Clone, Copy, Debug)]
pub enum Wave {
    /// A pure tone.
    Sine,
    /// A soft tone.
    Triangle,
    /// A hollow tone.
    Square,
    /// A buzzing tone.
    Sawtooth,
    /// A hiss. The note's pitch sets the cutoff of a low-pass filter.
    Noise,
}

/// A note that glides from one pitch to another while it dies away.
#[derive(Clone, Copy, Debug)]
pub struct Note {
    wave: Wave,
    hertz: [f32; 2],
    delay: f32,
    seconds: f32,
    volume: f32,
}

impl Note {
    /// A note that lasts `seconds`. Pitches are in hertz, and the volume is from 0 to 1.
    pub fn new(wave: Wave, from: f32, to: f32, seconds: f32, volume: f32) -> Self {
        Self { wave, hertz: [from, to], delay: 0.0, seconds, volume }
    }

    /// Starts the note this many seconds after its sound begins.
    pub fn after(self, seconds: f32) -> Self {
        Self { delay: seconds, ..self }
    }

    /// The notes of a tune with these pitches in hertz, one every `beat` seconds.
    pub fn tune(wave: Wave, pitches: &[f32], beat: f32, volume: f32) -> impl Iterator<Item = Self> {
        pitches.iter().enumerate().map(move |(index, &pitch)| {
            Note::new(wave, pitch, pitch, 3.0 * beat, volume).after(index as f32 * beat)
        })
    }

    /// The note as the painter takes it.
    pub fn numbers(self) -> [i32; 6] {
        let [from, to] = self.hertz.map(|hertz| hertz as i32);
        let [delay, length] = [self.delay, self.seconds].map(shares);
        [self.wave as i32, from, to, delay, length, shares(self.volume)]
    }
}

impl Sound {
    /// A sound made of these notes, which start together unless they are delayed.
    pub fn new(notes: impl IntoIterator<Item = Note>) -> Self {
        let numbers = notes.into_iter().flat_map(Note::numbers).collect();
        Self::blank().numbers(Field::Data, numbers)
    }

    /// A tune of these pitches in hertz, one every `beat` seconds.
    pub fn tune(wave: Wave, pitches: &[f32], beat: f32, volume: f32) -> Self {
        Self::new(Note::tune(wave, pitches, beat, volume))
    }
}
