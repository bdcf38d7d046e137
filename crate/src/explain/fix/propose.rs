//! The patches worth trying for each cause, the most natural first. Only a replay says which work.

use super::Patch;
use crate::explain::why::{Cause, Diagnosis, Miss, Reason, Target};
use crate::id::{ActionId, BindingId, MappingId, WidgetId};
use crate::key::{Device, Key, Shape};
use crate::scenario::command::{Command, InputCommand, RebuildOptions, UiCommand};
use crate::scenario::setup::*;
use crate::sim::{Moment, Replay};
use crate::terms::*;
use crate::trace::*;
use crate::value::ValueType;

/// Where to move something that is in the way, if the setup has no use for the key.
const SPARE_KEYS: [&str; 16] = [
    "F",
    "G",
    "T",
    "R",
    "V",
    "B",
    "H",
    "Z",
    "F2",
    "F3",
    "Gamepad_FaceButton_Left",
    "Gamepad_FaceButton_Top",
    "Gamepad_LeftShoulder",
    "Gamepad_RightShoulder",
    "Gamepad_Special_Left",
    "Gamepad_RightThumbstick",
];

pub(super) fn patches(diagnosis: &Diagnosis, replay: &Replay) -> Vec<Patch> {
    let mut all = Vec::new();
    for cause in &diagnosis.causes {
        let at = replay.moment(cause.frame, None);
        let mut proposer = Proposer {
            setup: replay.setup(),
            replay,
            at: &at,
            cause,
            target: diagnosis.target,
            patches: Vec::new(),
        };
        proposer.propose();
        proposer.undo_commands();
        for patch in proposer.patches {
            if !all.contains(&patch) {
                all.push(patch);
            }
        }
    }
    all
}

struct Proposer<'a> {
    setup: &'a Setup,
    replay: &'a Replay,
    at: &'a Moment,
    cause: &'a Cause,
    target: Target,
    patches: Vec<Patch>,
}

/// Rounded down to two significant digits, for a limit that must be reached.
fn just_under(number: f32) -> f64 {
    let number = f64::from(number) * (1.0 - 1e-6);
    let scale = libm::pow(10.0, 1.0 - libm::floor(libm::log10(number.max(1e-6))));
    (number * scale).floor() / scale
}

