//! A start by a double click, where the program's window and working folder are the system's choice.

use std::io::{IsTerminal, stdin};
use std::path::{Path, PathBuf};

const DATA: &str = "data";

/// A file manager gives the program's whole path and nothing more, in a terminal of its own. A service has no terminal.
pub fn is_double_clicked() -> bool {
    let words = Vec::from_iter(std::env::args_os());
    matches!(&words[..], [program] if Path::new(program).is_absolute()) && stdin().is_terminal()
}

/// A download's own folder may be read-only or soon tidied away, and the next release is unpacked in another.
pub fn default_data_dir(title: &str, has_rooms: impl Fn(&Path) -> bool) -> PathBuf {
    let own = dirs::data_local_dir().filter(|_| is_double_clicked() && !has_rooms(Path::new(DATA)));
    own.map_or(DATA.into(), |folder| folder.join(title))
}
