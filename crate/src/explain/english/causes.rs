//! Each cause of not firing as a sentence, with its rule.

use super::phrases::{self, number};
use super::steps::{modifier_rule, progress, trigger_rule};
use super::{list, sentences};
use crate::explain::Target;
use crate::explain::why::{Cause, Miss, Reason};
use crate::id::ActionId;
use crate::key::Key;
use crate::rule::Rule;
use crate::scenario::setup::{Setup, Source};
use crate::sim::Replay;
use crate::terms::{ActionEvent, TriggerTag};
use crate::trace::*;

pub(super) fn keys_of(target: Target, replay: &Replay) -> String {
    list(target.keys(replay).into_iter().map(|key| replay.setup().keys().label(key)))
        .replace(" and ", " or ")
}

/// Where a modifier or a trigger is written.
fn on(action: ActionId, site: Site, setup: &Setup) -> String {
    match site {
        Site::Mapping(id, _) => format!(
            "on {}'s mapping in {}",
            setup.name(action),
            setup.name(setup.mappings[id].context)
        ),
        _ => format!("on {}", setup.name(action)),
    }
}

pub(super) fn cause(reason: &Reason, replay: &Replay) -> (String, Rule) {
    let setup = &**replay.setup();
    let label = |key| setup.keys().label(key);
    match *reason {
        Reason::NoKeys(target @ Target::Action(_)) => {
            (format!("No context maps a key to {}.", target.name(setup)), Rule::Applied)
        }
        Reason::NoKeys(target @ Target::Listeners(_)) => {
            (format!("No key is mapped to a signal for {}.", target.name(setup)), Rule::SignalKeys)
        }
        Reason::Uncast(reason) => {
            let (clause, rule) = super::ability::uncast(reason, setup);
            (super::sentence(&clause), rule)
        }
        Reason::LegacyUnheard(bind, why) => super::legacy::cause(bind, why, setup),
        Reason::NoLegacyBind(mapping) => {
            (format!("No component binds {}.", setup.name(mapping)), Rule::Legacy)
        }
        Reason::Unsignalled(reason) => {
            let (clause, rule) = super::scene::unsignalled(reason, setup);
            (super::sentence(&clause), rule)
        }
        Reason::NoKeys(target) => {
            (format!("{} is not a button and has no bindings.", target.name(setup)), Rule::Fired)
        }
        Reason::NotPressed { target, instead } => {
            let (name, keys) = (target.name(setup), keys_of(target, replay));
            let own = if keys.is_empty() {
                "It has no key at all.".into()
            } else {
                format!("It is on {keys}.")
            };
            let text = instead.map_or_else(
                || match replay.script().last_command_frame() > replay.end() {
                    true => format!(
                        "No key of {name}'s was pressed before the run ended, in frame {}.",
                        replay.end()
                    ),
                    false => format!("No key of {name}'s was pressed."),
                },
                |key| format!("{} is not mapped to {name}.", label(key)),
            );
            (
                sentences([text, own]),
                match (target, instead) {
                    (Target::Widget(_), _) => Rule::BindingKeys,
                    (Target::Action(_), Some(_)) => Rule::Applied,
                    (Target::Action(_), None) | (Target::Ability(_), _) => Rule::Idle,
                    (Target::Listeners(_), _) => Rule::SignalKeys,
                    (Target::Legacy(_), _) => Rule::Legacy,
                },
            )
        }
        Reason::Stopped(key, end) => (
            stopped(key, end, setup),
            if matches!(end, KeyEnd::Binding(_, BindingUse::Injected | BindingUse::Refused)) {
                Rule::KeyNotAction
            } else {
                end.rule()
            },
        ),
        Reason::WrongViewportClient => (
            "The viewport client is not CommonGameViewportClient, so no key reaches the router."
                .into(),
            Rule::ViewportClient,
        ),
        Reason::AxisBound(id, key) => (
            format!(
                "{} is on {}, and an axis never matches a binding.",
                phrases::binding(id, setup),
                label(key)
            ),
            Rule::BindingEvent,
        ),
        Reason::Skipped(id, skip) => {
            let set_by = if let Skip::WrongMode { source, .. } = skip {
                phrases::config_source(source, setup)
            } else {
                String::new()
            };
            (
                sentences([
                    format!(
                        "{} was skipped: {}.",
                        phrases::binding(id, setup),
                        phrases::skip(id, skip, setup)
                    ),
                    set_by,
                ]),
                skip.rule(),
            )
        }
        Reason::NotRun(id, used) => {
            let why = match (used, &setup.bindings[id].source) {
                (BindingUse::Injected, Source::Action(action)) => {
                    format!("{} is not generic, so it was injected instead", setup.name(*action))
                }
                _ => {
                    "the button requires a hold, and an Enhanced Input action cannot be one".into()
                }
            };
            (
                format!("{} took the key, but {why}.", phrases::binding(id, setup)),
                KeyEnd::Binding(id, used).rule(),
            )
        }
        Reason::HoldTooShort(id, share) => (
            format!(
                "{} is a hold, and it got only to {:.0}%.",
                phrases::binding(id, setup),
                share * 100.0
            ),
            Rule::HoldPass,
        ),
        Reason::Missed(button, miss) => missed(setup.name(button), miss, setup),
        Reason::NotLive(id, fate) => {
            let mapping = &setup.mappings[id];
            let subject = format!(
                "The mapping of {} to {}",
                phrases::site(Site::Mapping(id, mapping.key), setup),
                setup.name(mapping.action)
            );
            let why = if let Fate::ClaimedBy(_) = fate {
                ", which comes first and claims the key"
            } else {
                ""
            };
            (format!("{subject} is {}{why}.", phrases::fate(id, fate, setup)), fate.rule())
        }
        Reason::Ignored(id) => {
            let (context, action) =
                (setup.name(setup.mappings[id].context), setup.name(setup.mappings[id].action));
            (
                format!(
                    "The key was already held when {context}'s mapping went live, so {action} ignores it until it is released."
                ),
                Rule::IgnoreHeld,
            )
        }
        Reason::TapLost(key) => (
            format!("{} was pressed and released in one frame, so the tap was lost.", label(key)),
            Rule::SameFrameTap,
        ),
        Reason::CutByType(action) => (
            format!(
                "{}'s type is {}, which cuts off the axis that moved.",
                setup.name(action),
                setup.actions[action].value_type
            ),
            Rule::ValueType,
        ),
        Reason::Shrunk(action, site, step) => {
            let [before, after] = [step.before, step.after]
                .map(|it| phrases::value(it, setup.actions[action].value_type));
            (
                format!(
                    "The {} modifier {}{} turned {before} into {after}, too little to trigger.",
                    step.tag,
                    on(action, site, setup),
                    if site == Site::Action && setup.actions[action].mappings.len() > 1 {
                        ", which acts on all its keys,"
                    } else {
                        ""
                    }
                ),
                modifier_rule(step),
            )
        }
        Reason::Unmet(action, site, step) => {
            (unmet(action, site, step, setup), trigger_rule(step.tag))
        }
        Reason::ChordUnseen { action, chord, .. } => {
            let (action, chord) = (setup.name(action), setup.name(chord));
            (
                format!(
                    "{chord}'s key was down, but {chord} was not Triggered at the point where {action}'s chord looks. It is in a lower context, or its own trigger had passed."
                ),
                Rule::Chord,
            )
        }
        Reason::ChordLoop { action, chord, .. } => (
            format!(
                "{0}'s chord waits for {1}, and {1} in turn needs {0}, so neither can be first.",
                setup.name(action),
                setup.name(chord)
            ),
            Rule::Chord,
        ),
        Reason::ChordLate { action, site, chord, .. } => {
            let (place, chord) = (on(action, site, setup), setup.name(chord));
            (
                format!(
                    "The Pressed trigger {place} is met only in the frame of the press, and the chord, {chord}, came later."
                ),
                Rule::Chord,
            )
        }
        Reason::Paused(action) => (
            format!(
                "The game was paused, and {} does not trigger when paused.",
                setup.name(action)
            ),
            Rule::Pause,
        ),
        Reason::Unheard(bind, why) => (
            format!(
                "{} triggered, but {}.",
                setup.name(setup.binds[bind].action),
                phrases::unheard(bind, why, setup)
            ),
            why.rule(),
        ),
        Reason::NoListener(action) => {
            let has_triggered = replay.overview().actions[action]
                .iter()
                .any(|span| span.state == crate::terms::TriggerState::Triggered);
            let start = if has_triggered {
                format!("{} reached {}, but nobody", setup.name(action), ActionEvent::Triggered)
            } else {
                "Nobody".into()
            };
            (
                format!(
                    "{start} is listening: no component binds {}.",
                    if has_triggered { "it" } else { setup.name(action) }
                ),
                Rule::Fired,
            )
        }
        Reason::Silent(target) => (
            format!(
                "Nothing stopped the key, but the stroke gave {} no value to act on.",
                target.name(setup)
            ),
            Rule::KeyState,
        ),
    }
}

