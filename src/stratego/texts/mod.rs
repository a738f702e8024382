//! Every text of the game that a player reads.

pub mod host;
pub mod watch;

use super::rules::Character::{self, *};
use super::rules::tuning::{HITS, TEAM_SIZE};
use super::rules::{
    BattleResult, Clash, Defeat, Extras, Gate, Honours, News, Outcome, Phrase, Planet, Power, Team,
};
use crate::name::Name;
use crate::time::Steps;

pub const TITLE: &str = "SPACE STRATEGO";
pub const TAGLINE: &str =
    "Two teams. Five planets. Find the other team's Core Commander before they find yours.";
pub const WHAT_TO_DO: &str = "Type your name and join a team";
pub const YOUR_NAME: &str = "Your name";
pub const JUST_WATCH: &str = "Just watch";
pub const HOST: &str = "Host";
pub const DRAWS: &str = "Draws";
pub const HOW_TO_PLAY: &str = "How to play";
pub const CHARACTERS: &str = "Who beats whom";
pub const NOBODY_YET: &str = "Nobody yet";
pub const SOLAR_SYSTEM: &str =
    "Below are the planets that you can see now. Your teammates see others. Ask them!";
pub const GATES_EXPLAINED: &str = "Gates join the planets in a ring";

pub const NO_COMMANDER_IN_MY_TEAM: &str = "A player from your team must select a Core Commander";
pub const NO_COMMANDER_IN_OTHER_TEAM: &str =
    "Waiting for the other team to choose a Core Commander";
pub const HELD: &str = "The host is holding the start";
pub const PICK_TO_LAUNCH: &str = "Pick a character from the list to launch";
pub const PICK_ON_THE_LEFT: &str = "Pick a character on the left to fly";
pub const THROUGH_COMMANDERS_EYES: &str = "You are watching your Core Commander";
pub const BOT_WILL_COMMAND: &str = "In 10 s a bot takes the Core Commander";
pub const NONE_FREE: &str = "No character is free. You see what your Core Commander sees";
pub const TEAMS_ARE_CHOOSING: &str = "The teams are choosing their characters";
pub const ROUND_IS_ON: &str = "Each team hunts the other's Core Commander (C)";

pub const FLY: [&str; 2] = ["Fly", "or the arrows"];
pub const AIM_AND_SHOOT: [&str; 2] = ["Aim, shoot", "or I J K L, F"];
pub const MINIMAP: &str = "Minimap";
pub const CLOAK: &str = "Cloak";
pub const THUMBS: [&str; 2] = ["Fly", "Aim and shoot"];
pub const JOIN_A_TEAM: &str = "Join a team. You will be";
/// Each key, and what it does.
pub const SWITCHES: [(&str, &str); 3] = [("C", CLOAK), ("M", "Sound"), ("P", "Graphics")];

pub fn keys_in_flight(is_armed: bool, cloaks: bool, muted: bool) -> String {
    let keys = [
        (true, "W A S D fly"),
        (is_armed, "Click or F shoots"),
        (cloaks, "C cloak"),
        (true, "Space minimap"),
        (true, if muted { "M sound on" } else { "M mute" }),
    ];
    keys.into_iter()
        .filter(|(applies, _)| *applies)
        .map(|(_, key)| key)
        .collect::<Vec<_>>()
        .join("  ·  ")
}

/// For the start screen's picture of this name.
pub fn caption(picture: &str) -> &'static str {
    match picture {
        "play-1" => "A dogfight over the jungle",
        "play-2" => "The Core Commander is caught",
        "play-3" => "Into the gate",
        "play-4" => "Past the cannons",
        "play-5" => "The volcano wakes",
        "play-6" => "Stuck in the web",
        "play-7" => "Ahead of the ice storm",
        "play-8" => "The queen of the hive",
        "play-9" => "Two fleets meet",
        "play-10" => "A star, a black hole and five planets",
        "view-rock-1" => "The mining outpost on Rock",
        "view-rock-2" => "The black hole over Rock",
        "view-jungle-1" => "The volcano at dusk",
        "view-jungle-2" => "Ruins in the jungle",
        "view-desert-1" => "The desert's temples",
        "view-desert-2" => "Sunset over the dunes",
        "view-ice-1" => "Crystals under the aurora",
        "view-ice-2" => "Morning on the glacier",
        "view-hive-1" => "Night in the hive",
        _ => "The hive's towers",
    }
}

