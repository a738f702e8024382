//! The screen around a sketch: the top bar, the list of pupils' games, and what is said while none runs.

mod pad;
mod play;
mod sight;

use glam::vec2;
use space_stratego::draw::{Area, Button, Group, Link, List, Status, Text};
use space_stratego::game::{Join, Results, Screen, SeatId};
use space_stratego::name::Name;
use space_stratego::ui::*;
use space_stratego::words::{Words, words};

pub use self::sight::{Choice, Play, Showing, Sight};
use super::files::MESSAGES;

const NARROWEST_GAME: f32 = 110.0;
const WIDEST_GAME: f32 = 260.0;
const TALLEST_GAME: f32 = 64.0;

pub fn draw(Sight { showing, choices, studio_address }: Sight, screen: Screen, list: &mut List) {
    let page = Page::new(screen.window);
    list.group("page", Group::new().scaled(page.scale()), |list| {
        let is_list = matches!(showing, Showing::List { .. });
        let bar = (screen.room_code, choices, studio_address.filter(|_| !is_list), page);
        list.remember("bar", Group::new(), bar, top_bar);
        match showing {
            Showing::Welcome(newcomer) => list.remember(
                "welcome",
                Group::new(),
                (newcomer, screen.watch_address, page),
                |(newcomer, address, mut page), list| {
                    watch_link(address, BODY, page.body.cut_bottom(TARGET), list);
                    name_card(
                        words!("sketch-welcome"),
                        newcomer,
                        Some((words!("sketch-join"), Join(None))),
                        page,
                        list,
                    );
                },
            ),
            Showing::List { games, viewer } => list.remember(
                "list",
                Group::new(),
                (games, viewer, studio_address, page),
                games_list,
            ),
            Showing::Note(words) => {
                list.remember("note", Group::new(), (words, page), |(words, page), list| {
                    note(words, page.body, list)
                })
            }
            Showing::Play(play) => list.group("play", Group::new().taking_space(true), |list| {
                play::draw(&play, screen.preferences.touch, page, list)
            }),
            Showing::Podium { results, can_play_again } => {
                list.remember("podium", Group::new(), (&results, can_play_again, page), podium)
            }
        }
    });
}

fn top_bar(
    (code, choices, studio_address, page): (&str, Vec<Choice>, Option<&str>, Page),
    list: &mut List,
) {
    room_code(code, page, list);
    let count = choices.len() + usize::from(studio_address.is_some());
    let row = page.top_middle.inset(0.0, 3.0).at_most(vec2(220.0 * count as f32, TARGET));
    let mut places = list.flow(row, NARROW_GAP).columns(count);
    for (choice, place) in choices.into_iter().zip(&mut places) {
        let label = match choice {
            Choice::TestPlayer(true) => words!("sketch-add-test-player"),
            Choice::TestPlayer(false) => words!("sketch-remove-test-player"),
            Choice::PlayAgain => words!("sketch-play-again"),
            _ => words!("sketch-all-games"),
        };
        list.add_keyed(choice, fit(Button::new(label, BODY, choice).fill(SOFT_INK), place, list));
    }
    for (address, place) in studio_address.into_iter().zip(places) {
        list.add_keyed(
            "studio",
            fit(Link::new(words!("sketch-open-editor"), BODY, address).fill(GOLD), place, list),
        );
    }
}

fn note(words: Words, area: Area, list: &mut List) {
    let card = area.at_most(vec2(560.0, 200.0));
    list.add(panel(card));
    list.add(fit(Status::new(words, 22.0).fill(INK), card.inset(GAP, GAP), list));
}

type ListInputs<'a> = (Vec<(SeatId, &'a Name, usize)>, Option<SeatId>, Option<&'a str>, Page);

fn games_list((games, viewer, studio_address, page): ListInputs, list: &mut List) {
    let mut column = list.flow(page.body, NARROW_GAP);
    if let Some(address) = studio_address {
        let place = column.cut_top(56.0).at_most(vec2(420.0, 56.0));
        list.add(panel(place).stroke(GOLD, 2.0));
        list.add(fit(
            Link::new(words!("sketch-open-editor"), 26.0, address).fill(GOLD),
            place,
            list,
        ));
    }
    if games.is_empty() {
        return list.group("none", Group::new(), |list| {
            let invitation = studio_address.map(|_| words!("sketch-make-the-first"));
            note(invitation.unwrap_or(words!("sketch-no-games")), column.rest, list)
        });
    }
    list.add_keyed(
        "heading",
        fit(
            Text::new(words!("sketch-pick-game"), HEADING, SOFT_INK).centered(),
            column.cut_top(28.0),
            list,
        ),
    );
    let area = column.rest;
    let rows_that_fit = ((area.size.y / (TARGET + NARROW_GAP)) as usize).max(1);
    let columns =
        games.len().div_ceil(rows_that_fit).max((area.size.x / WIDEST_GAME) as usize).max(1);
    let size = vec2(
        area.size.x / columns as f32,
        (area.size.y / games.len().div_ceil(columns) as f32).min(TALLEST_GAME),
    );
    for (index, (author, name, players)) in games.into_iter().enumerate() {
        let corner = area.corner + size * vec2((index % columns) as f32, (index / columns) as f32);
        let label = match Some(author) == viewer {
            true => words!("sketch-own-game"),
            false if size.x < NARROWEST_GAME * 2.0 => name.into(),
            false => words!("sketch-game-by", name = name, count = players),
        };
        let button = Button::new(label, HEADING, Choice::Visit(author))
            .fill(if Some(author) == viewer { GOLD } else { INK });
        list.add_keyed(author, fit(button, Area { corner, size }.inset(2.0, 2.0), list));
    }
}

fn podium((results, can_play_again, page): (&Results, bool, Page), list: &mut List) {
    let mut column = list.flow(page.body.at_most(vec2(800.0, 560.0)), GAP);
    let (headline, color) = &results.headline;
    list.add(fit(
        Status::new(headline, page.large_or_small(44.0, 26.0)).fill(*color),
        column.cut_top(64.0),
        list,
    ));
    let place = column.cut_bottom(TARGET).at_most(vec2(260.0, TARGET));
    let again = Button::new(words!("sketch-play-again"), HEADING, Choice::PlayAgain).fill(GOLD);
    list.add(fit(again, place, list).shown(can_play_again));
    list.add_group(Group::new(), |list| podium_steps(&results.places, column.rest, list));
}
