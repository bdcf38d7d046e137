//! The subset of Markdown that lessons are written in.
//!
//! It gives flat data and never HTML, so nothing nests and all that it does not know stays text.

/// How far ahead a closing mark is looked for, in bytes. It keeps the time linear.
const REACH: usize = 2500;

#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Heading(Vec<Span>),
    Paragraph(Vec<Span>),
    List { is_numbered: bool, items: Vec<Vec<Span>> },
    Code(String),
}

/// A run of text in one style.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Style {
    Plain,
    Strong,
    Emphasis,
    Code,
    /// A key cap.
    Key,
    Link(Target),
}

/// Where a link leads.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    /// An address that starts with `https://` or `http://`.
    Web(String),
    Term(String),
    Rule(String),
    Lesson(String),
    /// Anything else. It is shown as text.
    Refused(String),
}

impl Target {
    fn new(address: &str) -> Self {
        let is_plain = !address.contains(|it: char| it.is_whitespace() || it.is_control());
        match address.split_once(':').filter(|_| is_plain) {
            Some(("https" | "http", rest)) if rest.starts_with("//") => Self::Web(address.into()),
            Some(("term", id)) => Self::Term(id.into()),
            Some(("rule", id)) => Self::Rule(id.into()),
            Some(("lesson", id)) if super::library::is_slug(id) => Self::Lesson(id.into()),
            _ => Self::Refused(address.into()),
        }
    }
}

/// A list item's text, and whether its list is numbered.
fn item(line: &str) -> Option<(bool, &str)> {
    let numbered = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let numbered = numbered.strip_prefix(". ").filter(|_| numbered.len() < line.len());
    let bulleted = line.strip_prefix("- ").or_else(|| line.strip_prefix("* "));
    bulleted.map(|text| (false, text)).or(numbered.map(|text| (true, text)))
}

fn heading(line: &str) -> Option<&str> {
    line.strip_prefix('#')?.trim_start_matches('#').strip_prefix(' ')
}

pub fn parse(text: &str) -> Vec<Block> {
    let is_fence = |line: &str| line.trim_start().starts_with("```");
    let goes_on = |line: &&str| {
        let line = line.trim();
        !line.is_empty() && !is_fence(line) && heading(line).is_none() && item(line).is_none()
    };
    let (mut blocks, mut lines) = (Vec::new(), text.lines().peekable());
    while let Some(line) = lines.next().map(str::trim) {
        if is_fence(line) {
            let code: Vec<_> = lines.by_ref().take_while(|line| !is_fence(line)).collect();
            blocks.push(Block::Code(code.join("\n")));
        } else if let Some(text) = heading(line) {
            blocks.push(Block::Heading(spans(text.trim())));
        } else if !line.is_empty() {
            let mut whole = item(line).map_or(line, |(_, text)| text).to_owned();
            while let Some(more) = lines.next_if(goes_on) {
                whole.extend([" ", more.trim()]);
            }
            match (item(line), blocks.last_mut()) {
                (None, _) => blocks.push(Block::Paragraph(spans(&whole))),
                (Some((kind, _)), Some(Block::List { is_numbered, items }))
                    if kind == *is_numbered =>
                {
                    items.push(spans(&whole))
                }
                (Some((is_numbered, _)), _) => {
                    blocks.push(Block::List { is_numbered, items: vec![spans(&whole)] })
                }
            }
        }
    }
    blocks
}

/// The text between two marks at the start of `text`, and what follows the second.
fn enclosed<'a>(text: &'a str, open: &str, close: &str) -> Option<(&'a str, &'a str)> {
    let rest = text.strip_prefix(open)?;
    let mut windows = rest.as_bytes().windows(close.len()).take(REACH);
    let end = windows.position(|window| window == close.as_bytes())?;
    Some((&rest[..end], &rest[end + close.len()..])).filter(|(inside, _)| !inside.is_empty())
}

/// The styled span at the start of `text`, and what follows it.
fn styled(text: &str) -> Option<(Span, &str)> {
    let marks = [
        ("`", "`", Style::Code),
        ("[[", "]]", Style::Key),
        ("**", "**", Style::Strong),
        ("*", "*", Style::Emphasis),
    ];
    for (open, close, style) in marks {
        // With a space inside it, a star is only a star.
        let is_snug = |(inside, _): &(&str, &str)| open == "`" || inside.trim() == *inside;
        if let Some((inside, rest)) = enclosed(text, open, close).filter(is_snug) {
            return Some((Span { text: inside.into(), style }, rest));
        }
    }
    let (label, rest) = enclosed(text, "[", "]")?;
    let (address, rest) = enclosed(rest, "(", ")")?;
    Some((Span { text: label.replace('`', ""), style: Style::Link(Target::new(address)) }, rest))
}

/// One line's worth of text.
pub fn spans(mut text: &str) -> Vec<Span> {
    let mut spans: Vec<Span> = Vec::new();
    while let Some(first) = text.chars().next() {
        if let Some((span, rest)) = styled(text) {
            spans.push(span);
            text = rest;
            continue;
        }
        text = &text[first.len_utf8()..];
        let escaped = text.chars().next().filter(|it| first == '\\' && it.is_ascii_punctuation());
        text = &text[escaped.map_or(0, char::len_utf8)..];
        match spans.last_mut() {
            Some(Span { text, style: Style::Plain }) => text.push(escaped.unwrap_or(first)),
            _ => spans.push(Span { text: escaped.unwrap_or(first).into(), style: Style::Plain }),
        }
    }
    spans
}

/// The words without their styles.
pub fn plain(spans: &[Span]) -> String {
    spans.iter().map(|span| span.text.as_str()).collect()
}

/// Where all of a text's links lead.
pub fn links(text: &str) -> Vec<Target> {
    let spans = parse(text).into_iter().flat_map(|block| match block {
        Block::Heading(spans) | Block::Paragraph(spans) => spans,
        Block::List { items, .. } => items.concat(),
        Block::Code(_) => Vec::new(),
    });
    spans
        .filter_map(|span| if let Style::Link(target) = span.style { Some(target) } else { None })
        .collect()
}
