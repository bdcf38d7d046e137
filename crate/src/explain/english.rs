//! Turns records into English. Another language would be a sibling of this module.

mod ability;
mod account;
mod advice;
mod answer;
mod assumed;
mod causes;
mod dumps;
mod legacy;
mod lints;
mod markdown;
mod outcomes;
mod patches;
mod phrases;
pub mod pose;
mod route;
mod scene;
mod steps;
mod verdict;

pub use ability::{ability_phase, ability_press, deed, hex, packet, target_data};
pub use answer::{ExplainedCause, Explanation, NO_FIX, consequences, explanation, side_effects};
pub use assumed::{assumption, split_assumed};
pub use dumps::{DUMPS, dump};
pub use lints::{lint, probe, warnings};
pub use markdown::markdown;
pub use outcomes::{Narrator, outcome};
pub(super) use patches::patch;
pub use phrases::*;
pub use route::{empty_route, route};
pub use scene::{position, reach, scene_copy, subscriber};
pub use steps::{merge, progress, standing, step, tone as state_tone};
pub use verdict::verdict;

/// "A", "A and B", or "A, B and C", without repeats.
fn list<T: AsRef<str>>(items: impl IntoIterator<Item = T>) -> String {
    const MOST: usize = 4;
    let mut unique: Vec<String> = Vec::new();
    for item in items {
        if !unique.iter().any(|other| other == item.as_ref()) {
            unique.push(item.as_ref().to_owned());
        }
    }
    if unique.len() > MOST {
        let others = unique.split_off(MOST - 1).len();
        unique.push(format!("{others} others"));
    }
    match unique.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => unique.concat(),
    }
}

/// Sentences side by side, leaving out the empty ones.
fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

/// A clause as a sentence. Only a leading article or pronoun takes a capital, since names keep their case.
fn sentence(clause: &str) -> String {
    let is_plain = ["a ", "the ", "no ", "it "].iter().any(|word| clause.starts_with(word));
    let (first, rest) = clause.split_at(usize::from(is_plain));
    format!("{}{rest}.", first.to_ascii_uppercase())
}
