//! TOML and JSON as one tree that remembers where each value was written.

use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;
use toml_edit::{Item, TableLike};

use super::limits;
use super::problem::Problem;

#[derive(Debug)]
pub(crate) struct Node {
    pub span: Range<usize>,
    pub data: Data,
}

#[derive(Debug)]
pub(crate) enum Data {
    Text(String),
    Number(f64),
    Flag(bool),
    List(Vec<Node>),
    Table(Vec<Entry>),
    Date,
    /// JSON's way to leave a field out.
    Null,
}

#[derive(Debug)]
pub(crate) struct Entry {
    pub key: String,
    pub key_at: usize,
    pub node: Node,
}

pub(crate) fn is_json(source: &str) -> bool {
    source.trim_start().starts_with('{')
}

/// What is inside a Markdown code fence, if `source` is one. Its lines keep their numbers.
pub(crate) fn unfenced(source: &str) -> &str {
    let inside = source
        .trim_start()
        .strip_prefix("```")
        .and_then(|rest| rest.trim_end().strip_suffix("```"));
    inside.and_then(|inside| inside.get(inside.find('\n')?..)).unwrap_or(source)
}

impl Node {
    pub fn parse(source: &str) -> Result<Self, Problem> {
        if is_json(source) {
            let raw = serde_json::from_str(source)
                .map_err(|error| with_hint(json_problem(&error), source))?;
            return from_json(source, raw, 0);
        }
        let document = toml_edit::Document::parse(source).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let cause = error.message().replace('\n', "; ");
            with_hint(
                Problem::at(source, offset, format!("This is not valid TOML: {cause}.")),
                source,
            )
        })?;
        Ok(Self { span: 0..0, data: from_table(document.as_table(), 0) })
    }

    /// The entry with this key, in any letter case.
    pub fn entry(&self, key: &str) -> Option<&Entry> {
        let Data::Table(entries) = &self.data else { return None };
        entries.iter().find(|entry| {
            entry.key.eq_ignore_ascii_case(key) && !matches!(entry.node.data, Data::Null)
        })
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.entry(key).map(|entry| &entry.node)
    }

    pub fn items(&self) -> &[Self] {
        match &self.data {
            Data::List(items) => items,
            _ => &[],
        }
    }

    pub fn text(&self) -> Option<&str> {
        match &self.data {
            Data::Text(text) => Some(text),
            _ => None,
        }
    }

    /// What this is, for an error that expected something else.
    pub fn describe(&self) -> String {
        match &self.data {
            Data::Text(text) => format!("the text {}", crate::word::quote(text)),
            Data::Number(number) => format!("the number {number:?}").trim_end_matches(".0").into(),
            Data::Flag(flag) => format!("`{flag}`"),
            Data::List(_) => "a list".into(),
            Data::Table(_) => "a table".into(),
            Data::Date => "a date".into(),
            Data::Null => "null".into(),
        }
    }
}

/// Names what a chat program or a web page has put on a faulty line, since it is hard to see.
fn with_hint(mut problem: Problem, source: &str) -> Problem {
    let line = source.lines().nth(problem.line - 1).unwrap_or_default();
    if line.contains('\u{a0}') {
        problem.message += " This line has a non-breaking space. Type a plain one in its place.";
    } else if line.contains(['“', '”', '‘', '’']) {
        problem.message += " This line has curly quotes. Type straight ones in their place.";
    } else if line.trim_start().starts_with("//") {
        problem.message += " JSON has no comments, and those of TOML start with `#`.";
    } else if is_json(source)
        && line.trim_start().starts_with(['}', ']'])
        && problem.line > 1
        && source.lines().nth(problem.line - 2).is_some_and(|it| it.trim_end().ends_with(','))
    {
        problem.message += " The line before ends in a comma too many.";
    }
    problem
}

fn from_table(table: &dyn TableLike, fallback: usize) -> Data {
    let entry = |(key, item): (&str, &Item)| {
        let key_at =
            table.key(key).and_then(toml_edit::Key::span).map_or(fallback, |span| span.start);
        Entry { key: key.trim().to_owned(), key_at, node: from_item(item, key_at) }
    };
    Data::Table(table.iter().map(entry).collect())
}

fn from_item(item: &Item, fallback: usize) -> Node {
    let node =
        |span: Option<Range<usize>>, data| Node { span: span.unwrap_or(fallback..fallback), data };
    match item {
        Item::Value(value) => from_value(value, fallback),
        Item::Table(table) => node(table.span(), from_table(table, fallback)),
        Item::ArrayOfTables(tables) => {
            let items = tables.iter().map(|table| node(table.span(), from_table(table, fallback)));
            node(tables.span(), Data::List(items.collect()))
        }
        Item::None => node(None, Data::Null),
    }
}

fn from_value(value: &toml_edit::Value, fallback: usize) -> Node {
    use toml_edit::Value;
    let span = value.span().unwrap_or(fallback..fallback);
    let data = match value {
        Value::String(text) => Data::Text(text.value().clone()),
        Value::Integer(number) => Data::Number(*number.value() as f64),
        Value::Float(number) => Data::Number(*number.value()),
        Value::Boolean(flag) => Data::Flag(*flag.value()),
        Value::Datetime(_) => Data::Date,
        Value::Array(items) => {
            Data::List(items.iter().map(|item| from_value(item, span.start)).collect())
        }
        Value::InlineTable(table) => from_table(table, span.start),
    };
    Node { span, data }
}

fn json_problem(error: &serde_json::Error) -> Problem {
    let text = error.to_string();
    let cause = text.split(" at line ").next().unwrap_or_default();
    Problem {
        line: error.line().max(1),
        column: error.column().max(1),
        message: format!("This is not valid JSON: {cause}."),
    }
}

/// Reads an object's fields in order. A map would keep only the last of two with one name.
struct AsWritten;

impl<'a> Visitor<'a> for AsWritten {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}

/// Raw values borrow from `source`, so their addresses give their places in it.
fn from_json(source: &str, raw: &RawValue, depth: usize) -> Result<Node, Problem> {
    let text = raw.get();
    let start = text.as_ptr().addr() - source.as_ptr().addr();
    if depth > limits::NESTING {
        return Err(Problem::at(
            source,
            start,
            format!("Values nest more than {} deep.", limits::NESTING),
        ));
    }
    let invalid = |error| Problem::at(source, start, json_problem(&error).message);
    let data = match text.as_bytes().first() {
        Some(b'{') => {
            let fields = raw.deserialize_map(AsWritten).map_err(invalid)?;
            let mut entries = Vec::new();
            for (key, raw) in fields {
                let node = from_json(source, raw, depth + 1)?;
                let key_at =
                    source[..node.span.start].rfind('"').and_then(|end| source[..end].rfind('"'));
                entries.push(Entry {
                    key: key.trim().to_owned(),
                    key_at: key_at.unwrap_or(start),
                    node,
                });
            }
            Data::Table(entries)
        }
        Some(b'[') => {
            let items: Vec<&RawValue> = serde_json::from_str(text).map_err(invalid)?;
            Data::List(
                items
                    .into_iter()
                    .map(|raw| from_json(source, raw, depth + 1))
                    .collect::<Result<_, _>>()?,
            )
        }
        Some(b'"') => Data::Text(serde_json::from_str(text).map_err(invalid)?),
        Some(b't' | b'f') => Data::Flag(text == "true"),
        Some(b'n') => Data::Null,
        _ => Data::Number(serde_json::from_str(text).map_err(invalid)?),
    };
    Ok(Node { span: start..start + text.len(), data })
}
