//! Plays lessons and puzzles. The page and `keytrace check` use the same moves, and judge by the same records.

mod authoring;
mod check;
#[cfg(feature = "cli")]
pub mod files;
pub mod library;
pub mod markdown;
mod puzzle;
mod renaming;
mod stage;
mod watch;

pub use authoring::{fingerprint, literal, literals, raise_step};
pub use check::check;
pub use puzzle::{Hint, hints, passes, played};
pub use renaming::{puzzle_for, step_for};
pub use stage::{begin, change, demonstrate, press, stage};
pub use watch::{Watch, happened};

pub use crate::scenario::lesson::{
    Choice, Lesson, Panel, Step, Task, Trial, apply_changes, changes_between, goal_line, has_lines,
};
