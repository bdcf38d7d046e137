//! What a scenario says should happen, and whether it did.

mod ability;
mod pattern;

use super::command::Words;
use super::read::{Fields, offset_within};
use crate::event::{Event, Kind};
use crate::order::Order;
pub(crate) use pattern::Pattern;

/// The kinds that `exactly` covers unless told otherwise. Fixed, so that new kinds break no old file.
const COVERED: [Kind; 6] =
    [Kind::Key, Kind::Action, Kind::Callback, Kind::Binding, Kind::Click, Kind::Mode];
/// After this many, further differences are mostly echoes of the first.
const MOST_DIFFERENCES: usize = 10;

#[derive(Clone, Debug)]
pub(crate) struct Expect {
    /// The kinds that `exactly` states in full; none if there is no `exactly`.
    covered: Vec<Kind>,
    exactly: Vec<Pattern>,
    includes: Vec<Pattern>,
    excludes: Vec<Pattern>,
}

impl Expect {
    pub fn read(top: &Fields) -> Option<Self> {
        top.table("expect", "`expect`", |fields| {
            let [exactly, includes, excludes] =
                ["exactly", "includes", "excludes"].map(|key| patterns(fields, key));
            let mut covered =
                if fields.raw("kinds").is_some() { fields.list("kinds") } else { COVERED.to_vec() };
            covered.extend(exactly.iter().map(|pattern| pattern.kind));
            covered.order();
            covered.dedup();
            if fields.raw("exactly").is_none() {
                covered.clear();
                if fields.raw("kinds").is_some() {
                    fields.error(
                        "kinds",
                        "`kinds` says what `exactly` covers, but there is no `exactly`.",
                    );
                }
            }
            let has_lines = |key| {
                fields
                    .get::<String>(key)
                    .is_some_and(|text| text.lines().any(|line| !Words::new(line).is_done()))
            };
            if covered.is_empty() && !has_lines("includes") && !has_lines("excludes") {
                fields.error(
                    "",
                    "This `expect` cannot fail. Give it `exactly`, `includes` or `excludes`.",
                );
            }
            Self { covered, exactly, includes, excludes }
        })
    }

    /// The ways in which a run differs from what was expected.
    pub fn unmet(&self, events: impl Iterator<Item = Event>) -> Vec<String> {
        let mut unmet = Vec::new();
        let mut missing: Vec<&Pattern> = self.includes.iter().collect();
        let mut events = events.peekable();
        let mut from = 0;
        while unmet.len() < MOST_DIFFERENCES {
            let stated =
                self.exactly.iter().filter_map(|pattern| pattern.first_frame_from(from)).min();
            let Some(frame) = stated.into_iter().chain(events.peek().map(Event::frame)).min()
            else {
                unmet.extend(
                    missing.iter().map(|pattern| {
                        format!("expected `{}`, which never happened", pattern.text)
                    }),
                );
                break;
            };
            let happened: Vec<Event> =
                std::iter::from_fn(|| events.next_if(|event| event.frame == frame)).collect();
            for event in &happened {
                missing.retain(|pattern| !pattern.matches(event));
                if let Some(pattern) = self.excludes.iter().find(|pattern| pattern.matches(event)) {
                    unmet.push(format!(
                        "frame {frame}: got `{event}`, which `{}` excludes",
                        pattern.text
                    ));
                }
            }
            unmet.extend(self.first_difference(frame, &happened));
            from = frame + 1;
        }
        unmet
    }

    fn first_difference(&self, frame: u32, happened: &[Event]) -> Option<String> {
        let mut stated = self.exactly.iter().filter(|pattern| pattern.frames.contains(&frame));
        let mut happened = happened.iter().filter(|event| self.covered.contains(&event.kind));
        let difference = loop {
            match (stated.next(), happened.next()) {
                (Some(pattern), Some(event)) if pattern.matches(event) => {}
                (Some(pattern), Some(event)) => {
                    break format!("expected `{}`, but got `{event}`", pattern.text);
                }
                (Some(pattern), None) => {
                    break format!("expected `{}`, which did not happen", pattern.text);
                }
                (None, Some(event)) => break format!("got `{event}`, which was not expected"),
                (None, None) => return None,
            }
        };
        Some(format!("frame {frame}: {difference}"))
    }
}

fn patterns(fields: &Fields, key: &'static str) -> Vec<Pattern> {
    let (text, report) = (fields.get::<String>(key).unwrap_or_default(), fields.reader.report);
    let (mut patterns, mut offset) = (Vec::new(), 0);
    for line in text.split_inclusive('\n').take_while(|_| !report.is_full()) {
        match Pattern::parse(line.trim_end(), fields.reader.names, key != "exactly") {
            Ok(pattern) => patterns.extend(pattern),
            Err(fault) => report.error(
                offset_within(report.source, fields.raw(key), offset + fault.at),
                fault.message,
            ),
        }
        offset += line.len();
    }
    patterns
}
