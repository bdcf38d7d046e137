//! One frame's evaluation: the mapping pass, injections, and the action pass.

use super::chain::{LiveChain, Timing};
use super::tally::Tally;
use super::{EnhancedInput, Env};
use crate::id::{ActionId, IdVec, InjectorId, MappingId};

use crate::scenario::setup::Accumulation;
use crate::terms::{ActionEvent, Engine, TriggerState};
use crate::trace::{
    ActionRecord, Decision, Gate, InputOutcome, InputStep, ModifierStep, Origin, Site, TriggerStep,
};
use crate::value::Value;

/// What other actions' triggers can see of an action.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Signal {
    /// As far as this frame has got.
    pub tally: Tally,
    /// The most recently computed. Going straight to Triggered counts as Triggered alone.
    pub event: Option<ActionEvent>,
    /// The action pass has something to do for it. Most actions sleep through most frames.
    pub is_awake: bool,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Injection {
    pub action: ActionId,
    pub injector: Option<InjectorId>,
    pub value: Value,
    pub origin: Origin,
}

/// What this frame's mappings and injections have brought an action.
#[derive(Clone, Copy, Debug, Default)]
struct Gathered {
    value: Value,
    suppliers: [Option<Site>; 3],
    evaluated: bool,
    injected: bool,
    /// Whether the last mapping was evaluated and has triggers.
    last_has_triggers: bool,
}

#[derive(Clone, Default)]
pub(super) struct ActionState {
    pub chain: LiveChain,
    gathered: Gathered,
    was_injected: bool,
    /// It has lost its last mapping, and goes after one more evaluation.
    pub is_closing: bool,
    pub value: Value,
    pub state: TriggerState,
    /// This frame's events, Started first.
    pub events: &'static [ActionEvent],
    elapsed: f32,
    triggered: f32,
    pub origin: Origin,
}

impl ActionState {
    /// The value as callbacks and queries get it.
    pub fn shown_value(&self, env: &Env) -> Value {
        if self.state == TriggerState::Triggered || env.setup.settings.real_values {
            self.value
        } else {
            Value::ZERO
        }
    }
}

fn events(from: TriggerState, to: TriggerState) -> &'static [ActionEvent] {
    use TriggerState::{None, Ongoing, Triggered};
    match (from, to) {
        (None, None) => &[],
        (None, Ongoing) => &[ActionEvent::Started],
        (None, Triggered) => &[ActionEvent::Started, ActionEvent::Triggered],
        (Ongoing, None) => &[ActionEvent::Canceled],
        (Triggered, None) => &[ActionEvent::Completed],
        (_, Ongoing) => &[ActionEvent::Ongoing],
        (_, Triggered) => &[ActionEvent::Triggered],
    }
}

impl Env<'_, '_> {
    pub(super) fn waives(&self, gate: Gate) -> bool {
        super::is_waived(self.waivers, gate)
    }

    /// Returns whether the step counts.
    fn note_modifier(&mut self, action: ActionId, site: Site, step: ModifierStep) -> bool {
        let counts = !self.waives(Gate::Modifier(action, site, step.index));
        if counts {
            self.trace.note(InputStep::Modifier(action, site, step));
        }
        counts
    }

    /// Returns whether the step counts.
    fn note_trigger(&mut self, action: ActionId, site: Site, step: TriggerStep) -> bool {
        let counts = !self.waives(Gate::Trigger(action, site, step.index));
        if counts {
            self.trace.note(InputStep::Trigger(action, site, step));
        }
        counts
    }
}

/// A mapping or an injection that is about to be evaluated.
struct Source<'a> {
    action: ActionId,
    site: Site,
    raw: Value,
    chain: &'a mut LiveChain,
    settings_from: Option<MappingId>,
    origin: Origin,
}

impl Source<'_> {
    /// Runs its modifiers and triggers, and merges the result into its action.
    fn merge(
        self,
        state: &mut ActionState,
        signals: &mut IdVec<ActionId, Signal>,
        timing: &Timing,
        env: &mut Env,
    ) {
        let Self { action, site, raw, chain, settings_from, origin } = self;
        let settings = &env.setup.actions[action];
        let value_type = settings.value_type;
        env.trace.origin = origin;
        let converted = if env.waives(Gate::ValueType(action)) {
            Value::X * raw.length()
        } else {
            value_type.convert(raw)
        };
        env.trace.note(InputStep::Read { action, site, raw, converted, settings_from });
        let value = chain
            .modify(converted, value_type, timing, |step| env.note_modifier(action, site, step));
        let mut tally = Tally::default();
        tally.see_value(value);
        chain.trigger(&mut tally, (value, value_type), timing, signals, |step| {
            env.note_trigger(action, site, step)
        });
        let origin =
            env.trace.note(InputStep::Result { action, site, value, state: tally.state() });

        signals[action].is_awake = true;
        let gathered = &mut state.gathered;
        if tally.state() >= signals[action].tally.state() {
            signals[action].tally = tally;
            state.origin = origin;
        }
        (gathered.evaluated, gathered.last_has_triggers) = (true, tally.has_triggers);
        if timing.engine == Engine::V5_3
            && tally.has_triggers
            && tally.state() == TriggerState::None
        {
            return;
        }
        for axis in (0..value_type.dimensions()).filter(|&axis| value[axis] != 0.0) {
            match settings.accumulate {
                Accumulation::Highest if value[axis].abs() < gathered.value[axis].abs() => {}
                Accumulation::Highest => {
                    (gathered.value[axis], gathered.suppliers[axis]) = (value[axis], Some(site))
                }
                Accumulation::Cumulative => gathered.value[axis] += value[axis],
            }
        }
    }
}

