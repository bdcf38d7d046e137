//! For something that did fire: how it did, why it had its value, and why it never ended.

use super::{list, merge, phrases, sentences};
use crate::explain::{Story, Target};
use crate::id::ActionId;
use crate::scenario::setup::{Accumulation, Handler};
use crate::sim::{Moment, Replay};
use crate::terms::{ActionEvent, KeyEvent, TriggerState};
use crate::trace::*;
use crate::value::Value;

/// The first frame in which the target fired, from the stroke's start if one is given.
pub(super) fn first_firing(
    target: Target,
    stroke: Option<EventId>,
    replay: &Replay,
) -> Option<Moment> {
    let setup = replay.setup();
    let first_run = || {
        replay
            .overview()
            .first_runs
            .iter()
            .find(|(_, what)| Target::of(what, setup) == Some(target))
            .map(|&(frame, _)| frame)
    };
    let mut moment = replay.moment(stroke.map(|stroke| stroke.frame).or_else(first_run)?, None);
    while !moment.records().iter().any(|record| Target::of(&record.what, setup) == Some(target)) {
        (moment.frame() < replay.end()).then(|| moment.advance(replay.script(), replay.end()))?;
    }
    Some(moment)
}

pub(super) fn how(target: Target, moment: &Moment, replay: &Replay) -> String {
    let setup = &**replay.setup();
    let Some(record) =
        moment.records().iter().find(|record| Target::of(&record.what, setup) == Some(target))
    else {
        return String::new();
    };
    let event = record.origin.stroke.and_then(|stroke| replay.script().event(stroke));
    let key = event.map_or("a command", |event| setup.keys().label(event.key));
    let source =
        moment.records().iter().filter(|it| it.origin.stroke == record.origin.stroke).find_map(
            |it| match it.what {
                What::InputStep(InputStep::Read { action, site, .. })
                    if Target::Action(action) == target =>
                {
                    Some(site)
                }
                _ => None,
            },
        );
    let was_click = record
        .origin
        .stroke
        .and_then(|stroke| Story::new(replay, stroke, None))
        .is_some_and(|story| story.click().is_some());
    let by_cursor = if was_click {
        format!("The analog cursor turned {key} into a left click.")
    } else {
        String::new()
    };
    let path = match (source, &record.what) {
        (Some(Site::Mapping(id, Some(mapped))), _) => format!(
            "{} reached player input, where {} maps it",
            setup.keys().label(mapped),
            setup.name(setup.mappings[id].context)
        ),
        (Some(Site::Mapping(..)), _) => format!("{key} completed its combo"),
        (Some(_), _) => format!("It was injected, by {key}"),
        (None, What::Ui(UiOutcome::Click(_, ClickBy::Pointer))) => "The pointer was on it".into(),
        (None, What::Ui(UiOutcome::Click(_, ClickBy::Key))) => {
            format!("It had focus and took {key}")
        }
        (None, What::Ui(UiOutcome::Binding(id)))
            if matches!(setup.bindings[*id].handler, Handler::Back(_)) =>
        {
            format!("The router gave it {key}, as back")
        }
        (None, What::Ui(_)) => format!("The router gave it {key}"),
        (None, _) => format!("It came to an end after {key}"),
    };
    let result = super::outcome(&record.what, setup).unwrap_or_default();
    sentences([
        format!("{} fired in frame {}.", target.name(setup), moment.frame()),
        by_cursor,
        format!("{path}, and {result}."),
    ])
}

