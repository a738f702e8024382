//! Each step's check, tried on real sketches.

use space_stratego::game::Network;
use space_stratego::words::Language;

use super::judge::judge;
use super::program::Listing;
use super::*;

/// It shares no name and few ways with ours.
const OTHER: Listing = Listing(include_str!("other.txt"));

/// The step, what a beginner writes in place of what, and a part of what they are then told.
#[rustfmt::skip]
const MISTAKES: &[(usize, &str, &str, &str)] = &[
    (1, "x: 300, y: 360", "x: 360, y: 100", "I saw the baby at x = 360, y = 100"),
    (1, "baby.x, baby.y)", "baby.x, baby.y); background(0)", "I saw no picture \"baby\""),
    (2, "120 + 60 * i", "120 + 60", "\"ladybug\" lie on top of each other at x = 180"),
    (2, "let i = 0; i < 3", "let i = 1; i < 3", "I counted 2 of \"house\" on the field, and there should be 3"),
    (2, "background(\"black\")", "background(\"black\"); makeBugs()", "More come in each frame"),
    (3, "baby.x += 5", "baby.x + 5", "I pressed the right arrow, and the baby stayed at 300"),
    (3, "baby.x = constrain", "constrain", "the baby walked out of the field, to 1400"),
    (3, "keyIsDown(LEFT_ARROW)", "LEFT_ARROW", "I pressed no key"),
    (3, "background(\"black\")", "", "leaves a trail"),
    (4, "40, -20", "40, 20", "the bullet flew down"),
    (4, "this.y += this.speed", "", "A bullet showed at x = 210, y = 320, but did not fly"),
    (4, "Bullet(baby.x,", "Bullet(300,", "the bullet began at x = 300"),
    (5, "reload = 50", "", "I pressed Space 30 times in three seconds, and got 30 bullets"),
    (5, "reload -= 1", "", "got only one bullet"),
    (6, "direction = -direction", "-direction", "marched out of the field"),
    (6, "marched === -100", "abs(marched) === 100", "dropped on the right"),
    (6, "marched === -100", "direction < 0", "plunged"),
    (6, "bug.x += direction", "if (bug.x > 540) bug.way = -1; bug.x += bug.way ?? direction", "did not keep together"),
    (7, "bugs = bugs.filter", "bugs.filter", "none went away"),
    (7, "bug.gone = true", "bugs[0].gone = true", "went away without being hit"),
    (7, "bug.gone = true", "bug.gone = true; bullet.gone = false", "the bullet flew on"),
    (7, " && abs(this.y - thing.y) < 25", "", "before any bullet had come up to it"),
    (8, "random(bugs)", "bugs[0]", "came from the same bug"),
    (8, "noLoop()", "", "and the game went on"),
    (8, "random() <", "random <", "saw no bullet fall"),
    (9, "house.damage < 8", "house.damage < 1", "I shot a house once, and it fell"),
    (9, ", damage: 0", "", "it fell"),
    (9, "houses = houses.filter", "houses.filter", "I shot a house 16 times, and it still stood"),
    (9, "if (bug.y > 235) houses = []", "", "The bugs came down to y = 260"),
    (10, "score += 10", "score = 10", "the score stayed at 10"),
    (10, "lizard.x += 2", "", "saw no picture \"lizard\""),
    (10, "bullet.hits(lizard, 33)", "false", "I shot at the \"lizard\""),
    (10, "score += 50", "", "no points"),
    (10, "fill(\"white\")\n  textSize(20)", "", "black on black"),
    (11, "lives <= 0", "lives < 0", "over at hit number 4"),
    (11, "if (reload <= 0) circle", "circle", "nothing on the field showed"),
    (11, "lives -= 1", "lives = 0", "over at hit number 1"),
    (12, "explosion.time -= 1", "", "still there after three seconds"),
    (12, "time: 36", "time: 1", "gone in a blink"),
    (12, "explosion.time -= 1", "explosion.time -= 1; playSound('hit')", "Play it once"),
    (13, "other.y > bug.y", "other.y < bug.y", "had another in front of it"),
    (13, "bug = other", "other", "had another in front of it"),
    (13, "100 + 40 * row", "100", "all in one row at y = 100"),
    (14, "baby.keyIsDown(RIGHT", "keyIsDown(RIGHT", "and 2 babies moved"),
    (14, "bullet.owner.score += 10", "players[0].score += 10", "Their score was then 0, and the first player's 10"),
    (14, "players.every", "players.some", "over for both"),
    (14, "for (const baby of players) hitBaby(bullet, baby)", "hitBaby(bullet, players[0])", "no podium came"),
    (14, "showPodium()", "noLoop()", "no podium came"),
];

