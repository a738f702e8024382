//! The wall clock's date.

use std::time::SystemTime;

use crate::time::Date;

pub fn today() -> Date {
    Date(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}
