//! What every game must implement, and how it tells the server what else it has.

use std::any::Any;
use std::marker::PhantomData;

use rust_embed::{Embed, EmbeddedFile};
use serde_json::{Value, json};

use super::authoring::{Authoring, Studio};
use super::event::Event;
use super::optional::*;
use super::pages::{Banner, Editor, Presentation, Task};
use super::roster::Roster;
use super::saved::Saved;
use super::screen::Screen;
use super::setup::Setup;
use crate::draw::List;
use crate::words::Words;

/// A game: it handles events, steps, and draws a picture for each viewer. The [crate's front page](crate) has a
/// whole one.
///
/// A room builds its game when it opens or the host changes to that game, and drops it when the host
/// changes to another. Players always arrive by [`Event::Joined`], so none is left over from before.
pub trait Game: Any + Send {
    /// The game's name, how to build it, and which of the optional traits it implements.
    fn register() -> Registration<Self>
    where
        Self: Sized;

    /// Called for each event. `roster` already shows what the event has changed.
    fn handle(&mut self, event: Event, roster: &Roster);

    /// Called 60 times a second, except in a pause: by the host, while every tab is hidden, or as a round resumes.
    fn step(&mut self, roster: &Roster);

    /// Lists what one viewer sees. That viewer's browser gets nothing else.
    fn draw(&self, screen: Screen, roster: &Roster, list: &mut List);

    /// Whether a player who touches nothing now should soon count as idle.
    fn expects_input(&self, roster: &Roster) -> bool {
        !roster.start_is_held
    }

    /// What anyone who may watch can read from `watch.json`.
    fn summary(&self, roster: &Roster) -> Value {
        let players = roster.players().map(|(_, person)| json!({ "name": person.name }));
        json!({ "players": players.collect::<Value>() })
    }
}

/// All that the server knows of a game before it builds one.
///
/// ```
/// # use space_stratego::prelude::*;
/// # #[derive(Default)]
/// # struct Race;
/// # impl Game for Race {
/// fn register() -> Registration<Self> {
///     Registration::new("race", "The great race", |_| Ok(Race)).most_players(8)
/// }
/// # fn handle(&mut self, _: Event, _: &Roster) {}
/// # fn step(&mut self, _: &Roster) {}
/// # fn draw(&self, _: Screen, _: &Roster, _: &mut List) {}
/// # }
/// # Race::register();
/// ```
#[must_use]
pub struct Registration<G>(pub(crate) GameKind, PhantomData<G>);

/// The name of a game in forms and stored rooms.
pub type GameId = &'static str;

/// The games on offer. The first is the default.
pub type Catalog = &'static [GameKind];

/// A registration, without the game's type.
pub struct GameKind {
    pub id: GameId,
    pub title: Words,
    pub build: Box<Build>,
    pub restore: Option<Restore>,
    pub most_players: usize,
    pub has_start_screen: bool,
    pub is_only_for_programs: bool,
    pub takes_all_keys: bool,
    pub presentation: Presentation,
    pub banner: Option<Banner>,
    pub editor: Option<Editor>,
    pub studio: Option<Studio>,
    pub files: fn() -> Vec<(String, EmbeddedFile)>,
    pub casts: Casts,
}

/// The game that brings the editor, and that editor.
pub fn editor_in(catalog: Catalog) -> Option<(GameId, &'static Editor)> {
    catalog.iter().find_map(|kind| Some((kind.id, kind.editor.as_ref()?)))
}

/// The game that runs pupils' own games, and its studio.
pub fn studio_in(catalog: Catalog) -> Option<(&'static GameKind, &'static Studio)> {
    catalog.iter().find_map(|kind| Some((kind, kind.studio.as_ref()?)))
}

/// All that a pupil can be at, other than a game of their own.
pub fn tasks_in(catalog: Catalog) -> impl Iterator<Item = &'static Task> + Clone {
    let of_editor = editor_in(catalog).into_iter().flat_map(|(_, editor)| &editor.tasks);
    of_editor.chain(studio_in(catalog).into_iter().flat_map(|(_, studio)| &studio.steps))
}

type Build = dyn Fn(&Setup) -> Result<Box<dyn Game>, Words> + Send + Sync;
type Restore = fn(u64, &Saved) -> serde_json::Result<Box<dyn Game>>;

/// A cast for each optional trait that the game implements.
#[derive(Default)]
pub struct Casts {
    pub authoring: Option<Cast<dyn Authoring>>,
    pub hosting: Option<Cast<dyn Hosting>>,
    pub matches: Option<Cast<dyn Matches>>,
    pub offloading: Option<Cast<dyn Offloading>>,
    pub programmable: Option<Cast<dyn Programmable>>,
    pub recovery: Option<Cast<dyn Recovery>>,
    pub replays: Option<Cast<dyn Replays>>,
    pub saving: Option<Cast<dyn Saving>>,
    pub snapshots: Option<Cast<dyn Snapshots>>,
    pub teams: Option<Cast<dyn Teams>>,
}

/// Views a `dyn Game` as another of its traits, which Rust cannot do without the game's type.
pub struct Cast<Trait: ?Sized> {
    pub of: fn(&dyn Game) -> &Trait,
    pub of_mut: fn(&mut dyn Game) -> &mut Trait,
}

macro_rules! cast {
    () => {
        Some(Cast { of: |game| downcast::<G>(game), of_mut: |game| downcast_mut::<G>(game) })
    };
}

