//! Reads a command.

use super::words::{Fault, Words, number};
use super::*;
use crate::scenario::limits;
use crate::scenario::names::{List, Listed, Names, VIEWPORT};
use crate::scenario::setup::{ComponentKind, WidgetKind};
use crate::terms::SignalState;
use crate::word::{Word, quote};

impl Command {
    /// Reads one command, which a comment may follow.
    pub fn parse(line: &str, names: &Names) -> Result<Self, Fault> {
        Self::read(&mut Words::new(line), names)
    }

    pub(crate) fn read(words: &mut Words, names: &Names) -> Result<Self, Fault> {
        let verb = words.read("a command", Verb::parse)?;
        let command = Parser { words, names }.command(verb);
        command.and_then(|command| words.finish().map(|()| command)).map_err(|mut fault| {
            if !fault.is_about_a_name {
                fault.message +=
                    &format!(" Write `{}`.", format!("{verb} {}", verb.arguments()).trim_end());
            }
            fault
        })
    }
}

struct Parser<'a, 'b> {
    words: &'a mut Words<'b>,
    names: &'a Names,
}

impl Parser<'_, '_> {
    fn command(&mut self, verb: Verb) -> Result<Command, Fault> {
        use Command::{Input, Scene, Ui};
        Ok(match verb {
            Verb::Press => self.digital(KeyEvent::Pressed)?,
            Verb::Release => self.digital(KeyEvent::Released)?,
            Verb::Repeat => self.digital(KeyEvent::Repeat)?,
            Verb::DoubleClick => self.digital(KeyEvent::DoubleClick)?,
            Verb::Axis => self.axis()?,
            Verb::Pointer => {
                Command::Pointer(Value::new(self.words.number()?, self.words.number()?, 0.0))
            }
            Verb::AddContext => {
                let (context, priority) =
                    (self.named()?, self.words.take(|word| word.parse().ok()));
                Input(InputCommand::AddContext(context, priority, self.options(verb)))
            }
            Verb::RemoveContext => {
                Input(InputCommand::RemoveContext(self.named()?, self.options(verb)))
            }
            Verb::Rebuild => Input(InputCommand::Rebuild(self.options(verb))),
            Verb::Possess => {
                Input(InputCommand::Possess(Some(self.words.name("a pawn", |name| {
                    let pawn = self.names.find(name)?;
                    let is_pawn = self.names.component_kinds[pawn] == ComponentKind::Pawn;
                    is_pawn.then_some(pawn).ok_or_else(|| {
                        format!("{} is not a pawn, so it cannot be possessed.", quote(name))
                    })
                })?)))
            }
            Verb::Unpossess => Input(InputCommand::Possess(None)),
            Verb::Enable | Verb::Disable => self.words.name("a component or a widget", |name| {
                let on = verb == Verb::Enable;
                let component = self.names.get(name).map(|id| Input(InputCommand::Enable(id, on)));
                let found = component
                    .or_else(|| self.names.get(name).map(|id| Ui(UiCommand::Enable(id, on))));
                found.ok_or_else(|| self.names.not_found(name, &[List::Components, List::Widgets]))
            })?,
            Verb::Pause | Verb::Resume => Input(InputCommand::Pause(verb == Verb::Pause)),
            Verb::TryAbility
            | Verb::SendEvent
            | Verb::EndAbility
            | Verb::BlockAbility
            | Verb::UnblockAbility
            | Verb::TargetConfirm
            | Verb::TargetCancel
            | Verb::ConfirmTask
            | Verb::CancelTask
            | Verb::Aim
            | Verb::AimAt
            | Verb::MoveActor => {
                Command::Ability(AbilityCommand::read(verb, self.words, self.names)?)
            }
            Verb::Flush => Input(InputCommand::Flush),
            Verb::Inject => Input(InputCommand::Inject(self.injected()?, self.value()?)),
            Verb::ForceAction => {
                Input(InputCommand::ForceAction(self.injected()?, Some(self.value()?)))
            }
            Verb::StopAction => Input(InputCommand::ForceAction(self.injected()?, None)),
            Verb::ForceKey => Input(InputCommand::ForceKey(self.key()?, Some(self.value()?))),
            Verb::StopKey => Input(InputCommand::ForceKey(self.key()?, None)),
            Verb::Dilation => Input(InputCommand::Dilation(self.within(0.0, 1000.0)? as f32)),
            Verb::Fov => Input(InputCommand::Fov(self.within(0.0, 179.0)?)),
            Verb::Remap => Input(InputCommand::Remap {
                name: self.named()?,
                key: Some(self.key()?),
                slot: self.slot(),
            }),
            Verb::Unmap => {
                Input(InputCommand::Remap { name: self.named()?, key: None, slot: self.slot() })
            }
            Verb::Profile => Input(InputCommand::Profile(self.named()?)),
            Verb::Activate => Ui(UiCommand::Activate(self.screen()?)),
            Verb::Deactivate => Ui(UiCommand::Deactivate(self.screen()?)),
            Verb::Remove => Ui(UiCommand::Remove(self.named()?)),
            Verb::Focus => {
                Ui(UiCommand::Focus(self.target()?.map_or(Focus::Viewport, Focus::Widget)))
            }
            Verb::ClearFocus => Ui(UiCommand::Focus(Focus::Nowhere)),
            Verb::Hover => Ui(UiCommand::Hover(self.target()?)),
            Verb::Show | Verb::Hide => Ui(UiCommand::Show(self.named()?, verb == Verb::Show)),
            Verb::SetConfig => {
                let mode = self.word()?;
                Ui(UiCommand::SetConfig(
                    mode,
                    if self.words.is_done() { Capture::NoCapture } else { self.word()? },
                ))
            }
            Verb::SetInputMode => Ui(UiCommand::SetInputMode(self.word()?)),
            Verb::Filter | Verb::Unfilter => {
                let method =
                    if self.words.take_word("all") { None } else { Some(self.word::<Method>()?) };
                let reason = self.words.take(|reason| Some(reason.into())).unwrap_or_default();
                Ui(UiCommand::Filter { method, reason, on: verb == Verb::Filter })
            }
            Verb::AppFocus => Ui(UiCommand::AppFocus(self.switch()?)),
            Verb::Console => Ui(UiCommand::Console(self.switch()?)),
            Verb::Router => Ui(UiCommand::Router(self.switch()?)),
            Verb::PushScene => Scene(SceneCommand::Request(SceneRequest::Push(self.named()?))),
            Verb::Override => Command::Override(self.named()?, Some(self.words.number()? as f32)),
            Verb::ClearOverride => Command::Override(self.named()?, None),
            Verb::PopScene => Scene(SceneCommand::Request(SceneRequest::Pop)),
            Verb::ReplaceScene => {
                Scene(SceneCommand::Request(SceneRequest::Replace(self.named()?)))
            }
            Verb::Connect => Scene(SceneCommand::Connect(self.named()?)),
            Verb::Disconnect => Scene(SceneCommand::Disconnect(self.words.name(
                "a listener, a scene or a signal",
                |name| {
                    Listeners::find(name, self.names).ok_or_else(|| {
                        self.names.not_found(name, &[List::Listeners, List::Scenes, List::Signals])
                    })
                },
            )?)),
            Verb::Emit => Scene(SceneCommand::Emit(
                self.named()?,
                if self.words.is_done() { SignalState::Pressed } else { self.word()? },
            )),
            Verb::Quit => Scene(SceneCommand::Quit),
            Verb::Resize => {
                let (least, most) = limits::PIXELS.into_inner();
                Scene(SceneCommand::Resize(
                    [self.within(least, most)?, self.within(least, most)?].into(),
                ))
            }
        })
    }

