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
#[rustfmt::skip]
const LAYERS: &[(&str, &str)] = &[
    ("time",                ""),
    ("name",                ""),
    ("draw",                "time"),
    ("theme",               "draw"),
    ("qr",                  "draw"),
    ("tool",                "draw"),
    ("game",                "name draw tool"),
    ("room",                "time name draw tool game"),
    ("room/view",           "name draw theme qr tool game room"),
    ("invaders/rules",      "time"),
    ("invaders/view",       "time name draw theme game invaders/rules invaders"),
    ("invaders",            "time name draw theme tool game invaders/rules invaders/view"),
    ("stratego/rules",      "time name"),
    ("stratego/sight",      "time name stratego/rules"),
    ("stratego/bot",        "time name stratego/rules stratego/sight"),
    ("stratego/texts",      "time name stratego/rules stratego/sight"),
    ("stratego/view",       "time name draw theme qr game stratego/rules stratego/sight stratego/texts stratego/broadcast stratego"),
    ("stratego/broadcast",  "time draw game stratego/rules stratego/sight stratego/texts stratego/view stratego"),
    ("stratego",            "time name draw tool game stratego/rules stratego/sight stratego/bot stratego/texts stratego/view stratego/broadcast"),
    ("stratego/simulation", "time stratego/rules stratego/bot stratego/texts stratego"),
    ("web/store",           "room web"),
    ("web",                 "time game room invaders stratego/rules stratego/bot stratego web/store"),
    ("main",                "stratego/simulation web/store web"),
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
fn only_web_and_main_touch_the_outer_world() {
    let is_barred = |file: &str| !is_in(file, "web") && !is_in(file, "main");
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
