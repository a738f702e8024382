//! A program as it stands after each step, from one listing.
//!
//! Each line of a listing begins with the steps that have it: `4` is from step 4 on, and `4-12` up to step 12 too.

use std::ops::RangeInclusive;

/// The columns that the steps take.
const MARGIN: usize = 6;

#[derive(Clone, Copy)]
pub struct Listing(pub &'static str);

pub const INVADERS: Listing = Listing(include_str!("invaders.txt"));

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Edit {
    Kept(&'static str),
    Added(&'static str),
    Removed(&'static str),
    /// Stands for lines that are kept and not shown.
    Gap,
}

impl Listing {
    /// After step 0 is before the first.
    pub fn after(self, step: usize) -> String {
        let lines = self.lines().filter(|(steps, _)| steps.contains(&step));
        lines.flat_map(|(_, code)| [code, "\n"]).collect()
    }

    /// What the step changes, with the line before each change and those that open the blocks around it.
    pub fn edits(self, step: usize) -> Vec<Edit> {
        let edit = |(steps, code): (RangeInclusive<usize>, &'static str)| match [step - 1, step]
            .map(|it| steps.contains(&it))
        {
            [true, true] => Some(Edit::Kept(code)),
            [false, true] => Some(Edit::Added(code)),
            [true, false] => Some(Edit::Removed(code)),
            [false, false] => None,
        };
        let mut edits = Vec::from_iter(self.lines().filter_map(edit));
        // From the end: the indentation of the last line that is shown, and whether it is a change that needs a place.
        let (mut depth, mut needs_place) = (0, false);
        for edit in edits.iter_mut().rev() {
            let (Edit::Kept(code) | Edit::Added(code) | Edit::Removed(code)) = *edit else {
                continue;
            };
            let (own_depth, is_kept) = (code.find(|it| it != ' '), *edit == Edit::Kept(code));
            if !is_kept || needs_place || own_depth.is_some_and(|own| own < depth) {
                (depth, needs_place) =
                    (own_depth.unwrap_or(depth), !is_kept && own_depth.is_some());
            } else {
                *edit = Edit::Gap;
            }
        }
        edits.dedup_by(|second, first| [*first, *second] == [Edit::Gap; 2]);
        edits
    }

    fn lines(self) -> impl Iterator<Item = (RangeInclusive<usize>, &'static str)> {
        self.0.lines().map(|line| {
            let (steps, code) = line.split_at_checked(MARGIN).unwrap_or((line, ""));
            let mut ends = steps.trim().split('-').map(|it| it.parse().expect("a step's number"));
            (ends.next().unwrap_or_default()..=ends.next().unwrap_or(usize::MAX), code)
        })
    }
}
