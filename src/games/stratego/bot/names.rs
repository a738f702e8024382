//! The bots' names, which are the same in every language.

use space_stratego::name::Name;

pub fn bot_name(number: u32) -> Name {
    const STARS: &str = "Vega Rigel Altair Sirius Deneb Spica Mira Atlas Castor Pollux Lyra Nova Orion \
        Capella Antares Polaris Maia Electra Alcor Mizar Hadar Kochab Merak Nashira Sabik Tarazed Wezen \
        Zaurak Izar Enif";
    let star = STARS.split(' ').cycle().nth(number as usize).unwrap_or_default();
    Name::parse(&format!("Bot {star}")).expect("a star's name is short")
}
