//! A key event's route: every gate that it passed, the one that stopped it, and those it never reached.

mod ability;
mod scene;

use super::{list, outcome, phrases, pose, sentences, step};
use crate::explain::{Row, Stage, Story, Tone};
use crate::id::BindingId;
use crate::rule::Rule;
use crate::scenario::setup::Setup;
use crate::terms::{ActionEvent, KeyEvent, Mode};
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

    fn close_pass(&mut self) {
        if std::mem::take(&mut self.pass_is_empty)
            && let Some(heading) = self.stages[self.router_rows_go_to].rows.last_mut()
        {
            heading.tag = "no binding on this key".into();
        }
    }

    fn candidate(
        &mut self,
        binding: BindingId,
        tag: String,
        tone: Tone,
        rule: Rule,
        setting: Option<Setting>,
    ) {
        self.pass_is_empty = false;
        let row = Row::new(phrases::binding(binding, self.setup), tag, tone).citing(rule, setting);
        self.stages[self.router_rows_go_to].rows.push(Row { is_nested: true, ..row });
    }

    fn ui_step(&mut self, step: UiStep) {
        let setup = self.setup;
        if !matches!(step, UiStep::Matched { .. } | UiStep::Skipped(..)) {
            self.close_pass();
        }
        match step {
            UiStep::Preprocessor(preprocessor, pass) => self.preprocessor(preprocessor, pass),
            UiStep::FocusPath(focus) => self.pass(
                WIDGETS,
                format!(
                    "Passed. Focus is on {}.",
                    focus.widget().map_or("the viewport", |it| setup.name(it))
                ),
            ),
            UiStep::PointerPath { target, captured } => {
                self.stages[WIDGETS].name = "Pointer path";
                let place = target.map_or("the bare viewport", |widget| setup.name(widget));
                self.pass(
                    WIDGETS,
                    if captured {
                        "Passed. The viewport holds the mouse.".into()
                    } else {
                        format!("Passed. The pointer is over {place}.")
                    },
                );
            }
            UiStep::WidgetPassed { widget, disabled } => {
                self.add(
                    WIDGETS,
                    Row::new(
                        setup.name(widget),
                        if disabled { "skipped: disabled" } else { "let it by" },
                        Tone::Quiet,
                    ),
                );
            }
            UiStep::WrongViewportClient => {
                self.pass(ROUTER, "Bypassed.".into());
                let row =
                    Row::new("The viewport client is not CommonUI's", "never asked", Tone::Pending);
                self.add(
                    ROUTER,
                    row.citing(Rule::ViewportClient, Some(Setting::Project("common_viewport"))),
                );
            }
            UiStep::RouterAsked { mode, root, by_cursor } => {
                let state = format!(
                    "{mode}, {}",
                    root.map_or("no active root".into(), |root| format!(
                        "active root {}",
                        setup.name(root)
                    ))
                );
                self.router_rows_go_to = if by_cursor { PREPROCESSORS } else { ROUTER };
                if by_cursor {
                    self.add(
                        PREPROCESSORS,
                        Row::new(
                            format!("The analog cursor asks the router first: mode {state}"),
                            "",
                            Tone::Quiet,
                        )
                        .citing(Rule::AcceptClick, None),
                    );
                } else {
                    let axis = if self.story.key.event == KeyEvent::Axis {
                        " Axes never match a binding."
                    } else {
                        ""
                    };
                    self.pass(ROUTER, format!("Mode {state}.{axis}"));
                }
            }
            UiStep::Pass(pass) => {
                let (text, rule) = match pass {
                    Pass::Hold => ("Hold pass", Rule::HoldPass),
                    Pass::Generated => {
                        ("Press generated by the release of this tap", Rule::GeneratedPress)
                    }
                    Pass::Normal => ("Normal pass", Rule::BindingOrder),
                };
                self.stages[self.router_rows_go_to]
                    .rows
                    .push(Row::new(text, "", Tone::Quiet).citing(rule, None));
                self.pass_is_empty = true;
            }
            UiStep::Matched { binding, used, consumed } => {
                let deed = match used {
                    BindingUse::Ran => "ran",
                    BindingUse::Injected => "injected its action",
                    BindingUse::Refused => "refused the click",
                    BindingUse::HoldStarted => "started its hold",
                };
                let (tag, tone) = if consumed {
                    (format!("consumed: {deed}"), Tone::Stopped)
                } else {
                    (format!("{deed}, and let it by"), Tone::Good)
                };
                self.candidate(
                    binding,
                    tag,
                    tone,
                    KeyEnd::Binding(binding, used).rule(),
                    Some(Setting::Binding(binding, None)),
                );
            }
            UiStep::Skipped(binding, skip) => {
                self.candidate(
                    binding,
                    format!("skipped: {}", phrases::skip(binding, skip, setup)),
                    Tone::Quiet,
                    skip.rule(),
                    skip.setting(binding),
                );
            }
            UiStep::MenuLiftedByCapture => {
                self.add(
                    self.router_rows_go_to,
                    Row::new("Menu block", "lifted: the viewport holds the mouse", Tone::Pending)
                        .citing(Rule::MenuCapture, None),
                );
            }
        }
    }

    fn preprocessor(&mut self, preprocessor: Preprocessor, pass: PreprocessorPass) {
        let name = match preprocessor {
            Preprocessor::CommonInput => "CommonInput",
            Preprocessor::AnalogCursor => "Analog cursor",
            Preprocessor::EnhancedInputWorld => "Enhanced Input's world subsystem",
            Preprocessor::Custom(id) => self.setup.name(id),
        };
        let (tag, rule) = match pass {
            PreprocessorPass::NotItsKey | PreprocessorPass::NotGamepad
                if self.setup.preprocessors.is_empty() && !self.setup.settings.world_subsystem =>
            {
                if pass == PreprocessorPass::NotGamepad && self.story.click().is_none() {
                    self.pass(
                        PREPROCESSORS,
                        "Passed. The analog cursor only looks at gamepads.".into(),
                    );
                }
                return;
            }
            PreprocessorPass::NotItsKey | PreprocessorPass::NotGamepad => {
                ("let it by".into(), Rule::PreprocessorOrder)
            }
            PreprocessorPass::Switched(method) => {
                (format!("switched to {}", phrases::method(method)), Rule::MethodSwitch)
            }
            PreprocessorPass::MethodLocked => {
                ("locked to mouse and keyboard".into(), Rule::MethodThrash)
            }
            PreprocessorPass::InBackground => {
                ("looked away: the game is in the background".into(), Rule::OutOfFocus)
            }
            PreprocessorPass::ViewportHoldsMouse => {
                ("let it by: the viewport holds the mouse".into(), Rule::AcceptClick)
            }
            PreprocessorPass::NotMenuMode => {
                (format!("let it by: the mode is not {}", Mode::Menu), Rule::Remedies)
            }
        };
        self.add(PREPROCESSORS, Row::new(name, tag, Tone::Quiet).citing(rule, None));
    }

    /// Marks the stage where the event, or the click made from it, stopped.
    fn end(&mut self, end: KeyEnd) {
        let (_, phrase, tone) = phrases::key_end(end, self.setup);
        let stage = match end {
            KeyEnd::PlayerInput => return,
            KeyEnd::Binding(..) => {
                self.stages[self.router_rows_go_to].tone = Some(tone);
                if self.router_rows_go_to == PREPROCESSORS {
                    self.stages[PREPROCESSORS].summary = format!("Stopped: {phrase}.");
                }
                return;
            }
            KeyEnd::Preprocessor(_) => PREPROCESSORS,
            KeyEnd::Widget(..) | KeyEnd::NoFocus => WIDGETS,
            KeyEnd::Viewport(ViewportStop::UiOnly) | KeyEnd::MenuBlock(_) => ROUTER,
            KeyEnd::Viewport(_) => WIDGETS,
        };
        self.stages[stage].tone = Some(tone);
        self.stages[stage].summary = match end {
            KeyEnd::Preprocessor(PreprocessorStop::Click(_)) => {
                "Stopped. The rest of this route is the click's.".into()
            }
            KeyEnd::NoFocus | KeyEnd::Preprocessor(_) => "Stopped.".into(),
            _ => self.stages[stage].summary.trim_start_matches("Passed. ").into(),
        };
        let mut letters = phrase.chars();
        let text: String =
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
        self.add(stage, Row::new(text, "", tone).citing(end.rule(), end.setting()));
    }

    /// A generated press, or a hold's completion, comes with a later event but is this one's doing.
    fn later_passes(&mut self) {
        if matches!(self.story.key.end, KeyEnd::Binding(_, BindingUse::HoldStarted)) {
            for record in &self.story.later {
                if let What::UiStep(step) = record.what {
                    self.ui_step(step);
                }
            }
            self.close_pass();
        }
    }

    fn contexts(&mut self) {
        let (story, setup) = (self.story, self.setup);
        let click = story.click().filter(|click| click.end == KeyEnd::PlayerInput);
        let (candidates, key) =
            (story.candidates(click.is_some()), setup.keys().label(click.unwrap_or(story.key).key));
        if story.key.end != KeyEnd::PlayerInput && click.is_none() {
            let live: Vec<_> = candidates
                .iter()
                .filter(|&&(_, fate)| fate == Fate::Live)
                .map(|&(id, _)| &setup.mappings[id])
                .collect();
            let maps = live.chunk_by(|a, b| a.context == b.context).map(|group| {
                format!(
                    "{} maps {key} to {}.",
                    setup.name(group[0].context),
                    list(group.iter().map(|it| setup.name(it.action)))
                )
            });
            self.stages[CONTEXTS].summary =
                sentences(["Not reached.".into()].into_iter().chain(maps));
            return;
        }
        let handled = story
            .records()
            .any(|what| *what == What::InputStep(InputStep::Answered { handled: true }));
        let answer = if handled { "handled" } else { "not handled" };
        let is_mapped = candidates.iter().any(|&(_, fate)| fate == Fate::Live);
        self.pass(
            CONTEXTS,
            if is_mapped {
                format!("Player input has the key, and answers “{answer}”.")
            } else {
                format!("No live mapping has {key}.")
            },
        );
        self.stages[CONTEXTS].tone = Some(if is_mapped { Tone::Passed } else { Tone::Stopped });
        for (id, fate) in candidates {
            let mapping = &setup.mappings[id];
            let text = format!("{} › {}", setup.name(mapping.context), setup.name(mapping.action));
            let (tag, tone) = match fate {
                Fate::Live => ("live".into(), Tone::Passed),
                Fate::NotApplied(_) => ("not applied".into(), Tone::Quiet),
                _ => (phrases::fate(id, fate, setup), Tone::Stopped),
            };
            self.add(
                CONTEXTS,
                Row::new(text, tag, tone)
                    .citing(fate.rule(), fate.setting(id).or(Some(Setting::Mapping(id, None)))),
            );
        }
    }

    fn triggers(&mut self) {
        let (story, setup) = (self.story, self.setup);
        if story.actions.is_empty() {
            return;
        }
        let came = |event| story.actions.iter().any(|it| it.first(event).is_some());
        let events = story.actions.iter().map(|it| match it.events.is_empty() {
            true => format!("{}: no event.", setup.name(it.action)),
            false => format!(
                "{}: {}.",
                setup.name(it.action),
                it.events.iter().map(|(event, _)| event.to_string()).collect::<Vec<_>>().join(", ")
            ),
        });
        let is_bypass = self.stages[CONTEXTS].tone.is_none();
        let by =
            if story.leaked { "Reached by later events." } else { "Reached only by injection." };
        self.pass(TRIGGERS, sentences(is_bypass.then(|| by.into()).into_iter().chain(events)));
        self.stages[TRIGGERS].tone = Some(match () {
            () if came(ActionEvent::Triggered) || came(ActionEvent::Completed) => Tone::Passed,
            () if came(ActionEvent::Started) && !came(ActionEvent::Canceled) => Tone::Pending,
            () => Tone::Stopped,
        });
        for it in story.actions.iter().flat_map(|it| &it.steps).filter(|it| {
            !matches!(
                it,
                InputStep::Idle(_)
                    | InputStep::Decided(_, Decision { capped: false, paused: false, .. })
            )
        }) {
            let is_nested = !matches!(it, InputStep::Read { .. } | InputStep::Ignored(_));
            self.stages[TRIGGERS].rows.extend(step(it, setup).map(|row| Row { is_nested, ..row }));
        }
    }

    fn handlers(&mut self) {
        let (story, setup) = (self.story, self.setup);
        let describe = |bind| {
            let bind: &crate::scenario::setup::Bind = &setup.binds[bind];
            format!("{} › {} {}", setup.name(bind.component), setup.name(bind.action), bind.event)
        };
        for action in &story.actions {
            for &bind in &action.heard {
                self.add(
                    HANDLERS,
                    Row::new(describe(bind), "ran", Tone::Good)
                        .citing(Rule::Stack, Some(Setting::Bind(bind, None))),
                );
            }
            for &(bind, why) in
                action.unheard.iter().filter(|(bind, _)| !action.heard.contains(bind))
            {
                let tone = if why == Unheard::OtherEvent { Tone::Quiet } else { Tone::Stopped };
                let tag = if why == Unheard::OtherEvent {
                    "that event did not come".into()
                } else {
                    phrases::unheard(bind, why, setup)
                };
                self.add(
                    HANDLERS,
                    Row::new(describe(bind), tag, tone).citing(why.rule(), Some(why.setting(bind))),
                );
            }
        }
        let others = story.records().filter(|what| {
            matches!(what, What::Input(InputOutcome::Legacy { .. } | InputOutcome::Poll { .. }))
        });
        for text in others.filter_map(|what| outcome(what, setup)).take(4) {
            self.add(HANDLERS, Row::new(text, "ran", Tone::Good));
        }

        let stage = &mut self.stages[HANDLERS];
        let missed = story
            .candidates(false)
            .into_iter()
            .filter(|&(_, fate)| fate == Fate::Live)
            .map(|(id, _)| setup.mappings[id].action);
        let missed = missed
            .filter(|&action| story.actions.iter().all(|it| it.action != action))
            .flat_map(|action| &setup.actions[action].binds);
        let missed = list(missed.map(|&bind| {
            format!(
                "{} binds {}",
                setup.name(setup.binds[bind].component),
                setup.name(setup.binds[bind].action)
            )
        }));
        if stage.rows.iter().any(|row| row.tone == Tone::Good) {
            (stage.tone, stage.summary) =
                (Some(Tone::Good), "From the top of the input stack:".into());
        } else if !missed.is_empty() && story.key.end != KeyEnd::PlayerInput {
            stage.summary = format!("Not reached. {missed}.");
        } else if story.actions.iter().any(|it| it.first(ActionEvent::Triggered).is_some()) {
            (stage.tone, stage.summary) = (Some(Tone::Stopped), "No callback ran.".into());
        }
    }
}
