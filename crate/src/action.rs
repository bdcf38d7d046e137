//! Enhanced Input: from a key's state, through contexts, modifiers and triggers, to callbacks.

mod chain;
mod components;
mod contexts;
#[warn(missing_docs)]
mod custom;
mod evaluate;
mod index;
mod keys;
mod legacy;
mod modifier;
mod rebuild;
mod remap;
mod tally;
mod trigger;

use std::sync::Arc;

pub(crate) use components::Delivery;
pub use custom::{CustomModifier, CustomTrigger, Extensions, Sample};
pub(crate) use modifier::modifier_steps;
pub use modifier::response;

use crate::id::*;
use crate::key::Key;
use crate::scenario::command::{DeviceEvent, Injected, InputCommand, RebuildOptions};
use crate::scenario::setup::{LegacyKind, Setup, TriggerKind};
use crate::terms::{KeyEvent, TriggerState};
use crate::trace::{Fate, FlushReason, Gate, InputOutcome, InputStep, Origin, Trace, Waiver};
use crate::value::Value;
use chain::LiveChain;
use components::Stack;
use contexts::Contexts;
use evaluate::{ActionState, Injection, Signal};
use index::LiveIndex;
use keys::KeyStates;
use rebuild::LiveMapping;
use remap::KeyProfiles;

/// What the frame loop lends to Enhanced Input for one call.
pub(crate) struct Env<'a, 't> {
    pub setup: &'a Setup,
    pub extensions: &'a Extensions,
    pub trace: &'t mut Trace,
    pub frame: u32,
    pub waivers: &'a [Waiver],
}

fn is_waived(waivers: &[Waiver], gate: Gate) -> bool {
    waivers.iter().any(|waiver| waiver.gate == gate)
}

/// One player's Enhanced Input.
#[derive(Clone)]
pub struct EnhancedInput {
    keys: KeyStates,
    contexts: Contexts,
    profiles: KeyProfiles,
    stack: Stack,

    live: Vec<LiveMapping>,
    index: Arc<LiveIndex>,
    /// Kept only to save allocating it in each frame.
    visits: Vec<usize>,
    fates: IdVec<MappingId, Fate>,
    /// Pairs of a chorded action and the action that it waits for.
    chords: Vec<(ActionId, ActionId)>,
    /// Actions that an unregistered custom class could affect.
    unsimulated: IdVec<ActionId, bool>,

    states: IdVec<ActionId, Option<ActionState>>,
    signals: IdVec<ActionId, Signal>,
    /// The actions that have a state, oldest first.
    order: Vec<ActionId>,
    /// Those that the last action pass visited, in the order they are listed.
    awake: Vec<ActionId>,
    has_closing: bool,
    injectors: IdVec<InjectorId, LiveChain>,
    injections: Vec<Injection>,
    forced_actions: Vec<(Injected, Value)>,
    forced_keys: Vec<(Key, Value)>,

    paused: bool,
    dilation: f32,
    fov: f64,
    in_callbacks: bool,
    /// Whether the mappings were rebuilt since the notice was last sent.
    rebuilt: bool,
    /// Whether the last evaluation changed anything, or anything has happened since.
    stirred: bool,
}

impl EnhancedInput {
    /// The state before any context has been built.
    pub(crate) fn new(env: &mut Env) -> Self {
        let setup = env.setup;
        let mut input = Self {
            keys: KeyStates::default(),
            contexts: Contexts::new(setup),
            profiles: KeyProfiles::new(setup),
            stack: Stack::new(setup),
            live: Vec::new(),
            index: Arc::default(),
            visits: Vec::new(),
            fates: setup.mappings.map(|mapping| Fate::NotApplied(mapping.context)),
            chords: Vec::new(),
            unsimulated: setup.actions.map(|_| false),
            states: setup.actions.map(|_| None),
            signals: setup.actions.map(|_| Signal::default()),
            order: Vec::new(),
            awake: Vec::new(),
            has_closing: false,
            injectors: setup
                .injectors
                .map(|injector| LiveChain::new(&injector.chain, env.extensions)),
            injections: Vec::new(),
            forced_actions: Vec::new(),
            forced_keys: Vec::new(),
            paused: false,
            dilation: 1.0,
            fov: setup.start.fov,
            in_callbacks: false,
            rebuilt: false,
            stirred: true,
        };
        input.possess(setup.start.possess, env);
        input
    }

    /// Takes a device event that got past every gate.
    pub(crate) fn receive(&mut self, event: &DeviceEvent, env: &mut Env) {
        self.stirred = true;
        self.keys.receive(event, env);
        if env.trace.is_detailed() {
            let legacy = env
                .setup
                .legacy
                .iter()
                .filter(|it| it.kind == LegacyKind::Action)
                .flat_map(|it| &it.keys);
            let mut mapped =
                self.live.iter().filter_map(|live| live.key).chain(legacy.map(|&(key, _)| key));
            let handled = match event.event {
                KeyEvent::Axis => false,
                KeyEvent::Released | KeyEvent::Repeat => true,
                KeyEvent::Pressed | KeyEvent::DoubleClick => {
                    mapped.any(|key| key == event.key || key == Key::ANY)
                }
            };
            env.trace.note(InputStep::Answered { handled });
        }
    }

