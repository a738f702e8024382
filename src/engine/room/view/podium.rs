//! The end of a match, on every screen: the winners, the honours, and for the host what comes next.

use glam::vec2;

use super::dashboard_view::{SeasonView, should_save_link};
use super::{addresses, buttons};
use crate::draw::{
    Animation, Area, Button, Channel, Color, Group, Link, List, Rect, Sound, Status, Text, Wave,
};
use crate::game::{Honour, Results, SeatId, Tool};
use crate::room::code::Code;
use crate::room::dashboard::{DashboardAction, Tab};
use crate::room::host::Authority;
use crate::room::state::RoomState;
use crate::room::tools;
use crate::room::viewers::Viewer;
use crate::ui::*;
use crate::words::{MESSAGES, Words, words};

/// The podium's greatest height as a share of its width, so that an upright window does not stretch it.
const TALLEST: f32 = 0.6;
const HONOURS_WIDTH: f32 = 480.0;
const FOOT_HEIGHT: f32 = 64.0;
const SMALL_FOOT_ROW: f32 = TARGET + 2.0 * NARROW_GAP;
const RETENTION_HEIGHT: f32 = 32.0;
/// An honour's card has two columns of this many names.
const HONOUR_ROWS: usize = 3;
const CONFETTI: usize = 60;

#[derive(Hash)]
pub struct PodiumView<'a> {
    pub results: &'a Results,
    pub code: Code,
    pub player: Option<SeatId>,
    pub season: SeasonView,
    pub replay_address: Option<String>,
    /// The buttons for what comes next, which only the host gets.
    pub next_steps: Option<NextSteps>,
}

#[derive(Hash)]
pub struct NextSteps {
    pub play_again: Tool,
    pub go_to_lobby: Tool,
    pub keep_group: Tool,
    pub should_save_link: bool,
    pub results_address: Option<String>,
}

/// The podium for this viewer. None for a newcomer, for a replay's viewer, and until a delayed broadcast has ended.
pub fn view<'a>(
    results: &'a Results,
    room: &RoomState,
    viewer: &Viewer,
    authority: Option<Authority>,
) -> Option<PodiumView<'a>> {
    let player = viewer.seat().filter(|&seat| room.people.has_joined(seat));
    let is_shown = player.is_some() || authority.is_some() || viewer.is_watching();
    let is_behind = viewer.follows_broadcast()
        && room.people.runner.game().matches().is_some_and(|game| game.is_broadcast_behind());
    // A stand-in may not begin a match that would replace these results.
    let next_steps = authority.filter(|&it| it == Authority::Host).map(|_| NextSteps {
        play_again: tools::start(room),
        go_to_lobby: tools::go_to_lobby(room),
        keep_group: tools::keep_group(),
        should_save_link: should_save_link(room, &viewer.browser),
        results_address: viewer
            .occupant()
            .and_then(|it| addresses::of_results(room, it, &viewer.browser)),
    });
    let has_seat = viewer.browser.secret.is_some() || viewer.seat().is_none();
    let replay_address = room.people.runner.game().latest_replay().ok();
    (is_shown && !is_behind).then(|| PodiumView {
        results,
        code: room.code,
        player,
        season: SeasonView::of(room, &viewer.browser),
        replay_address: replay_address
            .and_then(|_| addresses::for_spectators(room, "replay", &viewer.browser, has_seat)),
        next_steps,
    })
}

pub fn draw((view, page): (&PodiumView, Page), list: &mut List) {
    let Results { headline: (headline, color), note, places, honours, .. } = view.results;
    let has_winner = !places.is_empty();
    if has_winner {
        confetti(*color, page.whole, list);
    }
    room_code(view.code.as_str(), page, list);
    let parts =
        if page.is_small() { Parts::small(view, page, list) } else { Parts::large(page, list) };
    let note = Text::new(note, page.large_or_small(HEADING, SMALL), SOFT_INK).centered();
    list.add(fit(note, parts.note, list));
    let headline = Status::new(headline, page.large_or_small(50.0, 26.0)).fill(*color);
    list.add(fit(headline, parts.headline, list));
    let cards = list.flow(parts.honours, page.large_or_small(GAP, NARROW_GAP)).rows(honours.len());
    for (honour, card) in honours.iter().zip(cards) {
        list.add_group(Group::new(), |list| {
            list.add(panel(card).fill(PANEL));
            match page.is_small() {
                true => small_card_of(honour, view.player, card, list),
                false => card_of(honour, view.player, card, list),
            }
        });
    }
    list.add_group(Group::new(), |list| podium_steps(places, parts.stage, list));
    list.add_group(Group::new(), |list| what_next(view, parts.foot, page, list));
    list.add_group(Group::new(), |list| what_lasts(view, parts.lasting, page, list));
    let fanfare = [523.0, 523.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0, 1047.0, 1319.0, 1568.0];
    list.add_all(has_winner.then(|| Sound::tune(Wave::Triangle, &fanfare, 0.16, 0.25)));
}

