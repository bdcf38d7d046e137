//! One line of an `expect`: frames, a kind, and the fields that matter.

use std::ops::RangeInclusive;

use crate::event::{Event, Field, Kind, StoppedAt};
use crate::id::{ActionId, ComponentId, ContextId, LegacyId, WidgetId};
use crate::rule::Rule;
use crate::scenario::command::{Fault, Words};
use crate::scenario::limits;
use crate::scenario::names::{Listed, Names, VIEWPORT};
use crate::terms::{ActionEvent, ClassicMode, KeyEvent, Method, Mode};
use crate::trace::{ClickBy, FlushReason, HoldPhase, Lifecycle};
use crate::word::{Word, quote};

/// Numbers are written to four decimals.
const TOLERANCE: f64 = 1e-4;
const ANY: &str = "*";

#[derive(Clone, Debug)]
pub(crate) struct Pattern {
    pub text: String,
    pub frames: RangeInclusive<u32>,
    pub kind: Kind,
    /// Each with its place among the kind's fields.
    fields: Vec<(usize, String)>,
}

impl Pattern {
    /// Gives nothing for a blank line or a comment.
    pub fn parse(line: &str, names: &Names, allows_any_frame: bool) -> Result<Option<Self>, Fault> {
        let mut words = Words::new(line);
        if words.is_done() {
            return Ok(None);
        }
        let frames = words.read("a frame", |word| frames(word, allows_any_frame))?;
        let kind = words.read("a kind of record", Kind::parse)?;
        let mut fields = Vec::new();
        while !words.is_done() {
            let is_quoted = words.rest().starts_with('"');
            let field = words.read("a field", |word| {
                let known = kind.fields();
                let (place, value) = match word.split_once('=').filter(|_| !is_quoted) {
                    Some((name, value)) => {
                        (known.iter().position(|known| known.eq_ignore_ascii_case(name)), value)
                    }
                    None => (Some(fields.len()).filter(|&place| place < known.len()), word),
                };
                let place = place.ok_or_else(|| {
                    format!(
                        "{} does not fit a `{kind}` record. Its fields are: {}.",
                        quote(word),
                        known.join(", ")
                    )
                })?;
                Ok((place, canonical(kind, known[place], value, names)?))
            })?;
            fields.push(field);
        }
        let text = line.trim().trim_end_matches(words.rest()).trim_end().to_owned();
        Ok(Some(Self { text, frames, kind, fields }))
    }

    pub fn first_frame_from(&self, from: u32) -> Option<u32> {
        Some(from.max(*self.frames.start())).filter(|frame| self.frames.contains(frame))
    }

    pub fn matches(&self, event: &Event) -> bool {
        event.kind == self.kind
            && self.frames.contains(&event.frame)
            && self
                .fields
                .iter()
                .all(|(place, wanted)| wanted == ANY || fits(wanted, &event.values[*place]))
    }
}

fn frames(word: &str, allows_any: bool) -> Result<RangeInclusive<u32>, String> {
    if word == ANY && allows_any {
        return Ok(0..=limits::LAST_FRAME * 2);
    }
    let (first, last) = word.split_once('-').unwrap_or((word, word));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last && last <= limits::LAST_FRAME => Ok(first..=last),
        _ => Err(format!(
            "Expected a frame such as `3` or a range such as `3-7`, but found {}.",
            quote(word)
        )),
    }
}

