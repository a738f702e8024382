//! Holds the import structure of `src/`. A file depends on the files that define what it names,
//! whatever re-exports lie between. Test code is free.

mod examples;
mod faults;
mod imports;
mod source;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use faults::is_in;
use imports::{Files, Imports};

/// Each folder or file, and all the others of its crate that it imports. A file belongs to the longest
/// that fits. Each imports only from those above it.
type Layers = &'static [(&'static str, &'static str)];

#[rustfmt::skip]
const ENGINE_LAYERS: Layers = &[
    ("time",    ""),
    ("words",   ""),
    ("name",    "words"),
    ("draw",    "time words"),
    ("game",    "time words name draw"),
    ("ui",      "words draw game"),
    ("work",    "time words"),
    ("room",    "time words name draw game ui work"),
    ("web",     "time words name game work room"),
    ("machine", ""),
    ("flags",   "web"),
    ("server",  "words game web machine flags"),
    ("lib",     ""),
];

/// The compiler keeps these apart from the engine.
#[rustfmt::skip]
const GAME_LAYERS: Layers = &[
    ("invaders/files",      ""),
    ("invaders/rules",      ""),
    ("invaders/scores",     ""),
    ("invaders/sight",      "invaders/rules"),
    ("invaders/program",    "invaders/rules"),
    ("invaders/controls",   "invaders/rules invaders/program"),
    ("invaders/view",       "invaders/files invaders/rules invaders/scores invaders/sight invaders/controls"),
    ("invaders/game",       "invaders/files invaders/rules invaders/scores invaders/sight invaders/program invaders/controls invaders/view"),
    ("invaders",            ""),

    ("stratego/files",      ""),
    ("stratego/rules",      ""),
    ("stratego/sight",      "stratego/rules"),
    ("stratego/bot",        "stratego/rules stratego/sight"),
    ("stratego/arena",      "stratego/rules stratego/bot"),
    ("stratego/recording",  "stratego/rules stratego/arena"),
    ("stratego/broadcast",  "stratego/rules stratego/sight stratego/recording"),
    ("stratego/warm_up",    "stratego/rules stratego/sight stratego/bot"),
    ("stratego/controls",   "stratego/rules stratego/sight stratego/broadcast"),
    ("stratego/program",    "stratego/rules stratego/sight"),
    ("stratego/texts",      "stratego/files stratego/rules"),
    ("stratego/view",       "stratego/files stratego/rules stratego/sight stratego/broadcast stratego/warm_up stratego/controls \
                             stratego/texts"),
    ("stratego/game",       "stratego/files stratego/rules stratego/sight stratego/bot stratego/arena stratego/recording \
                             stratego/broadcast stratego/warm_up stratego/controls stratego/program stratego/texts stratego/view"),
    ("stratego/simulation", "stratego/rules stratego/bot stratego/arena stratego/texts"),
    ("stratego",            ""),

    ("club",                "invaders/rules invaders/sight invaders/program invaders/view \
                             stratego/rules stratego/sight stratego/bot stratego/program stratego/view"),

    ("sketch",              "stratego/view club"),
    ("sketch/view",         "sketch"),
    ("sketch/game",         "sketch sketch/view"),

    ("mod",                 ""),
    ("main",                "invaders/game stratego/game stratego/simulation club sketch/game"),
];

/// Files, sockets, the wall clock and unseeded chance.
const OUTER_WORLD: &[&str] = &[
    "std::fs",
    "std::net",
    "std::time::Instant",
    "std::time::SystemTime",
    "std::time::UNIX_EPOCH",
    "tokio",
    "actix_*",
    "rand::rng",
    "rand::random*",
    "rand::make_rng",
];

static ENGINE: LazyLock<Files> =
    LazyLock::new(|| imports::of("lib.rs", &|file| read(Path::new("src/engine").join(file))));

/// Their paths are given from `src/games/`.
static GAMES: LazyLock<Files> = LazyLock::new(|| {
    let short = |file: String| file.trim_start_matches("games/").to_owned();
    let files = imports::of("main.rs", &|file| read(Path::new("src").join(file))).into_iter();
    let shortened = |(file, Imports { within, outside }): (String, Imports)| {
        let within = within.into_iter().map(|(file, names)| (short(file), names)).collect();
        (short(file), Imports { within, outside })
    };
    files.map(shortened).collect()
});

fn read(file: PathBuf) -> Option<String> {
    std::fs::read_to_string(file).ok()
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none([faults::circles(&ENGINE), faults::circles(&GAMES)].concat());
}

#[test]
fn each_layer_imports_just_what_its_table_says() {
    let engine = faults::against_layers(&ENGINE, ENGINE_LAYERS);
    assert_none([engine, faults::against_layers(&GAMES, GAME_LAYERS)].concat());
}

#[test]
fn the_tables_let_each_layer_import_only_from_those_above_it() {
    for layers in [ENGINE_LAYERS, GAME_LAYERS] {
        for (place, (layer, imports)) in layers.iter().enumerate() {
            let is_above = |import| layers[..place].iter().any(|(other, _)| *other == import);
            assert!(imports.split_whitespace().all(is_above), "{layer}");
        }
    }
}

#[test]
fn only_web_and_start_up_touch_the_outer_world() {
    let is_barred =
        |file: &str| !["web", "machine", "flags", "server"].iter().any(|layer| is_in(file, layer));
    assert_none(faults::naming_outside(&ENGINE, is_barred, OUTER_WORLD));
    assert_none(faults::naming_outside(&GAMES, |_| true, OUTER_WORLD));
}

#[test]
fn rules_know_no_drawing_and_no_room() {
    let others = ["draw", "ui", "words", "game"].map(|module| format!("space_stratego::{module}"));
    let others = others.each_ref().map(String::as_str);
    assert_none(faults::naming_outside(&GAMES, |file| file.contains("/rules/"), &others));
}

#[test]
fn views_and_bots_never_get_the_world() {
    // `bot/mod.rs` makes each bot's sight, and passes on its orders.
    let is_barred = |file: &str| {
        is_in(file, "stratego/view") || is_in(file, "stratego/bot") && file != "stratego/bot/mod.rs"
    };
    assert_none(faults::naming_item(&GAMES, is_barred, "World"));
    assert_ne!(faults::naming_item(&GAMES, |_| true, "World"), [""; 0], "it has another name now");
}
