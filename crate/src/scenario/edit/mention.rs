//! Finds the word that an error is about, in a name, a command or lines of text.

use std::ops::Range;

use crate::scenario::Scenario;
use crate::scenario::command::{Command, Words};
use crate::scenario::node::Node;
use crate::scenario::read::offset_within;
use crate::word::quoted;

#[derive(Clone, Debug, PartialEq)]
pub struct Rename {
    pub old: String,
    pub new: String,
}

/// Each word of a text, with its place.
fn words(text: &str) -> Vec<(Range<usize>, String)> {
    let (mut found, mut line_start) = (Vec::new(), 0);
    for whole_line in text.split_inclusive('\n') {
        let line = whole_line.trim_end();
        let mut words = Words::new(line);
        let place = |words: &Words| line.len() - words.rest().len();
        let mut start = place(&words);
        while let Ok(word) = words.word("") {
            let end = line[..place(&words)].trim_end().len();
            found.push((line_start + start..line_start + end, word.into_owned()));
            start = place(&words);
        }
        line_start += whole_line.len();
    }
    found
}

/// The words of a text value, from the one at an offset of the source on.
fn words_from(source: &str, node: &Node, offset: usize) -> Vec<(Range<usize>, String)> {
    let mut words = words(node.text().unwrap_or_default());
    let first =
        words.partition_point(|(place, _)| offset_within(source, Some(node), place.start) < offset);
    words.split_off(first)
}

/// Where the line begins, in a text value, that holds an offset of the source.
pub(super) fn line_at(source: &str, node: &Node, offset: usize) -> Option<usize> {
    let before = &node.text()?[..words_from(source, node, offset).first()?.0.start];
    Some(before.rfind('\n').map_or(0, |at| at + 1))
}

impl Rename {
    pub fn reversed(&self) -> Self {
        Self { old: self.new.clone(), new: self.old.clone() }
    }

    /// The word with the new name, if it is the old one or `field=` the old one.
    fn word(&self, word: &str) -> Option<String> {
        // Only keys can differ in case, and a name that did would not have been found before.
        let is_old = |word: &str| word.eq_ignore_ascii_case(&self.old);
        match word.split_once('=') {
            _ if is_old(word) => Some(quoted(&self.new).into()),
            Some((field, value)) if is_old(value) => Some(format!("{field}={}", quoted(&self.new))),
            _ => None,
        }
    }

    /// What to put where in a text value, for an error at an offset of the source.
    pub(super) fn at(
        &self,
        source: &str,
        node: &Node,
        offset: usize,
    ) -> Option<(Range<usize>, String)> {
        let text = node.text()?;
        if text.trim().eq_ignore_ascii_case(&self.old) {
            return Some((0..text.len(), self.new.clone()));
        }
        // An error about a whole command is never about its verb.
        let words = words_from(source, node, offset).into_iter();
        words
            .skip(usize::from(offset == node.span.start))
            .find_map(|(place, word)| Some((place, self.word(&word)?)))
    }

    /// Wakes the recorded commands that the renaming of the setup has put to sleep.
    pub fn follow_in_script(&self, scenario: &mut Scenario) {
        let names = &scenario.parts.setup.names;
        for line in &mut scenario.parts.script.lines {
            let Command::Stale(text) = &line.command else { continue };
            let Err(fault) = Command::parse(text, names) else { continue };
            let faulty = words(text).into_iter().find(|(place, _)| place.start == fault.at);
            if let Some((place, word)) = faulty.and_then(|(at, word)| Some((at, self.word(&word)?)))
            {
                let text = format!("{}{word}{}", &text[..place.start], &text[place.end..]);
                line.command = Command::parse(&text, names).unwrap_or(Command::Stale(text.into()));
            }
        }
    }
}
