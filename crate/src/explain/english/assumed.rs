//! What is assumed, as clauses.

use crate::explain::{Diagnosis, Story, Target, assumed};
use crate::scenario::setup::{Assumption, Setup};
use crate::sim::{Moment, Replay};

pub fn assumption(assumption: Assumption, setup: &Setup) -> String {
    let not = |holds| if holds { "" } else { "not " };
    match assumption {
        Assumption::Applied(id) => {
            format!("{} is {}applied", setup.name(id), not(setup.contexts[id].applied))
        }
        Assumption::Priority(id) => {
            format!("{} has priority {}", setup.name(id), setup.contexts[id].priority)
        }
        Assumption::Setting("common_viewport", on) => {
            format!("the viewport client is {}a CommonGameViewportClient", not(on))
        }
        Assumption::Setting("enhanced_classes", on) => {
            format!("the default input classes are {}the Enhanced ones", not(on))
        }
        Assumption::Setting(_, on) => format!("Enable Enhanced Input Support is {}on", not(on)),
        Assumption::Bind(by, _, action) => {
            format!("{} listens to {}", setup.name(by), setup.name(action))
        }
        Assumption::LegacyBind(by, _, mapping) => {
            format!("{} listens to {}", setup.name(by), setup.name(mapping))
        }
        Assumption::Action(id) => stand_in(setup.name(id)),
        Assumption::Metadata(id) => stand_in(setup.name(id)),
        Assumption::UiAction(id) => stand_in(setup.name(id)),
        Assumption::Key(key, _) => {
            let keys = setup.keys();
            format!("{} is a {} key of kind {}", keys.name(key), keys.device(key), keys.shape(key))
        }
    }
}

fn stand_in(name: &str) -> String {
    format!("the missing {name} is like its stand-in")
}

fn clauses(assumptions: Vec<Assumption>, setup: &Setup) -> Vec<String> {
    assumptions.into_iter().map(|it| assumption(it, setup)).collect()
}

/// Nothing if there are no clauses.
pub(super) fn sentence(clauses: &[String]) -> String {
    if clauses.is_empty() {
        String::new()
    } else {
        format!("It is assumed that {}.", clauses.join("; "))
    }
}

pub(super) fn of_story(story: &Story, setup: &Setup) -> String {
    sentence(&clauses(assumed::of_story(story, setup), setup))
}

/// `firing` is the first frame in which the target fired.
pub(super) fn of_diagnosis(
    diagnosis: &Diagnosis,
    firing: Option<&Moment>,
    replay: &Replay,
) -> Vec<String> {
    let setup = replay.setup();
    let mut records = firing.iter().flat_map(|moment| moment.records());
    let record = records.find(|record| Target::of(&record.what, setup) == Some(diagnosis.target));
    let stroke = record.and_then(|record| diagnosis.stroke.or(record.origin.stroke));
    clauses(assumed::of_diagnosis(diagnosis, stroke, replay), setup)
}