impl Proposer<'_> {
    fn add(&mut self, patches: impl IntoIterator<Item = Patch>) {
        self.patches.extend(patches);
    }

    fn widget_flag(&mut self, widget: WidgetId, field: &'static str, on: bool) {
        self.add([Patch::Flag(Setting::Widget(widget, Some(field)), on)]);
    }

    fn project_flag(&mut self, field: &'static str, on: bool) {
        self.add([Patch::Flag(Setting::Project(field), on)]);
    }

    fn propose(&mut self) {
        let setup = self.setup;
        match self.cause.reason {
            Reason::NotPressed { target, instead: Some(key) } => self.use_key(target, key),
            Reason::Stopped(key, end) => self.stopped(key, end),
            Reason::WrongViewportClient => self.project_flag("common_viewport", true),
            Reason::AxisBound(binding, axis) => axis
                .directions()
                .iter()
                .take(1)
                .for_each(|&(button, ..)| self.move_binding(binding, axis, button)),
            Reason::Skipped(binding, skip) => self.skipped(binding, skip),
            Reason::NotRun(_, BindingUse::Injected) => {
                self.add(self.cause.settings.iter().map(|&generic| Patch::Flag(generic, true)))
            }
            Reason::NotRun(binding, _) => {
                self.project_flag("enhanced_holds", true);
                self.widget_flag(setup.bindings[binding].owner, "requires_hold", false);
            }
            Reason::HoldTooShort(binding, share) => {
                let hold =
                    self.at.sim.bound_keys(binding).iter().map(|it| it.hold).fold(0.0, f32::max);
                match setup.bindings[binding].handler {
                    Handler::Own(..) => self.add([Patch::Number(
                        Setting::Binding(binding, Some("hold")),
                        just_under(hold * share - setup.dt()),
                    )]),
                    _ => self.missed(setup.bindings[binding].owner, Miss::NotHeldLongEnough(share)),
                }
            }
            Reason::Missed(button, miss) => self.missed(button, miss),
            Reason::NotLive(mapping, fate) => self.not_live(mapping, fate),
            Reason::Ignored(mapping) => self.add([Patch::Text(
                Setting::Action(setup.mappings[mapping].action, Some("type")),
                ValueType::Axis1D.to_string(),
            )]),
            Reason::CutByType(action) => self.widen(action),
            Reason::Shrunk(action, site, step) => self.shrunk(action, site, step),
            Reason::Unmet(action, site, step) => self.unmet(action, site, step),
            Reason::ChordUnseen { action, site, chord, .. } => {
                self.chord_unseen(action, site, chord)
            }
            Reason::Paused(action) => {
                self.add([Patch::Flag(Setting::Action(action, Some("when_paused")), true)])
            }
            Reason::Unheard(bind, why) => self.unheard(bind, why),
            Reason::NoListener(action) => {
                let stack = self.at.sim.input().stack(setup);
                self.add(
                    stack
                        .into_iter()
                        .rev()
                        .take(1)
                        .map(|component| Patch::AddBind(component, action)),
                );
            }
            Reason::NoKeys(_)
            | Reason::NotPressed { .. }
            | Reason::TapLost(_)
            | Reason::Silent(_) => {}
        }
    }

    /// Where a handler is to blame, changes or drops the command of its that did it.
    fn undo_commands(&mut self) {
        for (handler, commands) in
            self.setup.handlers().filter(|(handler, _)| self.cause.settings.contains(handler))
        {
            for (index, command) in commands.iter().enumerate() {
                let keep_held = |options| RebuildOptions { keep_held: true, ..options };
                let new = match (&self.cause.reason, command) {
                    (
                        Reason::Ignored(_),
                        &Command::Input(InputCommand::AddContext(context, priority, options)),
                    ) => Some(Command::Input(InputCommand::AddContext(
                        context,
                        priority,
                        keep_held(options),
                    ))),
                    (
                        Reason::Ignored(_),
                        &Command::Input(InputCommand::RemoveContext(context, options)),
                    ) => Some(Command::Input(InputCommand::RemoveContext(
                        context,
                        keep_held(options),
                    ))),
                    (
                        Reason::NotLive(_, Fate::ClaimedBy(_)),
                        &Command::Input(InputCommand::AddContext(context, Some(_), options)),
                    ) => Some(Command::Input(InputCommand::AddContext(
                        context,
                        Some(self.lowest_priority() - 1),
                        options,
                    ))),
                    (
                        Reason::NotLive(_, Fate::NotApplied(_)),
                        Command::Input(InputCommand::RemoveContext(..)),
                    )
                    | (
                        Reason::Stopped(..),
                        Command::Ui(
                            UiCommand::SetConfig(..)
                            | UiCommand::SetInputMode(_)
                            | UiCommand::Filter { .. },
                        ),
                    )
                    | (Reason::Unheard(..), Command::Input(InputCommand::Enable(_, false)))
                    | (
                        Reason::Skipped(..) | Reason::Missed(..),
                        Command::Ui(UiCommand::Show(_, false) | UiCommand::Enable(_, false)),
                    ) => None,
                    _ => continue,
                };
                self.patches.push(Patch::Command(handler, index, new));
            }
        }
    }

    fn lowest_priority(&self) -> i32 {
        self.at.sim.input().applied().last().map_or(0, |&(_, priority)| priority).max(i32::MIN + 1)
    }

    fn spare_key(&self, like: Key) -> Option<Key> {
        let (keys, used) = (self.setup.keys(), self.setup.used_keys());
        let is_pressed =
            |key| self.replay.overview().keys.iter().any(|&(pressed, _)| pressed == key);
        let is_same_family =
            |key| (keys.device(key) == Device::Gamepad) == (keys.device(like) == Device::Gamepad);
        SPARE_KEYS.into_iter().filter_map(Key::builtin).find(|&key| {
            keys.shape(like) == Shape::Button
                && is_same_family(key)
                && !used.contains(&key)
                && !is_pressed(key)
        })
    }

    fn use_key(&mut self, target: Target, key: Key) {
        let setup = self.setup;
        let sources = match target {
            Target::Action(action) => vec![(None, Source::Action(action))],
            Target::Widget(widget) => setup.widgets[widget]
                .bindings
                .iter()
                .map(|&id| (Some(id), setup.bindings[id].source.clone()))
                .collect(),
        };
        for (binding, source) in sources {
            match (&source, binding) {
                (&Source::Action(action), _) => {
                    let mappings = &setup.actions[action].mappings;
                    let context = mappings.first().map(|&it| setup.mappings[it].context).or(self
                        .at
                        .sim
                        .input()
                        .applied()
                        .first()
                        .map(|it| it.0));
                    self.add(
                        mappings
                            .iter()
                            .take(1)
                            .filter(|_| mappings.len() == 1)
                            .map(|&mapping| Patch::Rekey(mapping, key)),
                    );
                    self.add(context.map(|context| Patch::AddMapping(context, action, key)));
                }
                (Source::Keys(_), Some(id)) => self.add([Patch::Keys(
                    Setting::Binding(id, Some("keys")),
                    [setup.written_keys(&source), vec![key]].concat(),
                )]),
                _ => {}
            }
        }
    }

    fn move_binding(&mut self, id: BindingId, from: Key, to: Key) {
        let setup = self.setup;
        match &setup.bindings[id].source {
            Source::Action(action) if self.target != Target::Action(*action) => {
                self.add(
                    setup.actions[*action]
                        .mappings
                        .iter()
                        .filter(|&&it| setup.mappings[it].key == Some(from))
                        .map(|&it| Patch::Rekey(it, to)),
                );
            }
            Source::Keys(keys) => self.add([Patch::Keys(
                Setting::Binding(id, Some("keys")),
                keys.iter().map(|it| if it.key == from { to } else { it.key }).collect(),
            )]),
            _ => {}
        }
    }

    /// Changes the config of whoever set it.
    fn reconfigure(&mut self, source: ConfigSource, mode: Option<Mode>, capture: Option<Capture>) {
        let old = self.at.sim.ui().config().unwrap_or(Config::DEFAULT);
        let old =
            source.screen().and_then(|screen| self.setup.screen(screen)?.config).unwrap_or(old);
        self.add(source.screen().map(|screen| {
            Patch::Config(screen, mode.unwrap_or(old.mode), capture.unwrap_or(old.capture))
        }));
    }

    fn stopped(&mut self, key: Key, end: KeyEnd) {
        let (setup, ui) = (self.setup, self.at.sim.ui());
        let without = |setting, keys: &[Key]| {
            keys.contains(&key).then(|| {
                Patch::Keys(setting, keys.iter().copied().filter(|&it| it != key).collect())
            })
        };
        match end {
            KeyEnd::MenuBlock(ConfigSource::LeftBy(closed)) => {
                let name = ["HUD", "GameHUD", "GameInputLayer"]
                    .into_iter()
                    .find(|name| Target::find(name, setup).is_err());
                self.add(
                    ui.leafmost()
                        .map(|(screen, _)| Patch::Config(screen, Mode::Game, Capture::Permanently))
                        .or(name.map(|name| Patch::AddHud(name.into()))),
                );
                for (handler, commands) in setup.handlers() {
                    let place = commands
                        .iter()
                        .position(|it| *it == Command::Ui(UiCommand::Deactivate(closed)));
                    self.add(place.map(|place| {
                        Patch::Command(handler, place, Some(Command::Ui(UiCommand::Remove(closed))))
                    }));
                }
            }
            KeyEnd::MenuBlock(source) => {
                self.reconfigure(source, Some(Mode::All), None);
                if let ConfigSource::DefaultFor(_) = source {
                    self.project_flag("default_input_config", false);
                }
            }
            KeyEnd::Preprocessor(
                PreprocessorStop::Click(source)
                | PreprocessorStop::AcceptRepeat(source)
                | PreprocessorStop::StickKey(source),
            ) => {
                self.reconfigure(source, None, Some(Capture::Permanently));
                self.project_flag("click_only_in_menu", true);
            }
            KeyEnd::Viewport(ViewportStop::NoCapture(_, source)) => {
                [Capture::DuringMouseDown, Capture::Permanently]
                    .into_iter()
                    .for_each(|capture| self.reconfigure(source, None, Some(capture)));
            }
            KeyEnd::Viewport(ViewportStop::Override) => {
                self.add(without(Setting::Project("override_keys"), &setup.settings.override_keys))
            }
            KeyEnd::Viewport(ViewportStop::Fullscreen) => {
                self.project_flag("fullscreen_keys", false)
            }
            KeyEnd::Widget(id, WidgetUse::Preview | WidgetUse::Handler) => {
                self.add(without(
                    Setting::Widget(id, Some("preview_keys")),
                    &setup.widgets[id].preview_keys,
                ));
                self.add(without(
                    Setting::Widget(id, Some("handles_keys")),
                    &setup.widgets[id].handles_keys,
                ));
            }
            KeyEnd::Widget(id, WidgetUse::Pointer) => self.widget_flag(id, "hit_test", false),
            KeyEnd::Widget(id, WidgetUse::Shield) => {
                self.add([Patch::Number(Setting::Widget(id, Some("transition")), 0.0)])
            }
            KeyEnd::Widget(id, _) => {
                self.add(
                    self.cause
                        .settings
                        .iter()
                        .filter(|it| matches!(it, Setting::Widget(_, Some("focus"))))
                        .map(|&focus| Patch::Unset(focus)),
                );
                self.widget_flag(id, "focusable", false);
            }
            KeyEnd::Binding(id, _) => self.taken(id, key),
            _ => {}
        }
    }

    fn taken(&mut self, id: BindingId, key: Key) {
        let binding = &self.setup.bindings[id];
        if let Some(spare) = self.spare_key(key) {
            self.move_binding(id, key, spare);
        }
        if let Source::Action(action) = binding.source
            && self.target == Target::Action(action)
        {
            self.add([Patch::Flag(
                Setting::Action(action, Some("generic")),
                !self.setup.actions[action].metadata.generic,
            )]);
        }
        match binding.handler {
            Handler::Own(..) => {
                self.add([Patch::Flag(Setting::Binding(id, Some("consume")), false)])
            }
            Handler::Shortcut => self.add([Patch::Unset(Setting::Binding(id, None))]),
            Handler::Back(_) => self.add([Patch::Flag(Setting::Binding(id, None), false)]),
            Handler::HoverClick => {}
        }
        if matches!(self.target, Target::Action(_)) && binding.mode != Mode::Game {
            self.reconfigure(self.at.sim.ui().config_source(), Some(Mode::Game), None);
        }
    }

    fn skipped(&mut self, id: BindingId, skip: Skip) {
        let (setup, binding) = (self.setup, &self.setup.bindings[id]);
        let layer = |screen| setup.screen(screen).map_or(0, |it| it.layer);
        let persistent = matches!(binding.handler, Handler::Own(..))
            .then_some(Patch::Flag(Setting::Binding(id, Some("persistent")), true));
        match skip {
            Skip::NoEnhancedSupport => self.project_flag("enhanced_input_support", true),
            Skip::NoScreen => self.add(persistent),
            Skip::Deactivated(screen) | Skip::NotInUi(screen) => {
                self.widget_flag(screen, "active", true);
                self.add(persistent);
            }
            Skip::OtherRoot { root, active: Some(active) } => {
                self.add([Patch::Number(
                    Setting::Widget(root, Some("layer")),
                    f64::from(layer(active)) + 1.0,
                )]);
                if setup.screen(active).is_some_and(|it| it.modal) {
                    self.widget_flag(active, "modal", false);
                } else if setup.widgets[active].parent.is_none() {
                    self.add([Patch::Text(
                        Setting::Widget(active, Some("parent")),
                        setup.name(root).into(),
                    )]);
                }
                self.add(persistent);
            }
            Skip::WrongMode { active, source } => {
                if !matches!(binding.handler, Handler::Back(_)) {
                    self.add([Patch::Text(Setting::Binding(id, Some("mode")), active.to_string())]);
                }
                self.reconfigure(source, Some(Mode::All), None);
            }
            Skip::WrongEvent if matches!(binding.handler, Handler::Own(..)) => {
                self.add([Patch::Text(
                    Setting::Binding(id, Some("event")),
                    KeyEvent::Pressed.to_string(),
                )])
            }
            Skip::Hidden(widget) => self.missed(binding.owner, Miss::Hidden(widget)),
            Skip::Disabled(widget) => self.missed(binding.owner, Miss::Disabled(widget)),
            _ => {}
        }
    }

    fn missed(&mut self, button: WidgetId, miss: Miss) {
        let widgets = &self.setup.widgets;
        match miss {
            Miss::MouseCaptured(source) => self.reconfigure(source, None, Some(Capture::NoCapture)),
            Miss::Hidden(widget) if !widgets[widget].hit_test => {
                self.widget_flag(widget, "hit_test", true)
            }
            Miss::Hidden(widget) => self.widget_flag(
                widget,
                if widgets[widget].visible && widgets[widget].screen.is_some() {
                    "active"
                } else {
                    "visible"
                },
                true,
            ),
            Miss::Disabled(widget) => self.widget_flag(widget, "enabled", true),
            Miss::Unfocusable => self.widget_flag(button, "focusable", true),
            Miss::EnterPasses => self.widget_flag(button, "common", false),
            Miss::ClickActionIsOnlyAnIcon => self.project_flag("bind_click_on_hover", true),
            Miss::NotHeldLongEnough(_) => self.widget_flag(button, "requires_hold", false),
            Miss::NotAimedAt => self.add(widgets[button].node.map(|screen| {
                Patch::Text(Setting::Widget(screen, Some("focus")), self.setup.name(button).into())
            })),
            Miss::NotReleased => {}
        }
    }

    fn not_live(&mut self, id: MappingId, fate: Fate) {
        let (setup, mapping) = (self.setup, &self.setup.mappings[id]);
        for &setting in &self.cause.settings {
            match (setting, fate) {
                (Setting::Widget(..), Fate::NotApplied(_))
                    if setup.contexts[mapping.context].applied =>
                {
                    self.add([Patch::Unset(setting)])
                }
                (Setting::Widget(..), Fate::ClaimedBy(_)) => {
                    self.add([Patch::Number(setting, (self.lowest_priority() - 1).into())])
                }
                (Setting::Component(..), Fate::ClaimedBy(_)) => {
                    self.add([Patch::Flag(setting, false)])
                }
                _ => {}
            }
        }
        match fate {
            Fate::NotApplied(_) | Fate::AwaitingRebuild
                if !setup.contexts[mapping.context].applied =>
            {
                self.add([Patch::Flag(Setting::Context(mapping.context, Some("applied")), true)]);
            }
            Fate::ClaimedBy(other) => {
                let claim = &setup.mappings[other];
                let priority = self
                    .at
                    .sim
                    .input()
                    .priority(claim.context)
                    .unwrap_or(setup.contexts[claim.context].priority);
                self.add([
                    Patch::Flag(Setting::Action(claim.action, Some("consume")), false),
                    Patch::Number(
                        Setting::Context(mapping.context, Some("priority")),
                        f64::from(priority) + 1.0,
                    ),
                ]);
                self.add(
                    claim
                        .key
                        .and_then(|key| self.spare_key(key))
                        .map(|spare| Patch::Rekey(other, spare)),
                );
            }
            Fate::NoEnhancedClasses => self.project_flag("enhanced_classes", true),
            _ => {}
        }
    }

    fn widen(&mut self, action: ActionId) {
        let wider = if self.setup.actions[action].value_type.dimensions() == 1 {
            ValueType::Axis2D
        } else {
            ValueType::Axis3D
        };
        self.add([Patch::Text(Setting::Action(action, Some("type")), wider.to_string())]);
    }

    fn shrunk(&mut self, action: ActionId, site: Site, step: ModifierStep) {
        if step.tag == ModifierTag::Swizzle {
            self.widen(action);
        }
        if let Some((list, index)) =
            site.setting(action, "modifiers").zip(step.index.map(usize::from))
        {
            self.add((step.tag == ModifierTag::DeadZone).then(|| {
                Patch::Tune(list, index, "lower", just_under(step.before.length() as f32 / 2.0))
            }));
            self.add([Patch::Drop(list, index)]);
        }
    }

    fn unmet(&mut self, action: ActionId, site: Site, step: TriggerStep) {
        let Some((list, index)) = site.setting(action, "triggers").zip(step.index.map(usize::from))
        else {
            return;
        };
        let tune = |field, number| Patch::Tune(list, index, field, number);
        let combo = |item: u32, time| Patch::Combo {
            triggers: list,
            trigger: index,
            item: item as usize,
            time,
        };
        match (step.tag, step.progress) {
            (_, Progress::Level { length, threshold }) if length > 0.0 && length < threshold => {
                self.add([tune("threshold", just_under(length))])
            }
            (TriggerTag::Hold | TriggerTag::HoldAndRelease, Progress::Time { held, .. }) => {
                self.add([tune("time", just_under(held))])
            }
            (TriggerTag::Tap, _) => {
                self.add(self.longer_than_any_stroke().map(|time| tune("time", time)))
            }
            (TriggerTag::RepeatedTap, _) => self.add([tune("delay", 1.0), tune("time", 0.5)]),
            (_, Progress::Broken { done, by: Break::TooLate }) => {
                self.add(self.longer_than_any_gap().map(|time| combo(done, Some(time))))
            }
            (_, Progress::Broken { by: Break::Canceled(_, cancel), .. }) => {
                self.add([combo(cancel.into(), None)])
            }
            _ => {}
        }
        // Without its combo, the action would be some other action.
        self.add((step.tag != TriggerTag::Combo).then_some(Patch::Drop(list, index)));
    }

    fn tenth_above(&self, frames: u32) -> f64 {
        (self.setup.seconds(frames + 1) * 10.0).ceil() / 10.0
    }

    fn longer_than_any_stroke(&self) -> Option<f64> {
        let spans = self
            .replay
            .overview()
            .keys
            .iter()
            .flat_map(|(_, spans)| spans)
            .filter(|span| span.first == self.cause.frame);
        spans.filter_map(|span| Some(self.tenth_above(span.last? - span.first))).reduce(f64::max)
    }

    fn longer_than_any_gap(&self) -> Option<f64> {
        let presses: Vec<_> = self
            .replay
            .overview()
            .log
            .iter()
            .filter(|entry| entry.record.event.is_press())
            .map(|entry| entry.id.frame)
            .collect();
        presses.windows(2).map(|pair| pair[1] - pair[0]).max().map(|gap| self.tenth_above(gap))
    }

    fn chord_unseen(&mut self, action: ActionId, site: Site, chord: ActionId) {
        let setup = self.setup;
        for &id in &setup.actions[chord].mappings {
            let mapping = &setup.mappings[id];
            self.add(
                (0..mapping.chain.triggers.len())
                    .map(|index| Patch::Drop(Setting::Mapping(id, Some("triggers")), index)),
            );
            let own = if let Site::Mapping(own, _) = site {
                Some(own)
            } else {
                setup.actions[action].mappings.first().copied()
            };
            if let Some(own) =
                own.map(|own| setup.mappings[own].context).filter(|&own| own != mapping.context)
            {
                self.add(mapping.key.map(|key| Patch::AddMapping(own, chord, key)));
            }
        }
        self.add(
            (0..setup.actions[chord].chain.triggers.len())
                .map(|index| Patch::Drop(Setting::Action(chord, Some("triggers")), index)),
        );
    }

    fn unheard(&mut self, id: crate::id::BindId, why: Unheard) {
        let (setup, bind, setting) = (self.setup, &self.setup.binds[id], why.setting(id));
        let pawn = setup.components[bind.component].owner.unwrap_or(bind.component);
        self.add([match why {
            Unheard::OtherEvent => Patch::Text(
                setting,
                if bind.event == ActionEvent::Canceled {
                    ActionEvent::Completed
                } else {
                    ActionEvent::Triggered
                }
                .to_string(),
            ),
            Unheard::NotPossessed => Patch::Text(setting, setup.name(pawn).into()),
            Unheard::Disabled(_) => Patch::Flag(setting, true),
            Unheard::BlockedBy(_) | Unheard::ConsumedBy(_) | Unheard::ChordFired(_) => {
                Patch::Flag(setting, false)
            }
        }]);
    }
}