    fn word<W: Word>(&mut self) -> Result<W, Fault> {
        self.words.read(&format!("the {}", W::NOUN), W::parse)
    }

    fn named<I: Listed>(&mut self) -> Result<I, Fault> {
        self.words.name(I::LIST.noun(), |name| self.names.find(name))
    }

    fn key(&mut self) -> Result<Key, Fault> {
        self.words.name("a key", |name| self.names.keys.find(name))
    }

    /// A key that a device can send this way.
    fn device_key(&mut self, analog: bool) -> Result<Key, Fault> {
        let keys = &self.names.keys;
        self.words.name("a key", |name| match keys.find(name)? {
            Key::ANY => Err("AnyKey is for mappings. A device sends a real key.".into()),
            key if keys.is_analog(key) == analog => Ok(key),
            _ if analog => {
                Err(format!("{} is a digital key. Use `press` and `release`.", quote(name)))
            }
            _ => Err(format!("{} is an analog key. Use `axis`.", quote(name))),
        })
    }

    fn digital(&mut self, event: KeyEvent) -> Result<Command, Fault> {
        let key = self.device_key(false)?;
        let forced = event == KeyEvent::Released && self.words.take_word("forced");
        Ok(Command::Device(DeviceEvent { forced, ..DeviceEvent::digital(key, event) }))
    }