impl EnhancedInput {
    pub(super) fn timing(&self, env: &Env) -> Timing {
        let setup = env.setup;
        Timing {
            dt: setup.dt(),
            dilation: self.dilation,
            now: setup.seconds(env.frame),
            fov: self.fov,
            engine: setup.engine,
        }
    }

    pub(super) fn open_state(&mut self, action: ActionId, env: &Env) {
        let state = self.states[action].get_or_insert_with(|| {
            self.order.push(action);
            ActionState {
                chain: LiveChain::new(&env.setup.actions[action].chain, env.extensions),
                ..ActionState::default()
            }
        });
        state.is_closing = false;
    }

    pub(super) fn drop_states(&mut self, is_dropped: impl Fn(&ActionState) -> bool) {
        self.order.retain(|&action| {
            let dropped = self.states[action].take_if(|state| is_dropped(state)).is_some();
            if dropped {
                self.signals[action] = Signal::default();
            }
            !dropped
        });
    }

    /// Settles every action's state for this frame. No callback has run when it returns.
    pub(crate) fn evaluate(&mut self, env: &mut Env) {
        env.trace.origin = Origin::default();
        for &(key, value) in &self.forced_keys {
            self.keys.force(key, value, env);
        }
        self.stirred = self.keys.read(env);
        if !env.setup.settings.enhanced_classes && !env.waives(Gate::InputClasses) {
            return self.injections.clear();
        }
        for &action in &self.awake {
            self.signals[action].tally = Tally::default();
        }
        let timing = self.timing(env);
        let idle = self.mapping_pass(&timing, env);
        self.injection_pass(&timing, env);
        for mapping in idle {
            let state = self.states[env.setup.mappings[mapping].action].as_ref();
            if let Some(state) = state.filter(|state| state.gathered.evaluated) {
                env.trace.origin = state.origin;
                env.trace.note(InputStep::Idle(mapping));
            }
        }
        self.awake.clear();
        self.awake.extend(self.order.iter().filter(|&&action| self.signals[action].is_awake));
        for index in 0..self.awake.len() {
            self.decide(self.awake[index], &timing, env);
        }
        self.awake.sort_unstable();
        self.report_events(env);
    }

    /// Returns the idle mappings, if the trace wants to know them.
    fn mapping_pass(&mut self, timing: &Timing, env: &mut Env) -> Vec<MappingId> {
        let mut idle = Vec::new();

        self.index.visit(self.keys.in_play(), &mut self.visits);
        for &place in &self.visits {
            let live = &mut self.live[place];
            let key = live.key.and_then(|key| self.keys.view(key));
            let Some(state) = &mut self.states[live.action] else { continue };
            if live.ignored {
                if let Some(key) = key.filter(|key| key.down && !env.waives(Gate::Ignored(live.id)))
                {
                    env.trace.origin = key.origin;
                    env.trace.note(InputStep::Ignored(live.id));
                    continue;
                }
                live.ignored = false;
            }
            let key = key.filter(|key| key.active || key.was_active);
            if key.is_none() && !live.always_ticks {
                state.gathered.last_has_triggers = false;
                let tally = &mut self.signals[live.action].tally;
                if tally.state() == TriggerState::None {
                    *tally = Tally::default();
                }
                idle.extend(env.trace.is_detailed().then_some(live.id));
                continue;
            }
            let (raw, origin) = match key {
                Some(key) => (key.value, key.origin),
                // A combo answers to whichever of its steps was played last.
                None => {
                    let watched =
                        live.chain.watches().chain(state.chain.watches()).collect::<Vec<_>>();
                    let origins = watched
                        .into_iter()
                        .filter_map(|action| Some(self.states[action].as_ref()?.origin));
                    (Value::ZERO, origins.max_by_key(|origin| origin.stroke).unwrap_or_default())
                }
            };
            let Some(state) = &mut self.states[live.action] else { continue };
            let settings_from = Some(live.settings_from).filter(|&from| from != live.id);
            let site = Site::Mapping(live.id, live.key);
            Source {
                action: live.action,
                site,
                raw,
                chain: &mut live.chain,
                settings_from,
                origin,
            }
            .merge(state, &mut self.signals, timing, env);
            self.stirred |= live.always_ticks && !live.chain.is_settled();
        }
        idle
    }

