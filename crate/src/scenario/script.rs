//! The recording: commands by frame, kept as a typed list beside the document.

use std::fmt::Write;

use super::command::{Command, DeviceEvent, Fault, Words};
use super::limits;
use super::names::Names;
use crate::order::Order;
use crate::trace::EventId;
use crate::word::quote;

/// Frames that run after the last command, so that its closing events are seen.
const TAIL: u32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub frame: u32,
    pub command: Command,
    pub comments: Option<Box<Comments>>,
}

/// Comments as written, each from its `#` on.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Comments {
    /// Whole lines, each with its line end.
    pub above: String,
    pub beside: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// In frame order, and within a frame in the order written.
    pub lines: Vec<Line>,
    /// Whole comment lines after the last command.
    pub closing_comments: String,
    /// The last frame that runs, if it is not the default.
    pub frames: Option<u32>,
}

/// What a command that names something unknown is taken for.
#[derive(Clone, Copy, PartialEq)]
pub enum Strictness {
    /// A mistake.
    File,
    /// A leftover from an earlier setup.
    Recording,
}

impl Script {
    /// Reads what it can, and lists the faults of the rest.
    pub fn read(text: &str, names: &Names, strictness: Strictness) -> (Self, Vec<Fault>) {
        let (mut script, mut faults, mut offset) = (Self::default(), Vec::new(), 0);
        for line in text.split_inclusive('\n') {
            if let Err(fault) = script.read_line(line, names, strictness) {
                faults.push(Fault { at: offset + fault.at, ..fault });
                if faults.len() == limits::PROBLEMS || script.lines.len() == limits::SCRIPT_LINES {
                    break;
                }
            }
            offset += line.len();
        }
        script.lines.order_by_key(|line| line.frame);
        (script, faults)
    }

    fn read_line(
        &mut self,
        line: &str,
        names: &Names,
        strictness: Strictness,
    ) -> Result<(), Fault> {
        let mut words = Words::new(line.trim_end());
        if words.is_done() {
            if !words.rest().is_empty() {
                self.closing_comments += &format!("{}\n", words.rest());
            }
            return Ok(());
        }
        if self.lines.len() == limits::SCRIPT_LINES {
            return Err(words.fault(format!(
                "A script cannot have more than {} commands.",
                limits::SCRIPT_LINES
            )));
        }
        let frame = words.read("a frame number", |word| {
            word.parse().ok().filter(|frame| (1..=limits::LAST_FRAME).contains(frame)).ok_or_else(
                || {
                    format!(
                        "A script line starts with a frame number from 1 to {}, not {}.",
                        limits::LAST_FRAME,
                        quote(word)
                    )
                },
            )
        })?;
        let as_written = words.rest();
        let (command, beside) = match Command::read(&mut words, names) {
            Ok(command) => (command, words.rest()),
            Err(fault) if fault.is_about_a_name && strictness == Strictness::Recording => {
                while words.word("").is_ok() {}
                let beside = if words.is_done() { words.rest() } else { "" };
                (
                    Command::Stale(as_written[..as_written.len() - beside.len()].trim_end().into()),
                    beside,
                )
            }
            Err(fault) => return Err(fault),
        };
        let comments = Comments {
            above: std::mem::take(&mut self.closing_comments),
            beside: beside.to_owned(),
        };
        self.lines.push(Line {
            frame,
            command,
            comments: (comments != Comments::default()).then(|| comments.into()),
        });
        Ok(())
    }

    /// The script as text. For a file, stale commands become comments, so that it still opens.
    pub fn text(&self, names: &Names, strictness: Strictness) -> String {
        let mut text = String::new();
        for line in &self.lines {
            let (above, beside) =
                line.comments.as_ref().map_or(("", ""), |it| (&it.above, &it.beside));
            let is_disabled =
                strictness == Strictness::File && matches!(line.command, Command::Stale(_));
            let (mark, gap) =
                (if is_disabled { "# " } else { "" }, if beside.is_empty() { "" } else { " " });
            let _ = writeln!(
                text,
                "{above}{mark}{} {}{gap}{beside}",
                line.frame,
                line.command.text(names)
            );
        }
        text + &self.closing_comments
    }

    pub fn last_command_frame(&self) -> u32 {
        self.lines.last().map_or(0, |line| line.frame)
    }

    /// The last frame that runs.
    pub fn end(&self) -> u32 {
        self.frames.unwrap_or(self.last_command_frame() + TAIL)
    }

    pub fn set_end(&mut self, end: u32) {
        self.frames = (end != self.last_command_frame() + TAIL).then_some(end);
    }

    /// The lines of `frame` and all later ones.
    pub fn from(&self, frame: u32) -> &[Line] {
        &self.lines[self.lines.partition_point(|line| line.frame < frame)..]
    }

    pub fn at(&self, frame: u32) -> impl Iterator<Item = &Command> {
        self.from(frame)
            .iter()
            .take_while(move |line| line.frame == frame)
            .map(|line| &line.command)
    }

    pub fn event(&self, id: EventId) -> Option<&DeviceEvent> {
        self.at(id.frame).filter_map(Command::device_event).nth(id.place as usize)
    }

    /// Adds a command to the last frame that has any, or to a later one.
    pub fn push(&mut self, frame: u32, command: Command) {
        debug_assert!(frame >= self.last_command_frame());
        self.lines.push(Line { frame, command, comments: None });
    }

    /// Drops everything after `frame`, which becomes the end.
    pub fn truncate(&mut self, frame: u32) {
        self.lines.truncate(self.lines.partition_point(|line| line.frame <= frame));
        self.set_end(frame);
    }

    /// Looks every name up again in an edited setup.
    pub fn rebind(&mut self, old: &Names, new: &Names) {
        let is_fixed =
            |command: &Command| command.device_event().is_some_and(|event| event.key.is_builtin());
        for line in self.lines.iter_mut().filter(|line| !is_fixed(&line.command)) {
            let text = line.command.text(old);
            line.command =
                Command::parse(&text, new).unwrap_or_else(|_| Command::Stale(text.into()));
        }
    }

    /// The commands that do nothing because the setup no longer has what they name.
    pub fn stale(&self) -> impl Iterator<Item = (u32, &str)> {
        self.lines.iter().filter_map(|line| match &line.command {
            Command::Stale(text) => Some((line.frame, &**text)),
            _ => None,
        })
    }
}
