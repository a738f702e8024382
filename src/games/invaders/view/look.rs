//! How the things of the board look and sound. Each is sent once, as a stencil.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2, vec2};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::games::invaders::rules::{Body, EXPLOSION_TIME, FIELD, Insect, Victim};
use space_stratego::draw::*;
use space_stratego::ui::{ALARM, GOLD, INK, label};
use space_stratego::words::Words;

const SKY_BLUE: Color = Color::hex(0x8fdcff);
const LEAF_GREEN: Color = Color::hex(0x8dff5a);
const BRICK_RED: Color = Color::hex(0xe05a44);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    /// The empty field, around the origin.
    Night,
    Baby,
    /// Shows that the baby is safe.
    Bubble,
    House,
    Lizard,
    /// The baby's bullet.
    Milk,
    /// The muzzle flash above a baby that fires.
    Flash,
    /// A bug's bullet.
    Sting,
    GunReady,
    Fanfare,
    SadTune,
    Bug(Insect),
    /// An explosion that shows the points scored.
    Explosion(Victim),
    Burst(Victim),
}

impl Look {
    fn all() -> impl Iterator<Item = Look> {
        use Look::*;
        [Sting, Milk, Flash, Night, Baby, Bubble, House, Lizard, GunReady, Fanfare, SadTune]
            .into_iter()
            .chain(Insect::ALL.map(Bug))
            .chain(
                [Victim::Baby, Victim::Bug, Victim::Lizard, Victim::Wall, Victim::House]
                    .into_iter()
                    .flat_map(|victim| [Explosion(victim), Burst(victim)]),
            )
    }

    fn id(self) -> StencilId {
        StencilId(Look::all().take_while(|&look| look != self).count() as u16)
    }

    pub fn stamp(self) -> Stamp {
        Stamp::new(self.id())
    }

    fn draw(self, list: &mut List) {
        match self {
            Look::Night => night(list),
            Look::Baby => drawing("baby", vec2(48.0, 56.0), Body::BABY, SKY_BLUE, list),
            Look::Bubble => list.add(
                Circle::new(Vec2::ZERO, 33.0).fill(SKY_BLUE.alpha(0.18)).stroke(SKY_BLUE, 1.5),
            ),
            Look::House => drawing("house", Body::HOUSE.as_vec2(), Body::HOUSE, BRICK_RED, list),
            Look::Lizard => {
                drawing("lizard", vec2(64.0, 28.0), Body::LIZARD, LEAF_GREEN, list);
                list.add(Sound::tune(Wave::Sine, &[1319.0, 1568.0, 1319.0, 1760.0], 0.06, 0.1));
            }
            Look::Milk => {
                bullet(INK, SKY_BLUE, 1.0, list);
                list.add(shot());
            }
            Look::Flash => {
                let puff = Circle::new(vec2(0.0, -32.0), 7.0);
                list.add(puff.fill(INK).stroke(SKY_BLUE.alpha(0.5), 6.0).ambient());
                list.add(shot());
            }
            Look::Sting => bullet(GOLD, ALARM, -1.0, list),
            Look::GunReady => {
                let bolt = [(2, -9), (-5, 1), (-1, 1), (-2, 9), (5, -2), (1, -2)];
                list.add(
                    Path::polygon(bolt.map(|corner| IVec2::from(corner).as_vec2())).fill(GOLD),
                );
            }
            Look::Fanfare => {
                list.add(Sound::tune(Wave::Triangle, &[523.0, 659.0, 784.0, 1047.0], 0.1, 0.2))
            }
            Look::SadTune => {
                list.add(Sound::tune(Wave::Triangle, &[392.0, 330.0, 262.0, 196.0], 0.24, 0.25))
            }
            Look::Bug(insect) => {
                let name = ["ladybug", "beetle", "bee", "moth"][insect as usize];
                drawing(name, vec2(44.0, 40.0), Body::BUG, ALARM, list);
            }
            Look::Explosion(victim) => {
                list.add(Look::Burst(victim).stamp());
                points(victim, list);
            }
            Look::Burst(victim) => burst(victim, list),
        }
    }
}

pub fn stencils(list: &mut List) {
    Look::all().for_each(|look| list.group(look, Stencil::new(look.id()), |list| look.draw(list)));
}

