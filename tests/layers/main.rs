//! Holds the import structure of `src/`. A file depends on the files that define what it names,
//! whatever re-exports lie between. Test code is free.

mod examples;
mod faults;
mod imports;
mod source;

use std::path::Path;
use std::sync::LazyLock;

use faults::is_in;
use imports::Files;

/// Each folder or file, and all the others that it imports. A file belongs to the longest that fits.
/// Each imports only from those above it.
#[rustfmt::skip]
const LAYERS: &[(&str, &str)] = &[
    ("time",                ""),
    ("words",               ""),
    ("name",                "words"),
    ("draw",                "time words"),
    ("game",                "time words name draw"),
    ("ui",                  "words draw game"),

    ("room",                "time words name draw game ui"),

    ("invaders/rules",      "time"),
    ("invaders/scores",     "time name game"),
    ("invaders/sight",      "time name game invaders/rules"),
    ("invaders/program",    "time game invaders/rules"),
    ("invaders/controls",   "draw game invaders/rules invaders/program"),
    ("invaders/view",       "time words draw game ui invaders/rules invaders/scores invaders/sight invaders/controls"),
    ("invaders/game",       "time words name draw game ui invaders/rules invaders/scores invaders/sight invaders/program invaders/controls \
                             invaders/view"),
    ("invaders",            ""),

    ("stratego/rules",      "time name"),
    ("stratego/sight",      "time name stratego/rules"),
    ("stratego/bot",        "time name stratego/rules stratego/sight"),
    ("stratego/arena",      "time name stratego/rules stratego/bot"),
    ("stratego/recording",  "time name stratego/rules stratego/arena"),
    ("stratego/broadcast",  "time stratego/rules stratego/sight stratego/recording"),
    ("stratego/warm_up",    "time stratego/rules stratego/sight stratego/bot"),
    ("stratego/controls",   "draw game stratego/rules stratego/sight stratego/broadcast"),
    ("stratego/program",    "name game stratego/rules stratego/sight"),
    ("stratego/texts",      "time words name stratego/rules"),
    ("stratego/view",       "time words name draw game ui stratego/rules stratego/sight stratego/broadcast stratego/warm_up \
                             stratego/controls stratego/texts"),
    ("stratego/game",       "time words name draw game ui stratego/rules stratego/sight stratego/bot stratego/arena stratego/recording \
                             stratego/broadcast stratego/warm_up stratego/controls stratego/program stratego/texts stratego/view"),
    ("stratego/simulation", "time words stratego/rules stratego/bot stratego/arena stratego/texts"),
    ("stratego",            ""),

    ("club",                "time words name draw game ui invaders/rules invaders/sight invaders/program invaders/view \
                             stratego/rules stratego/sight stratego/bot stratego/program stratego/view"),

    ("web",                 "time words name game room invaders/game stratego/rules stratego/bot stratego/game club"),
    ("machine",             ""),
    ("flags",               "stratego/simulation web"),
    ("main",                "web machine flags"),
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

static FILES: LazyLock<Files> = LazyLock::new(|| {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    imports::of(&|file| std::fs::read_to_string(src.join(file)).ok())
});

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "\n{}\n", faults.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_none(faults::circles(&FILES));
}

#[test]
fn each_layer_imports_just_what_the_table_says() {
    assert_none(faults::against_layers(&FILES, LAYERS));
}

#[test]
fn the_table_lets_each_layer_import_only_from_those_above_it() {
    for (place, (layer, imports)) in LAYERS.iter().enumerate() {
        let is_above = |import| LAYERS[..place].iter().any(|(other, _)| *other == import);
        assert!(imports.split_whitespace().all(is_above), "{layer}");
    }
}

#[test]
fn only_web_and_start_up_touch_the_outer_world() {
    let is_barred =
        |file: &str| !["web", "machine", "flags", "main"].iter().any(|layer| is_in(file, layer));
    assert_none(faults::naming_outside(&FILES, is_barred, OUTER_WORLD));
}

#[test]
fn views_and_bots_never_get_the_world() {
    // `bot/mod.rs` makes each bot's sight, and passes on its orders.
    let is_barred = |file: &str| {
        is_in(file, "stratego/view") || is_in(file, "stratego/bot") && file != "stratego/bot/mod.rs"
    };
    assert_none(faults::naming_item(&FILES, is_barred, "World"));
    assert_ne!(faults::naming_item(&FILES, |_| true, "World"), [""; 0], "it has another name now");
}
