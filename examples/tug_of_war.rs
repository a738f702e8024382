use std::collections::BTreeMap;

use space_stratego::prelude::*;

const PULLS_TO_WIN: i32 = 20;

#[derive(Default)]
struct TugOfWar {
    /// Which way each player pulls: -1 is left, and 1 is right.
    sides: BTreeMap<SeatId, i32>,
    knot: i32,
    steps_since_win: u32,
}

#[derive(Debug, Hash)]
struct Pull;
impl Action for Pull {}

impl Game for TugOfWar {
    fn register() -> Registration<Self> {
        Registration::new("tug", "Tug of war", |_| Ok(Self::default()))
    }

    fn handle(&mut self, event: Event, roster: &Roster) {
        let is_on = !roster.start_is_held && self.knot.abs() < PULLS_TO_WIN;
        let is_pull = |it: &Input| it.is_key_down("Space") || it.pressed::<Pull>().is_some();
        let weaker = if self.sides.values().sum::<i32>() < 0 { 1 } else { -1 };
        match event {
            Event::Joined(seat, _) => _ = self.sides.insert(seat, weaker),
            Event::Left(seat) => _ = self.sides.remove(&seat),
            Event::Input(seat, input) if is_on && is_pull(&input) => self.knot += self.sides[&seat],
            _ => {}
        }
    }

    fn step(&mut self, _: &Roster) {
        self.steps_since_win += u32::from(self.knot.abs() == PULLS_TO_WIN);
        if self.steps_since_win == 3 * 60 {
            (self.knot, self.steps_since_win) = (0, 0);
        }
    }

    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List) {
        Page::draw(screen, list, |page, list| {
            let mut column = list.flow(page.body.inset(30.0, 30.0), 20.0);
            if let Viewpoint::Player(_) = screen.viewpoint {
                list.add(column.bottom(Button::new("Pull!", 40.0, Pull)));
            }
            let news = ["Left wins!", "Pull, or press Space", "Right wins!"];
            let news = news[(1 + self.knot / PULLS_TO_WIN) as usize];
            list.add(column.top(Text::new(news, 28.0, GOLD).centered()));
            let rope = column.cut_top(60.0).inset(0.0, 26.0);
            let offset = rope.size.x / 2.0 * self.knot as f32 / PULLS_TO_WIN as f32;
            list.add(Rect::new(rope).fill(SOFT_INK));
            list.add(Circle::new(rope.center() + vec2(offset, 0.0), 20.0).fill(GOLD));
            for (side, area) in [-1, 1].into_iter().zip(column.columns(2)) {
                let team = roster.players().filter(|(seat, _)| self.sides[seat] == side);
                let names = Vec::from_iter(team.map(|(_, person)| person.name.as_str()));
                list.add(Text::new(names.join(", "), 20.0, INK).centered().within(area));
            }
        });
    }
}

fn main() -> std::process::ExitCode {
    Server::new().game::<TugOfWar>().run()
}
