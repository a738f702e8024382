//! Finds the line that a fault is about, from QuickJS's stack trace.

/// The name that a sketch's own lines have in a stack trace.
pub const FILE_NAME: &str = "sketch.js";

/// QuickJS's own functions that can be slow with no loop of the sketch's.
const PATTERN_FUNCTIONS: [&str; 3] = ["at exec ", "at test ", "at [Symbol."];

/// The innermost of the sketch's own lines.
pub fn line_in(stack: &str) -> Option<u32> {
    lines_in(stack).next()
}

/// The line of the loop that is most likely endless. QuickJS only notes a line at a call, so the innermost one in the
/// trace may be in the loop or before it.
pub fn line_of_loop(stack: &str, source: &str) -> Option<u32> {
    if PATTERN_FUNCTIONS.iter().any(|call| stack.trim_start().starts_with(call)) {
        return line_in(stack);
    }
    let lines =
        Vec::from_iter(source.lines().map(|line| line.split("//").next().unwrap_or_default()));
    let traced = Vec::from_iter(
        lines_in(stack)
            .filter_map(|line| (line as usize).checked_sub(1))
            .filter(|&it| it < lines.len()),
    );
    let around = Vec::from_iter(traced.iter().rev().flat_map(|&line| enclosing(&lines, line)));
    let after = traced.first().map(|&line| following(&lines, line)).unwrap_or_default();
    let first = |is_meant: fn(&str) -> bool| {
        around.iter().chain(&after).find(|&&line| is_meant(lines[line]))
    };
    let found = first(is_open_ended).or_else(|| first(|line| begins_with_word(line, "for")));
    found.map(|&line| line as u32 + 1).or(line_in(stack))
}

fn lines_in(stack: &str) -> impl Iterator<Item = u32> {
    let places = stack.split(FILE_NAME).skip(1);
    places.filter_map(|place| {
        place.strip_prefix(':')?.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
    })
}

/// The line itself and those that open a block around it, outermost first.
fn enclosing(lines: &[&str], line: usize) -> Vec<usize> {
    let (mut openers, mut depth) = (vec![line], 0);
    for earlier in (0..line).rev() {
        depth += opened_by(lines[earlier]);
        if depth > 0 {
            openers.insert(0, earlier);
            depth = 0;
        }
    }
    openers
}

/// The lines after this one, up to the end of the outermost block that it is in.
fn following(lines: &[&str], line: usize) -> Vec<usize> {
    let mut depth: isize = lines[..=line].iter().map(|it| opened_by(it)).sum();
    let is_outermost = depth == 0;
    let is_within = |&later: &usize| {
        let was_within = is_outermost || depth > 0;
        depth += opened_by(lines[later]);
        was_within
    };
    (line + 1..lines.len()).take_while(is_within).collect()
}

fn opened_by(line: &str) -> isize {
    line.matches('{').count() as isize - line.matches('}').count() as isize
}

fn is_open_ended(line: &str) -> bool {
    begins_with_word(line, "while")
        || begins_with_word(line, "do")
        || line.replace(' ', "").contains("(;;")
}

fn begins_with_word(line: &str, word: &str) -> bool {
    line.trim_start().split(|it: char| !it.is_alphanumeric()).next() == Some(word)
}
