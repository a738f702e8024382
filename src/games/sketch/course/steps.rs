//! The course's steps: what each asks for, and how it is checked. `invaders.txt` has their code.

use std::sync::LazyLock;

use space_stratego::game::Task;
use space_stratego::words::{Words, words};

use super::checks::*;
use super::judge::Check::{self, *};
use crate::games::sketch::files::MESSAGES;

pub struct Step {
    /// Counted from 1. Stored work has it, so it must never change.
    pub number: usize,
    pub title: Words,
    pub goal: Words,
    pub idea: Words,
    /// How what is new in the step is written, shown on something else. Empty if nothing is.
    pub sample: &'static str,
    /// Pseudocode.
    pub plan: Words,
    pub challenge: Words,
    pub checks: &'static [Check],
}

pub static STEPS: LazyLock<[Step; 14]> = LazyLock::new(|| {
    [
        Step {
            number: 1,
            title: words!("step-baby"),
            goal: words!("step-baby-goal"),
            idea: words!("step-baby-idea"),
            sample: "let bee = { x: 50, y: 80 }\nimage(\"bee\", bee.x, bee.y)",
            plan: words!("step-baby-plan"),
            challenge: words!("step-baby-challenge"),
            checks: &[Calm(baby::stands)],
        },
        Step {
            number: 2,
            title: words!("step-bugs"),
            goal: words!("step-bugs-goal"),
            idea: words!("step-bugs-idea"),
            sample: "let stars = []\nfor (let i = 0; i < 5; i++) {\n  stars.push({ x: 40 * i, y: 20 })\n}\nfor (const star of stars) {\n  image(\"star\", star.x, star.y)\n}",
            plan: words!("step-bugs-plan"),
            challenge: words!("step-bugs-challenge"),
            checks: &[Calm(bugs::are_placed)],
        },
        Step {
            number: 3,
            title: words!("step-walk"),
            goal: words!("step-walk-goal"),
            idea: words!("step-walk-idea"),
            sample: "function moveBee() {\n  if (keyIsDown(DOWN_ARROW)) bee.y += 2\n}\nmoveBee()",
            plan: words!("step-walk-plan"),
            challenge: words!("step-walk-challenge"),
            checks: &[Calm(baby::walks)],
        },
        Step {
            number: 4,
            title: words!("step-shoot"),
            goal: words!("step-shoot-goal"),
            idea: words!("step-shoot-idea"),
            sample: "class Ball {\n  constructor(x) {\n    this.x = x\n  }\n  roll() {\n    this.x += 1\n  }\n}\nlet ball = new Ball(50)\nball.roll()",
            plan: words!("step-shoot-plan"),
            challenge: words!("step-shoot-challenge"),
            checks: &[Calm(baby::shoots)],
        },
        Step {
            number: 5,
            title: words!("step-reload"),
            goal: words!("step-reload-goal"),
            idea: words!("step-reload-idea"),
            sample: "if (time <= 0 && lives > 0) time = 30",
            plan: words!("step-reload-plan"),
            challenge: words!("step-reload-challenge"),
            checks: &[Calm(baby::reloads)],
        },
        Step {
            number: 6,
            title: words!("step-march"),
            goal: words!("step-march-goal"),
            idea: words!("step-march-idea"),
            sample: "",
            plan: words!("step-march-plan"),
            challenge: words!("step-march-challenge"),
            checks: &[Calm(bugs::march)],
        },
        Step {
            number: 7,
            title: words!("step-hit"),
            goal: words!("step-hit-goal"),
            idea: words!("step-hit-idea"),
            sample: "function isNear(a, b) {\n  return abs(a.x - b.x) < 10\n}\nstars = stars.filter((star) => !star.gone)",
            plan: words!("step-hit-plan"),
            challenge: words!("step-hit-challenge"),
            checks: &[Calm(bugs::can_be_shot)],
        },
        Step {
            number: 8,
            title: words!("step-fire"),
            goal: words!("step-fire-goal"),
            idea: words!("step-fire-idea"),
            sample: "",
            plan: words!("step-fire-plan"),
            challenge: words!("step-fire-challenge"),
            checks: &[Chancy(danger::a_random_bug_fires), Chancy(danger::a_hit_ends_it)],
        },
        Step {
            number: 9,
            title: words!("step-houses"),
            goal: words!("step-houses-goal"),
            idea: words!("step-houses-idea"),
            sample: "",
            plan: words!("step-houses-plan"),
            challenge: words!("step-houses-challenge"),
            checks: &[Calm(houses::take_damage), Calm(houses::are_trampled)],
        },
        Step {
            number: 10,
            title: words!("step-lizard"),
            goal: words!("step-lizard-goal"),
            idea: words!("step-lizard-idea"),
            sample: "fill(\"white\")\ntext(frameCount, 10, 20)",
            plan: words!("step-lizard-plan"),
            challenge: words!("step-lizard-challenge"),
            checks: &[Calm(extras::points_are_shown), Patient(extras::the_lizard_crosses)],
        },
        Step {
            number: 11,
            title: words!("step-lives"),
            goal: words!("step-lives-goal"),
            idea: words!("step-lives-idea"),
            sample: "",
            plan: words!("step-lives-plan"),
            challenge: words!("step-lives-challenge"),
            checks: &[Chancy(danger::three_hits_end_it), Calm(extras::the_gun_has_a_sign)],
        },
        Step {
            number: 12,
            title: words!("step-explode"),
            goal: words!("step-explode-goal"),
            idea: words!("step-explode-idea"),
            sample: "",
            plan: words!("step-explode-plan"),
            challenge: words!("step-explode-challenge"),
            checks: &[Calm(extras::bugs_explode)],
        },
        Step {
            number: 13,
            title: words!("step-rows"),
            goal: words!("step-rows-goal"),
            idea: words!("step-rows-idea"),
            sample: "",
            plan: words!("step-rows-plan"),
            challenge: words!("step-rows-challenge"),
            checks: &[Calm(bugs::stand_in_rows), Chancy(danger::the_front_fires)],
        },
        Step {
            number: 14,
            title: words!("step-friends"),
            goal: words!("step-friends-goal"),
            idea: words!("step-friends-idea"),
            sample: "function playerJoined(player) {\n  player.x = 100\n}\nfor (const player of players) {\n  if (player.keyIsDown(UP_ARROW)) player.score += 1\n}",
            plan: words!("step-friends-plan"),
            challenge: words!("step-friends-challenge"),
            checks: &[Calm(friends::each_has_a_baby), Chancy(friends::it_ends_on_the_podium)],
        },
    ]
});

impl Step {
    pub fn with_id(id: &str) -> Option<&'static Self> {
        STEPS.iter().find(|step| step.id() == id)
    }

    pub fn id(&self) -> String {
        format!("step-{}", self.number)
    }

    pub fn task(&self) -> Task {
        let title = words!("course-step-title", number = self.number, title = self.title.clone());
        Task { id: self.id(), title, can_be_passed: true }
    }
}
