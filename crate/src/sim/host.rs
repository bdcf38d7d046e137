//! One frame's go-between, which carries commands and questions from one system to another.

use crate::action::{self, EnhancedInput, Extensions};
use crate::id::{ActionId, MappingId};
use crate::key::Key;
use crate::scenario::command::{Command, DeviceEvent, InputCommand};
use crate::scenario::setup::Setup;
use crate::trace::{Fate, FlushReason, Gate, InputOutcome, Origin, Trace, Waiver, What};
use crate::ui::{self, Host, Ui};

/// The commands that all handlers together may run in a frame.
const BUDGET: usize = 10_000;

/// A flush that the UI has asked for and that waits for its moment.
pub(super) type PendingFlush = (FlushReason, Origin);

pub(super) struct Frame<'a> {
    setup: &'a Setup,
    extensions: &'a Extensions,
    number: u32,
    input: &'a mut EnhancedInput,
    pub trace: &'a mut Trace,
    flushes: &'a mut Vec<PendingFlush>,
    waivers: &'a [Waiver],
    commands_run: usize,
    is_in_callbacks: bool,
}

impl<'a> Frame<'a> {
    pub fn new(
        setup: &'a Setup,
        extensions: &'a Extensions,
        number: u32,
        input: &'a mut EnhancedInput,
        trace: &'a mut Trace,
        flushes: &'a mut Vec<PendingFlush>,
        waivers: &'a [Waiver],
    ) -> Self {
        Self {
            setup,
            extensions,
            number,
            input,
            trace,
            flushes,
            waivers,
            commands_run: 0,
            is_in_callbacks: false,
        }
    }

    pub fn with_input<T>(
        &mut self,
        work: impl FnOnce(&mut EnhancedInput, &mut action::Env<'a, '_>) -> T,
    ) -> T {
        work(
            self.input,
            &mut action::Env {
                setup: self.setup,
                extensions: self.extensions,
                trace: self.trace,
                frame: self.number,
                waivers: self.waivers,
            },
        )
    }

    pub fn with_ui<T>(&mut self, work: impl FnOnce(&mut ui::Env) -> T) -> T {
        work(&mut ui::Env { setup: self.setup, frame: self.number, host: self })
    }

    pub fn run(&mut self, ui: &mut Ui, command: &Command) {
        match command {
            Command::Device(event) => self.with_ui(|env| ui.route(event, false, env)),
            Command::Pointer(place) => self.with_ui(|env| ui.move_pointer(*place, env)),
            Command::Input(command) => self.command(*command),
            Command::Ui(command) => self.with_ui(|env| ui.run(command, env)),
            Command::Stale(_) => {}
        }
    }

    pub fn run_callbacks(&mut self, ui: &mut Ui) {
        let deliveries = self.with_input(|input, env| input.deliveries(env));
        let is_enhanced =
            |delivery: &action::Delivery| matches!(delivery.record, InputOutcome::Callback { .. });
        let enhanced = deliveries.iter().rposition(is_enhanced).map_or(0, |last| last + 1);
        self.is_in_callbacks = true;
        for (place, delivery) in deliveries.iter().enumerate() {
            if place == enhanced {
                self.input.end_enhanced_callbacks();
            }
            self.input.set_in_callback(is_enhanced(delivery));
            self.trace.origin = delivery.origin;
            self.trace.origin = self.trace.note(delivery.record);
            self.run_handler(ui, delivery.commands);
        }
        if enhanced == deliveries.len() {
            self.input.end_enhanced_callbacks();
        }
        self.is_in_callbacks = false;
    }

    pub fn flush_pending(&mut self, reason: FlushReason) {
        if let Some(&(_, origin)) = self.flushes.iter().find(|&&(pending, _)| pending == reason) {
            self.flushes.retain(|&(pending, _)| pending != reason);
            self.trace.origin = origin;
            self.with_input(|input, env| input.flush(reason, env));
        }
    }
}

impl Host for Frame<'_> {
    fn trace(&mut self) -> &mut Trace {
        self.trace
    }

    fn waives(&self, gate: Gate) -> bool {
        self.trace
            .origin
            .stroke
            .is_some_and(|stroke| self.waivers.contains(&Waiver { stroke, gate }))
    }

    fn live_keys(&self, action: ActionId) -> Vec<(Key, Option<f32>)> {
        self.input.live_keys(action, self.setup).collect()
    }

    fn dead_mapping(&self, action: ActionId, key: Key) -> Option<(MappingId, Fate)> {
        if self.input.live_keys(action, self.setup).any(|(live, _)| live == key) {
            return None;
        }
        let mapping = *self.setup.actions[action]
            .mappings
            .iter()
            .find(|&&mapping| self.setup.mappings[mapping].key == Some(key))?;
        Some((mapping, self.input.absence(mapping)))
    }

    fn deliver(&mut self, event: &DeviceEvent, reached: bool) {
        self.with_input(|input, env| {
            input.note_candidates(event.key, env);
            if reached {
                input.receive(event, env);
            }
        });
    }

    fn command(&mut self, command: InputCommand) {
        self.with_input(|input, env| input.run(command, env));
    }

    /// Entering Menu flushes at the next world tick, and focus moves only once the callbacks are over.
    fn flush(&mut self, reason: FlushReason) {
        if reason == FlushReason::MenuMode || self.is_in_callbacks {
            self.flushes.push((reason, self.trace.origin));
        } else {
            self.with_input(|input, env| input.flush(reason, env));
        }
    }

    fn run_handler(&mut self, ui: &mut Ui, commands: &[Command]) {
        for command in commands {
            self.commands_run += 1;
            if self.commands_run > BUDGET {
                if self.commands_run == BUDGET + 1 {
                    self.trace.note(What::OverBudget);
                }
                return;
            }
            self.run(ui, command);
        }
    }
}
