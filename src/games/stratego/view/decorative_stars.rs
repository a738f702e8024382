//! The start screen's stars: one for each picture, which glows on hover and bursts on a click.

use glam::{Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::art::{Postcard, Sprite};
use super::look::{Brush, Decor, star_points};
use super::theme::{GOLD, INK};
use crate::games::stratego::controls::PlayerAction;
use space_stratego::draw::{
    Animation, Area, Channel, Circle, Group, List, Note, Path, Sound, Wave,
};
use space_stratego::time::{Step, Steps};

const SUPERNOVA_TIME: Steps = Steps::seconds(2.0);
/// In seconds: how long the star swells before it bursts.
const SWELLING: f32 = 0.6;
/// Keeps quick clicks under three flashes a second.
const SUPERNOVA_GAP: Steps = Steps::seconds(0.4);

/// The stars that one viewer has set off, and when.
#[derive(Debug, Default, Hash)]
pub struct Supernovas(Vec<(usize, Step)>);

impl Supernovas {
    pub fn set_off(&mut self, star: usize, now: Step) {
        if self.0.iter().all(|&(other, began)| other != star && now - began >= SUPERNOVA_GAP) {
            self.0.push((star, now));
        }
    }

    pub fn step(&mut self, now: Step) {
        self.0.retain(|&(_, began)| now - began < SUPERNOVA_TIME);
    }
}

/// `is_clear` says where a star would be seen.
pub fn draw(
    sky: Area,
    is_clear: impl Fn(Vec2) -> bool,
    supernovas: &Supernovas,
    brush: Brush,
    list: &mut List,
) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(11);
    let mut places: Vec<Vec2> = Vec::new();
    for index in 0..Postcard::COUNT {
        // Each star takes the best of several random places, which keeps the stars apart without making a pattern.
        let tries = std::iter::repeat_with(|| {
            (sky.corner + vec2(rng.random(), rng.random()) * sky.size).round()
        });
        let elbow_room =
            |place: &Vec2| places.iter().map(|other| other.distance(*place) as u32).min();
        let place =
            tries.take(2000).filter(|&place| is_clear(place)).take(5).max_by_key(elbow_room);
        places.push(place.unwrap_or(sky.corner));

        let is_bursting = supernovas.0.iter().any(|&(star, _)| star == index);
        list.group(
            (index, is_bursting),
            Group::new().at(places[index]),
            |list| match is_bursting {
                true => supernova(index, brush, list),
                false => resting(index, list),
            },
        );
    }
}

fn resting(index: usize, list: &mut List) {
    let color = index % Decor::STAR_COLORS;
    list.add(Decor::GlowingStar(color).stamp().while_hovered(PlayerAction::Supernova(index)));
    let twinkle = Animation::wave(Channel::Opacity, 0.45, 1.0, 3.0 + index as f32 / 7.0);
    let star = Decor::Star(color).stamp().scaled(0.4 + 0.07 * (index % 5) as f32).animated(twinkle);
    list.add(star.animated(Animation::once(Channel::Opacity, 0.0, 1.0, 1.0)));
}

fn supernova(index: usize, brush: Brush, list: &mut List) {
    let rest = SUPERNOVA_TIME.as_seconds() - SWELLING;
    let bursting =
        |channel, from, to, seconds| Animation::once(channel, from, to, seconds).after(SWELLING);
    // The burst's picture is fetched early, as a finger sets a star off without hovering first.
    brush.fetch(&Sprite::named("supernova").file, list);
    let star = Decor::Star(index % Decor::STAR_COLORS).stamp();
    let swelling = star.animated(Animation::once(Channel::Scale, 0.5, 4.0, SWELLING));
    list.add(swelling.animated(bursting(Channel::Opacity, 1.0, 0.0, 0.4)));

    list.add_group(Group::new().animated(bursting(Channel::Opacity, 0.0, 1.0, 0.1)), |list| {
        let flash = Circle::new(Vec2::ZERO, 2000.0).fill(INK).ambient();
        list.add(flash.animated(bursting(Channel::Opacity, 0.4, 0.0, 0.5)));
        let burst =
            Sprite::named("supernova").image().animated(bursting(Channel::Scale, 0.2, 1.8, rest));
        brush.image(burst.animated(bursting(Channel::Opacity, 3.0, 0.0, rest)), list, |list| {
            list.add(Path::polygon(star_points(12, 140.0, 80.0)).stroke(GOLD, 4.0));
        });
    });
    list.add(Sound::new([
        Note::new(Wave::Sine, 200.0, 1400.0, SWELLING, 0.12),
        Note::new(Wave::Noise, 2500.0, 60.0, rest, 0.5).after(SWELLING),
    ]));
}
