//! Why a widget neither clicked nor ran a binding.

use super::{Inquiry, Miss, Reason, Target};
use crate::explain::Story;
use crate::id::{BindingId, WidgetId};
use crate::key::Key;
use crate::scenario::setup::Source;
use crate::sim::{LogEntry, Moment};
use crate::terms::KeyEvent;
use crate::trace::*;

const CLICK_KEYS: [Key; 4] = [Key::LEFT_MOUSE, Key::SPACE, Key::ACCEPT, Key::ENTER];
/// Clicks that are checked for whether they were aimed at the button.
const MOST_CLICKS: usize = 40;

impl Inquiry<'_> {
    pub(super) fn widget(&mut self, widget: WidgetId, only: Option<EventId>) {
        let target = Target::Widget(widget);
        let (keys, is_button) =
            (target.keys(self.replay), self.setup.widgets[widget].button.is_some());
        let bound = self.strokes_of(&keys, only);
        for stroke in &bound {
            self.peel(stroke.id, Vec::new(), |inquiry, story, at| {
                inquiry.next_for_binding(widget, story, at)
            });
        }
        let clicks = if is_button { self.clicks(only) } else { Vec::new() };
        let aimed: Vec<_> = clicks.iter().filter(|click| self.is_aimed_at(widget, click)).collect();
        for click in &aimed {
            self.peel(click.id, Vec::new(), |inquiry, story, at| {
                inquiry.next_for_click(widget, story, at)
            });
        }
        if !bound.is_empty() || !aimed.is_empty() {
            return;
        }
        let stray = self.stray_stroke(only);
        let at =
            self.replay.moment(clicks.first().or(stray.as_ref()).map_or(0, |it| it.id.frame), None);
        let has_bindings = !self.setup.widgets[widget].bindings.is_empty();
        let reason = match self.unreachable(widget, &at) {
            _ if has_bindings && (clicks.is_empty() || keys.is_empty()) => {
                Reason::NotPressed { target, instead: stray.map(|it| it.record.key) }
            }
            Some(miss) if is_button => Reason::Missed(widget, miss),
            _ if is_button
                && !self.setup.widgets[widget].focusable
                && clicks.iter().any(|it| it.record.key != Key::LEFT_MOUSE) =>
            {
                Reason::Missed(widget, Miss::Unfocusable)
            }
            _ if is_button => Reason::Missed(widget, Miss::NotAimedAt),
            _ => Reason::NoKeys(target),
        };
        self.add(reason, &at);
    }

    /// The strokes that click whatever is focused or hovered, or that a prompt says will.
    fn clicks(&self, only: Option<EventId>) -> Vec<LogEntry> {
        let prompted = self
            .setup
            .settings
            .click_action
            .iter()
            .flat_map(|source| self.setup.written_keys(source));
        let keys: Vec<_> = CLICK_KEYS.into_iter().chain(prompted).collect();
        self.strokes(only)
            .filter(|entry| keys.contains(&entry.record.key))
            .take(MOST_CLICKS)
            .copied()
            .collect()
    }

    fn is_aimed_at(&self, button: WidgetId, click: &LogEntry) -> bool {
        let before = self.replay.moment(click.id.frame - 1, None);
        let moments = [self.replay.moment(click.id.frame, Some(&before)), before];
        let aim = |moment: &Moment| {
            if click.record.key == Key::LEFT_MOUSE {
                moment.sim.ui().hovered()
            } else {
                moment.sim.ui().focus().widget()
            }
        };
        moments.iter().filter_map(aim).any(|aimed| self.setup.lineage(aimed).any(|it| it == button))
    }

    fn unreachable(&self, button: WidgetId, at: &Moment) -> Option<Miss> {
        let (setup, ui) = (self.setup, at.sim.ui());
        let hidden = setup
            .lineage(button)
            .filter(|&it| ui.is_collapsed(it, setup) || !setup.widgets[it].hit_test)
            .last();
        hidden.map(Miss::Hidden).or_else(|| {
            setup.lineage(button).find(|&it| !ui.widget(it).enabled).map(Miss::Disabled)
        })
    }

    fn next_for_click(&mut self, button: WidgetId, story: &Story, at: &Moment) -> Option<Gate> {
        if Target::Widget(button).fired_by(story, self.setup) {
            return None;
        }
        let key = story.click().unwrap_or(story.key);
        let is_pressed = matches!(key.end, KeyEnd::Widget(widget, _) if widget == button);
        let is_captured = story
            .own
            .iter()
            .any(|it| matches!(it.what, What::UiStep(UiStep::PointerPath { captured: true, .. })));
        let is_taken_first = matches!(key.end, KeyEnd::Preprocessor(_) | KeyEnd::Widget(..))
            || (key.key == Key::ACCEPT && matches!(key.end, KeyEnd::Binding(..)));
        let miss = match hold_reached(story, button) {
            Some(share) => Miss::NotHeldLongEnough(share),
            None if is_pressed && story.is_over => Miss::NotAimedAt,
            None if is_pressed => Miss::NotReleased,
            None if is_taken_first => {
                return self.stopped(key, at).filter(|&gate| gate != Gate::Widgets);
            }
            None if !CLICK_KEYS.contains(&key.key) => Miss::ClickActionIsOnlyAnIcon,
            None if is_captured => Miss::MouseCaptured(at.sim.ui().config_source()),
            None if key.key == Key::ENTER => Miss::EnterPasses,
            None => self.unreachable(button, at).unwrap_or(Miss::NotAimedAt),
        };
        self.add(Reason::Missed(button, miss), at);
        if let Some(also) = self.unreachable(button, at).filter(|_| !is_pressed) {
            self.add(Reason::Missed(button, also), at);
        }
        None
    }

    fn next_for_binding(&mut self, widget: WidgetId, story: &Story, at: &Moment) -> Option<Gate> {
        let setup = self.setup;
        if Target::Widget(widget).fired_by(story, setup) {
            return None;
        }
        let has_key = |id: &&BindingId| {
            setup
                .written_keys(&setup.bindings[**id].source)
                .iter()
                .any(|&key| story.key.key.feeds(key))
        };
        let &id = setup.widgets[widget].bindings.iter().find(has_key)?;
        if story.key.event == KeyEvent::Axis {
            self.add(Reason::AxisBound(id, story.key.key), at);
            return None;
        }
        // The event that the binding waits for, or the press if the stroke has none such.
        let event_of = |record: &Record| match record.what {
            What::Key(key) if !key.synthetic && key.event == setup.bindings[id].event => {
                Some((key, record.origin.event))
            }
            _ => None,
        };
        let records = || story.own.iter().chain(&story.sequel);
        let (key, event) = records().find_map(event_of).unwrap_or((story.key, Some(story.event)));
        let steps = || {
            records()
                .filter(|it| it.origin.event == event)
                .filter_map(|it| if let What::UiStep(step) = it.what { Some(step) } else { None })
        };
        let met = steps().find(|step| matches!(*step, UiStep::Matched { binding, .. } | UiStep::Skipped(binding, _) if binding == id));
        let (reason, gate) = match met {
            Some(UiStep::Skipped(_, Skip::KeyNotLive(mapping, fate))) => {
                return self.not_live(mapping, fate, at);
            }
            Some(UiStep::Skipped(_, skip)) if !matches!(skip, Skip::Behind(_)) => {
                (Reason::Skipped(id, skip), Some(Gate::Skip(id, skip)))
            }
            Some(UiStep::Matched { used: BindingUse::HoldStarted, .. }) => {
                (Reason::HoldTooShort(id, hold_reached(story, widget).unwrap_or(0.0)), None)
            }
            Some(UiStep::Matched { used, .. }) => {
                (Reason::NotRun(id, used), Some(Gate::Handler(id)))
            }
            _ if steps().any(|step| step == UiStep::WrongViewportClient) => {
                (Reason::WrongViewportClient, Some(Gate::ViewportClient))
            }
            _ if matches!(key.end, KeyEnd::MenuBlock(_) | KeyEnd::PlayerInput)
                && matches!(setup.bindings[id].source, Source::Action(_)) =>
            {
                return None;
            }
            _ => return self.stopped(key, at),
        };
        self.add(reason, at);
        gate
    }
}

/// How far a hold of this widget's got before it ended.
fn hold_reached(story: &Story, widget: WidgetId) -> Option<f32> {
    story.records().find_map(|what| match *what {
        What::Ui(UiOutcome::Hold {
            widget: held,
            phase: HoldPhase::Canceled | HoldPhase::Tapped,
            progress,
        }) if held == widget => Some(progress),
        _ => None,
    })
}
