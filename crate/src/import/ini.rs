//! Unreal's config files: the lines of the sections that bear on input, and their layering.

mod syntax;

use super::files;
use super::review::{NoteKind, Notes};
use super::value::Value;

const MOST_LINES: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Input,
    EnhancedInput,
    CommonUi,
    CommonInput,
    Engine,
    ConsoleVariables,
}

/// Each with the starts of the only names that matter in it. Most of the engine's do not.
const SECTIONS: [(&str, Section, &[&str]); 8] = [
    ("/Script/Engine.InputSettings", Section::Input, &[""]),
    ("/Script/EnhancedInput.EnhancedInputDeveloperSettings", Section::EnhancedInput, &[""]),
    ("/Script/CommonUI.CommonUIInputSettings", Section::CommonUi, &[""]),
    ("/Script/CommonInput.CommonInputSettings", Section::CommonInput, &[""]),
    ("/Script/Engine.Engine", Section::Engine, &["GameViewportClientClassName"]),
    ("/Script/Engine.GameEngine", Section::Engine, &["GameViewportClientClassName"]),
    ("ConsoleVariables", Section::ConsoleVariables, VARIABLES),
    ("SystemSettings", Section::ConsoleVariables, VARIABLES),
];
const VARIABLES: &[&str] = &["input.", "EnhancedInput.", "CommonUI."];

#[derive(Debug)]
struct Line {
    section: Section,
    /// One of `+-.!`, or `=` for none.
    operator: char,
    name: String,
    value: Value,
    /// Equal for equal values, however they are spelt.
    digest: u64,
    number: usize,
}

/// A value, and where it stands as `path:line`.
pub type Found<'a> = (&'a Value, String);

#[derive(Debug)]
pub struct Ini {
    pub path: String,
    lines: Vec<Line>,
    has_section: bool,
    faults: Vec<(usize, &'static str)>,
}

impl Ini {
    pub fn read(path: &str, bytes: &[u8]) -> Self {
        let mut ini =
            Self { path: path.into(), lines: Vec::new(), has_section: false, faults: Vec::new() };
        let text = decode(bytes).replace("\r\n", "\n");
        let mut lines = (1..).zip(text.split(['\n', '\r']));
        let mut section = None;
        while let Some((number, line)) = lines.next() {
            // Files that were joined have a byte-order mark in the middle.
            let line =
                line.trim_matches(|it: char| it.is_whitespace() || "\u{feff}\0\u{1a}".contains(it));
            if let Some(header) = line.strip_prefix('[') {
                let name = header.split(']').next().unwrap_or(header).trim();
                section = SECTIONS.iter().find(|(other, ..)| other.eq_ignore_ascii_case(name));
                ini.has_section |= section.is_some_and(|(.., names)| names == &[""]);
            } else if ini.lines.len() + ini.faults.len() >= MOST_LINES {
                ini.faults.push((number, "The file has too many settings. The rest is left out."));
                break;
            } else if !line.is_empty() && ![";", "#", "//"].iter().any(|it| line.starts_with(it)) {
                let mut line = line.to_owned();
                while line.ends_with('\\')
                    && let Some((_, more)) = lines.next()
                {
                    line.truncate(line.trim_end_matches('\\').len());
                    line += more.trim();
                }
                if let Err(cause) = ini.read_line(&line, number, section) {
                    ini.faults.push((number, cause));
                }
            }
        }
        ini
    }

