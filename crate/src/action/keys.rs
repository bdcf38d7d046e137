//! Player input's key state: events are collected as they arrive and read once a frame.

use super::Env;
use crate::key::Key;
use crate::scenario::command::DeviceEvent;
use crate::terms::{Engine, KeyEvent};
use crate::trace::{Gate, InputStep, Origin};
use crate::value::Value;

/// A key as this frame's evaluation sees it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct KeyView {
    pub value: Value,
    pub down: bool,
    pub active: bool,
    pub was_active: bool,
    /// Its latest event.
    pub origin: Origin,
}

/// The events that one key has had since it was last read.
#[derive(Clone, Copy, Debug, Default)]
struct Unread {
    presses: u32,
    releases: u32,
    repeats: u32,
    /// Per axis: what the last digital event left, or the sum of the samples.
    value: [Option<f64>; 3],
}

#[derive(Clone, Debug)]
struct KeyState {
    key: Key,
    view: KeyView,
    /// `view.value`, but for a rescued tap.
    raw: Value,
    unread: Unread,
    has_unread: bool,
    had_down_event: bool,
    /// It has had no event at all, or none since a flush.
    is_fresh: bool,
}

/// Only keys that have had an event are stored, which keeps a checkpoint small.
#[derive(Clone, Debug, Default)]
pub(super) struct KeyStates {
    /// By key: a place in `states`, counted from 1.
    places: Vec<u16>,
    states: Vec<KeyState>,
    any: KeyView,
    followed: Option<Key>,
    /// Digital events in order of arrival, for legacy binds.
    unread_events: Vec<(Key, KeyEvent, Origin)>,
    pub events: Vec<(Key, KeyEvent, Origin)>,
}

impl KeyStates {
    #[inline]
    pub fn view(&self, key: Key) -> Option<&KeyView> {
        if key == Key::ANY {
            return Some(&self.any);
        }
        let place = usize::from(*self.places.get(key.index())?).checked_sub(1)?;
        Some(&self.states[place].view)
    }

    /// The keys that are active in this frame or were in the last.
    pub fn in_play(&self) -> impl Iterator<Item = Key> {
        let views =
            self.states.iter().map(|state| (state.key, &state.view)).chain([(Key::ANY, &self.any)]);
        views.filter(|(_, view)| view.active || view.was_active).map(|(key, _)| key)
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.view(key).is_some_and(|view| view.down)
    }

    fn touch(&mut self, key: Key, origin: Origin) -> &mut KeyState {
        if self.places.len() <= key.index() {
            self.places.resize(key.index() + 1, 0);
        }
        if self.places[key.index()] == 0 {
            let (view, unread) = Default::default();
            self.states.push(KeyState {
                key,
                view,
                raw: Value::ZERO,
                unread,
                has_unread: false,
                had_down_event: false,
                is_fresh: true,
            });
            self.places[key.index()] = self.states.len() as u16;
        }
        let state = &mut self.states[usize::from(self.places[key.index()]) - 1];
        (state.view.origin, state.has_unread) = (origin, true);
        state
    }

    pub fn receive(&mut self, event: &DeviceEvent, env: &mut Env) {
        let origin = env.trace.origin;
        if event.event == KeyEvent::Axis {
            return self.sample(event.key, event.value, origin);
        }
        let state = self.touch(event.key, origin);
        let mut kind = event.event;
        if std::mem::take(&mut state.is_fresh) && kind == KeyEvent::Repeat {
            env.trace.note(InputStep::RepeatAsPress);
            kind = KeyEvent::Pressed;
        }
        match kind {
            KeyEvent::Released => state.unread.releases += 1,
            KeyEvent::Repeat => state.unread.repeats += 1,
            _ => state.unread.presses += 1,
        }
        state.unread.value[0] = Some(if kind.is_down() { 1.0 } else { 0.0 });
        self.unread_events.push((event.key, kind, origin));
    }

