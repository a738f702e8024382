//! Tiny crates, which show that each check can fail.

use crate::faults::{against_layers, circles, naming_item, naming_outside};
use crate::imports::{self, Files};

fn files(sources: &[(&str, &str)]) -> Files {
    let open = |name: &str| sources.iter().find(|(file, _)| *file == name);
    imports::of("main.rs", &|name| Some(open(name)?.1.into()))
}

/// A crate where `user.rs` has that source, beside a folder that passes on its files' items.
fn with_user(source: &str) -> Files {
    files(&[
        ("main.rs", "mod shop; mod user; use shop::Apple as Fruit;"),
        ("user.rs", source),
        (
            "shop/mod.rs",
            "mod apple; mod pear; mod weigh; pub mod tools; fn hidden() {}
             pub use self::apple::Apple; pub use pear::*; pub use weigh::weigh;",
        ),
        ("shop/apple.rs", "pub enum Apple { Red }"),
        ("shop/pear.rs", "use super::*; pub const PEAR: u8 = 0; fn ripen() {} declare!(Perry);"),
        ("shop/weigh.rs", "pub fn weigh() {}"),
        ("shop/tools.rs", "macro_rules! peel { () => {} } pub(crate) use peel;"),
    ])
}

#[test]
fn a_path_leads_to_the_file_that_defines_the_item() {
    for (source, expected) in [
        ("use crate::shop::{Apple, PEAR as P};", "shop/apple.rs shop/pear.rs"),
        ("use super::Fruit;", "shop/apple.rs"),
        ("use crate::shop::Apple::*;", "shop/apple.rs"),
        ("use crate::shop::weigh;", "shop/weigh.rs"),
        ("use crate::shop::Perry;", "shop/pear.rs"),
        ("use crate::shop::tools::peel;", "shop/tools.rs"),
        ("use crate::shop::{self}; fn f() { shop::tools::peel!() }", "shop/tools.rs"),
        ("fn f() -> Vec<super::shop::Apple> {}", "shop/apple.rs"),
        ("fn f() { use crate::shop; shop::Apple::Red; }", "shop/apple.rs"),
        ("mod inner { fn f() { super::super::shop::weigh() } }", "shop/weigh.rs"),
        ("#[arg(default = crate::shop::PEAR)] struct S;", "shop/pear.rs"),
        ("#[cfg(not(test))] use crate::shop::Apple;", "shop/apple.rs"),
        ("pub use crate::shop::Apple; fn f(_: Apple) {}", "shop/apple.rs"),
        ("pub use crate::shop::Apple;", ""),
    ] {
        let imported: Vec<_> = with_user(source)["user.rs"].within.keys().cloned().collect();
        assert_eq!(imported.join(" "), expected, "{source}");
    }
}

#[test]
fn a_glob_counts_for_what_is_mentioned_outside_tests() {
    for (source, expected) in [
        ("fn f() { weigh() }", "shop/weigh.rs"),
        ("fn f() { vec![(0..PEAR, Apple::Red)] }", "shop/apple.rs shop/pear.rs"),
        ("fn f() { format!(\"{PEAR:3}\") }", "shop/pear.rs"),
        ("fn f() { match 0 { PEAR => {} } }", "shop/pear.rs"),
        ("fn f() { a.weigh(); vec![a.weigh()]; \"Apple\"; hidden(); ripen() }", ""),
        ("struct Apple; fn f(_: Apple) {}", ""),
        ("#[cfg(test)] mod tests; #[cfg(test)] fn f(_: Apple) {}", ""),
        ("impl S { #[cfg(test)] fn f(_: Apple) {} fn g() { #[cfg(test)] weigh(); } }", ""),
    ] {
        let files = with_user(&format!("use crate::shop::*; {source}"));
        let imported: Vec<_> = files["user.rs"].within.keys().cloned().collect();
        assert_eq!(imported.join(" "), expected, "{source}");
    }
}

#[test]
#[should_panic(expected = "user.rs: cannot follow crate::shop::Plum")]
fn an_import_that_leads_nowhere_is_not_passed_over() {
    with_user("use crate::shop::Plum;");
}

#[test]
fn a_circle_is_told_with_its_imports_and_without_the_files_around_it() {
    let with_c = |source| {
        circles(&files(&[
            ("main.rs", "mod a; mod b; mod c; mod d; use a::A;"),
            ("a.rs", "pub struct A(crate::b::B);"),
            ("b.rs", "pub struct B(crate::c::C, crate::d::D);"),
            ("c.rs", source),
            ("d.rs", "pub struct D;"),
        ]))
    };
    assert_eq!(with_c("pub struct C;"), [""; 0]);
    assert_eq!(
        with_c("pub struct C(super::A);"),
        ["a circle of 3 files:\n  a.rs -> b.rs (B)\n  b.rs -> c.rs (C)\n  c.rs -> a.rs (A)"]
    );
}

#[test]
fn the_table_must_fit_exactly() {
    let files = with_user("use crate::shop::PEAR;");
    let with_rows = |rows: &[_]| {
        against_layers(&files, &[&[("main", "shop"), ("shop", "")], rows].concat()).join("; ")
    };
    assert_eq!(with_rows(&[("user", "shop")]), "");
    assert_eq!(with_rows(&[("use", "")]), "user.rs is in no layer; use has no file");
    assert_eq!(with_rows(&[("user", "shop main")]), "user may import main, but does not");
    assert_eq!(
        with_rows(&[("user", ""), ("shop/pear", "")]),
        "user may not import shop/pear: user.rs -> shop/pear.rs (PEAR)"
    );
}

#[test]
fn the_outer_world_is_found_however_it_is_named() {
    for (source, is_found) in [
        ("use std::{fmt, fs::read};", true),
        ("use std::time; fn f() { time::Instant::now() }", true),
        ("use std::time::*;", true),
        ("use rand as chance; fn f() { vec![chance::rng()] }", true),
        ("fn f() { rand::random_range(0..2) }", true),
        ("#[actix_web::main] fn f() {}", true),
        ("pub use tokio::spawn;", true),
        ("use std::time::Duration; use rand::rngs::Xoshiro256PlusPlus;", false),
    ] {
        let faults = naming_outside(&with_user(source), |_| true, crate::OUTER_WORLD);
        assert_eq!(!faults.is_empty(), is_found, "{source}");
        assert!(naming_outside(&with_user(source), |_| false, crate::OUTER_WORLD).is_empty());
    }
}

#[test]
fn an_item_is_found_under_an_alias() {
    let faults = naming_item(&with_user("use super::Fruit;"), |file| file == "user.rs", "Apple");
    assert_eq!(faults, ["user.rs names Apple"]);
}
