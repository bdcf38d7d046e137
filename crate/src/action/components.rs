//! The input component stack, and which callbacks a frame's events reach.

use std::cmp::Reverse;
use std::sync::Arc;

use super::legacy::HiddenKeys;
use super::{EnhancedInput, Env};
use crate::id::{ActionId, BindId, ComponentId, IdVec};
use crate::order::Order;
use crate::scenario::command::Command;
use crate::scenario::setup::{ComponentKind, Setup};
use crate::terms::{ActionEvent, Engine, KeyEvent};
use crate::trace::{Gate, InputOutcome, InputStep, Origin, Unheard};
use crate::value::Value;

#[derive(Clone, Debug)]
pub(super) struct Stack {
    possessed: Option<ComponentId>,
    enabled: IdVec<ComponentId, bool>,
    /// Actors, in the order they were pushed.
    pushed: Vec<ComponentId>,
    /// From the top, as of the last change.
    assembled: Arc<[ComponentId]>,
    /// What each polling bind read last.
    polled: IdVec<ComponentId, Vec<Value>>,
}

/// A callback that is due. The frame loop runs them one at a time.
pub(crate) struct Delivery<'a> {
    pub record: InputOutcome,
    pub origin: Origin,
    pub commands: &'a [Command],
}

impl Stack {
    pub fn new(setup: &Setup) -> Self {
        let pushed = setup
            .components
            .entries()
            .filter(|(_, it)| it.kind == ComponentKind::Actor && it.enabled);
        let mut stack = Self {
            possessed: None,
            assembled: Arc::default(),
            enabled: setup.components.map(|component| component.enabled),
            pushed: pushed.map(|(id, _)| id).collect(),
            polled: setup.components.map(|component| vec![Value::ZERO; component.polls.len()]),
        };
        stack.assemble(setup);
        stack
    }

    pub fn possessed(&self) -> Option<ComponentId> {
        self.possessed
    }

    /// From the top.
    pub fn components(&self) -> &[ComponentId] {
        &self.assembled
    }

    /// Returns the pawn that was possessed until now.
    pub fn possess(&mut self, pawn: Option<ComponentId>, setup: &Setup) -> Option<ComponentId> {
        let old = std::mem::replace(&mut self.possessed, pawn);
        self.assemble(setup);
        old
    }

    pub fn enable(&mut self, component: ComponentId, on: bool, setup: &Setup) {
        self.enabled[component] = on;
        self.pushed.retain(|&pushed| pushed != component);
        if on && setup.components[component].kind == ComponentKind::Actor {
            self.pushed.push(component);
        }
        self.assemble(setup);
    }

    /// Why a component is not on the stack.
    fn absence(&self, id: ComponentId, setup: &Setup) -> Option<Unheard> {
        let component = &setup.components[id];
        let pawn = component.owner.unwrap_or(id);
        if component.kind == ComponentKind::Pawn && self.possessed != Some(pawn) {
            return Some(Unheard::NotPossessed);
        }
        [id, pawn].into_iter().find(|&id| !self.enabled[id]).map(Unheard::Disabled)
    }

    fn assemble(&mut self, setup: &Setup) {
        let components = &setup.components;
        let fixed = components.ids().filter(|&id| {
            components[id].kind != ComponentKind::Actor && self.absence(id, setup).is_none()
        });
        let mut stack: Vec<_> = fixed.chain(self.pushed.iter().copied()).rev().collect();
        stack.order_by_key(|&id| {
            let component = &components[id];
            let priority =
                if component.kind == ComponentKind::Actor { component.priority } else { 0 };
            Reverse((component.kind, priority, component.owner.is_some()))
        });
        self.assembled = stack.into();
    }
}

impl EnhancedInput {
    /// Fixes the frame's callbacks, so that none of them can change who hears what.
    pub(crate) fn deliveries<'a>(&mut self, env: &mut Env<'a, '_>) -> Vec<Delivery<'a>> {
        let setup = env.setup;
        let stack = self.stack.assembled.clone();
        let (mut due, mut legacy) = (Vec::new(), Vec::new());
        let (mut hidden, mut consumed) = (HiddenKeys::default(), Vec::new());
        let mut blockers = Vec::new();
        let mut legacy_blocker = None;
        for &id in stack.iter() {
            let component = &setup.components[id];
            self.enhanced_callbacks(id, &blockers, &mut consumed, &mut due, env);
            self.poll(id, blockers.is_empty(), &mut due, env);
            if blockers.is_empty() {
                self.hide_from_legacy(id, &due, &mut hidden, setup);
            }
            match setup.engine {
                _ if component.legacy_binds.is_empty() => {}
                _ if legacy_blocker.is_some() => {
                    self.note_legacy_obstacles(id, legacy_blocker, &hidden, env)
                }
                Engine::Latest => self.legacy_callbacks(id, &mut hidden, &mut due, env),
                _ => legacy.push(id),
            }
            legacy_blocker = legacy_blocker.or(component.block.then_some(Unheard::BlockedBy(id)));
            blockers
                .extend((component.block && component.enhanced).then_some(Unheard::BlockedBy(id)));
        }
        let first_legacy = due.len();
        for id in legacy {
            self.legacy_callbacks(id, &mut hidden, &mut due, env);
        }
        // Up to 5.5 they run together: actions in order of arrival, and then axes.
        due[first_legacy..].order_by_key(|delivery| {
            let is_axis =
                matches!(delivery.record, InputOutcome::Legacy { event: KeyEvent::Axis, .. });
            (is_axis, delivery.origin.event.filter(|_| !is_axis))
        });
        if env.trace.is_detailed() {
            for id in setup.components.ids() {
                if let Some(absence) = self.stack.absence(id, setup) {
                    self.enhanced_callbacks(id, &[absence], &mut consumed, &mut due, env);
                    self.note_legacy_obstacles(id, Some(absence), &HiddenKeys::default(), env);
                }
            }
        }
        due
    }

