//! Where a newcomer gives a name and joins a team.

use glam::{Vec2, vec2};

use super::decorative_stars::{self, Supernovas};
use super::help;
use super::layout::Layout;
use super::look::{Brush, Decor};
use super::postcards::{self, THUMBNAIL};
use super::theme::*;
use crate::games::stratego::controls::TeamRequest;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::tuning::{RESERVES, TEAM_SIZE};
use crate::games::stratego::rules::{PerTeam, Team};
use crate::games::stratego::sight::Overview;
use crate::games::stratego::texts;
use space_stratego::draw::{Area, Button, Group, List, Status, Text};
use space_stratego::game::{Join, Newcomer, Screen};
use space_stratego::words::words;

const FORM: Vec2 = vec2(340.0, 244.0);

/// Where the parts go in the large format.
struct Places {
    ring: Vec2,
    radius: f32,
    /// The form lies within the ring of pictures.
    form: Area,
    /// The introduction lies beside the ring.
    introduction: Area,
}

impl Places {
    fn new(page: Page) -> Self {
        let mut halves = page.body.fit(vec2(2.2, 1.0));
        let ring = halves.cut_left(0.54 * halves.size.x).fit(Vec2::ONE);
        Self {
            ring: ring.center(),
            radius: ring.size.x / (2.0 + THUMBNAIL),
            form: ring.at_most(vec2(FORM.x, 278.0)),
            introduction: halves.fit(Vec2::ONE).inset(12.0, 12.0),
        }
    }
}

/// In a small format: the places of the poster, the form and the rules. The form is high up, where
/// a keyboard leaves it in view.
fn small_places(page: Page) -> [Area; 3] {
    let mut body = page.body.inset(6.0, 0.0);
    if page.format == Format::Upright {
        let poster = body.cut_top((0.3 * body.size.y).min(190.0));
        let form = body.cut_top(FORM.y).at_most(FORM);
        return [poster, form, body.at_most(body.size.with_x(FORM.x))];
    }
    let form = body.cut_right((0.5 * body.size.x).max(FORM.x)).at_most(FORM);
    body.cut_right(GAP);
    [body.cut_top(0.6 * body.size.y), form, body]
}

pub fn draw(
    overview: &Overview,
    newcomer: Newcomer,
    supernovas: Option<&Supernovas>,
    screen: Screen,
    &Layout { page, brush, .. }: &Layout,
    list: &mut List,
) {
    let people =
        |team| overview.members.iter().filter(|it| it.team == team && it.is_person).count();
    let people = PerTeam(Team::BOTH.map(people));
    list.remember("form", Group::new(), (page, people, newcomer, screen.watch_address), form);
    list.share("decor", Group::new().sent_unpainted(true), brush, Decor::stencils);
    if page.is_small() {
        return list.share("poster", Group::new(), page, poster);
    }
    list.share("pictures", Group::new(), (page, brush), pictures);
    let none = Supernovas::default();
    list.share("stars", Group::new(), (page, brush, supernovas.unwrap_or(&none)), stars);
}

fn form(
    (page, people, newcomer, watch): (Page, PerTeam<usize>, Newcomer, Option<&str>),
    list: &mut List,
) {
    let mut column =
        list.flow(page.large_or_small(Places::new(page).form, small_places(page)[1]), 0.0);
    let what_to_do = match newcomer.given_name {
        Some(_) => words!("stratego-you-will-be"),
        None => words!("stratego-what-to-do"),
    };
    let what_to_do =
        Text::new(what_to_do, page.large_or_small(20.0, HEADING), INK).bold().centered();
    list.add(fit(what_to_do, column.cut_top(page.large_or_small(50.0, 32.0)), list));
    name_field(newcomer, 20.0, Join(None), column.cut_top(page.large_or_small(48.0, TARGET)), list);
    let last_error = Status::new(newcomer.last_error.cloned().unwrap_or_default(), BODY);
    list.add(fit(last_error.fill(ALARM), column.cut_top(32.0), list));
    let link = column.cut_bottom(TARGET);
    for (team, place) in Team::BOTH.into_iter().zip(column.rest.inset(-5.0, 0.0).columns(2)) {
        way_in(team, people, place.inset(5.0, 0.0), list);
    }
    watch_link(watch, BODY, link, list);
}

fn way_in(team: Team, people: PerTeam<usize>, area: Area, list: &mut List) {
    let mut column = list.flow(area, 4.5);
    let (place, color) = (column.cut_top(48.0), team_color(team));
    let (waits, name, players) =
        (people[team] >= TEAM_SIZE, texts::team(team), texts::players(people[team]));
    let is_open = people[team] < TEAM_SIZE + RESERVES;
    let label = if !is_open {
        words!("stratego-full", team = name)
    } else if waits {
        words!("stratego-wait-for", team = name)
    } else {
        words!("stratego-join", team = name)
    };
    let button = Button::new(label, HEADING, Join(Some(TeamRequest { team, waits }.into())));
    list.add_keyed(team, fit(button.fill(color).enabled(is_open), place, list));
    let (note, ink) = match people[team] < people[team.other()] {
        _ if !is_open => (words!("stratego-reserves-are-full"), SOFT_INK),
        _ if waits => {
            (words!("stratego-full-until-next-round", team = texts::team(team)), SOFT_INK)
        }
        true => (words!("stratego-needs-you", players = players), GOLD),
        false => (players, SOFT_INK),
    };
    list.add(fit(Text::new(note, BODY, ink).centered().top_aligned(), column.rest, list));
}

fn poster(page: Page, list: &mut List) {
    let [place, _, rules] = small_places(page);
    let mut column = list.flow(place, NARROW_GAP);
    headline(words!("stratego-title"), 36.0, INK, column.cut_top(TARGET), list);
    list.add(column.top(Text::new(words!("stratego-tagline"), 14.0, GOLD).centered()));
    postcards::row(column.rest, list);
    help::first_that_fit(texts::in_short(), rules, list);
}

fn pictures((page, brush): (Page, Brush), list: &mut List) {
    let Places { ring, radius, introduction: place, .. } = Places::new(page);
    list.add_group(Group::new().at(place.center()).cached(place.size), |list| {
        introduction(place.around_origin(), list)
    });
    postcards::ring(ring, radius, list);
    postcards::large(place, brush, list);
}

fn introduction(whole: Area, list: &mut List) {
    list.add(panel(whole));
    let mut column = list.flow(whole.inset(28.0, 20.0), 0.0);
    let title = Text::new(words!("stratego-title"), 50.0, INK).bold().at_least_high(70.0);
    list.add(column.top(list.shrink(title, column.rest.size.x, HEADING)));
    let tagline = Text::new(words!("stratego-tagline"), 20.0, GOLD).top_aligned();
    list.add(column.top(tagline.at_least_high(64.0)));
    help::draw(texts::in_short(), 19.0, column.rest, list);
}

fn stars((page, brush, supernovas): (Page, Brush, &Supernovas), list: &mut List) {
    let Places { ring, radius, form, introduction } = Places::new(page);
    let is_clear = |place: Vec2| {
        let is_off_ring = (place.distance(ring) - radius).abs() > THUMBNAIL * radius / 2.0 + 12.0;
        let taken = [form, introduction, page.top_left, page.top_right];
        is_off_ring && !taken.iter().any(|area| area.inset(-12.0, -12.0).contains(place))
    };
    decorative_stars::draw(page.whole.inset(14.0, 14.0), is_clear, supernovas, brush, list);
}