/// Where each part of the podium goes.
struct Parts {
    headline: Area,
    note: Area,
    stage: Area,
    honours: Area,
    /// The line about how long the results last.
    lasting: Area,
    foot: Area,
}

impl Parts {
    fn large(page: Page, list: &List) -> Self {
        let mut body = list.flow(page.body.at_most(page.body.size.x * vec2(1.0, TALLEST)), GAP);
        let (headline, foot) = (body.cut_top(92.0), body.cut_bottom(FOOT_HEIGHT));
        let (lasting, honours) = (body.cut_bottom(36.0), body.cut_right(HONOURS_WIDTH));
        Self {
            headline,
            note: page.top_middle,
            stage: body.rest.inset(2.0 * GAP, 0.0),
            honours,
            lasting,
            foot,
        }
    }

    fn small(view: &PodiumView, page: Page, list: &List) -> Self {
        let mut body = list.flow(page.body, NARROW_GAP);
        let is_upright = page.format == Format::Upright;
        let rows = if is_upright && view.player.is_some() { 2.0 } else { 1.0 };
        let foot = body.cut_bottom(rows * SMALL_FOOT_ROW);
        let has_two_lines = is_upright && view.next_steps.is_some();
        let lasting = body.cut_bottom(TARGET + if has_two_lines { RETENTION_HEIGHT } else { 0.0 });
        let honours = match is_upright {
            true => body.cut_bottom(0.42 * body.rest.size.y),
            false => body.cut_right(0.4 * body.rest.size.x),
        };
        Self {
            headline: page.top_middle,
            note: body.cut_top(32.0),
            stage: body.rest,
            honours,
            lasting,
            foot,
        }
    }
}

fn confetti(color: Color, whole: Area, list: &mut List) {
    list.add_group(Group::new().ambient(), |list| {
        for number in 0..CONFETTI {
            // Multiples of irrational numbers spread evenly, and never fall into a pattern.
            let [across, phase, pace] =
                [0.618_034, 0.754_878, 0.569_84].map(|it| (number as f32 * it).fract());
            let falling =
                Animation::looping(Channel::Y, -20.0, whole.size.y + 20.0, 5.0 + 4.0 * pace);
            let turning = Animation::looping(Channel::Turns, 0.0, 1.0, 1.5 + 2.0 * phase);
            let piece = Rect::new(Area::around(vec2(across * whole.size.x, 0.0), vec2(12.0, 6.0)));
            let piece = piece.fill([color, GOLD, color, INK][number % 4]);
            list.add(piece.animated(falling.ahead_by(phase)).animated(turning));
        }
    });
}

fn card_of(honour: &Honour, player: Option<SeatId>, card: Area, list: &mut List) {
    let mut area = card.inset(8.0, 6.0);
    list.add(
        Text::new(&honour.title, 20.0, GOLD).bold().within(area.cut_top(32.0).inset(8.0, 0.0)),
    );
    let columns = area.columns(2).map(|column| column.inset(8.0, 0.0));
    let mut cells: Vec<Area> = columns.flat_map(|column| column.rows(HONOUR_ROWS)).collect();
    if honour.winners.is_empty() {
        list.add(Text::new(words!("podium-nobody"), BODY, SOFT_INK).within(cells[0]));
    } else if honour.winners.len() > cells.len() {
        let others = words!("podium-others", count = honour.winners.len() - cells.len() + 1);
        list.add_all(cells.pop().map(|cell| Text::new(others, BODY, SOFT_INK).within(cell)));
    }
    for ((seat, name, figure), cell) in honour.winners.iter().zip(cells) {
        let mut row = list.flow(cell, 4.0);
        list.add(row.right(Text::new(figure, BODY, SOFT_INK).right_aligned()));
        let name = Text::new(name, HEADING, if is_own(*seat, player) { GOLD } else { INK }).bold();
        list.add(list.shrink(name, row.rest.size.x, SMALL).within(row.rest));
    }
}

fn is_own(winner: Option<SeatId>, player: Option<SeatId>) -> bool {
    winner.is_some() && winner == player
}

