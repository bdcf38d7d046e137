//! The built-in course's contents and glossary, which are Markdown files beside its lessons.

use super::markdown::{self, Block, Span, Style, Target};

pub const CONTENTS: &str = "contents.md";
pub const GLOSSARY: &str = "glossary.md";
/// A built-in lesson's link is this and its slug.
pub const LINK: &str = "#lesson=";

#[derive(Clone, Debug, PartialEq)]
pub struct Chapter {
    pub title: String,
    pub about: Vec<Block>,
    pub entries: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its file's name without `.toml`.
    pub slug: String,
    pub title: String,
    pub about: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    /// What follows `term:` in a link to it.
    pub id: String,
    pub title: String,
    pub meaning: Vec<Block>,
}

impl Entry {
    pub fn is_puzzle(&self) -> bool {
        self.slug.starts_with("puzzle-")
    }
}

/// A title in lower case, with one hyphen for all that stands between its words.
pub fn slug(title: &str) -> String {
    let words = title.split(|it: char| !it.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").to_ascii_lowercase()
}

/// Whether a text could be a lesson's slug, and so is safe in an address.
pub fn is_slug(text: &str) -> bool {
    !text.is_empty() && slug(text) == text
}

/// The slug in a link to a built-in lesson.
pub fn linked(address: &str) -> Option<&str> {
    let (before, rest) = address.trim().split_once(LINK)?;
    let end = rest.find(|it: char| !it.is_ascii_alphanumeric() && it != '-').unwrap_or(rest.len());
    Some(&rest[..end]).filter(|_| !before.contains(['\n', ' ', '"']))
}

/// Each heading with the blocks under it.
fn sections(text: &str) -> Vec<(String, Vec<Block>)> {
    let mut sections: Vec<(String, Vec<Block>)> = Vec::new();
    for block in markdown::parse(text) {
        match (block, sections.last_mut()) {
            (Block::Heading(title), _) => sections.push((markdown::plain(&title), Vec::new())),
            (block, Some((_, blocks))) => blocks.push(block),
            (_, None) => {}
        }
    }
    sections
}

pub fn contents(text: &str) -> Vec<Chapter> {
    let entry = |item: &Vec<Span>| match item.split_first()? {
        (Span { text, style: Style::Link(Target::Lesson(slug)) }, about) => {
            Some(Entry { slug: slug.clone(), title: text.clone(), about: about.into() })
        }
        _ => None,
    };
    let chapter = |(title, blocks): (String, Vec<Block>)| {
        let mut chapter = Chapter { title, about: Vec::new(), entries: Vec::new() };
        for block in blocks {
            match block {
                Block::List { items, .. } => chapter.entries.extend(items.iter().filter_map(entry)),
                block => chapter.about.push(block),
            }
        }
        chapter
    };
    sections(text).into_iter().map(chapter).collect()
}

pub fn glossary(text: &str) -> Vec<Term> {
    let term = |(title, meaning): (String, _)| Term { id: slug(&title), title, meaning };
    sections(text).into_iter().map(term).collect()
}
