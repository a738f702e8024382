//! Colours.

/// A colour in sRGB, with an opacity.
///
/// ```
/// use space_stratego::draw::Color;
///
/// let orange = Color::hex(0xff8800);
/// assert_eq!(orange.mix(Color::BLACK, 1.0), Color::BLACK);
/// assert_ne!(orange.alpha(0.5), orange);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color(pub(super) u32);

impl Color {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);
    /// Opaque black.
    pub const BLACK: Self = Self::hex(0x000000);

    /// An opaque colour, written as in CSS.
    pub const fn hex(rgb: u32) -> Self {
        Self(rgb << 8 | 0xff)
    }

    /// The same colour with another opacity, from 0 (clear) to 1 (opaque).
    pub const fn alpha(self, alpha: f32) -> Self {
        Self(self.0 & !0xff | (alpha * 255.0) as u8 as u32)
    }

    /// The colour that lies `share` of the way from this one to `other`, where `share` is from 0 to 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) =
            (self.0.to_be_bytes().map(f32::from), other.0.to_be_bytes().map(f32::from));
        Self(u32::from_be_bytes(std::array::from_fn(|i| {
            (from[i] + (to[i] - from[i]) * share) as u8
        })))
    }
}