    fn has_event(&self, action: ActionId, event: ActionEvent) -> bool {
        self.states[action].as_ref().is_some_and(|state| state.events.contains(&event))
    }

    fn enhanced_callbacks<'a>(
        &self,
        component: ComponentId,
        shut_out: &[Unheard],
        consumed: &mut Vec<BindId>,
        due: &mut Vec<Delivery<'a>>,
        env: &mut Env<'a, '_>,
    ) {
        let setup = env.setup;
        let binds = || setup.components[component].binds.iter().map(|&id| (id, &setup.binds[id]));
        let fires_here = |action| {
            self.has_event(action, ActionEvent::Triggered)
                && binds()
                    .any(|(_, bind)| bind.action == action && bind.event == ActionEvent::Triggered)
        };
        if setup.components[component].binds.is_empty() {
            return;
        }
        let consumed_above = consumed.len();
        let stirring = self.awake.iter().flat_map(|&action| &setup.actions[action].binds);
        let mut own: Vec<BindId> =
            stirring.copied().filter(|&id| setup.binds[id].component == component).collect();
        // Started first, in reverse order of binding, and then the rest in order.
        own.order_by_key(|&id| {
            (Reverse((setup.binds[id].event == ActionEvent::Started).then_some(id)), id)
        });
        for id in own {
            let bind = &setup.binds[id];
            let Some(state) =
                self.states[bind.action].as_ref().filter(|state| !state.events.is_empty())
            else {
                continue;
            };
            let consumer = || {
                consumed[..consumed_above]
                    .iter()
                    .copied()
                    .find(|&other| setup.binds[other].action == bind.action)
            };
            let chords = self
                .chords
                .iter()
                .filter(|&&(_, chord)| setup.settings.only_last_in_chord && chord == bind.action);
            let unheard = (shut_out.iter().copied())
                .chain((!state.events.contains(&bind.event)).then_some(Unheard::OtherEvent))
                .chain(consumer().map(Unheard::ConsumedBy))
                .chain(
                    chords
                        .map(|&(chorded, _)| chorded)
                        .filter(|&chorded| fires_here(chorded))
                        .map(Unheard::ChordFired),
                )
                .find(|&reason| !env.waives(Gate::Unheard(id, reason)));
            if let Some(reason) = unheard {
                env.trace.origin = state.origin;
                env.trace.note(InputStep::Unheard(id, reason));
            } else {
                consumed.extend(bind.consume.then_some(id));
                let record =
                    InputOutcome::Callback { bind: id, simulated: !self.unsimulated[bind.action] };
                due.push(Delivery { record, origin: state.origin, commands: &bind.commands });
            }
        }
    }

    fn poll(
        &mut self,
        component: ComponentId,
        is_reached: bool,
        due: &mut Vec<Delivery>,
        env: &Env,
    ) {
        for (&action, last) in
            env.setup.components[component].polls.iter().zip(&mut self.stack.polled[component])
        {
            let state = self.states[action].as_ref();
            let value =
                state.filter(|_| is_reached).map_or(Value::ZERO, |state| state.shown_value(env));
            if std::mem::replace(last, value) != value {
                let origin = state.map(|state| state.origin).unwrap_or_default();
                due.push(Delivery {
                    record: InputOutcome::Poll { component, action, value },
                    origin,
                    commands: &[],
                });
            }
        }
    }

    /// Tells whether an Enhanced callback is running, which changes what a flush does.
    pub(crate) fn set_in_callback(&mut self, in_callback: bool) {
        self.in_callbacks = in_callback;
    }

    /// Discards the actions that have had their closing evaluation, or lost it to a forced rebuild.
    pub(crate) fn end_enhanced_callbacks(&mut self) {
        self.in_callbacks = false;
        if std::mem::take(&mut self.has_closing) {
            self.drop_states(|state| state.is_closing);
        }
    }
}