/// How the action's value came about in this frame.
pub(super) fn value(action: ActionId, moment: &Moment) -> String {
    let setup = moment.sim.setup();
    let show = |it| phrases::value(it, setup.actions[action].value_type);
    let steps = moment.records().iter().filter_map(|record| match record.what {
        What::InputStep(step) if step.subject(setup) == Some(action) => Some(step),
        _ => None,
    });
    let steps: Vec<_> = steps.collect();
    let told = steps.iter().filter_map(|step| match *step {
        InputStep::Read { site, raw, settings_from, .. } => {
            let old = settings_from.map(|old| {
                format!(
                    ", with the settings of {}'s mapping, which survived the rebuild",
                    setup.name(setup.mappings[old].context)
                )
            });
            Some(format!(
                "{} gave {}{}.",
                phrases::site(site, setup),
                show(raw),
                old.unwrap_or_default()
            ))
        }
        InputStep::Modifier(_, _, step) if step.effect == ModifierEffect::NothingOnBoolean => {
            Some(format!("{} did nothing, because the action is Boolean.", step.tag))
        }
        InputStep::Modifier(_, site, step) if step.before != step.after => {
            let whose =
                if site == Site::Action { ", which acts on all its keys together," } else { "" };
            Some(format!(
                "{}{}{whose} made that {}.",
                if site == Site::Action { "The action's own " } else { "" },
                step.tag,
                show(step.after)
            ))
        }
        _ => None,
    });
    let results: Vec<Value> = steps
        .iter()
        .filter_map(
            |step| if let InputStep::Result { value, .. } = step { Some(*value) } else { None },
        )
        .collect();
    let are_opposed = |axis: usize| {
        results.iter().any(|it| it[axis] > 0.0) && results.iter().any(|it| it[axis] < 0.0)
    };
    let tie = (setup.actions[action].accumulate == Accumulation::Highest && (0..3).any(are_opposed))
        .then(|| "Opposite values do not cancel: the larger wins, and on a tie the mapping listed later. Cumulative accumulation would add them.".to_owned());
    let is_hidden =
        moment.sim.input().state(action) != TriggerState::Triggered && !setup.settings.real_values;
    let zero = is_hidden
        .then(|| "Callbacks and polls read zero whenever the action is not Triggered.".to_owned());
    sentences(told.chain([merge(action, moment)]).chain(tie).chain(zero))
}

/// Why the action's last run had no end that its listeners heard. Nothing, if it had one.
pub(super) fn ending(action: ActionId, replay: &Replay) -> Option<String> {
    let (setup, span) = (&**replay.setup(), replay.overview().actions[action].last()?);
    let (name, last) = (setup.name(action), span.last?);
    if last == replay.end() {
        let release = replay.overview().log.iter().rfind(|entry| {
            Some(entry.stroke) == span.stroke
                && entry.record.event != KeyEvent::Repeat
                && entry.id != entry.stroke
        });
        return Some(match release.filter(|it| it.record.end != KeyEnd::PlayerInput) {
            Some(entry) => {
                let (key, end) = (
                    setup.keys().label(entry.record.key),
                    phrases::key_end(entry.record.end, setup).1,
                );
                format!(
                    "{name} never ended: letting go of {key} in frame {} was {end}, so player input still has it down.",
                    entry.id.frame
                )
            }
            None => {
                format!("{name} has not ended, because its input is still held when the run stops.")
            }
        });
    }
    let after = replay.moment(last + 1, None);
    let records = || after.records().iter().map(|record| &record.what);
    let closing = records().find_map(|what| match what {
        What::Input(InputOutcome::Action(it)) if it.action == action => Some(*it),
        _ => None,
    });
    let Some(closing) = closing else {
        return Some(format!(
            "{name} never ended: a rebuild took its last mapping in frame {last}, and dropped it with no Completed or Canceled."
        ));
    };
    let is_stale = closing.value != Value::ZERO && !records().any(|what| matches!(what, What::InputStep(InputStep::Decided(decided, _)) if *decided == action));
    if is_stale {
        let value = phrases::value(closing.value, setup.actions[action].value_type);
        return Some(format!(
            "{name}'s value never returned to zero, and still reads {value}: a flush inside a callback left it no release frame."
        ));
    }
    let waits_for_an_end = |bind: crate::id::BindId| {
        setup.binds[bind].action == action
            && matches!(setup.binds[bind].event, ActionEvent::Completed | ActionEvent::Canceled)
    };
    let heard = records().any(|what| matches!(what, What::Input(InputOutcome::Callback { bind, .. }) if waits_for_an_end(*bind)));
    let missed = list(records().filter_map(|what| match *what {
        What::InputStep(InputStep::Unheard(bind, why)) if waits_for_an_end(bind) && !heard => {
            Some(phrases::unheard(bind, why, setup))
        }
        _ => None,
    }));
    (!missed.is_empty()).then(|| {
        format!(
            "{name} ended with {} in frame {}, but nobody heard that: {missed}.",
            closing.event,
            last + 1
        )
    })
}
