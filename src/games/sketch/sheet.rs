//! The pictures and sounds that a sketch can use by name.

use std::sync::{Arc, LazyLock};

use serde_json::{Map, Value, json};
use space_stratego::draw::{Note, Wave};

use crate::games::stratego::view::art::Sprite;

/// Each with the name of its sprite, and its width in a sketch.
const SPRITES: &[(&str, &str, f32)] = &[
    ("purple-ship", "squadron-leader-purple", 60.0),
    ("green-ship", "squadron-leader-green", 60.0),
    ("purple-sniper", "night-sniper-purple", 60.0),
    ("green-sniper", "night-sniper-green", 60.0),
    ("purple-cruiser", "fleet-admiral-purple", 80.0),
    ("green-cruiser", "fleet-admiral-green", 80.0),
    ("purple-base", "core-commander-purple", 80.0),
    ("green-base", "core-commander-green", 80.0),
    ("purple-shot", "bullet-purple", 50.0),
    ("green-shot", "bullet-green", 50.0),
    ("missile", "missile-purple", 45.0),
    ("cannon", "cannon", 60.0),
    ("spider", "spider", 60.0),
    ("monster", "boss", 120.0),
    ("web", "web", 80.0),
    ("fireball", "lava-bomb", 40.0),
    ("explosion", "explosion", 80.0),
    ("shield", "shield", 70.0),
    ("crystal", "artifact-shield", 40.0),
    ("gate", "gate-up", 100.0),
    ("star", "sparkle-gold", 50.0),
    ("sun", "star", 100.0),
    ("black-hole", "black-hole", 140.0),
];
/// Those of Space Invaders, each with its size.
const BUGS: [(&str, [f32; 2]); 7] = [
    ("baby", [48.0, 56.0]),
    ("ladybug", [44.0, 40.0]),
    ("bee", [44.0, 40.0]),
    ("beetle", [44.0, 40.0]),
    ("moth", [44.0, 40.0]),
    ("lizard", [64.0, 28.0]),
    ("house", [80.0, 50.0]),
];
const PLANETS: [&str; 5] = ["rock", "jungle", "desert", "ice", "hive"];
const PLANET_SIZE: f32 = 120.0;
const SPACE_SIZE: [f32; 2] = [600.0, 400.0];

pub struct Picture {
    pub name: String,
    pub size: [f32; 2],
    /// Its file in `art/`, and then its x, y, width and height there unless it is all of that.
    pub source: Arc<str>,
}

pub struct Sound {
    pub name: &'static str,
    /// The numbers of its notes, as a browser is told them.
    pub source: Arc<str>,
}

pub static PICTURES: LazyLock<Vec<Picture>> = LazyLock::new(|| {
    let bugs =
        BUGS.map(|(name, size)| Picture::new(name, format!("invaders/{name}.svg"), None, size));
    let sprites = SPRITES.iter().map(|&(name, sprite, width)| {
        let sprite = Sprite::named(sprite);
        let size = [width, (width * sprite.size.y / sprite.size.x).round()];
        // An explosion is at its fullest a third of the way through.
        Picture::new(name, sprite.file.clone(), Some(sprite.part_at(1.0 / 3.0)), size)
    });
    let planets = PLANETS.map(|name| {
        Picture::new(
            &format!("{name}-planet"),
            format!("{name}-small.webp"),
            None,
            [PLANET_SIZE; 2],
        )
    });
    let space = Picture::new("space", "nebula.webp".into(), None, SPACE_SIZE);
    bugs.into_iter().chain(sprites).chain(planets).chain([space]).collect()
});

pub static SOUNDS: LazyLock<Vec<Sound>> = LazyLock::new(|| {
    use Wave::*;
    let tune = |wave, pitches: &[f32], beat| Note::tune(wave, pitches, beat, 0.22).collect();
    let all: [(_, Vec<Note>); 12] = [
        ("beep", vec![Note::new(Triangle, 660.0, 660.0, 0.2, 0.25)]),
        ("shoot", vec![Note::new(Square, 900.0, 260.0, 0.12, 0.07)]),
        ("laser", vec![Note::new(Sawtooth, 1400.0, 280.0, 0.16, 0.06)]),
        (
            "hit",
            vec![
                Note::new(Noise, 4000.0, 500.0, 0.12, 0.25),
                Note::new(Square, 220.0, 110.0, 0.08, 0.06),
            ],
        ),
        (
            "explosion",
            vec![Note::new(Noise, 1800.0, 50.0, 1.1, 0.6), Note::new(Sine, 130.0, 35.0, 0.7, 0.5)],
        ),
        ("jump", vec![Note::new(Triangle, 260.0, 780.0, 0.22, 0.25)]),
        ("bounce", vec![Note::new(Sine, 440.0, 330.0, 0.1, 0.35)]),
        ("coin", tune(Sine, &[1175.0, 1568.0], 0.07)),
        ("warp", vec![Note::new(Sine, 180.0, 1500.0, 0.55, 0.2)]),
        ("alarm", tune(Triangle, &[880.0, 622.0, 880.0, 622.0], 0.11)),
        ("win", tune(Triangle, &[523.0, 659.0, 784.0, 1047.0], 0.1)),
        ("lose", tune(Triangle, &[392.0, 330.0, 262.0, 196.0], 0.24)),
    ];
    let sound = |(name, notes): (_, Vec<Note>)| Sound {
        name,
        source: spaced(notes.into_iter().flat_map(Note::numbers)).into(),
    };
    all.into_iter().map(sound).collect()
});

impl Picture {
    fn new(name: &str, file: String, part: Option<[i32; 4]>, size: [f32; 2]) -> Self {
        let source = format!("{file} {}", spaced(part.into_iter().flatten())).trim_end().into();
        Self { name: name.into(), size, source }
    }
}

pub fn picture_source(name: &str) -> Option<Arc<str>> {
    PICTURES.iter().find(|it| it.name == name).map(|it| Arc::clone(&it.source))
}

pub fn sound_source(name: &str) -> Option<Arc<str>> {
    SOUNDS.iter().find(|it| it.name == name).map(|it| Arc::clone(&it.source))
}

/// What `runtime/sheet.js` needs to know.
pub fn for_runtime() -> Value {
    let pictures = Map::from_iter(PICTURES.iter().map(|it| (it.name.clone(), json!(it.size))));
    json!({ "pictures": pictures, "sounds": Vec::from_iter(SOUNDS.iter().map(|it| it.name)) })
}

fn spaced(numbers: impl Iterator<Item = i32>) -> String {
    Vec::from_iter(numbers.map(|number| number.to_string())).join(" ")
}