    fn axis(&mut self) -> Result<Command, Fault> {
        let key = self.device_key(true)?;

        let mut value = Value::new(self.words.number()?, 0.0, 0.0);
        for axis in 1..self.names.keys.shape(key).axes() {
            if !self.words.is_done() {
                value[axis] = self.words.number()?;
            }
        }
        Ok(Command::Device(DeviceEvent::axis(key, value)))
    }

    fn options(&mut self, verb: Verb) -> RebuildOptions {
        let mut options = RebuildOptions::default();
        loop {
            let option = if self.words.take_word("keep-held") {
                &mut options.keep_held
            } else if self.words.take_word("now") {
                &mut options.now
            } else if verb == Verb::Rebuild && self.words.take_word("flush") {
                &mut options.flush
            } else if verb == Verb::AddContext && self.words.take_word("notify") {
                &mut options.notify
            } else {
                return options;
            };
            *option = true;
        }
    }

    fn injected(&mut self) -> Result<Injected, Fault> {
        let names = self.names;
        self.words.name("an action", |name| {
            let found = names
                .get(name)
                .map(Injected::Action)
                .or_else(|| names.get(name).map(Injected::Injector));
            found.ok_or_else(|| names.not_found(name, &[List::Actions]))
        })
    }

    /// Nothing, `true`, `false`, up to three numbers, or the console's `X=.. Y=.. Z=..`.
    fn value(&mut self) -> Result<Value, Fault> {
        if self.words.is_done() || self.words.take_word("true") {
            return Ok(Value::X);
        }
        let mut value = Value::ZERO;
        if self.words.take_word("false") {
            return Ok(value);
        }
        for place in 0..3 {
            if self.words.is_done() {
                break;
            }
            let (axis, component) = self.words.read("a number", |word| {
                let labelled = word.split_once('=').and_then(|(label, rest)| {
                    Some((
                        ["X", "Y", "Z"].iter().position(|axis| axis.eq_ignore_ascii_case(label))?,
                        rest,
                    ))
                });
                let (axis, digits) = labelled.unwrap_or((place, word));
                Ok((axis, number(digits)?))
            })?;
            value[axis] = component;
        }
        Ok(value)
    }

    fn within(&mut self, low: f64, high: f64) -> Result<f64, Fault> {
        let number = self.words.number()?;
        (low..=high)
            .contains(&number)
            .then_some(number)
            .ok_or_else(|| self.words.fault(format!("This must be from {low} to {high}.")))
    }

    fn slot(&mut self) -> Option<u8> {
        self.words.take(|word| word.parse().ok().filter(|&slot| slot > 0))
    }

    fn screen(&mut self) -> Result<WidgetId, Fault> {
        self.words.name("a screen", |name| {
            let widget = self.names.find(name)?;
            match self.names.widget_kinds[widget] {
                WidgetKind::Screen => Ok(widget),
                kind => Err(format!(
                    "{} is a {kind}, and only a screen can be activated. Use `show` or `hide`.",
                    quote(name)
                )),
            }
        })
    }

    fn target(&mut self) -> Result<Option<WidgetId>, Fault> {
        if self.words.take_word(VIEWPORT) { Ok(None) } else { self.named().map(Some) }
    }

    fn switch(&mut self) -> Result<bool, Fault> {
        self.words.read("`on` or `off`", |word| match word.to_ascii_lowercase().as_str() {
            "on" => Ok(true),
            "off" => Ok(false),
            _ => Err(format!("{} is neither `on` nor `off`.", quote(word))),
        })
    }
}
