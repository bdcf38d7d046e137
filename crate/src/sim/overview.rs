//! What a long recording keeps of its trace: run-length lanes, and a log of key events.

use crate::id::{ActionId, IdVec, SceneId, SignalId};
use crate::key::Key;
use crate::scenario::setup::Setup;
use crate::terms::{ActionEvent, KeyEvent, Mode, SignalState, TriggerState};
use crate::trace::{
    EventId, InputOutcome, KeyEnd, KeyRecord, Record, SceneChange, SceneOutcome, UiOutcome, What,
};

/// A run of frames in one state.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span<T> {
    pub first: u32,
    /// None while it lasts.
    pub last: Option<u32>,
    pub state: T,
    /// The key stroke behind it.
    pub stroke: Option<EventId>,
}

/// A device event, with the repeats or samples after it that ended the same way.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LogEntry {
    pub id: EventId,
    pub stroke: EventId,
    pub record: KeyRecord,
    pub count: u32,
}

#[derive(Clone, Debug)]
pub struct Overview {
    /// In order of first use.
    pub keys: Vec<(Key, Vec<Span<KeyEnd>>)>,
    pub actions: IdVec<ActionId, Vec<Span<TriggerState>>>,
    pub signals: IdVec<SignalId, Vec<Span<SignalState>>>,
    pub modes: Vec<Span<Mode>>,
    /// The top scene.
    pub scenes: Vec<Span<SceneId>>,
    scene_stack: Vec<SceneId>,
    /// Callbacks and clicks: the last frame of each unbroken run of one.
    pub effects: Vec<(u32, What)>,
    /// Each of those once, with the frame in which it first came.
    pub first_runs: Vec<(u32, What)>,
    pub abilities: super::AbilityLog,
    pub log: Vec<LogEntry>,
}

/// How far back a repeat or a sample looks for an entry to join, past those of other keys.
const JOIN_WINDOW: usize = 12;

/// A poll is the same one whatever it reads.
fn is_same_effect(a: &What, b: &What) -> bool {
    match (a, b) {
        (
            What::Input(InputOutcome::Poll { action: a, .. }),
            What::Input(InputOutcome::Poll { action: b, .. }),
        ) => a == b,
        (
            What::Input(InputOutcome::Legacy { mapping: a, event: on_a, .. }),
            What::Input(InputOutcome::Legacy { mapping: b, event: on_b, .. }),
        ) => (a, on_a) == (b, on_b),
        (What::Scene(a), What::Scene(b)) => a.call() == b.call(),
        (What::Ability(a), What::Ability(b)) => (a.driver(), a.fired()) == (b.driver(), b.fired()),
        _ => a == b,
    }
}

fn close<T>(lane: &mut [Span<T>], last: u32) {
    if let Some(span) = lane.last_mut().filter(|span| span.last.is_none()) {
        span.last = Some(last.max(span.first));
    }
}

fn open<T>(lane: &mut Vec<Span<T>>, record: &Record, state: T) {
    let first = record.id.frame;
    close(lane, first.saturating_sub(1));
    lane.push(Span { first, last: None, state, stroke: record.origin.stroke });
}

/// Covers the record's frame, as part of the span before it if that is in the same state and `may_join`.
fn extend<T: PartialEq>(lane: &mut Vec<Span<T>>, record: &Record, state: T, may_join: bool) {
    let frame = record.id.frame;
    match lane.last_mut() {
        Some(span) if span.first == frame => {}
        Some(span)
            if may_join && span.state == state && span.last.map(|last| last + 1) == Some(frame) =>
        {
            span.last = Some(frame)
        }
        _ => {
            lane.push(Span { first: frame, last: Some(frame), state, stroke: record.origin.stroke })
        }
    }
}

