//! Movement that the painter plays by itself, so that it costs bytes only once.

use super::units::shares;
use crate::time::Steps;

/// What an animation changes. Scale and opacity multiply the shape's own; the others add to it.
#[derive(Clone, Copy, Debug)]
pub enum Channel {
    /// The position to the right, in the enclosing group's units.
    X,
    /// The position downward, in the enclosing group's units.
    Y,
    /// The angle, in whole turns clockwise.
    Turns,
    /// Which of an image's frames shows, rounded down.
    Frame,
    /// The size, as a factor.
    Scale,
    /// The opacity, from 0 (clear) to 1 (opaque).
    Opacity,
}

#[derive(Clone, Copy, Debug)]
enum Repeat {
    Once,
    Loop,
    Wave,
}

/// A change in one [`Channel`] of a shape over time, which the painter plays by itself.
#[derive(Clone, Copy, Debug)]
pub struct Animation {
    channel: Channel,
    repeat: Repeat,
    from: f32,
    to: f32,
    period: Steps,
    /// The share of a period by which the animation runs ahead.
    phase: f32,
}

impl Animation {
    /// An animation that starts when the shape or its stamp appears, slows toward its end, and stays there.
    pub fn once(channel: Channel, from: f32, to: f32, seconds: f32) -> Self {
        let period = Steps::seconds(seconds);
        Self { channel, repeat: Repeat::Once, from, to, period, phase: 0.0 }
    }

    /// An animation that runs at an even pace, and starts over every `seconds`.
    pub fn looping(channel: Channel, from: f32, to: f32, seconds: f32) -> Self {
        Self { repeat: Repeat::Loop, ..Self::once(channel, from, to, seconds) }
    }

    /// An animation that swings there and back, again and again.
    pub fn wave(channel: Channel, from: f32, to: f32, seconds: f32) -> Self {
        Self { repeat: Repeat::Wave, ..Self::once(channel, from, to, seconds) }
    }

    /// Runs the animation ahead by this share of its period, so that several shapes need not move in step.
    pub fn ahead_by(self, share_of_period: f32) -> Self {
        Self { phase: share_of_period, ..self }
    }

    /// Makes an animation that runs once wait at its start for this many seconds.
    pub fn after(self, seconds: f32) -> Self {
        self.ahead_by(-seconds / self.period.as_seconds())
    }

    pub(super) fn numbers(self) -> [i32; 6] {
        let [from, to, phase] = [self.from, self.to, self.phase].map(shares);
        [self.channel as i32, self.repeat as i32, from, to, self.period.0 as i32, phase]
    }
}
