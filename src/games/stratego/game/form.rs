//! The game's own fields of `POST /rooms`.

use space_stratego::game::Setup;
use space_stratego::words::{Words, words};

use super::state::Stratego;
use crate::games::stratego::bot::Style;
use crate::games::stratego::files::MESSAGES;
use crate::games::stratego::rules::Extras;
use crate::games::stratego::rules::tuning::{MOST_WINS_TO_REACH, TEAM_SIZE};

/// A host who changes to this game gets a match, as from "Host a class".
const CLASS_FIRST_TO: u8 = 3;

pub fn build(setup: &Setup) -> Result<Stratego, Words> {
    let form = &setup.form;
    let bots = form.count("bots", TEAM_SIZE).ok_or(words!("form-bots", most = TEAM_SIZE))?;
    let first_to = form
        .count("first_to", MOST_WINS_TO_REACH)
        .ok_or(words!("form-first-to", most = MOST_WINS_TO_REACH))?;
    let style = match form.text("skill") {
        "easy" => Style::Easy,
        "" | "normal" => Style::Normal,
        "hard" => Style::Hard,
        _ => return Err(words!("form-skill")),
    };
    let extras = Extras {
        artifacts: form.switch("artifacts", Extras::USUAL.artifacts)?,
        enemies: form.switch("enemies", Extras::USUAL.enemies)?,
        signals: form.switch("signals", Extras::USUAL.signals)?,
        veiled_ranks: form.switch("veiled", Extras::USUAL.veiled_ranks)?,
        escape: form.switch("escape", Extras::USUAL.escape)?,
        burst: form.switch("burst", Extras::USUAL.burst)?,
        ..Extras::USUAL
    };
    let game = Stratego::new(setup.seed, bots).with(extras, style).for_class(setup.is_class);
    Ok(game.first_to(if setup.is_in_existing_room { CLASS_FIRST_TO } else { first_to }))
}

#[cfg(test)]
mod tests {
    use space_stratego::game::Form;
    use space_stratego::words::Language;

    use super::*;

    fn settings(form: &str) -> Result<(usize, u8, Style, [bool; 4]), String> {
        let form = Form::parse(form.as_bytes()).unwrap();
        let setup = Setup { seed: 1, is_class: false, is_in_existing_room: false, form };
        let arena = build(&setup).map_err(|cause| Language::ENGLISH.say(&cause))?.live;
        let Extras { artifacts, enemies, signals, veiled_ranks, .. } = arena.world.settings.extras;
        let extras = [artifacts, enemies, signals, veiled_ranks];
        Ok((arena.bots.team_size, arena.world.goal.first_to, arena.bots.styles.0[0], extras))
    }

    #[test]
    fn settings_are_read_in_any_letter_case_and_have_their_defaults() {
        assert_eq!(settings(""), Ok((0, 0, Style::Normal, [true, true, true, false])));
        assert_eq!(
            settings(
                "bots=+3&first_to=9+&skill=HARD&artifacts=Off&enemies=0&signals=no&veiled=+True"
            ),
            Ok((3, 9, Style::Hard, [false, false, false, true]))
        );
        for (form, cause) in [
            ("veiled=maybe", "veiled must be on or off"),
            ("skill=rush", "easy, normal or hard"),
            ("first_to=10", "from 0 to 9"),
            ("first_to=-1", "from 0 to 9"),
        ] {
            assert!(settings(form).unwrap_err().contains(cause), "{form}");
        }
    }
}