/// Why another root is the active one, where that would surprise.
pub(super) fn rival_root(cause: &Cause, replay: &Replay) -> String {
    let (Reason::Skipped(_, Skip::OtherRoot { root, active: Some(active) })
    | Reason::Missed(_, Miss::Behind { root, active })) = cause.reason
    else {
        return String::new();
    };
    let setup = &**replay.setup();
    let layer = |screen| setup.screen(screen).map(|it| it.layer);
    let is_drawn = replay.moment(cause.frame, None).sim.ui().is_drawn(active, setup);
    let tie = (layer(root) == layer(active)).then(|| {
        "They have the same paint layer, and a tie goes to the root that is already active.".into()
    });
    let unseen =
        (!is_drawn).then(|| format!("{} counts although it is not drawn.", setup.name(active)));
    sentences(tie.into_iter().chain(unseen))
}

fn stopped(key: Key, end: KeyEnd, setup: &Setup) -> String {
    let why = match end {
        KeyEnd::MenuBlock(source) | KeyEnd::Viewport(ViewportStop::NoCapture(_, source)) => {
            phrases::config_source(source, setup)
        }
        KeyEnd::Preprocessor(
            PreprocessorStop::Click(source) | PreprocessorStop::StickKey(source),
        ) => {
            format!(
                "The capture mode decides that, not the input mode. {}",
                phrases::config_source(source, setup)
            )
        }
        KeyEnd::Binding(..) => "The UI consumes the key, not the action.".into(),
        KeyEnd::Widget(_, WidgetUse::Navigation { .. }) => {
            "It has focus, and takes navigation keys.".into()
        }
        KeyEnd::Widget(_, WidgetUse::Press | WidgetUse::Typing) => {
            "It has focus, so it sees the key first.".into()
        }
        _ => String::new(),
    };
    sentences([format!("{} was {}.", setup.keys().label(key), phrases::key_end(end, setup).1), why])
}