/// Each heading, and what stands under it.
pub fn how_to_play(extras: Extras) -> Vec<(&'static str, String)> {
    let shooting = format!("Some characters have a gun. {HITS} hits destroy any ship.");
    let lines = [
        (
            true,
            "Win",
            "Fly into the other team's Core Commander (C), or shoot it down. Keep your own alive.",
        ),
        (
            true,
            "Battle",
            "Ships that touch fight, and the higher rank wins. If you lose or draw, pick another character.",
        ),
        (true, "Shoot", &shooting),
        (true, "Travel", "Fly into a gate to warp to another planet."),
        (
            true,
            "Talk",
            "Space opens the minimap. Each player sees into different planets, so tell your team what you find.",
        ),
        (extras.signals, "Signals", "Press 1, 2 or 3, or click the minimap, to tell your team."),
        (extras.artifacts, "Artifacts", "Fly over one for 15 s of a weapon, a shield or speed."),
        (
            extras.enemies,
            "Enemies",
            "Leave a marked circle before lava, storm or web strikes. It takes two teammates to hurt the hive's queen.",
        ),
        (extras.veiled_ranks, "Veil", "Enemy ships look alike until they have fought a battle."),
    ];
    lines
        .into_iter()
        .filter(|(applies, ..)| *applies)
        .map(|(_, heading, text)| (heading, text.into()))
        .collect()
}

pub const BOSS: &str = "Hive queen: attack two at a time";
pub const VEILED: &str = "?";

pub fn power(power: Power, left: Steps) -> String {
    let name =
        ["Spread shot", "Rapid fire", "Homing missiles", "Shield", "Speed boost"][power as usize];
    format!("{name}  {} s", left.seconds_left())
}

pub fn power_initial(power: Power) -> &'static str {
    ["S", "R", "H", "O", "»"][power as usize]
}

pub fn phrase(phrase: Phrase) -> &'static str {
    ["Commander seen here", "Help", "Follow me", "Look here"][phrase as usize]
}

pub fn signal(from: &Name, said: Phrase, on: Planet) -> String {
    format!("{from}: {}  ·  {}", phrase(said), planet(on))
}

pub fn team(team: Team) -> &'static str {
    match team {
        Team::Purple => "Purple",
        Team::Green => "Green",
    }
}

pub fn team_heading(side: Team) -> String {
    format!("{} team", team(side))
}

pub fn join(side: Team) -> String {
    format!("Join {}", team(side))
}

pub fn switch_to(side: Team) -> String {
    format!("Switch to {}", team(side))
}

pub fn team_is_full(side: Team) -> String {
    format!("{} is full: it has {TEAM_SIZE} players", team(side))
}

pub fn wins(count: u32) -> String {
    counted(count.into(), "win")
}

pub fn players(count: usize) -> String {
    counted(count as u64, "player")
}

pub fn undecided(count: usize) -> String {
    format!("No team yet: {}", players(count))
}

pub fn room(code: &str) -> String {
    format!("Room {code}")
}

pub fn clock(time: Steps, limit: Option<Steps>) -> String {
    let seconds = time.seconds_passed();
    let limit = limit.map(|limit| format!(" / {}", clock(limit, None))).unwrap_or_default();
    format!("{}:{:02}{limit}", seconds / 60, seconds % 60)
}

pub fn player(name: &Name, is_idle: bool) -> String {
    if is_idle { format!("{name} (idle)") } else { name.to_string() }
}

pub fn needs_players(count: usize) -> String {
    format!("{} · needs you", players(count))
}

pub fn clash(clash: &Clash) -> String {
    let [first, second] = clash
        .fighters
        .each_ref()
        .map(|fighter| format!("{} ({})", fighter.name, id(fighter.character)));
    match clash.fighters[1].character {
        _ if clash.is_draw => format!("{first} drew with {second}"),
        CoreCommander => format!("{first} captured {second}"),
        _ => format!("{first} beat {second}"),
    }
}

pub fn honours(honours: &Honours) -> Vec<String> {
    let battles = honours
        .most_battles
        .iter()
        .map(|(name, count)| format!("Most battles won: {name}, {count}"));
    battles
        .chain(
            honours
                .longest_survivor
                .iter()
                .map(|(name, time)| format!("Longest survivor: {name}, {}", clock(*time, None))),
        )
        .collect()
}

pub fn planet(planet: Planet) -> String {
    let name = match planet {
        Planet::Rock => "Rock",
        Planet::Jungle => "Jungle",
        Planet::Desert => "Desert",
        Planet::Ice => "Ice",
        Planet::Hive => "Hive",
    };
    format!("{} {name}", planet.index())
}

pub fn gate(gate: Gate) -> &'static str {
    match gate {
        Gate::Up => "Up gate: next planet",
        Gate::Down => "Down gate: the one before",
    }
}

pub fn gate_to(destination: Planet) -> String {
    format!("To {}", planet(destination))
}

pub fn character(character: Character) -> &'static str {
    match character {
        CoreCommander => "Core Commander",
        StarCommander => "Star Commander",
        FleetAdmiral => "Fleet Admiral",
        ShipCaptain => "Ship Captain",
        SquadronLeader => "Squadron Leader",
        LtCommander => "Lt. Commander",
        ChiefOfficer => "Chief P. Officer",
        NightSniper => "Night Sniper",
        Engineer => "Engineer",
        PowerGlider => "Power Glider",
        StealthSquad => "Stealth Squad",
        ReconDrone => "Recon Drone",
    }
}

