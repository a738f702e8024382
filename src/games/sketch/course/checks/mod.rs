//! What each step is checked for. A check judges only what is drawn, so any right program passes, whatever its names.
//!
//! A pupil may tune speeds and sizes, and may be further on than the step.

pub mod baby;
pub mod bugs;
pub mod danger;
pub mod extras;
pub mod friends;
pub mod houses;

/// For a message.
fn whole(number: f32) -> String {
    format!("{}", number.round() as i64)
}