impl Overview {
    pub(super) fn new(setup: &Setup) -> Self {
        Self {
            keys: Vec::new(),
            actions: setup.actions.map(|_| Vec::new()),
            signals: setup.scenes.signals.map(|_| Vec::new()),
            modes: Vec::new(),
            scenes: Vec::new(),
            scene_stack: Vec::new(),
            effects: Vec::new(),
            first_runs: Vec::new(),
            abilities: super::AbilityLog::new(setup),
            log: Vec::new(),
        }
    }

    pub(super) fn add(&mut self, frame: u32, records: &[Record], setup: &Setup) {
        for record in records {
            self.abilities.add(record, setup);
            match record.what {
                What::Key(key) if !key.synthetic => {
                    self.add_to_key_lane(record, key, setup);
                    self.add_to_log(record, key);
                }
                What::Ui(UiOutcome::Mode(mode, _)) => open(&mut self.modes, record, mode),
                What::Scene(SceneOutcome::Stack(scene, change)) => {
                    self.change_scene(record, scene, change)
                }
                What::Scene(SceneOutcome::Signal(signal, state)) => {
                    extend(&mut self.signals[signal], record, state, state == SignalState::Held)
                }
                What::Input(InputOutcome::Action(action)) => {
                    let lane = &mut self.actions[action.action];
                    let state = if action.event == ActionEvent::Triggered {
                        TriggerState::Triggered
                    } else {
                        TriggerState::Ongoing
                    };
                    lane.pop_if(|span| span.first == frame);
                    if !matches!(action.event, ActionEvent::Canceled | ActionEvent::Completed) {
                        extend(lane, record, state, action.event != ActionEvent::Started);
                    }
                }
                _ if record.what.is_effect() => {
                    let recent = self
                        .effects
                        .iter()
                        .rev()
                        .take_while(|(last, _)| last + 1 >= frame)
                        .position(|(_, what)| is_same_effect(what, &record.what));
                    if let Some(back) = recent {
                        self.effects.remove(self.effects.len() - 1 - back);
                    } else if !self
                        .first_runs
                        .iter()
                        .any(|(_, what)| is_same_effect(what, &record.what))
                    {
                        self.first_runs.push((frame, record.what.clone()));
                    }
                    self.effects.push((frame, record.what.clone()));
                }
                _ => {}
            }
        }
    }

    fn change_scene(&mut self, record: &Record, scene: SceneId, change: SceneChange) {
        match change {
            SceneChange::Entered => self.scene_stack.push(scene),
            SceneChange::Left => _ = self.scene_stack.pop(),
        }
        self.scenes.pop_if(|span| span.first == record.id.frame);
        match self.scene_stack.last() {
            Some(&top) => open(&mut self.scenes, record, top),
            None => close(&mut self.scenes, record.id.frame.saturating_sub(1)),
        }
    }

    fn add_to_key_lane(&mut self, record: &Record, key: KeyRecord, setup: &Setup) {
        let place =
            self.keys.iter().position(|&(other, _)| other == key.key).unwrap_or_else(|| {
                self.keys.push((key.key, Vec::new()));
                self.keys.len() - 1
            });
        let (lane, frame) = (&mut self.keys[place].1, record.id.frame);
        let is_end = key.ends_stroke();
        match lane.last_mut().filter(|span| span.stroke == record.origin.stroke) {
            Some(span)
                if is_end
                    || span.state == key.end
                    || key.event == KeyEvent::Repeat && key.end != KeyEnd::PlayerInput =>
            {
                span.last = None
            }
            _ => open(lane, record, key.end),
        }
        if is_end || setup.keys().is_relative(key.key) {
            close(lane, frame);
        }
    }

    fn add_to_log(&mut self, record: &Record, key: KeyRecord) {
        let (Some(id), Some(stroke)) = (record.origin.event, record.origin.stroke) else { return };
        let earlier =
            self.log.iter_mut().rev().take(JOIN_WINDOW).find(|entry| entry.stroke == stroke);
        match earlier.filter(|entry| entry.record.event == key.event && entry.record.end == key.end)
        {
            Some(entry) => entry.count += 1,
            None => self.log.push(LogEntry { id, stroke, record: key, count: 1 }),
        }
    }
}