/// The viewer's own name comes first, as there may be room for few.
fn small_card_of(honour: &Honour, player: Option<SeatId>, card: Area, list: &mut List) {
    let mut column = list.flow(card.inset(8.0, 3.0), 0.0);
    list.add(column.top(Text::new(&honour.title, 14.0, GOLD).bold()));
    let mut winners: Vec<_> = honour.winners.iter().collect();
    winners.sort_by_key(|(seat, ..)| !is_own(*seat, player));
    let mut names: Vec<Words> = winners.into_iter().map(|(_, name, _)| name.clone()).collect();
    names.extend(names.is_empty().then(|| words!("podium-nobody")));
    list.add(names_within(&names, BODY, INK, column.rest, list));
}

/// How long the results last, with the ways to see more of them and to keep them.
fn what_lasts(view: &PodiumView, mut place: Area, page: Page, list: &mut List) {
    let buttons = view.next_steps.iter().flat_map(|next_steps| {
        let all = Button::new(words!("season-title"), BODY, DashboardAction::Open(Tab::Season));
        let keep = view.season.can_be_kept.then(|| buttons::button(&next_steps.keep_group, BODY));
        // A kept group is of no use to a host who cannot get back to it.
        let open_link = DashboardAction::Open(Tab::PrivateLink);
        let save = next_steps
            .should_save_link
            .then(|| Button::new(words!("dashboard-save-link"), BODY, open_link));
        [all.fill(SOFT_INK)].into_iter().chain(keep.or(save).map(|keep| keep.fill(INK)))
    });
    let buttons = Vec::from_iter(buttons);
    let count = buttons.len() + view.replay_address.iter().count();
    let row = match page.format {
        Format::Upright if view.next_steps.is_some() => place.cut_bottom(TARGET),
        Format::Upright => place.cut_right(0.33 * place.size.x * count as f32),
        _ => place.cut_right(0.2 * place.size.x * count as f32),
    };
    let retention = Text::new(&view.season.retention, BODY, SOFT_INK);
    list.add(fit(retention, place.inset(NARROW_GAP, 0.0), list));
    let mut cells = list.flow(row, page.large_or_small(GAP, NARROW_GAP)).columns(count);
    for (address, cell) in view.replay_address.iter().zip(&mut cells) {
        list.add(fit(Link::new(words!("podium-replay"), BODY, address).fill(INK), cell, list));
    }
    buttons.into_iter().zip(cells).for_each(|(button, cell)| list.add(fit(button, cell, list)));
}

fn what_next(view: &PodiumView, foot: Area, page: Page, list: &mut List) {
    list.add(panel(foot).fill(PANEL));
    let gap = page.large_or_small(8.0, NARROW_GAP);
    let mut rest = list.flow(foot.inset(gap, gap), gap);
    let own = view.results.rows.iter().find(|row| Some(row.seat) == view.player);
    let share = if view.next_steps.is_some() { 0.6 } else { 0.3 };
    let next = match page.format {
        Format::Upright => rest.cut_bottom(TARGET),
        Format::Sideways if own.is_none() => rest.rest,
        _ => rest.cut_right(share * foot.size.x),
    };
    match &view.next_steps {
        Some(next_steps) => next_steps_buttons(next_steps, next, page, list),
        None => {
            let wait =
                Text::new(words!("podium-wait"), page.large_or_small(HEADING, 14.0), SOFT_INK);
            list.add(fit(wait.centered(), next, list));
        }
    }
    if let Some(own) = own {
        let honours = view.results.honours_of(own.seat).filter(|_| !page.is_small());
        let honours = honours.map(|it| words!("podium-honour", title = it));
        let line = Words::joined([own.summary.clone()].into_iter().chain(honours), "  ·  ");
        let line = Text::new(line, page.large_or_small(HEADING, BODY), INK).bold();
        list.add(fit(line, rest.rest.inset(NARROW_GAP, -3.0), list));
    }
}

fn next_steps_buttons(next_steps: &NextSteps, row: Area, page: Page, list: &mut List) {
    let NextSteps { play_again, go_to_lobby, results_address, .. } = next_steps;
    let cells: Vec<Area> =
        list.flow(row, page.large_or_small(GAP, NARROW_GAP)).columns(3).collect();
    let play_again = buttons::button(play_again, page.large_or_small(24.0, HEADING));
    list.add(fit(play_again.fill(GOLD), cells[2], list));
    list.add(fit(buttons::button(go_to_lobby, BODY).fill(SOFT_INK), cells[1], list));
    if let Some(address) = results_address {
        let label =
            page.large_or_small(words!("podium-download"), words!("podium-download-briefly"));
        list.add(fit(Link::new(label, BODY, address).fill(INK), cells[0], list));
    }
}