    fn injection_pass(&mut self, timing: &Timing, env: &mut Env) {
        let was_injected =
            |&action: &ActionId| self.states[action].as_ref().is_some_and(|it| it.was_injected);
        if self.injections.is_empty() && !self.awake.iter().any(was_injected) {
            return;
        }
        let current = std::mem::take(&mut self.injections);
        for injection in &current {
            self.open_state(injection.action, env);
            if let Some(state) = &mut self.states[injection.action] {
                state.gathered.injected = true;
            }
        }
        let stopped = self.awake.iter().filter_map(|&action| {
            let state = self.states[action]
                .as_ref()
                .filter(|state| state.was_injected && !state.gathered.injected)?;
            Some(Injection { action, injector: None, value: Value::ZERO, origin: state.origin })
        });
        for Injection { action, injector, value, origin } in
            stopped.chain(current).collect::<Vec<_>>()
        {
            let Some(state) = &mut self.states[action] else { continue };
            let mut bare = LiveChain::default();
            let chain = injector.map_or(&mut bare, |injector| &mut self.injectors[injector]);
            Source {
                action,
                site: Site::Injection(injector),
                raw: value,
                chain,
                settings_from: None,
                origin,
            }
            .merge(state, &mut self.signals, timing, env);
            self.stirred = true;
        }
    }

    /// The action pass for one action.
    fn decide(&mut self, action: ActionId, timing: &Timing, env: &mut Env) {
        let Some(state) = &mut self.states[action] else { return };
        let gathered = std::mem::take(&mut state.gathered);
        state.was_injected = gathered.injected;
        let mut next = TriggerState::None;
        if state.is_closing {
            state.value = Value::ZERO;
        } else if gathered.evaluated {
            let settings = &env.setup.actions[action];
            let (value_type, site) = (settings.value_type, Site::Action);
            env.trace.origin = state.origin;
            let merged = value_type.convert(gathered.value);
            state.value = state
                .chain
                .modify(merged, value_type, timing, |step| env.note_modifier(action, site, step));

            let mut tally = self.signals[action].tally;
            if state.value != merged {
                tally.see_value(state.value);
            }
            let has_cap = if timing.engine == Engine::Latest {
                tally.has_triggers
            } else {
                gathered.last_has_triggers
            };
            let cap = if has_cap { tally.state() } else { TriggerState::Triggered };
            let report = |step| env.note_trigger(action, site, step);
            state.chain.trigger(
                &mut tally,
                (state.value, value_type),
                timing,
                &self.signals,
                report,
            );
            self.signals[action].tally = tally;

            let reached = tally.state().min(cap);
            let paused = self.paused
                && !settings.when_paused
                && !env.waives(Gate::Pause(action))
                && reached != TriggerState::None;
            next = if paused { TriggerState::None } else { reached };
            let (capped, simulated) = (reached < tally.state(), !self.unsimulated[action]);
            let decision = Decision {
                merged,
                suppliers: gathered.suppliers,
                value: state.value,
                state: next,
                capped,
                paused,
                simulated,
            };
            state.origin = env.trace.note(InputStep::Decided(action, decision));
            self.stirred |= !state.chain.is_settled();
        }
        state.events = events(std::mem::replace(&mut state.state, next), next);
        self.signals[action].event = state.events.last().copied();
        self.signals[action].is_awake = gathered.evaluated || !state.events.is_empty();
        self.stirred |= !state.events.is_empty();
    }

    /// Advances the timers and records the events, in the order that the actions are listed.
    fn report_events(&mut self, env: &mut Env) {
        let dt = env.setup.dt();
        for &action in &self.awake {
            let Some(state) = self.states[action].as_mut().filter(|state| !state.events.is_empty())
            else {
                continue;
            };
            let (is_running, is_triggered) =
                (state.state != TriggerState::None, state.state == TriggerState::Triggered);
            let elapsed = if is_running { state.elapsed + dt } else { state.elapsed };
            let triggered = if is_triggered { state.triggered + dt } else { state.triggered };
            // The frame that ends a timer still shows its total.
            state.elapsed = if is_running { elapsed } else { 0.0 };
            state.triggered = if is_triggered { triggered } else { 0.0 };

            let (value, simulated) = (state.shown_value(env), !self.unsimulated[action]);
            env.trace.origin = state.origin;
            for &event in state.events {
                state.origin = env.trace.note(InputOutcome::Action(ActionRecord {
                    action,
                    event,
                    value,
                    elapsed,
                    triggered,
                    simulated,
                }));
            }
        }
    }
}