    /// Lists the mappings that an event of this key would feed, and whether each is live.
    pub(crate) fn note_candidates(&self, key: Key, env: &mut Env) {
        if !env.trace.is_detailed() {
            return;
        }
        let is_digital = !env.setup.keys().is_analog(key);
        let is_fed = |mapped: Option<Key>| {
            mapped.is_some_and(|it| key.feeds(it) || (it == Key::ANY && is_digital))
        };
        let live: Vec<MappingId> =
            self.live.iter().filter(|live| is_fed(live.key)).map(|live| live.id).collect();
        for &mapping in &live {
            env.trace.note(InputStep::Candidate(mapping, Fate::Live));
        }
        for mapping in env.setup.mappings.ids().filter(|mapping| !live.contains(mapping)) {
            if self
                .waived_keys_of(mapping, env)
                .into_iter()
                .chain([env.setup.mappings[mapping].key])
                .any(is_fed)
            {
                env.trace.note(InputStep::Candidate(mapping, self.absence(mapping)));
            }
        }
    }

    /// Why a mapping is not live on some key of its.
    pub(crate) fn absence(&self, mapping: MappingId) -> Fate {
        match self.fate(mapping) {
            Fate::Live => Fate::Remapped,
            fate => fate,
        }
    }

    pub(crate) fn run(&mut self, command: InputCommand, env: &mut Env) {
        self.stirred = true;
        match command {
            InputCommand::AddContext(context, priority, options) => {
                let priority = priority.unwrap_or(env.setup.contexts[context].priority);
                self.contexts.add(context, priority);
                if options.notify {
                    self.profiles.register(context);
                }
                env.trace.note(InputOutcome::Context { context, priority: Some(priority) });
                self.request_rebuild(options, env);
            }
            InputCommand::RemoveContext(context, options) => {
                if self.contexts.remove(context) {
                    env.trace.note(InputOutcome::Context { context, priority: None });
                    self.request_rebuild(options, env);
                }
            }
            InputCommand::Rebuild(options) => self.request_rebuild(options, env),
            InputCommand::Possess(pawn) => self.possess(pawn, env),
            InputCommand::Enable(component, on) => {
                self.stack.enable(component, on, env.setup);
                env.trace.note(InputOutcome::Enabled(component, on));
            }
            InputCommand::Pause(paused) => {
                if std::mem::replace(&mut self.paused, paused) != paused {
                    env.trace.note(InputOutcome::Paused(paused));
                }
            }
            InputCommand::Flush => self.flush(FlushReason::Command, env),
            InputCommand::Inject(injected, value) => self.inject(injected, value, env),
            InputCommand::ForceAction(injected, value) => {
                set_entry(&mut self.forced_actions, injected, value)
            }
            InputCommand::ForceKey(key, value) => {
                set_entry(&mut self.forced_keys, key, value);
                if value.is_none() {
                    if !env.setup.keys().is_analog(key) {
                        self.keys.receive(&DeviceEvent::digital(key, KeyEvent::Released), env);
                    }
                    self.flush(FlushReason::Command, env);
                }
            }
            InputCommand::Dilation(dilation) => self.dilation = dilation,
            InputCommand::Fov(fov) => self.fov = fov,
            InputCommand::Remap { name, key, slot } => {
                self.profiles.remap(name, key, slot, env.setup);
                self.request_rebuild(RebuildOptions::default(), env);
            }
            InputCommand::Profile(profile) => {
                self.profiles.current = profile;
                self.request_rebuild(RebuildOptions::default(), env);
            }
        }
    }

    pub(crate) fn flush(&mut self, reason: FlushReason, env: &mut Env) {
        self.stirred = true;
        let as_release = env.setup.settings.release_on_flush && !self.in_callbacks;
        self.keys.flush(as_release);
        env.trace.note(InputOutcome::Flushed { reason, as_release });
    }

    fn inject(&mut self, injected: Injected, value: Value, env: &mut Env) {
        let (action, injector) = match injected {
            Injected::Action(action) => (action, None),
            Injected::Injector(injector) => (env.setup.injectors[injector].action, Some(injector)),
        };
        let origin = env.trace.note(InputOutcome::Injected { action, value });
        self.injections.push(Injection { action, injector, value, origin });
    }

