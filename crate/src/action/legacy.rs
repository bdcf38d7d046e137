//! Legacy action and axis mappings, which read the same keys as Enhanced Input.

mod obstacles;

use super::components::Delivery;
use super::{EnhancedInput, Env};
use crate::id::ComponentId;
use crate::key::Key;
use crate::scenario::setup::{AxisConfig, LegacyBind, Setup};
use crate::terms::{Engine, KeyEvent};
use crate::trace::{InputOutcome, LegacyBindId, LegacyObstacle, Origin};

/// The keys that legacy binds further down the stack do not see in this frame.
#[derive(Default)]
pub(super) struct HiddenKeys(Vec<(Key, LegacyObstacle)>);

impl HiddenKeys {
    fn hider(&self, key: Key) -> Option<LegacyObstacle> {
        self.0.iter().find(|it| it.0 == key).map(|it| it.1)
    }
}

fn hears(bind: &LegacyBind, event: KeyEvent) -> bool {
    bind.event == event || (bind.event == KeyEvent::Pressed && event == KeyEvent::DoubleClick)
}

impl EnhancedInput {
    /// Hides the keys of those actions that this component binds and that consume legacy mappings.
    pub(super) fn hide_from_legacy(
        &self,
        component: ComponentId,
        due: &[Delivery],
        hidden: &mut HiddenKeys,
        setup: &Setup,
    ) {
        if setup.legacy.is_empty() {
            return;
        }
        for (id, bind) in setup.components[component].binds.iter().map(|&id| (id, &setup.binds[id]))
        {
            let runs = || {
                due.iter().any(
                    |it| matches!(it.record, InputOutcome::Callback { bind, .. } if bind == id),
                )
            };
            let event = match setup.engine {
                Engine::V5_3 => Some(bind.event)
                    .filter(|_| !setup.actions[bind.action].hides_legacy_on.is_empty() && runs()),
                _ => self.signals[bind.action].event,
            };
            if event
                .is_some_and(|event| setup.actions[bind.action].hides_legacy_on.contains(&event))
            {
                hidden.0.extend(
                    self.live_keys(bind.action, setup)
                        .map(|(key, _)| (key, LegacyObstacle::HiddenBy(bind.action))),
                );
            }
        }
    }

    fn is_running(&self, bind: &LegacyBind) -> bool {
        bind.when_paused || !self.paused
    }

    /// Action callbacks in order of arrival, and then every axis callback.
    pub(super) fn legacy_callbacks<'a>(
        &self,
        component: ComponentId,
        hidden: &mut HiddenKeys,
        due: &mut Vec<Delivery<'a>>,
        env: &mut Env<'a, '_>,
    ) {
        self.note_legacy_obstacles(component, None, hidden, env);
        let setup = env.setup;
        let binds = &setup.components[component].legacy_binds;
        let running = || binds.iter().filter(|bind| self.is_running(bind));
        let visible_keys = |mapping| {
            setup.legacy[mapping].keys.iter().filter(|(key, _)| hidden.hider(*key).is_none())
        };

        for &(key, event, origin) in &self.keys.events {
            for bind in running().filter(|bind| {
                hears(bind, event)
                    && visible_keys(bind.mapping)
                        .any(|&(other, _)| other == key || other == Key::ANY)
                    && self.chord_obstacle(bind.mapping, key, binds, setup).is_none()
            }) {
                let value = if event.is_down() { 1.0 } else { 0.0 };
                let record = InputOutcome::Legacy {
                    component,
                    mapping: bind.mapping,
                    event: bind.event,
                    value,
                };
                due.push(Delivery { record, origin, commands: &bind.commands });
            }
        }
        for bind in running().filter(|bind| bind.event == KeyEvent::Axis) {
            let (mut value, mut origin) = (0.0, Origin::default());
            let mut keys = visible_keys(bind.mapping).peekable();
            if keys.peek().is_none() && !setup.legacy[bind.mapping].keys.is_empty() {
                continue;
            }
            for &(key, scale) in keys {
                if let Some(view) = self.keys.view(key).filter(|view| view.active) {
                    value += scale * massage(AxisConfig::of(key, &setup.axis_config), view.value.x);
                    origin = view.origin;
                }
            }
            let record = InputOutcome::Legacy {
                component,
                mapping: bind.mapping,
                event: KeyEvent::Axis,
                value,
            };
            due.push(Delivery { record, origin, commands: &[] });
        }
        for (row, bind) in binds.iter().enumerate().filter(|(_, bind)| bind.consume) {
            let consumer = LegacyObstacle::ConsumedBy(LegacyBindId(component, row));
            hidden
                .0
                .extend(setup.legacy[bind.mapping].keys.iter().map(|&(key, _)| (key, consumer)));
        }
    }
}

/// Applies a key's axis settings, which legacy mappings do for every key.
fn massage(config: AxisConfig, raw: f64) -> f64 {
    let dead_zone = f64::from(config.dead_zone);
    if raw.abs() <= dead_zone || dead_zone >= 1.0 {
        return 0.0;
    }
    let size = libm::pow((raw.abs() - dead_zone) / (1.0 - dead_zone), config.exponent)
        .min(crate::scenario::limits::MAGNITUDE);
    size.copysign(raw) * config.sensitivity * if config.invert { -1.0 } else { 1.0 }
}