pub fn downcast<G: Game>(game: &dyn Game) -> &G {
    (game as &dyn Any).downcast_ref().expect("a game has the type that it was registered with")
}

pub fn downcast_mut<G: Game>(game: &mut dyn Game) -> &mut G {
    (game as &mut dyn Any).downcast_mut().expect("a game has the type that it was registered with")
}

impl<G: Game> Registration<G> {
    /// Registers a game with its title and the function that builds it. `id` is in lower case and must never
    /// change, as stored rooms hold it. An error from `build` is shown to whoever sent the form, and an empty form
    /// must give no error.
    pub fn new(id: GameId, title: impl Into<Words>, build: fn(&Setup) -> Result<G, Words>) -> Self {
        let kind = GameKind {
            id,
            title: title.into(),
            build: Box::new(move |setup| Ok(Box::new(build(setup)?))),
            restore: None,
            most_players: usize::MAX,
            has_start_screen: false,
            is_only_for_programs: false,
            takes_all_keys: false,
            presentation: Presentation::default(),
            banner: None,
            editor: None,
            studio: None,
            files: Vec::new,
            casts: Casts::default(),
        };
        Self(kind, PhantomData)
    }

    /// Limits the number of players. In a full game a person takes the place of a program from the bot socket, and
    /// anyone else is told that the room is full.
    pub fn most_players(self, most: usize) -> Self {
        self.set(|kind| kind.most_players = most)
    }

    /// The game draws [`Viewpoint::Newcomer`](super::Viewpoint::Newcomer) itself, in place of the
    /// room's plain card for a name.
    pub fn with_start_screen(self) -> Self {
        self.set(|kind| kind.has_start_screen = true)
    }

    /// The game gets [`Input::Typed`](super::Input::Typed), and M and P mean nothing to the room. Everyone gets a button
    /// for the sound instead.
    pub fn taking_all_keys(self) -> Self {
        self.set(|kind| kind.takes_all_keys = true)
    }

    /// Sets the game's buttons on the front page, and its paragraphs in the guide and on the privacy page. A game
    /// without it gets one plain button.
    pub fn with_presentation(self, presentation: Presentation) -> Self {
        self.set(|kind| kind.presentation = presentation)
    }

    /// Sets the head and foot of the front page, if this is the server's first game.
    pub fn with_banner(self, banner: Banner) -> Self {
        self.set(|kind| kind.banner = Some(banner))
    }

    /// Sets the server's editor at `/code`. Only one game can bring it.
    pub fn with_editor(self, editor: Editor) -> Self {
        self.set(|kind| kind.editor = Some(editor))
    }

    /// Sets the server's studio at `/make`, and has the room use the game's [`Authoring`]. Only one game can bring it.
    pub fn with_studio(self, studio: Studio) -> Self
    where
        G: Authoring,
    {
        self.set(|kind| {
            kind.studio = Some(studio);
            kind.casts.authoring = cast!();
        })
    }

    /// Adds files to serve. Those in `art/` can be drawn as an [`Image`](crate::draw::Image).
    pub fn with_files<Files: Embed>(self) -> Self {
        self.set(|kind| {
            kind.files = || {
                let file = |path: &str| Some((path.to_owned(), Files::get(path)?));
                Files::iter().filter_map(|path| file(&path)).collect()
            }
        })
    }

    /// Has the room use the game's [`Hosting`].
    pub fn with_hosting(self) -> Self
    where
        G: Hosting,
    {
        self.set(|kind| kind.casts.hosting = cast!())
    }

    /// Has the room use the game's [`Matches`].
    pub fn with_matches(self) -> Self
    where
        G: Matches,
    {
        self.set(|kind| kind.casts.matches = cast!())
    }

    /// Has the room use the game's [`Offloading`].
    pub fn with_offloading(self) -> Self
    where
        G: Offloading,
    {
        self.set(|kind| kind.casts.offloading = cast!())
    }

    /// Lets programs play beside people, if the host allows it.
    pub fn with_programs(self) -> Self
    where
        G: Programmable,
    {
        self.set(|kind| kind.casts.programmable = cast!())
    }

    /// Lets programs play, and nobody by hand.
    pub fn only_for_programs(self) -> Self
    where
        G: Programmable,
    {
        self.with_programs().set(|kind| kind.is_only_for_programs = true)
    }

    /// Has the room use the game's [`Recovery`].
    pub fn with_recovery(self) -> Self
    where
        G: Recovery,
    {
        self.set(|kind| kind.casts.recovery = cast!())
    }

    /// Has the room use the game's [`Replays`].
    pub fn with_replays(self) -> Self
    where
        G: Replays,
    {
        self.set(|kind| kind.casts.replays = cast!())
    }

    /// Has the room use the game's [`Saving`].
    pub fn with_saving(self) -> Self
    where
        G: Saving,
    {
        self.set(|kind| {
            kind.restore = Some(|seed, saved| Ok(Box::new(G::restore(seed, saved)?)));
            kind.casts.saving = cast!();
        })
    }

    /// Has the room use the game's [`Snapshots`], and its [`Saving`] too.
    pub fn with_snapshots(self) -> Self
    where
        G: Snapshots,
    {
        self.with_saving().set(|kind| kind.casts.snapshots = cast!())
    }

    /// Has the room use the game's [`Teams`].
    pub fn with_teams(self) -> Self
    where
        G: Teams,
    {
        self.set(|kind| kind.casts.teams = cast!())
    }

    fn set(mut self, change: impl FnOnce(&mut GameKind)) -> Self {
        change(&mut self.0);
        self
    }
}