    fn read_line(
        &mut self,
        line: &str,
        number: usize,
        section: Option<&(&str, Section, &[&str])>,
    ) -> Result<(), &'static str> {
        let operator = line.chars().next().filter(|it| "+-.!".contains(*it));
        let line = &line[operator.map_or(0, char::len_utf8)..];
        let (name, value) =
            line.split_once('=').map_or((line, None), |(name, it)| (name, Some(it)));
        let name = name.split('[').next().unwrap_or(name).trim();
        let is_mapping = files::is_among(name, &["ActionMappings", "AxisMappings", "AxisConfig"]);
        if is_mapping && section.is_none_or(|it| it.1 != Section::Input) {
            return Err("This line counts only under [/Script/Engine.InputSettings].");
        }
        let Some(&(_, section, names)) = section else { return Ok(()) };
        if !names.iter().any(|start| files::without_prefix(name, start).is_some()) {
            return Ok(());
        } else if ["<<<<<<<", "=======", ">>>>>>>"].iter().any(|it| line.starts_with(it)) {
            return Err("A merge conflict's marker. The lines on both sides of it were read.");
        }
        let value = match value {
            _ if operator == Some('!') => Value::Absent,
            Some(value) => syntax::parse(value)?,
            None => return Err("This line is not of the form Name=Value."),
        };
        let (operator, digest) = (operator.unwrap_or('='), syntax::digest(&value));
        self.lines.push(Line { section, operator, name: name.into(), value, digest, number });
        Ok(())
    }

    /// Whether it is, by its name, the project's file of this kind, such as `DefaultGame`.
    pub fn is(&self, kind: &str) -> bool {
        files::without_suffix(files::stem(&self.path), kind).is_some()
            && !files::has_part(&self.path, "Plugins")
    }

    /// One of the project's own files tells something even by leaving a setting out.
    pub fn tells_anything(&self) -> bool {
        self.has_section
            || !(self.lines.is_empty() && self.faults.is_empty())
            || ["DefaultInput", "DefaultGame", "DefaultEngine"].iter().any(|kind| self.is(kind))
    }

    /// Whether every line could be read.
    pub fn is_sound(&self) -> bool {
        self.faults.is_empty()
    }

    pub fn has(&self, section: Section) -> bool {
        self.lines.iter().any(|line| line.section == section)
    }

    /// Later files override earlier ones: plugins' come first, and a player's saved ones last.
    pub fn layer(&self) -> (bool, bool, &str) {
        let is_default = files::stem(&self.path).to_ascii_lowercase().contains("default");
        (!files::has_part(&self.path, "Plugins"), !is_default, &self.path)
    }

    pub fn report(&self, notes: &mut Notes) {
        for (number, cause) in &self.faults {
            notes.add(NoteKind::Skipped, &self.place(*number), cause);
        }
    }

    fn place(&self, number: usize) -> String {
        format!("{}:{number}", self.path)
    }

    fn lines(&self, section: Section, name: &str) -> impl Iterator<Item = &Line> {
        self.lines
            .iter()
            .filter(move |it| it.section == section && it.name.eq_ignore_ascii_case(name))
    }
}

/// The last value that the files give to a setting.
pub fn setting<'a>(inis: &'a [Ini], section: Section, name: &str) -> Option<Found<'a>> {
    inis.iter().rev().find_map(|ini| {
        let line = ini.lines(section, name).filter(|it| !"-!".contains(it.operator)).last()?;
        Some((&line.value, ini.place(line.number)))
    })
}

/// What is left in an array once every line has had its effect.
pub fn array<'a>(inis: &'a [Ini], section: Section, name: &str) -> Vec<Found<'a>> {
    let mut kept: Vec<(&Ini, &Line)> = Vec::new();
    for ini in inis {
        // A saved file repeats the bare name, and its list stands in place of the earlier ones.
        if ini.lines(section, name).any(|line| line.operator == '=') {
            kept.clear();
        }
        for line in ini.lines(section, name) {
            let equal = kept.iter().position(|(_, other)| other.digest == line.digest);
            match (line.operator, equal) {
                ('!', _) => kept.clear(),
                ('-', Some(index)) => _ = kept.remove(index),
                ('-', None) | ('+', Some(_)) => {}
                _ => kept.push((ini, line)),
            }
        }
    }
    kept.into_iter().map(|(ini, line)| (&line.value, ini.place(line.number))).collect()
}

/// UTF-8, the UTF-16 that Unreal turns to once a file has a letter beyond ASCII, or else Latin-1.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, ..] => String::from_utf8_lossy(bytes).into_owned(),
        _ => str::from_utf8(bytes).map_or_else(|_| latin1(bytes), Into::into),
    }
}

pub fn latin1(bytes: &[u8]) -> String {
    bytes.iter().map(|&byte| char::from(byte)).collect()
}

pub fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16_lossy(&units)
}