/// Empty for a pass.
fn seen(step: usize, source: &str) -> String {
    let verdict = judge(STEPS[step - 1].checks, source, Network(u64::MAX), || true);
    verdict.err().map(|words| Language::ENGLISH.say(&words)).unwrap_or_default()
}

fn failures(source_for: impl Fn(usize) -> String) -> Vec<(usize, String)> {
    let all = STEPS.iter().map(|step| (step.number, seen(step.number, &source_for(step.number))));
    all.filter(|(_, seen)| !seen.is_empty()).collect()
}

#[test]
fn two_unlike_solutions_pass_each_step() {
    assert_eq!([INVADERS, OTHER].map(|listing| failures(|step| listing.after(step))), [[], []]);
}

#[test]
fn the_step_before_fails_each_step_for_what_it_lacks() {
    let lacks = [
        "no picture \"baby\"",
        "no picture \"ladybug\"",
        "the baby stayed at 300",
        "saw no bullet fly",
        "waits too little",
        "the first one stayed near",
        "flew through",
        "saw no bullet fall",
        "I shot at the \"house\"",
        "no number",
        "over at hit number 1",
        "no explosion",
        "all in one row",
        "the number of babies was 1",
    ];
    let wrong = [INVADERS, OTHER].map(|listing| {
        let all =
            (1..).zip(lacks).map(|(step, lack)| (step, lack, seen(step, &listing.after(step - 1))));
        Vec::from_iter(all.filter(|(_, lack, seen)| !seen.contains(lack)))
    });
    assert_eq!(wrong, [[], []]);
}

#[test]
fn a_pupil_who_is_ahead_passes_the_earlier_steps() {
    assert_eq!([INVADERS, OTHER].map(|listing| failures(|_| listing.after(STEPS.len()))), [[], []]);
}

#[test]
fn a_game_that_is_tuned_still_passes() {
    let tunings =
        [("0.06", "0.01"), ("-= 5", "-= 8"), ("+= 5", "+= 8"), ("-20", "-9"), ("6, 14", "12, 12")];
    let tuned =
        |step| tunings.iter().fold(INVADERS.after(step), |code, (old, new)| code.replace(old, new));
    assert_eq!(failures(tuned), []);
}

#[test]
fn each_typical_mistake_is_told_by_what_was_seen() {
    let wrong = MISTAKES.iter().filter_map(|&(step, right, wrong, told)| {
        assert_eq!(INVADERS.after(step).matches(right).count(), 1, "{right}");
        let seen = seen(step, &INVADERS.after(step).replace(right, wrong));
        (!seen.contains(told)).then(|| format!("{step}, {wrong}: {seen}"))
    });
    assert_eq!(Vec::from_iter(wrong), [""; 0]);
    assert!(STEPS.iter().all(|step| MISTAKES.iter().filter(|it| it.0 == step.number).count() >= 2));
}

#[test]
fn a_game_that_fails_or_is_slow_while_it_is_played_is_told_so() {
    let with = |more: &str| seen(3, &format!("{more}\n{}", INVADERS.after(3)));
    assert!(with("function keyPressed() { oops() }").contains("Line 1: I do not know oops"));
    assert!(with("function keyPressed() { while (true); }").contains("took too long"));
    assert!(judge(STEPS[2].checks, &INVADERS.after(3), Network(u64::MAX), || false).is_err());
}

#[test]
fn the_last_hint_has_what_a_step_changes_and_where() {
    use Edit::*;
    let listing =
        Listing("0     a\n0     b {\n0       c\n0       d\n0-0     e\n1       f\n0     }\n2     g");
    assert_eq!(
        listing.edits(1),
        [Gap, Kept("b {"), Gap, Kept("  d"), Removed("  e"), Added("  f"), Gap]
    );
    assert_eq!(listing.after(1), "a\nb {\n  c\n  d\n  f\n}\n");
}
