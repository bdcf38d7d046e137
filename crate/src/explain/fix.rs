//! Proven fixes: the smallest edits after which the same presses fire the target.

mod patch;
mod propose;

use std::collections::VecDeque;
use std::rc::Rc;

pub(super) use patch::Patch;

use super::compare::Firings;
use super::why::{Diagnosis, Reason};
use super::{Target, english};
use crate::order::Order;
use crate::scenario::Scenario;
use crate::scenario::edit::{Change, Edit};
use crate::sim::Replay;
use crate::trace::EventId;

const MOST_EDITS: usize = 4;
const MOST_TRIALS: usize = 80;
const MOST_FIXES: usize = 4;
/// Partial fixes that are built on at each size.
const MOST_PARTIALS: usize = 3;

/// Frames of a trial that one step runs.
const SLICE: u32 = 4000;

/// An edit that was replayed and worked.
#[derive(Clone, Debug, PartialEq)]
pub struct Proven {
    /// In Unreal's terms.
    pub text: String,
    pub side_effects: Vec<String>,
    /// The warnings that it brings, about keys that the recording may never have pressed.
    pub warnings: Vec<String>,
    pub edit: Edit,
}

/// Edits made so far, which have not been enough.
struct Partial {
    scenario: Scenario,
    changes: Vec<Change>,
    texts: Vec<String>,
    reasons: Vec<Reason>,
    tried: Vec<Patch>,
}

struct Trial {
    partial: Rc<Partial>,
    patch: Patch,
    replay: Replay,
}

/// A search that does a slice of one replay at a time, so that a page can stay responsive.
pub struct Search {
    target: Target,
    stroke: Option<EventId>,
    before: Firings,
    old_warnings: Vec<String>,
    /// Smaller edits come first.
    queue: VecDeque<(Rc<Partial>, Patch)>,
    running: Option<Trial>,
    /// Trials of the present size that failed.
    failed: Vec<Trial>,
    /// Of those, the ones that mended something, each with what to try next.
    promising: Vec<(Partial, Vec<Patch>)>,
    trials: usize,
    found: Vec<Proven>,
}

fn warnings(replay: &Replay) -> Vec<String> {
    english::warnings(replay.setup()).into_iter().map(|row| row.text).collect()
}

impl Search {
    pub fn new(replay: &Replay, diagnosis: &Diagnosis) -> Self {
        let (changes, texts, tried) = Default::default();
        let reasons = diagnosis.causes.iter().map(|cause| cause.reason.clone()).collect();
        let start = Rc::new(Partial {
            scenario: replay.scenario().clone(),
            changes,
            texts,
            reasons,
            tried,
        });
        let queue = propose::patches(diagnosis, replay)
            .into_iter()
            .map(|patch| (start.clone(), patch))
            .collect();
        let (target, stroke) = (diagnosis.target, diagnosis.stroke);
        Self {
            target,
            stroke,
            before: Firings::of(replay),
            old_warnings: if diagnosis.fired { Vec::new() } else { warnings(replay) },
            queue,
            failed: Vec::new(),
            running: None,
            promising: Vec::new(),
            trials: 0,
            found: Vec::new(),
        }
    }

    /// Does a little more. Returns false once there is nothing left to do.
    pub fn step(&mut self) -> bool {
        if let Some(mut trial) = self.running.take() {
            if trial.replay.play(SLICE) { self.judge(trial) } else { self.running = Some(trial) }
        } else if self.trials == MOST_TRIALS {
            return false;
        } else if let Some((partial, patch)) = self.queue.pop_front() {
            self.trials += 1;
            let edited = Edit::Changes(patch.changes(&partial.scenario.parts.setup))
                .apply(&partial.scenario);
            self.running = edited.ok().map(|scenario| Trial {
                partial,
                patch,
                replay: Replay::unplayed(scenario),
            });
        } else if !self.found.is_empty() {
            return false;
        } else if let Some(trial) = self.failed.pop() {
            self.look_again(trial);
        } else {
            // `failed` was read from its end, and earlier proposals are the better ones.
            self.promising.reverse();
            self.promising.order_by_key(|(partial, _)| partial.reasons.len());
            for (partial, patches) in
                std::mem::take(&mut self.promising).into_iter().take(MOST_PARTIALS)
            {
                let partial = Rc::new(partial);
                self.queue.extend(patches.into_iter().map(|patch| (partial.clone(), patch)));
            }
            return !self.queue.is_empty();
        }
        true
    }

    fn judge(&mut self, Trial { partial, patch, replay }: Trial) {
        let setup = &partial.scenario.parts.setup;
        let changes = patch.changes(setup);
        if !self.target.fired(&replay, self.stroke) {
            let has_room = partial.tried.len() + 1 < MOST_EDITS;
            return self.failed.extend(has_room.then(|| Trial {
                partial: partial.clone(),
                patch,
                replay,
            }));
        }
        let texts = [&partial.texts[..], &[english::patch(&patch, setup)]].concat();
        let text = texts.join(" ");

        // The same edits in another order are the same fix.
        if !self.found.iter().any(|other| texts.iter().all(|text| other.text.contains(text))) {
            let side_effects = english::side_effects(
                &self.before.changes(&Firings::of(&replay)),
                Some(self.target.name(setup)),
            );
            let warnings = warnings(&replay)
                .into_iter()
                .filter(|it| !self.old_warnings.contains(it))
                .collect();
            self.found.push(Proven {
                text,
                side_effects,
                warnings,
                edit: Edit::Changes([partial.changes.clone(), changes].concat()),
            });
        }
    }

    /// Keeps a failed trial to build on, if it got rid of a cause.
    fn look_again(&mut self, Trial { partial, patch, replay }: Trial) {
        let scenario = replay.scenario().clone();
        let diagnosis = Diagnosis::new(&replay, self.target, self.stroke);
        let reasons: Vec<_> = diagnosis.causes.iter().map(|cause| cause.reason.clone()).collect();
        if partial.reasons.iter().all(|reason| reasons.contains(reason)) {
            return;
        }
        let setup = &partial.scenario.parts.setup;
        let (changes, texts) = (
            [partial.changes.clone(), patch.changes(setup)].concat(),
            [&partial.texts[..], &[english::patch(&patch, setup)]].concat(),
        );
        let tried = [&partial.tried[..], &[patch]].concat();
        let next = propose::patches(&diagnosis, &replay)
            .into_iter()
            .filter(|next| !tried.contains(next))
            .collect();
        self.promising.push((Partial { scenario, changes, texts, reasons, tried }, next));
    }

    /// The fixes so far: those that disturb least first, and otherwise in the order proposed.
    pub fn fixes(&self) -> Vec<Proven> {
        let mut fixes = self.found.clone();
        fixes.order_by_key(|fix| fix.side_effects.len() + fix.warnings.len());
        fixes.truncate(MOST_FIXES);
        fixes
    }
}
