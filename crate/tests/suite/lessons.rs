//! Lessons and puzzles: the built-in course, and what `check` refuses.

#[cfg(feature = "cli")]
mod course;
