//! What a key stroke did to one action.

use crate::explain::add_once;
use crate::id::{ActionId, BindId};
use crate::scenario::setup::Setup;
use crate::terms::{ActionEvent, TriggerState};
use crate::trace::*;
use crate::value::Value;

pub(in crate::explain) struct ActionStory {
    pub action: ActionId,
    /// The stroke's steps and the action's own, in the frame where they got furthest.
    pub steps: Vec<InputStep>,
    pub steps_frame: u32,
    best: Option<(TriggerState, TriggerState, f64)>,
    /// What callbacks got when it first triggered.
    pub value: Option<Value>,
    /// Each with the first frame it came in.
    pub events: Vec<(ActionEvent, u32)>,
    pub heard: Vec<BindId>,
    pub unheard: Vec<(BindId, Unheard)>,
    pub drove_ability: bool,
    pub hindered: Vec<(Option<crate::id::AbilityId>, Hindrance)>,
    pub is_polled: bool,
    /// Pause held it back in some frame.
    pub was_paused: bool,
    /// The last time that a combo of its had to start again.
    pub broken: Option<(Site, TriggerStep)>,
}

impl ActionStory {
    pub fn new(action: ActionId) -> Self {
        let (steps, events, heard, unheard) = Default::default();
        Self {
            action,
            steps,
            steps_frame: 0,
            best: None,
            value: None,
            events,
            heard,
            unheard,
            drove_ability: false,
            hindered: Vec::new(),
            is_polled: false,
            was_paused: false,
            broken: None,
        }
    }

    /// Takes in one frame's records. `is_ours` picks those of the stroke.
    pub fn read(&mut self, records: &[Record], is_ours: impl Fn(&Record) -> bool, setup: &Setup) {
        let action = self.action;
        let is_about = |bind: BindId| setup.binds[bind].action == action;
        let mut steps = Vec::new();
        for record in records {
            match record.what {
                What::InputStep(InputStep::Unheard(bind, reason)) if is_about(bind) => {
                    add_once(&mut self.unheard, (bind, reason))
                }
                What::InputStep(step) if step.subject(setup) == Some(action) => {
                    if let InputStep::Trigger(
                        _,
                        site,
                        step @ TriggerStep { progress: Progress::Broken { .. }, .. },
                    ) = step
                    {
                        self.broken = Some((site, step));
                    }
                    self.was_paused |=
                        matches!(step, InputStep::Decided(_, Decision { paused: true, .. }));
                    let is_shared = matches!(
                        step,
                        InputStep::Idle(_)
                            | InputStep::Decided(..)
                            | InputStep::Modifier(_, Site::Action, _)
                            | InputStep::Trigger(_, Site::Action, _)
                    );
                    steps.extend((is_shared || is_ours(record)).then_some(step));
                }
                What::Input(InputOutcome::Action(it))
                    if it.action == action && self.first(it.event).is_none() =>
                {
                    self.events.push((it.event, record.id.frame));
                    if it.event == ActionEvent::Triggered {
                        self.value = Some(it.value);
                    }
                }
                What::Input(InputOutcome::Callback { bind, .. }) if is_about(bind) => {
                    add_once(&mut self.heard, bind)
                }
                What::Pose(outcome) => self.is_polled |= outcome.action(setup) == Some(action),
                What::Ability(ref outcome) => self.read_ability(outcome),
                What::Input(InputOutcome::Poll { action: polled, .. }) => {
                    self.is_polled |= polled == action
                }
                _ => {}
            }
        }
        if let Some(record) = records.first().filter(|_| !steps.is_empty()) {
            self.consider(steps, record.id.frame);
        }
    }

    pub fn first(&self, event: ActionEvent) -> Option<u32> {
        self.events.iter().find(|&&(other, _)| other == event).map(|&(_, frame)| frame)
    }

    pub fn decision(&self) -> Option<Decision> {
        self.steps.iter().find_map(|step| match step {
            InputStep::Decided(_, decision) => Some(*decision),
            _ => None,
        })
    }

    pub fn fired(&self) -> bool {
        !self.heard.is_empty() || self.is_polled || self.drove_ability
    }

    /// Whether a key was down or pushed in any of its evaluations, ignored ones included.
    pub fn saw_a_value(&self) -> bool {
        self.steps.iter().any(|step| match step {
            InputStep::Read { raw, .. } => *raw != Value::ZERO,
            step => matches!(step, InputStep::Ignored(_)),
        })
    }

    /// Keeps this frame's steps if they got further, or as far but later in a trigger's wait.
    fn consider(&mut self, steps: Vec<InputStep>, frame: u32) {
        let mut reach = (TriggerState::None, TriggerState::None, 0.0f64);
        for step in &steps {
            match *step {
                InputStep::Decided(_, decision) => reach.0 = decision.state,
                InputStep::Result { state, .. } => reach.1 = reach.1.max(state),
                InputStep::Read { raw, .. } => reach.2 = reach.2.max(raw.length()),
                _ => {}
            }
        }
        if self
            .best
            .is_none_or(|best| reach > best || (reach == best && reach.0 == TriggerState::Ongoing))
        {
            (self.best, self.steps, self.steps_frame) = (Some(reach), steps, frame);
        }
    }
}

impl InputStep {
    /// The action whose evaluation this is a step of.
    pub fn subject(&self, setup: &Setup) -> Option<ActionId> {
        match *self {
            Self::Read { action, .. }
            | Self::Result { action, .. }
            | Self::Modifier(action, ..)
            | Self::Trigger(action, ..)
            | Self::Decided(action, _) => Some(action),
            Self::Idle(mapping) | Self::Ignored(mapping) => Some(setup.mappings[mapping].action),
            Self::Candidate(..)
            | Self::Answered { .. }
            | Self::RepeatAsPress
            | Self::TapLost(_)
            | Self::LegacyUnheard(..)
            | Self::Unheard(..) => None,
        }
    }
}
