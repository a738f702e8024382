//! What the generator in `art/` has painted, as its manifests describe it.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::Vec2;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::games::stratego::rules::Planet;
use space_stratego::draw::{Animation, Area, Channel, Image};

#[derive(Deserialize)]
pub struct Sprite {
    pub file: String,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    frames: u8,
    /// In u.
    pub size: Vec2,
    /// Each nozzle's x, y and radius.
    #[serde(default)]
    pub engines: Vec<[f32; 3]>,
}

/// The places in a picture that are brought to life.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Spots {
    pub glints: Vec<Vec2>,
    /// Each with its x, y and radius, as are the eyes.
    pub glows: Vec<[f32; 3]>,
    pub eyes: Vec<[f32; 3]>,
}

#[derive(Deserialize)]
pub struct Surface {
    /// From the centre to the picture's edge, atmosphere included.
    pub extent: f32,
    #[serde(flatten)]
    pub spots: Spots,
}

/// One of the start screen's pictures. Its lengths are in its own pixels.
#[derive(Deserialize)]
pub struct Postcard {
    thumbnail: [i32; 2],
    pub layers: Vec<Layer>,
}

/// A sprite that goes through its motion over and over.
#[derive(Deserialize)]
pub struct Layer {
    pub sprite: String,
    pub at: Vec2,
    pub scale: f32,
    pub turns: f32,
    pub travel: Vec2,
    pub spin: f32,
    pub seconds: f32,
    pub phase: f32,
}

type Manifest<T> = LazyLock<BTreeMap<String, T>>;

static SPRITES: Manifest<Sprite> =
    LazyLock::new(|| parse(include_str!("../static/art/sprites.json")));
static SURFACES: Manifest<Surface> =
    LazyLock::new(|| parse(include_str!("../static/art/planets.json")));
static POSTCARDS: Manifest<Postcard> =
    LazyLock::new(|| parse(include_str!("../static/art/pictures.json")));
static VIEWS: Manifest<Spots> = LazyLock::new(|| parse(include_str!("../static/art/views.json")));

fn parse<T: DeserializeOwned>(manifest: &str) -> T {
    serde_json::from_str(manifest).expect("the generator writes valid manifests")
}

impl Sprite {
    pub fn named(name: &str) -> &'static Sprite {
        SPRITES.get(name).unwrap_or_else(|| panic!("there is no sprite {name}"))
    }

    pub fn image(&self) -> Image {
        Image::new(&self.file, self.size).part(self.part_at(0.0))
    }

    /// The x, y, width and height in the file of the frame that is this share of the way through.
    pub fn part_at(&self, share: f32) -> [i32; 4] {
        let frame = (share * f32::from(self.frames)) as i32;
        [self.x + frame * self.width, self.y, self.width, self.height]
    }

    /// Goes through its frames, as [`Animation::once`] or [`Animation::looping`].
    pub fn playing(
        &self,
        repeat: fn(Channel, f32, f32, f32) -> Animation,
        seconds: f32,
    ) -> Animation {
        repeat(Channel::Frame, 0.0, f32::from(self.frames) - 0.01, seconds)
    }
}

impl Surface {
    pub fn of(planet: Planet) -> &'static Surface {
        &SURFACES[planet_name(planet)]
    }
}

impl Postcard {
    pub const COUNT: usize = 20;
    pub const SIZE: f32 = 800.0;
    pub const THUMBNAIL_SIZE: f32 = 128.0;

    pub fn whole() -> Area {
        Area::around(Vec2::ZERO, Vec2::splat(Self::SIZE))
    }

    /// With their names, in the order of the ring.
    pub fn all() -> Vec<(&'static str, &'static Postcard)> {
        let mut all: Vec<_> =
            POSTCARDS.iter().map(|(name, postcard)| (name.as_str(), postcard)).collect();
        all.sort_by_key(|(_, Postcard { thumbnail: [x, y], .. })| (*y, *x));
        all
    }

    pub fn spots(name: &str) -> Option<&'static Spots> {
        VIEWS.get(name)
    }

    pub fn thumbnail(&self) -> Image {
        let ([x, y], side) = (self.thumbnail, Self::THUMBNAIL_SIZE as i32);
        Image::new("thumbnails.webp", Vec2::splat(Self::THUMBNAIL_SIZE)).part([x, y, side, side])
    }
}

pub fn planet_name(planet: Planet) -> &'static str {
    ["rock", "jungle", "desert", "ice", "hive"][planet.index()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::stratego::rules::Gate;

    #[test]
    fn the_planets_are_painted_for_the_sizes_and_gates_of_the_rules() {
        #[derive(Deserialize)]
        struct Geometry {
            radius: f32,
            gates: [Vec2; 2],
        }
        let painted: BTreeMap<String, Geometry> = parse(include_str!("../static/art/planets.json"));
        for planet in Planet::ALL {
            let Geometry { radius, gates } = painted[planet_name(planet)];
            assert_eq!(
                (radius, gates),
                (planet.radius(), Gate::BOTH.map(|gate| planet.gate(gate)))
            );
        }
    }

    #[test]
    fn there_are_20_pictures_and_at_least_five_have_moving_parts() {
        assert_eq!(Postcard::all().len(), Postcard::COUNT);
        assert!(POSTCARDS.values().filter(|postcard| !postcard.layers.is_empty()).count() >= 5);
    }
}