fn missed(button: &str, miss: Miss, setup: &Setup) -> (String, Rule) {
    match miss {
        Miss::NotAimedAt => (
            format!("No click or accept key came while {button} was hovered or focused."),
            Rule::Pointer,
        ),
        Miss::MouseCaptured(source) => (
            format!(
                "The viewport holds the mouse, so {button} gets no clicks. {}",
                phrases::config_source(source, setup)
            ),
            Rule::Pointer,
        ),
        Miss::Hidden(widget) => {
            (format!("{} is hidden or cannot be hit.", setup.name(widget)), Rule::Reachable)
        }
        Miss::Disabled(widget) => {
            (format!("{} is disabled.", setup.name(widget)), Rule::FocusFirst)
        }
        Miss::Unfocusable => {
            (format!("{button} is not focusable, so no key can press it."), Rule::DesiredFocus)
        }
        Miss::Closed(screen) => (
            format!(
                "{} is deactivated, so it gives {button} neither focus nor the mouse.",
                setup.name(screen)
            ),
            Rule::Leafmost,
        ),
        Miss::Behind { root, active } => (
            format!(
                "The active root is {}, not {}, and it decides the focus and the input config.",
                setup.name(active),
                setup.name(root)
            ),
            Rule::ActiveRoot,
        ),
        Miss::NoActivationFocus(screen) => (
            format!(
                "{} does not support activation focus, so its focus target and its input config go unused.",
                setup.name(screen)
            ),
            Rule::Leafmost,
        ),
        Miss::FocusElsewhere(screen) => {
            let desired =
                setup.screen(screen).and_then(|it| it.focus).map_or("not set", |it| setup.name(it));
            (
                format!(
                    "{button} did not have focus: {}'s desired focus target is {desired}.",
                    setup.name(screen)
                ),
                Rule::DesiredFocus,
            )
        }
        Miss::EnterPasses => {
            (format!("{button} is a common button, which lets Enter by."), Rule::ButtonKeys)
        }
        Miss::ClickActionIsOnlyAnIcon => (
            format!(
                "The default click action only sets {button}'s icon. Nothing is bound to its key."
            ),
            Rule::ClickAction,
        ),
        Miss::NotHeldLongEnough(share) => (
            format!("{button} requires a hold, and it got only to {:.0}%.", share * 100.0),
            Rule::HoldPass,
        ),
        Miss::NotReleased => (
            format!("{button} was pressed, but clicks only on a release, and none came."),
            Rule::ButtonKeys,
        ),
    }
}

