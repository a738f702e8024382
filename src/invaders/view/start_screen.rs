//! Where a newcomer gives a name.

use glam::vec2;

use super::look::Look;
use crate::draw::{
    Animation, Area, Button, Channel, Group, Link, List, Rect, Status, Text, TextField,
};
use crate::game::Screen;
use crate::invaders::rules::{FIELD, Insect, Victim};
use crate::invaders::{controls, texts};
use crate::name::NameError;
use crate::theme::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum StartRefusal {
    Name(NameError),
    Full,
}

pub fn draw(refusal: Option<StartRefusal>, screen: Screen, area: Area, list: &mut List) {
    let field = FIELD.as_vec2();
    let poster =
        Group::new().at(area.center()).scaled(area.fit(field).size.x / field.x).muted(true);
    list.remember("start screen", poster, (refusal, screen.given_name), |list| {
        let line =
            |y: f32, width: f32, height: f32| Area::around(vec2(0.0, y), vec2(width, height));
        list.add(Look::Night.stamp());
        list.add(Rect::new(line(0.0, field.x, field.y)).stroke(EDGE, 1.5));
        list.add(Text::new(line(-150.0, 560.0, 60.0), texts::TITLE, 46.0, INK).bold().centered());
        list.add(Text::new(line(-112.0, 560.0, 22.0), texts::TAGLINE, 14.0, GOLD).centered());
        prizes(list);

        let field = line(22.0, 220.0, 34.0);
        match screen.given_name {
            Some(name) => list.add(Text::new(field, name.as_str(), 20.0, GOLD).bold().centered()),
            None => list.add(TextField::new(field, controls::NAME, texts::YOUR_NAME, 15.0)),
        }
        let refusal = refusal.map(|refusal| match refusal {
            StartRefusal::Name(error) => error.to_string(),
            StartRefusal::Full => texts::full(),
        });
        list.add(
            Status::new(line(51.0, 330.0, 22.0), refusal.unwrap_or_default(), 11.0).fill(ALARM),
        );
        list.add(
            Button::new(line(80.0, 220.0, 34.0), controls::PLAY, texts::PLAY, 16.0).fill(GOLD),
        );
        list.add(
            Link::new(
                line(116.0, 90.0, 20.0),
                format!("/r/{}/watch", screen.room_code),
                texts::JUST_WATCH,
                11.0,
            )
            .fill(SOFT_INK),
        );
        list.add(Text::new(line(188.0, 560.0, 20.0), texts::keys(false), 11.0, INK).centered());

        [-210.0, 210.0].into_iter().for_each(|x| list.add(Look::House.stamp().at(vec2(x, 80.0))));
        list.add(Look::Baby.stamp().at(vec2(-150.0, 150.0)).animated(Animation::wave(
            Channel::X,
            0.0,
            300.0,
            9.0,
        )));
    });
}

fn prizes(list: &mut List) {
    let enemies = Insect::ALL
        .map(|insect| (Look::Bug(insect), Victim::Bug))
        .into_iter()
        .chain([(Look::Lizard, Victim::Lizard)]);
    for ((look, victim), mut cell) in enemies.zip(Area::new(-200.0, -88.0, 400.0, 66.0).columns(5))
    {
        let bobbing =
            Animation::wave(Channel::Y, -2.0, 2.0, 1.4).ahead_by(cell.corner.x / 400.0 + 0.5);
        list.add(look.stamp().at(cell.cut_top(48.0).center()).animated(bobbing));
        list.add(Text::new(cell, texts::points(victim.points()), 10.0, SOFT_INK).centered());
    }
}
