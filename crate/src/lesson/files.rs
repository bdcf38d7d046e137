//! The files of `crate/lessons`, for the command line. The page fetches them instead.

use super::library::{self, GLOSSARY};
use super::markdown::Target;

/// Each name with its text, as listed by `build.rs`.
pub const ALL: &[(&str, &str)] = &include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

pub fn file(name: &str) -> Option<&'static str> {
    ALL.iter().find(|(own, _)| *own == name).map(|(_, text)| *text)
}

/// The text of the built-in lesson with this slug.
pub fn lesson(slug: &str) -> Option<&'static str> {
    file(&format!("{slug}.toml"))
}

/// Whether the course has the term or the lesson that a link leads to.
pub fn has(target: &Target) -> bool {
    match target {
        Target::Term(id) => {
            library::glossary(file(GLOSSARY).unwrap_or_default()).iter().any(|term| term.id == *id)
        }
        Target::Lesson(slug) => lesson(slug).is_some(),
        _ => false,
    }
}
