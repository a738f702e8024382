//! Tells the two thumbs' sticks from a tap on a map.

use std::f32::consts::TAU;

use glam::Vec2;

use crate::games::stratego::rules::Planet;
use space_stratego::draw::Touch;
use space_stratego::game::Pointer;

/// In CSS pixels: how far a thumb must slide before it points anywhere.
const DEAD_ZONE: f32 = 12.0;
/// In CSS pixels: how far a finger must slide to turn a page.
const SWIPE: f32 = 40.0;
/// A thumb is never still, and every change of course costs bytes for all who see it.
const THUMB_DIRECTIONS: u8 = 32;

/// The left thumb steers. The right thumb aims and fires.
pub type Thumbs = [Option<Thumb>; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thumb {
    /// Where the thumb came down, in CSS pixels.
    pub origin: Vec2,
    /// The direction in which the thumb has slid, once it has left the dead zone.
    pub way: Option<Vec2>,
    /// It has slid far enough to turn a page.
    pub has_swiped: bool,
}

type Spot = (Planet, Vec2);

#[derive(Debug, Default)]
pub struct Fingers {
    pub thumbs: Thumbs,
    /// Where a finger that rests on a map came down. If it slides, it becomes a thumb's stick and not a tap.
    resting: Option<(Vec2, Spot)>,
    /// The point of the window that parts the two thumbs, as last drawn on the player's screen.
    middle: Vec2,
}

impl Fingers {
    /// Gives the spot that has just been tapped. `spot_at` says what lies at a point of the window.
    pub fn follow(
        &mut self,
        pointers: &[Pointer],
        middle: Option<Vec2>,
        spot_at: impl Fn(Vec2) -> Option<Spot>,
    ) -> Option<Spot> {
        self.middle = middle.unwrap_or(self.middle);
        let (thumbs, mut lifted) = (std::mem::take(&mut self.thumbs), self.resting.take());
        for &Pointer { position, origin, .. } in pointers {
            let Some(origin) = origin else { continue };
            let earlier = thumbs.iter().flatten().find(|earlier| earlier.origin == origin);
            let has_swiped =
                position.distance(origin) > SWIPE || earlier.is_some_and(|it| it.has_swiped);
            let thumb = Thumb { origin, way: way_of(position - origin), has_swiped };
            let rested = lifted.take_if(|(earlier, _)| *earlier == origin).map(|(_, spot)| spot);
            match rested.or_else(|| spot_at(origin)) {
                Some(spot) if thumb.way.is_none() && earlier.is_none() => {
                    self.resting = Some((origin, spot))
                }
                _ => _ = self.thumbs[usize::from(origin.x > self.middle.x)].get_or_insert(thumb),
            }
        }
        lifted.map(|(_, spot)| spot)
    }
}

/// A thumb as the painter is to read it, between these two x's. It counts at once, or only when it has slid.
pub fn stick(between: [f32; 2], must_slide: bool) -> Touch {
    let dead_zone = must_slide.then_some(DEAD_ZONE);
    Touch::Stick { between, dead_zone, directions: THUMB_DIRECTIONS }
}

fn way_of(slide: Vec2) -> Option<Vec2> {
    let directions = f32::from(THUMB_DIRECTIONS);
    let angle = (slide.to_angle() * directions / TAU).round() * TAU / directions;
    (slide.length() > DEAD_ZONE).then(|| Vec2::from_angle(angle))
}
