//! A key event's route: every gate that it passed, the one that stopped it, and those it never reached.

mod ability;
mod game;
mod scene;
mod ui;

use super::{list, outcome, phrases, pose, sentences, step};
use crate::explain::{Row, Stage, Story, Tone};
use crate::rule::Rule;
use crate::scenario::setup::Setup;
use crate::trace::*;

const PREPROCESSORS: usize = 0;
const WIDGETS: usize = 1;
const ROUTER: usize = 2;
const CONTEXTS: usize = 3;
const TRIGGERS: usize = 4;
const HANDLERS: usize = 5;
const NAMES: [&str; 6] = [
    "Preprocessors",
    "Focus path",
    "UI action router",
    "Mapping contexts",
    "Modifiers, triggers",
    "Handlers",
];

/// The gates, and what each is for, before any key has met them.
pub fn empty_route(setup: &Setup) -> Vec<Stage> {
    let purposes = [
        "Filters, and the gamepad's analog cursor.",
        "The focused or hovered widget.",
        "Shortcuts, back, holds, and the input mode.",
        "Which actions the key is mapped to.",
        "Whether each of them triggers.",
        "Who is listening.",
    ];
    let stage = |(name, purpose): (_, &str)| Stage {
        name,
        tone: None,
        summary: purpose.into(),
        rows: Vec::new(),
    };
    let scenes = scene::NAMES.into_iter().zip(scene::PURPOSES).map(stage);
    let mut stages = ability::extend(
        in_use(NAMES.into_iter().zip(purposes).map(stage), scenes, setup),
        None,
        setup,
    );
    stages.extend(setup.animation.graph.as_ref().map(|_| stage(pose::STAGE)));
    stages
}

/// A setup with scenes gets their stages, and loses those of the systems that it has nothing in.
fn in_use(
    unreal: impl IntoIterator<Item = Stage>,
    scenes: impl IntoIterator<Item = Stage>,
    setup: &Setup,
) -> Vec<Stage> {
    if !setup.scenes.is_used() {
        return unreal.into_iter().collect();
    }
    let has_input = !setup.actions.is_empty() || !setup.legacy.is_empty();
    let has_ui = !setup.widgets.is_empty() || !setup.preprocessors.is_empty();
    let is_used = |(place, stage): &(usize, Stage)| match *place {
        ..CONTEXTS => has_ui || stage.tone == Some(Tone::Stopped),
        _ => has_input,
    };
    unreal.into_iter().enumerate().filter(is_used).map(|(_, stage)| stage).chain(scenes).collect()
}

pub fn route(story: &Story, setup: &Setup) -> Vec<Stage> {
    let stages = NAMES.map(Stage::unreached);
    let mut route = Route { story, setup, stages, router_rows_go_to: ROUTER, pass_is_empty: false };
    route.pass(PREPROCESSORS, "Passed.".into());
    for record in &story.own {
        match record.what {
            What::UiStep(step) => route.ui_step(step),
            What::Key(click) if click.synthetic => {
                route.stages[PREPROCESSORS].summary = String::new()
            }
            _ => {}
        }
    }
    route.close_pass();
    route.end(story.key.end);
    if let Some(click) = story.click() {
        route.end(click.end);
    }
    route.later_passes();
    route.contexts();
    route.triggers();
    route.handlers();
    let mut stages = ability::extend(
        in_use(route.stages, scene::stages(story, setup), setup),
        Some(story),
        setup,
    );
    stages.extend(pose::stage(story, setup));
    stages
}

struct Route<'a> {
    story: &'a Story,
    setup: &'a Setup,
    stages: [Stage; 6],
    /// The analog cursor asks the router too, and that belongs to its own stage.
    router_rows_go_to: usize,
    /// The last row is a pass's heading, with no candidate under it so far.
    pass_is_empty: bool,
}

impl Route<'_> {
    fn pass(&mut self, stage: usize, summary: String) {
        (self.stages[stage].tone, self.stages[stage].summary) = (Some(Tone::Passed), summary);
    }

    fn add(&mut self, stage: usize, row: Row) {
        if !self.stages[stage].rows.contains(&row) {
            self.stages[stage].rows.push(row);
        }
    }
}