    fn possess(&mut self, pawn: Option<ComponentId>, env: &mut Env) {
        let pawn = pawn.map(|pawn| env.setup.components[pawn].owner.unwrap_or(pawn));
        let old = self.stack.possess(pawn, env.setup);
        if old == pawn {
            return;
        }
        env.trace.note(InputOutcome::Possessed(pawn));
        let (components, options) = (&env.setup.components, RebuildOptions::default());
        for used in old
            .map(|old| &components[old])
            .filter(|old| !old.keep_contexts)
            .iter()
            .flat_map(|old| &old.contexts)
        {
            self.run(InputCommand::RemoveContext(used.context, options), env);
        }
        for used in pawn.iter().flat_map(|&pawn| &components[pawn].contexts) {
            self.run(InputCommand::AddContext(used.context, Some(used.priority), options), env);
        }
    }

    fn request_rebuild(&mut self, options: RebuildOptions, env: &mut Env) {
        self.contexts.request(options, env.trace.origin);
        if options.now {
            self.rebuild(env);
        }
    }

    /// Brings waived mappings into the live list, without the notice that a real rebuild sends.
    pub(crate) fn apply_waivers(&mut self, env: &mut Env) {
        self.request_rebuild(RebuildOptions { now: true, ..RebuildOptions::default() }, env);
        self.rebuilt = false;
    }

    /// The work that follows the callbacks. Returns whether to send the notice that mappings were rebuilt.
    pub(crate) fn finish_frame(&mut self, env: &mut Env) -> bool {
        self.rebuild(env);
        env.trace.origin = Origin::default();
        for index in 0..self.forced_actions.len() {
            let (injected, value) = self.forced_actions[index];
            self.inject(injected, value, env);
        }
        std::mem::take(&mut self.rebuilt)
    }

    /// Whether frames without input would change nothing here.
    pub(crate) fn is_at_rest(&self) -> bool {
        !self.stirred && self.injections.is_empty() && self.forced_keys.is_empty()
    }

    /// Whether a trigger at rest is still counting on the clock, as between two taps.
    pub(crate) fn awaits_deadline(&self, now: f64) -> bool {
        let own = self.states.iter().flatten().map(|state| &state.chain);
        self.live.iter().map(|live| &live.chain).chain(own).any(|chain| chain.awaits_deadline(now))
    }

    /// The live keys of an action, each with the time of a Hold trigger that applies to it.
    pub(crate) fn live_keys(
        &self,
        action: ActionId,
        setup: &Setup,
    ) -> impl Iterator<Item = (Key, Option<f32>)> {
        self.index.of_action(action).iter().map(|&place| &self.live[place]).filter_map(
            move |live| {
                let mut triggers = setup.mappings[live.id]
                    .chain
                    .triggers
                    .iter()
                    .chain(&setup.actions[action].chain.triggers);
                let hold = triggers.find_map(|trigger| match trigger.kind {
                    TriggerKind::Hold { time, .. } | TriggerKind::HoldAndRelease { time } => {
                        Some(time)
                    }
                    _ => None,
                });
                Some((live.key?, hold))
            },
        )
    }

    pub fn fate(&self, mapping: MappingId) -> Fate {
        match self.fates[mapping] {
            Fate::NotApplied(context) if self.priority(context).is_some() => Fate::AwaitingRebuild,
            fate => fate,
        }
    }

    /// The keys that a mapping has once the player's remapping is taken into account.
    pub fn keys_of(&self, mapping: MappingId, setup: &Setup) -> Vec<Option<Key>> {
        self.profiles.keys_of(mapping, setup)
    }

    /// The applied contexts with their priorities, highest first.
    pub fn applied(&self) -> Vec<(ContextId, i32)> {
        self.contexts.ranked()
    }

    pub fn priority(&self, context: ContextId) -> Option<i32> {
        self.contexts.priority(context)
    }

    /// Whether the mapping is waiting for a key that was already down to be released.
    pub fn is_ignored(&self, mapping: MappingId) -> bool {
        self.live.iter().any(|live| live.id == mapping && live.ignored)
    }

    pub fn state(&self, action: ActionId) -> TriggerState {
        self.states[action].as_ref().map_or(TriggerState::None, |state| state.state)
    }

    /// An action's value if it is Triggered, and the key stroke that it last had to do with.
    pub(crate) fn triggered_value(&self, action: ActionId) -> (Option<Value>, Origin) {
        let Some(state) = &self.states[action] else { return Default::default() };
        ((state.state == TriggerState::Triggered).then_some(state.value), state.origin)
    }

    /// A frame's length in game time.
    pub(crate) fn game_dt(&self, setup: &Setup) -> f32 {
        if self.paused { 0.0 } else { setup.dt() * self.dilation }
    }

    pub fn is_simulated(&self, action: ActionId) -> bool {
        !self.unsimulated[action]
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// The input stack, from the top.
    pub fn stack(&self) -> Vec<ComponentId> {
        self.stack.components().to_vec()
    }

    pub fn possessed(&self) -> Option<ComponentId> {
        self.stack.possessed()
    }
}

fn set_entry<K: PartialEq>(entries: &mut Vec<(K, Value)>, key: K, value: Option<Value>) {
    entries.retain(|(other, _)| *other != key);
    entries.extend(value.map(|value| (key, value)));
}