/// A value as records spell it. A misspelling is an error, or else `excludes` would pass for ever.
fn canonical(kind: Kind, field: &str, value: &str, names: &Names) -> Result<String, String> {
    fn name<I: Listed>(names: &Names, value: &str) -> Result<String, String> {
        names.find::<I>(value).map(|id| names.of(id).to_owned())
    }
    fn word<W: Word>(value: &str) -> Result<String, String> {
        W::parse(value).map(|word| word.word().to_owned())
    }
    if let Some(found) = super::ability::canonical(kind, field, value, names)
        .filter(|_| ![ANY, "null"].contains(&value))
    {
        return found;
    }
    match (kind, field) {
        _ if [ANY, "null"].contains(&value) => Ok(value.to_owned()),
        _ if value.eq_ignore_ascii_case(VIEWPORT) && field != "text" => Ok(VIEWPORT.to_owned()),
        (_, "signal") => name::<crate::id::SignalId>(names, value),
        (_, "scene") => name::<crate::id::SceneId>(names, value),
        (_, "listener") | (Kind::Listener, "by") => {
            match names.shown_as::<crate::id::ListenerId>(value) {
                Some(id) => Ok(names.of(id).to_owned()),
                None => name::<crate::id::ListenerId>(names, value),
            }
        }
        (Kind::Signal | Kind::Listener, "state") => word::<crate::terms::SignalState>(value),
        (Kind::Listener, "result") => word::<crate::trace::Reach>(value),
        (Kind::Scene, "change") => word::<crate::trace::SceneChange>(value),
        (Kind::SceneRequest, "request") => word::<crate::scenario::command::Verb>(value),
        (Kind::SceneRequest, "fate") => word::<crate::trace::RequestFate>(value),
        (_, "key") => names.keys.find(value).map(|key| names.keys.name(key).to_owned()),
        (_, "action") => name::<ActionId>(names, value),
        (_, "motion") => word::<crate::trace::Motion>(value),
        (_, "control") => word::<crate::scenario::setup::Control>(value),
        (Kind::Drive | Kind::PoseInput, "input") | (Kind::Weight, "node" | "parent") => {
            crate::scenario::read::graph_part(names, field == "input", value)
        }
        (_, "context") => name::<ContextId>(names, value),
        (_, "component" | "pawn") => name::<ComponentId>(names, value),
        (_, "widget") | (Kind::Key | Kind::Mode, "by") => name::<WidgetId>(names, value),
        (Kind::Action | Kind::Callback, "event") => word::<ActionEvent>(value),
        (_, "event") => word::<KeyEvent>(value),
        (Kind::Mode, "mode") => word::<Mode>(value),
        (_, "mode") => word::<ClassicMode>(value),
        (_, "stopped_at") => word::<StoppedAt>(value),
        (_, "by") => word::<ClickBy>(value),
        (_, "phase") => word::<HoldPhase>(value),
        (_, "change") => word::<Lifecycle>(value),
        (_, "reason") => word::<FlushReason>(value),
        (_, "method") => word::<Method>(value),
        (_, "mapping") => name::<LegacyId>(names, value),
        (_, "name") => {
            name::<ComponentId>(names, value).or_else(|_| name::<WidgetId>(names, value))
        }
        (_, "rule") if Rule::from_id(value).is_none() => {
            Err(format!("{} is not a rule's id.", quote(value)))
        }
        (_, "rule" | "text" | "entries") => Ok(value.to_owned()),
        _ if ["true", "false"].iter().any(|flag| flag.eq_ignore_ascii_case(value))
            || value.split(',').all(|it| range(it).is_some()) =>
        {
            Ok(value.to_owned())
        }
        _ => Err(format!("`{field}` takes a flag or numbers, not {}.", quote(value))),
    }
}

/// The ends of a number, of `low..high`, or of `*`.
fn range(text: &str) -> Option<[f64; 2]> {
    let (low, high) =
        if text == ANY { ("-inf", "inf") } else { text.split_once("..").unwrap_or((text, text)) };
    Some([low.parse().ok()?, high.parse().ok()?]).filter(|[low, high]| low <= high)
}

fn fits(wanted: &str, actual: &Field) -> bool {
    let is_near = |text: &str, actual: f64| {
        range(text)
            .is_some_and(|[low, high]| low - actual <= TOLERANCE && actual - high <= TOLERANCE)
    };
    match actual {
        Field::Text(text) => wanted == text,
        Field::List(items) => wanted == items.join(", "),
        Field::Null | Field::Flag(_) => wanted.eq_ignore_ascii_case(&actual.to_string()),
        Field::Number(number) => is_near(wanted, *number),
        Field::Vector(vector) => {
            let mut components = wanted.split(',');
            vector.iter().all(|&actual| is_near(components.next().unwrap_or("0"), actual))
                && components.next().is_none()
        }
    }
}
