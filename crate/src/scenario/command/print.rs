//! Writes a command so that it reads back the same.

use super::*;
use crate::scenario::names::{Listed, Names, VIEWPORT};
use crate::terms::SignalState;
use crate::word::quoted;

impl Command {
    pub fn text(&self, names: &Names) -> String {
        let line = Line { names, text: String::new() };
        let line = match self {
            Self::Device(event) => line.device(event),
            Self::Pointer(place) => line.word(Verb::Pointer).numbers(*place, 2),
            Self::Ability(command) => line.word(command.text(names)),
            Self::Input(command) => line.input(*command),
            Self::Ui(command) => line.ui(command),
            Self::Scene(command) => line.scene(*command),
            Self::Override(input, value) => line
                .either(value.is_some(), Verb::Override, Verb::ClearOverride)
                .name(*input)
                .maybe(*value),
            Self::Stale(text) => line.word(text),
        };
        line.text
    }
}

struct Line<'a> {
    names: &'a Names,
    text: String,
}

impl Line<'_> {
    fn word(mut self, word: impl ToString) -> Self {
        if !self.text.is_empty() {
            self.text.push(' ');
        }
        self.text += &word.to_string();
        self
    }

    fn maybe(self, word: Option<impl ToString>) -> Self {
        word.into_iter().fold(self, Self::word)
    }

    fn either(self, first: bool, yes: Verb, no: Verb) -> Self {
        self.word(if first { yes } else { no })
    }

    fn name(self, id: impl Listed) -> Self {
        let names = self.names;
        self.word(quoted(names.of(id)))
    }

    fn key(self, key: Key) -> Self {
        let names = self.names;
        self.word(quoted(names.keys.name(key)))
    }

    fn target(self, widget: Option<WidgetId>) -> Self {
        match widget {
            Some(widget) => self.name(widget),
            None => self.word(VIEWPORT),
        }
    }

    fn numbers(self, value: Value, count: usize) -> Self {
        value.to_array().into_iter().take(count).fold(self, Self::word)
    }

    fn value(self, value: Option<Value>) -> Self {
        let Some(value) = value.filter(|&value| value != Value::X) else { return self };
        self.numbers(value, (1..3).rfind(|&axis| value[axis] != 0.0).unwrap_or(0) + 1)
    }

    fn injected(self, injected: Injected) -> Self {
        match injected {
            Injected::Action(action) => self.name(action),
            Injected::Injector(injector) => self.name(injector),
        }
    }

    fn options(self, options: RebuildOptions) -> Self {
        let RebuildOptions { keep_held, now, flush, notify } = options;
        let flags = [(flush, "flush"), (keep_held, "keep-held"), (now, "now"), (notify, "notify")];
        flags.into_iter().fold(self, |line, (on, word)| line.maybe(on.then_some(word)))
    }

    fn switch(self, verb: Verb, on: bool) -> Self {
        self.word(verb).word(if on { "on" } else { "off" })
    }

    fn device(self, event: &DeviceEvent) -> Self {
        let verb = match event.event {
            KeyEvent::Pressed => Verb::Press,
            KeyEvent::Repeat => Verb::Repeat,
            KeyEvent::Released => Verb::Release,
            KeyEvent::DoubleClick => Verb::DoubleClick,
            KeyEvent::Axis => Verb::Axis,
        };
        let axes = self.names.keys.shape(event.key).axes();
        self.word(verb)
            .key(event.key)
            .numbers(event.value, axes)
            .maybe(event.forced.then_some("forced"))
    }

    fn input(self, command: InputCommand) -> Self {
        use InputCommand::*;
        match command {
            AddContext(context, priority, options) => {
                self.word(Verb::AddContext).name(context).maybe(priority).options(options)
            }
            RemoveContext(context, options) => {
                self.word(Verb::RemoveContext).name(context).options(options)
            }
            Rebuild(options) => self.word(Verb::Rebuild).options(options),
            Possess(Some(pawn)) => self.word(Verb::Possess).name(pawn),
            Possess(None) => self.word(Verb::Unpossess),
            Enable(component, on) => self.either(on, Verb::Enable, Verb::Disable).name(component),
            Pause(on) => self.either(on, Verb::Pause, Verb::Resume),
            Flush => self.word(Verb::Flush),
            Inject(injected, value) => {
                self.word(Verb::Inject).injected(injected).value(Some(value))
            }
            ForceAction(injected, value) => self
                .either(value.is_some(), Verb::ForceAction, Verb::StopAction)
                .injected(injected)
                .value(value),
            ForceKey(key, value) => {
                self.either(value.is_some(), Verb::ForceKey, Verb::StopKey).key(key).value(value)
            }
            Dilation(factor) => self.word(Verb::Dilation).word(factor),
            Fov(degrees) => self.word(Verb::Fov).word(degrees),
            Remap { name, key: Some(key), slot } => {
                self.word(Verb::Remap).name(name).key(key).maybe(slot)
            }
            Remap { name, key: None, slot } => self.word(Verb::Unmap).name(name).maybe(slot),
            Profile(profile) => self.word(Verb::Profile).name(profile),
        }
    }

    fn scene(self, command: SceneCommand) -> Self {
        use SceneCommand::*;
        let names = self.names;
        match command {
            Request(SceneRequest::Push(scene)) => self.word(Verb::PushScene).name(scene),
            Request(SceneRequest::Pop) => self.word(Verb::PopScene),
            Request(SceneRequest::Replace(scene)) => self.word(Verb::ReplaceScene).name(scene),
            Connect(listener) => self.word(Verb::Connect).name(listener),
            Disconnect(listeners) => {
                self.word(Verb::Disconnect).word(quoted(listeners.name(names)))
            }
            Emit(signal, state) => self
                .word(Verb::Emit)
                .name(signal)
                .maybe((state != SignalState::Pressed).then_some(state)),
            Quit => self.word(Verb::Quit),
            Resize(size) => self.word(Verb::Resize).numbers(size.extend(0.0), 2),
        }
    }

    fn ui(self, command: &UiCommand) -> Self {
        match *command {
            UiCommand::Activate(screen) => self.word(Verb::Activate).name(screen),
            UiCommand::Deactivate(screen) => self.word(Verb::Deactivate).name(screen),
            UiCommand::Remove(widget) => self.word(Verb::Remove).name(widget),
            UiCommand::Focus(Focus::Nowhere) => self.word(Verb::ClearFocus),
            UiCommand::Focus(focus) => self.word(Verb::Focus).target(focus.widget()),
            UiCommand::Hover(target) => self.word(Verb::Hover).target(target),
            UiCommand::Show(widget, on) => self.either(on, Verb::Show, Verb::Hide).name(widget),
            UiCommand::Enable(widget, on) => {
                self.either(on, Verb::Enable, Verb::Disable).name(widget)
            }
            UiCommand::SetConfig(mode, capture) => {
                self.word(Verb::SetConfig).word(mode).word(capture)
            }
            UiCommand::SetInputMode(mode) => self.word(Verb::SetInputMode).word(mode),
            UiCommand::Filter { method, ref reason, on } => self
                .either(on, Verb::Filter, Verb::Unfilter)
                .word(method.map_or("all".into(), |method| method.to_string()))
                .maybe((!reason.is_empty()).then(|| quoted(reason))),
            UiCommand::AppFocus(on) => self.switch(Verb::AppFocus, on),
            UiCommand::Console(on) => self.switch(Verb::Console, on),
            UiCommand::Router(on) => self.switch(Verb::Router, on),
        }
    }
}