pub fn id(character: Character) -> String {
    match character {
        CoreCommander => "C".into(),
        StealthSquad => "S".into(),
        ReconDrone => "D".into(),
        _ => character.rank().to_string(),
    }
}

pub fn name_and_rank(kind: Character) -> String {
    format!("{} ({})", character(kind), kind.rank())
}

pub fn free(count: usize) -> String {
    format!("{count} free")
}

pub fn battle_outcome(character: Character) -> String {
    match character {
        CoreCommander => "The team's flag: loses every battle".into(),
        StarCommander => "Beats 9 and lower, loses to Stealth".into(),
        Engineer => "Beats 2, Stealth and the Drone".into(),
        PowerGlider => "Beats the Stealth Squad".into(),
        StealthSquad => "Beats the Star Commander".into(),
        ReconDrone => "Draws with all but the Engineer".into(),
        _ => format!("Beats {} and lower", character.rank() - 1),
    }
}

pub fn ability(character: Character) -> &'static str {
    match character {
        NightSniper => "Fast shots, cloak",
        PowerGlider => "Flies faster",
        _ if character.cloaks() => "Cloak",
        _ if character.bullet_speed().is_some() => "Shoots",
        _ => "",
    }
}

pub fn countdown(left: Steps) -> String {
    format!("A new game is starting in {}", counted(left.seconds_left(), "second"))
}

pub fn launching(kind: Character, left: Steps) -> String {
    format!("Launching as {} in {}", a(kind), counted(left.seconds_left().max(1), "second"))
}

pub fn flying(kind: Character, cloaked: bool) -> String {
    let advice = match kind {
        _ if cloaked => "Cloaked: off the minimaps, but slow and unarmed",
        CoreCommander => "Stay away from every enemy!",
        _ => "Find the other team's Core Commander!",
    };
    format!("You are {}. {advice}", a(kind))
}

pub fn news(news: &News) -> String {
    match news {
        News::Battle { result, mine, theirs, opponent } => {
            let (mine, theirs) = (a(*mine), a(*theirs));
            match result {
                BattleResult::Won => {
                    format!("You are {mine} and just won a battle vs {theirs} - {opponent}")
                }
                BattleResult::Lost => {
                    format!("You were {mine} and lost a battle vs {theirs} - {opponent}")
                }
                BattleResult::Drew => {
                    format!("You were {mine} and had a draw in a battle vs {theirs} - {opponent}")
                }
            }
        }
        News::OutOfHits => "You lost by being hit too many times".into(),
        News::PickTaken(kind) => format!("Someone else just took that {}", character(*kind)),
        News::TeamFull(side) => team_is_full(*side),
    }
}

/// The result's big letters, and what follows them.
pub fn outcome(outcome: &Outcome) -> (String, String) {
    const MET: &str = "as the two Core Commanders were in battle!";
    match outcome {
        Outcome::Win { winner, defeat } => {
            let cause = match defeat {
                Defeat::Captured { by } => format!("(Core Commander captured by {by})"),
                Defeat::ShotDown => "(Core Commander was hit too many times)".into(),
                Defeat::Disconnected => "(Core Commander disconnected)".into(),
                Defeat::CommandersMet => MET.into(),
            };
            (format!("{} TEAM WINS!", team(*winner).to_uppercase()), cause)
        }
        Outcome::CommandersMet => ("DRAW".into(), MET.into()),
        Outcome::BothLost => ("DRAW".into(), "as both Core Commanders were lost at once!".into()),
        Outcome::TimeUp => ("DRAW".into(), "as the time ran out!".into()),
        Outcome::Stopped => ("ROUND ENDED".into(), "by the host. It does not count.".into()),
        Outcome::Restart => {
            ("ROUND ENDED".into(), "as the server restarted. It does not count.".into())
        }
        Outcome::Fault => {
            ("ROUND ENDED".into(), "by a fault in the server. It does not count.".into())
        }
    }
}

pub fn bot_name(number: u32) -> Name {
    const STARS: &str = "Vega Rigel Altair Sirius Deneb Spica Mira Atlas Castor Pollux Lyra Nova Orion \
        Capella Antares Polaris Maia Electra Alcor Mizar Hadar Kochab Merak Nashira Sabik Tarazed Wezen \
        Zaurak Izar Enif";
    let star = STARS.split(' ').cycle().nth(number as usize).unwrap_or_default();
    Name::parse(&format!("Bot {star}")).expect("a star's name is short")
}

/// "a Fleet Admiral (9)"
fn a(kind: Character) -> String {
    let article = if kind == Engineer { "an" } else { "a" };
    format!("{article} {} ({})", character(kind), id(kind))
}

fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
