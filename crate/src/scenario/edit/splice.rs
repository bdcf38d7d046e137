//! Cuts and pastes TOML at the places that the parser gave. Every other byte stays, and so does
//! every comment, even one inside something that is cut.

mod places;

use std::ops::Range;

use toml_parser::lexer::TokenKind::{self, *};

use crate::scenario::node::{Data, Node};
use places::is_blank;

struct Token {
    kind: TokenKind,
    span: Range<usize>,
    /// How many brackets and braces are open around it.
    depth: usize,
    is_cut: bool,
    /// Text to be put in front of it.
    pasted: String,
}

/// Collects changes to one text. All of them go by the places in that text.
pub(super) struct Splicer<'a> {
    text: &'a str,
    /// Ends with `Eof`.
    tokens: Vec<Token>,
}

/// An inline table's fields, a line each.
fn body(value: &str) -> Option<String> {
    let source = format!("_ = {value}");
    let root = Node::parse(&source).ok()?;
    let Data::Table(entries) = &root.field("_")?.data else { return None };
    entries
        .iter()
        .map(|it| Some(format!("\n{}", source.get(it.key_at..it.node.span.end)?)))
        .collect()
}

impl<'a> Splicer<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut open = 0_usize;
        let token = |token: toml_parser::lexer::Token| {
            let (kind, span) = (token.kind(), token.span().start()..token.span().end());
            open -= usize::from(matches!(kind, RightSquareBracket | RightCurlyBracket)).min(open);
            let depth = open;
            open += usize::from(matches!(kind, LeftSquareBracket | LeftCurlyBracket));
            Token { kind, span, depth, is_cut: false, pasted: String::new() }
        };
        Self { text, tokens: toml_parser::Source::new(text).lex().map(token).collect() }
    }

    /// The changed text. A line that a cut has emptied goes too.
    pub fn finish(self) -> String {
        let (mut text, mut line_start, mut was_cut) = (String::new(), 0, false);
        for token in &self.tokens {
            text += &token.pasted;
            let ends_line = token.kind == Newline && !token.is_cut;
            if ends_line && was_cut && text[line_start..].trim().is_empty() {
                text.truncate(line_start);
            } else if !token.is_cut {
                text += &self.text[token.span.clone()];
            }
            was_cut = !ends_line && (was_cut || token.is_cut);
            if ends_line {
                line_start = text.len();
            }
        }
        text
    }

    pub fn replace(&mut self, node: &Node, value: &str) -> Option<()> {
        let tokens = Some(self.tokens_of(node)).filter(|_| self.is_value(node))?;
        self.paste(tokens.start, value);
        self.cut(tokens);
        Some(())
    }

    /// Removes an item of a list, or a field with its key.
    pub fn remove(&mut self, node: &Node) -> Option<()> {
        for tokens in self.pieces(node) {
            let (mut first, mut end) = (tokens.start, tokens.end);
            if self.is_header(first) {
                let blank_line =
                    first.checked_sub(2).map(|at| [at, at + 1].map(|at| self.kind(at)));
                first -= usize::from(blank_line == Some([Newline; 2]));
            } else if let Some(equals) = self.before(first).filter(|&at| self.kind(at) == Equals) {
                first = self.key_start(equals);
            }
            let next = self.from(end);
            if self.kind(next) == Comma {
                self.tokens[next].is_cut = true;
                self.tokens[next + 1].is_cut |= self.kind(next + 1) == Whitespace;
            } else if matches!(self.kind(next), RightSquareBracket | RightCurlyBracket) {
                let previous = self.before(first)?;
                self.tokens[previous].is_cut |= self.kind(previous) == Comma;
                first -= usize::from(self.kind(first - 1) == Whitespace);
            } else {
                end += usize::from(self.kind(end) == Whitespace);
            }
            self.cut(first..end);
        }
        Some(())
    }

    /// Adds a field to a table, in the table's own style.
    pub fn insert(&mut self, table: &Node, key: &str, value: &str) -> Option<()> {
        let Data::Table(entries) = &table.data else { return None };
        let (tokens, pair) = (self.tokens_of(table), format!("{key} = {value}"));
        if table.span.is_empty() && table.span.start == 0 {
            let section = body(value).map(|body| format!("\n\n[{key}]{body}"));
            self.paste(self.section_end(0), &section.unwrap_or(format!("\n{pair}")));
        } else if self.is_header(tokens.start) {
            self.paste(self.section_end(tokens.end), &format!("\n{pair}"));
        } else if self.is_value(table) {
            let last = self.before(tokens.end - 1)?;
            let gap = if self.kind(last + 1) == RightCurlyBracket { " " } else { "" };
            let comma = if matches!(self.kind(last), LeftCurlyBracket | Comma) { "" } else { "," };
            self.paste(last + 1, &format!("{comma} {pair}{gap}"));
        } else {
            // The table exists only as a part of longer keys, or of longer headers.
            let entry = entries.first()?;
            let first = self.pieces(&entry.node).into_iter().min_by_key(|piece| piece.start)?;
            let start = self.key_start(self.at(entry.key_at));
            let prefix = &self.text[self.tokens[start].span.start..entry.key_at];
            if self.is_header(first.start) {
                let name = prefix.trim_end().trim_end_matches('.');
                self.paste(self.comments_above(first.start), &format!("[{name}]\n{pair}\n\n"));
            } else if self.tokens[start].depth > 0 {
                self.paste(first.end, &format!(", {prefix}{pair}"));
            } else {
                self.paste(self.line_end(first.end), &format!("\n{prefix}{pair}"));
            }
        }
        Some(())
    }

    /// Adds a list of one item to a table.
    pub fn start_list(&mut self, table: &Node, key: &str, item: &str) -> Option<()> {
        match body(item) {
            Some(body) if table.span.end == 0 => {
                let last =
                    self.tokens.iter().rposition(|it| !is_blank(it.kind) && it.kind != Eof)?;
                self.paste(self.line_end(last), &format!("\n\n[[{key}]]{body}"));
                Some(())
            }
            Some(_) if self.is_header(self.at(table.span.start)) => {
                self.insert(table, key, &format!("[\n  {item},\n]"))
            }
            _ => self.insert(table, key, &format!("[{item}]")),
        }
    }

    pub fn append(&mut self, list: &Node, item: &str) -> Option<()> {
        let tokens = self.tokens_of(list);
        if list.text().is_some() {
            return self.replace(list, &format!("[{}, {item}]", &self.text[list.span.clone()]));
        }
        let Data::List(items) = &list.data else { return None };
        let Some(last) = items.last() else {
            self.paste(tokens.start + 1, item);
            return Some(());
        };
        if !self.is_value(list) {
            let header = &self.text[last.span.clone()];
            let end = self.blocks(last).last()?.end;
            self.paste(end, &format!("\n\n{header}{}", body(item)?));
        } else if let Some(lines) = self.own_lines(last) {
            let indent = &self.text[..last.span.start];
            let indent = &indent[indent.trim_end_matches([' ', '\t']).len()..];
            if !self.has_comma(last) {
                self.paste(self.at(last.span.end), ",");
            }
            self.paste(lines.end, &format!("\n{indent}{item},"));
        } else {
            self.paste(self.at(last.span.end), &format!(", {item}"));
        }
        Some(())
    }

    /// Two items of a list change places, each with the comments above and beside it.
    pub fn swap(&mut self, one: &Node, other: &Node) -> Option<()> {
        let lines = self.own_lines(one).zip(self.own_lines(other));
        let places = match &lines {
            _ if std::ptr::eq(one, other) => return Some(()),
            _ if !self.is_value(one) => [one, other].map(|item| self.blocks(item)),
            Some((one, other)) => [one, other].map(|lines| vec![lines.clone()]),
            None => [one, other].map(|item| vec![self.tokens_of(item)]),
        };
        for item in [one, other] {
            if lines.is_some() && !self.has_comma(item) {
                // In front of the token after it, which may lie outside its lines.
                let last = self.at(item.span.end) - 1;
                let text = &self.text[self.tokens[last].span.clone()];
                self.paste(last, &format!("{text},"));
                self.tokens[last].is_cut = true;
            }
        }
        let mut texts = [String::new(), String::new()];
        for (text, place) in texts.iter_mut().zip(&places) {
            for token in place.iter().cloned().flatten() {
                let token = &mut self.tokens[token];
                *text += &std::mem::take(&mut token.pasted);
                if !std::mem::replace(&mut token.is_cut, true) {
                    *text += &self.text[token.span.clone()];
                }
            }
        }
        self.paste(places[0].first()?.start, &texts[1]);
        self.paste(places[1].first()?.start, &texts[0]);
        Some(())
    }

    fn paste(&mut self, token: usize, text: &str) {
        self.tokens[token].pasted += text;
    }

    /// Spares comments, and the line ends that they need.
    fn cut(&mut self, tokens: Range<usize>) {
        for at in tokens {
            let ends_comment = at > 0 && self.kind(at - 1) == Comment;
            self.tokens[at].is_cut |= self.kind(at) != Comment && !ends_comment;
        }
    }
}