/// A vector drawing, with its rectangle in `color` to stand in for it.
fn drawing(name: &str, size: Vec2, body: IVec2, color: Color, list: &mut List) {
    list.group(name, Group::new().cached(size), |list| {
        list.group(name, Image::new(format!("invaders/{name}.svg"), size), |list| {
            list.add(Rect::new(Area::around(Vec2::ZERO, body.as_vec2())).rounded(10.0).fill(color));
        });
    });
}

fn shot() -> Sound {
    Sound::new([Note::new(Wave::Square, 900.0, 260.0, 0.12, 0.07)])
}

fn night(list: &mut List) {
    let field = Area::around(Vec2::ZERO, FIELD.as_vec2());
    list.group("night", Group::new().cached(field.size), |list| {
        list.add(Rect::new(field).fill(Color::BLACK));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
        for _ in 0..45 {
            let place = field.corner + vec2(rng.random(), rng.random()) * vec2(field.size.x, 245.0);
            list.add(
                Circle::new(place.round(), 0.75).fill(SKY_BLUE.alpha(rng.random_range(0.15..0.6))),
            );
        }
        // The houses stand on the far hill, and the baby sits on the near one.
        for (top, swell, color) in
            [(105.0, 0.0, 0x06130f), (150.0, 9.0, 0x0a2016), (180.0, 3.0, 0x11361f)]
        {
            let crest = (0..=24)
                .map(|part| part as f32 * 25.0)
                .map(|x| vec2(x - 300.0, top + swell * (x / 70.0 + top).sin()));
            list.add(
                Path::polygon(crest.chain([vec2(300.0, 200.0), vec2(-300.0, 200.0)]))
                    .fill(Color::hex(color)),
            );
        }
    });
}

/// `behind` is the way that its trail points: 1 is down.
fn bullet(core: Color, glow: Color, behind: f32, list: &mut List) {
    let trail = [vec2(-3.0, 0.0), vec2(3.0, 0.0), vec2(0.0, 26.0 * behind)];
    list.add(Path::polygon(trail).fill(glow.alpha(0.45)));
    list.add(
        Rect::new(Area::around(Vec2::ZERO, Body::BULLET.as_vec2() - 1.5))
            .rounded(3.0)
            .fill(core)
            .stroke(glow, 1.5),
    );
}

fn burst(victim: Victim, list: &mut List) {
    let (color, reach, pitch) = match victim {
        Victim::Baby => (SKY_BLUE, 60.0, 700.0),
        Victim::Bug => (ALARM, 36.0, 2400.0),
        Victim::Lizard => (LEAF_GREEN, 48.0, 4000.0),
        Victim::Wall => (BRICK_RED, 14.0, 500.0),
        Victim::House => (BRICK_RED, 60.0, 900.0),
    };
    list.group(
        "burst",
        Group::new().animated(once(Channel::Scale, 0.15, 1.0)).animated(once(
            Channel::Opacity,
            3.0,
            0.0,
        )),
        |list| {
            list.add(Circle::new(Vec2::ZERO, 0.55 * reach).fill(GOLD).animated(once(
                Channel::Scale,
                3.0,
                0.0,
            )));
            for spark in 0..12 {
                let way = Vec2::from_angle(spark as f32 * TAU / 12.0 + 0.3)
                    * reach
                    * [1.0, 0.7][spark % 2];
                list.add(
                    Path::line([0.78 * way, way]).stroke([color, GOLD][spark % 2], reach / 12.0),
                );
            }
        },
    );
    list.add(Sound::new([Note::new(Wave::Noise, pitch, 80.0, reach / 110.0, 0.4)]));
}

fn once(channel: Channel, from: f32, to: f32) -> Animation {
    Animation::once(channel, from, to, EXPLOSION_TIME.as_seconds())
}

fn points(victim: Victim, list: &mut List) {
    if let points @ 1.. = victim.points() {
        // Legible on a phone's board.
        let points = Text::new(Words::verbatim(format!("+{points}")), 22.0, INK).bold();
        list.add(
            label(points, Vec2::ZERO, list).animated(once(Channel::Y, 0.0, -22.0)).animated(once(
                Channel::Opacity,
                8.0,
                0.0,
            )),
        );
    }
}
