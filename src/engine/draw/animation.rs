//! Movement that the painter plays by itself, so that it costs bytes only once.

use super::units::shares;
use crate::time::Steps;

/// What an animation changes. Scale and opacity multiply the shape's own; the others add to it.
#[derive(Clone, Copy, Debug)]
pub enum Channel {
    X,
    Y,
    Turns,
    /// Which of an image's frames shows, rounded down.
    Frame,
    Scale,
    Opacity,
}

#[derive(Clone, Copy, Debug)]
enum Repeat {
    Once,
    Loop,
    Wave,
}

#[derive(Clone, Copy, Debug)]
pub struct Animation {
    channel: Channel,
    repeat: Repeat,
    from: f32,
    to: f32,
    period: Steps,
    /// The share of a period by which it runs ahead.
    phase: f32,
}

impl Animation {
    /// Starts when the shape or its stamp appears, slows toward its end, and stays there.
    pub fn once(channel: Channel, from: f32, to: f32, seconds: f32) -> Self {
        let period = Steps::seconds(seconds);
        Self { channel, repeat: Repeat::Once, from, to, period, phase: 0.0 }
    }

    /// Runs evenly, and starts over.
    pub fn looping(channel: Channel, from: f32, to: f32, seconds: f32) -> Self {
        Self { repeat: Repeat::Loop, ..Self::once(channel, from, to, seconds) }
    }

    /// Swings there and back.
    pub fn wave(channel: Channel, from: f32, to: f32, seconds: f32) -> Self {
        Self { repeat: Repeat::Wave, ..Self::once(channel, from, to, seconds) }
    }

    pub fn ahead_by(self, share_of_period: f32) -> Self {
        Self { phase: share_of_period, ..self }
    }

    /// For one that runs once: it waits at its start for this long.
    pub fn after(self, seconds: f32) -> Self {
        self.ahead_by(-seconds / self.period.as_seconds())
    }

    pub(super) fn numbers(self) -> [i32; 6] {
        let [from, to, phase] = [self.from, self.to, self.phase].map(shares);
        [self.channel as i32, self.repeat as i32, from, to, self.period.0 as i32, phase]
    }
}
