//! The command line, and the variables that stand in for its flags.

// The comments here are the text of `--help`, where a link cannot have brackets around it.
#![allow(rustdoc::bare_urls)]

use std::net::IpAddr;
use std::path::PathBuf;

use actix_web::http::header::HeaderName;
use clap::{ArgAction, Parser};

use crate::web;

/// The server's settings, for a program that has a command line of its own to flatten them into.
#[derive(Parser)]
#[command(about = None, long_about = None)]
pub struct Flags {
    /// The port to listen on; 0 takes any free one
    #[arg(long, env = "PORT", default_value_t = 8080)]
    pub(crate) port: u16,

    /// The address to listen on; 127.0.0.1 keeps the game to this computer
    #[arg(long, env = "BIND", default_value = "0.0.0.0")]
    pub(crate) bind: IpAddr,

    /// The folder that rooms are saved in, unless there is a Redis. It is `data`, or after a double click one of the user's own
    #[arg(long, env = "DATA_DIR", value_name = "FOLDER")]
    pub(crate) data_dir: Option<PathBuf>,

    /// Save rooms in Redis or Valkey: redis://:PASSWORD@HOST:PORT, or rediss:// for TLS
    #[arg(long, env = "REDIS_URL", hide_env_values = true, value_name = "URL")]
    pub(crate) redis_url: Option<String>,

    /// Encrypt, but do not check Redis's certificate. Heroku's Redis needs this
    #[arg(long, env = "REDIS_SELF_SIGNED", action = ArgAction::Set, value_parser = switch, value_name = "on|off", num_args = 0..=1, default_value = "off", default_missing_value = "on")]
    pub(crate) redis_self_signed: bool,

    /// Whether saved rooms outlast a new deploy. Set it only if the server guesses wrong
    #[arg(long, env = "KEEPS_ROOMS", value_parser = switch_or_auto, value_name = "on|off|auto", num_args = 0..=1, default_value = "auto", default_missing_value = "on")]
    pub(crate) keeps_rooms: SwitchOrAuto,

    /// Take a visitor's address from X-Forwarded-For. Set it only behind a proxy that adds to that header
    #[arg(long, env = "TRUST_PROXY", action = ArgAction::Set, value_parser = switch, value_name = "on|off", num_args = 0..=1, default_value = "off", default_missing_value = "on")]
    pub(crate) trust_proxy: bool,

    /// The header that such a proxy puts the visitor's address in, such as Fly-Client-IP
    #[arg(long, env = "ADDRESS_HEADER", default_value = "X-Forwarded-For", value_name = "NAME")]
    pub(crate) address_header: HeaderName,

    /// The address that invitations and links begin with, such as https://school.example/games
    #[arg(long, env = "PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<web::PublicUrl>,

    /// The sub-path of a site that the game lives under, such as /games
    #[arg(long, env = "BASE_PATH", value_name = "PATH")]
    pub(crate) base_path: Option<web::BasePath>,

    /// The sites that may show the game in a frame, such as https://portal.school.example
    #[arg(long, env = "EMBED_IN", value_name = "SITES")]
    pub(crate) embed_in: Option<web::Sites>,

    /// Whom a school can ask about this server, such as an e-mail address. The privacy page shows it
    #[arg(long, env = "CONTACT", value_name = "TEXT")]
    pub(crate) contact: Option<String>,

    /// The megabytes that all pupils' saved work may take together
    #[arg(long, env = "MAX_WORK_MB", default_value_t = 500, value_name = "MB")]
    pub(crate) max_work_mb: u32,
}

impl Flags {
    /// Reads on or off for a setting of the program's own that is usually on.
    pub fn usually_on(text: &str) -> Result<bool, &'static str> {
        if text.trim().is_empty() { Ok(true) } else { switch(text) }
    }
}

/// Reads on or off. A variable that is set to nothing is off, like one that is not set.
fn switch(text: &str) -> Result<bool, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "on" | "true" | "yes" | "y" | "t" | "1" => Ok(true),
        "off" | "false" | "no" | "n" | "f" | "0" | "" => Ok(false),
        _ => Err("it must be on or off"),
    }
}

/// An alias, because clap would take a plain `Option` to mean that the flag may be left out.
type SwitchOrAuto = Option<bool>;

fn switch_or_auto(text: &str) -> Result<SwitchOrAuto, &'static str> {
    match text.trim().to_lowercase().as_str() {
        "auto" | "" => Ok(None),
        text => switch(text).map(Some).map_err(|_| "it must be on, off or auto"),
    }
}