fn unmet(action: ActionId, site: Site, step: TriggerStep, setup: &Setup) -> String {
    let trigger = format!("The {} trigger {}", step.tag, on(action, site, setup));
    match (step.tag, step.progress) {
        (TriggerTag::ChordBlocker, Progress::Watching(chorded)) => format!(
            "The chord {} is on the same key, and blocks {} while it triggers.",
            setup.name(chorded),
            setup.name(action)
        ),
        (_, Progress::Watching(chord)) => {
            format!("{trigger} needs {} to be held, and it was not.", setup.name(chord))
        }
        (TriggerTag::Tap, Progress::Time { limit, .. }) => {
            format!("{trigger} needs a release within {} s, and none came.", number(limit))
        }
        (_, Progress::Time { held, limit }) if held < limit => format!(
            "{trigger} needs {} s. The key was held for {} s, {} s too little.",
            number(limit),
            number(held),
            number(limit - held)
        ),
        (_, Progress::Level { length, threshold }) if length < threshold => {
            format!(
                "{trigger} needs a value of {}. It got {}, {} too little.",
                number(threshold),
                number(length),
                number(threshold - length)
            )
        }
        (TriggerTag::Pressed, _) => format!(
            "{trigger} saw no new press. It had not seen the key go up, as after a flush inside a callback."
        ),
        (TriggerTag::Released | TriggerTag::HoldAndRelease, _) => {
            format!("{trigger} waits for a release, and none reached it.")
        }
        (_, Progress::Broken { .. }) => {
            format!("{trigger} was broken: {}.", progress(step.progress, setup).0)
        }
        _ => format!("{trigger} got only to {}.", progress(step.progress, setup).0),
    }
}

/// What more the recording or the setup can add to a cause.
pub(super) fn circumstance(cause: &Cause, replay: &Replay) -> String {
    let setup = replay.setup();
    match cause.reason {
        Reason::NotLive(_, Fate::NotApplied(_)) => {
            sentences(cause.settings.iter().filter_map(|setting| match *setting {
                Setting::Component(pawn, _) => {
                    Some(format!("{} brings that context, and is not possessed.", setup.name(pawn)))
                }
                Setting::Widget(screen, Some("context")) => Some(format!(
                    "{} brings that context, and is not activated.",
                    setup.name(screen)
                )),
                _ => None,
            }))
        }
        Reason::Unmet(
            action,
            _,
            TriggerStep { tag: TriggerTag::Tap, progress: Progress::Time { limit, .. }, .. },
        ) => {
            let keys = Target::Action(action).keys(replay);
            let lanes = replay.overview().keys.iter().filter(|(key, _)| keys.contains(key));
            let span = lanes.flat_map(|(_, spans)| spans).find(|span| span.first == cause.frame);
            let held = span
                .and_then(|span| Some(setup.seconds(span.last? - span.first)))
                .filter(|&held| held > limit.into());
            held.map(|held| {
                format!(
                    "The key was held for {} s, {} s too long.",
                    number(held),
                    number(held - f64::from(limit))
                )
            })
            .unwrap_or_default()
        }
        _ => String::new(),
    }
}
