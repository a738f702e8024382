//! Works out what one viewer is to see.

use space_stratego::game::{Origin, Results, Roster, Screen, SeatId, Viewpoint};
use space_stratego::words::{Words, words};

use super::hall::Hall;
use crate::games::sketch::event::PlayerId;
use crate::games::sketch::files::MESSAGES;
use crate::games::sketch::podium::{self, Score};
use crate::games::sketch::session::{Player, Session, State};
use crate::games::sketch::view::{Choice, Play, Showing, Sight};

pub fn sight<'a>(hall: &'a Hall, screen: Screen<'a>, roster: &'a Roster) -> Sight<'a> {
    let only = |showing| Sight { showing, choices: Vec::new(), studio_address: None };
    let (seat, session) = match screen.viewpoint {
        Viewpoint::Newcomer(_, newcomer) => return only(Showing::Welcome(newcomer)),
        Viewpoint::Player(seat) => (Some(seat), hall.session_of(seat)),
        Viewpoint::Spectator(choice) => (None, watched(hall, choice.and_then(|it| it.get()))),
    };
    let Some(session) = session else {
        let named = |&author: &SeatId| {
            Some((author, roster.name(author)?, hall.own[&author].players.len()))
        };
        let games = Vec::from_iter(hall.own.keys().filter_map(named));
        return Sight {
            studio_address: screen.studio_address,
            ..only(Showing::List { games, viewer: seat })
        };
    };
    let is_author =
        seat.is_some_and(|seat| session.is_by(seat)) && session.script.origin != Origin::Host;
    let mut choices = Vec::new();
    if is_author && screen.has_studio {
        choices.push(Choice::TestPlayer(!session.has_test_player));
    }
    if hall.own.len() > 1 || hall.main.is_none() && seat.is_some() && !is_author {
        choices.push(Choice::List);
    }
    if seat.is_some() && session.is_beyond_mending() {
        choices.push(Choice::PlayAgain);
    }
    let showing = match &session.state {
        _ if hall.main.is_some() && roster.start_is_held => {
            Showing::Note(words!("sketch-waiting-for-start"))
        }
        State::Running(run) if run.size.is_some() => {
            let controls =
                seat.and_then(|seat| hall.visitor(seat)).map(|visitor| &visitor.controls);
            let test_player = (is_author && session.has_test_player).then_some(PlayerId::TEST);
            let players = seat.map(PlayerId::from).into_iter().chain(test_player);
            let players =
                players.filter_map(|id| session.players.iter().find(|player| player.id == id));
            Showing::Play(Play {
                session,
                run,
                players: players.collect(),
                focus: controls.map(|it| it.focus),
            })
        }
        State::Finished(players)
            if hall.main.is_none()
                && let Some(results) = results_of(players) =>
        {
            Showing::Podium { results, can_play_again: seat.is_some() }
        }
        _ => Showing::Note(note(session, is_author, screen)),
    };
    let offers_studio = matches!(session.script.origin, Origin::Pupil | Origin::Owner);
    Sight { showing, choices, studio_address: screen.studio_address.filter(|_| offers_studio) }
}

fn watched<'a>(hall: &'a Hall, choice: Option<&Choice>) -> Option<&'a Session> {
    let only = hall.own.values().next().filter(|_| hall.own.len() == 1);
    let chosen = if let Some(Choice::Visit(author)) = choice { hall.own.get(author) } else { None };
    hall.main.as_ref().or(chosen).or(only)
}

fn note(session: &Session, is_author: bool, screen: Screen) -> Words {
    // A host who has sent the form, or put the game on, has no studio to be told in.
    let is_told_why =
        screen.is_host && matches!(session.script.origin, Origin::Form | Origin::Host);
    match &session.state {
        State::Failed(fault) if is_told_why || fault.is_of_server() => fault.words(),
        State::Ready | State::Failed(_) if session.players.is_empty() => {
            words!("sketch-waiting-for-players")
        }
        State::Ready | State::Running(_) | State::Finished(_) => words!("sketch-starting"),
        State::Stopped { is_by_host: true } => words!("sketch-stopped-by-host"),
        State::Stopped { .. } if is_author => words!("sketch-press-run"),
        State::Failed(_) if matches!(session.script.origin, Origin::Link | Origin::Host) => {
            words!("sketch-has-mistake")
        }
        State::Failed(_) if is_author => words!("sketch-mend-it"),
        State::Stopped { .. } | State::Failed(_) => words!("sketch-being-mended"),
    }
}

fn results_of(players: &[Player]) -> Option<Results> {
    podium::results(players.iter().map(|it| (it.id.seat(), &it.name, Score(it.score))).collect())
}