    /// A key that the console holds, past the UI.
    pub fn force(&mut self, key: Key, value: Value, env: &mut Env) {
        if env.setup.keys().is_analog(key) {
            self.sample(key, value, env.trace.origin);
        } else {
            self.receive(&DeviceEvent::digital(key, KeyEvent::Pressed), env);
            self.touch(key, env.trace.origin).unread.value[0] = Some(value.x);
        }
    }

    fn sample(&mut self, key: Key, value: Value, origin: Origin) {
        let mut add = |key, axis: usize, sample: f64| {
            *self.touch(key, origin).unread.value[axis].get_or_insert(0.0) += sample
        };
        if let Some(axes) = key.axes() {
            for (axis, axis_key) in axes.into_iter().enumerate() {
                add(axis_key, 0, value[axis]);
                add(key, axis, value[axis]);
            }
        } else if let Some((pair, axis)) = key.pair() {
            add(key, 0, value.x);
            add(pair, axis, value.x);
        } else {
            (0..3).for_each(|axis| add(key, axis, value[axis]));
        }
    }

    /// Turns the collected events into this frame's state. Returns whether any key is in play.
    pub fn read(&mut self, env: &mut Env) -> bool {
        let keys = env.setup.keys();
        let mut in_play = !self.unread_events.is_empty();
        for state in &mut self.states {
            if !std::mem::take(&mut state.has_unread)
                && !state.view.active
                && !state.view.was_active
            {
                continue;
            }
            let (unread, view) = (std::mem::take(&mut state.unread), &mut state.view);
            if unread.value == [None; 3] && keys.is_relative(state.key) {
                state.raw = Value::ZERO;
            }
            for (axis, value) in unread.value.into_iter().enumerate() {
                state.raw[axis] = value.unwrap_or(state.raw[axis]);
            }
            if unread.presses != unread.releases {
                view.down = unread.presses > unread.releases;
            }
            state.had_down_event = unread.presses + unread.repeats > 0;
            view.value = state.raw;
            if unread.presses > 0 && !view.down && state.raw == Value::ZERO {
                if state.key.is_wheel()
                    || env.setup.engine == Engine::Latest
                    || env.waives(Gate::SameFrameTap)
                {
                    view.value = Value::X;
                } else {
                    env.trace.origin = view.origin;
                    env.trace.note(InputStep::TapLost(state.key));
                }
            }
            view.was_active = view.active;
            view.active = view.down
                || state.had_down_event
                || (keys.is_analog(state.key) && state.raw != Value::ZERO);
            in_play |= view.active || view.was_active;
        }
        self.events.clear();
        std::mem::swap(&mut self.events, &mut self.unread_events);
        self.follow_any_key();
        in_play
    }

    fn follow_any_key(&mut self) {
        let view_of =
            |key: Option<Key>| key.and_then(|key| self.view(key)).copied().unwrap_or_default();
        let pressed =
            || self.events.iter().find(|(_, event, _)| event.is_press()).map(|&(key, ..)| key);
        let followed =
            self.followed.filter(|&key| self.is_down(key)).or_else(pressed).or(self.followed);
        self.any = KeyView { was_active: self.any.active, ..view_of(followed) };
        self.followed = followed.filter(|_| self.any.down);
    }

    /// Lets go of every key. Unless `as_release`, mappings go idle without a release frame.
    pub fn flush(&mut self, as_release: bool) {
        for state in &mut self.states {
            if state.view.down {
                self.unread_events.push((state.key, KeyEvent::Released, state.view.origin));
            }
            (state.raw, state.view.value, state.view.down, state.is_fresh) =
                (Value::ZERO, Value::ZERO, false, true);
            state.view.active &= as_release || state.had_down_event;
        }
        let followed = self.followed.take().and_then(|key| self.view(key));
        self.any.active = followed.map_or(self.any.active, |view| view.active);
        self.any.down = false;
    }
}
