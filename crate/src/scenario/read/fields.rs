//! Typed access to a document's tables, which reports every fault and carries on.

use std::cell::RefCell;

use crate::key::Key;
use crate::scenario::command::Command;
use crate::scenario::limits;
use crate::scenario::names::Names;
use crate::scenario::node::{Data, Node};
use crate::scenario::problem::Problem;
use crate::value::Value;
use crate::word::{Word, did_you_mean, quote};

/// Collects the errors and warnings of one text.
pub(crate) struct Report<'a> {
    pub source: &'a str,
    pub errors: RefCell<Vec<Problem>>,
    pub warnings: RefCell<Vec<Problem>>,
}

impl<'a> Report<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, errors: RefCell::default(), warnings: RefCell::default() }
    }

    pub fn error(&self, offset: usize, message: impl Into<String>) {
        self.add(&self.errors, offset, message.into());
    }

    pub fn warn(&self, offset: usize, message: impl Into<String>) {
        self.add(&self.warnings, offset, message.into());
    }

    /// Once true, looking for more errors is wasted work.
    pub fn is_full(&self) -> bool {
        self.errors.borrow().len() >= limits::PROBLEMS
    }

    fn add(&self, list: &RefCell<Vec<Problem>>, offset: usize, message: String) {
        let mut list = list.borrow_mut();
        if list.len() < limits::PROBLEMS {
            let problem = Problem::at(self.source, offset, message);
            if !list.contains(&problem) {
                list.push(problem);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub report: &'a Report<'a>,
    pub names: &'a Names,
}

impl<'a> Reader<'a> {
    pub fn value<T: Read>(self, node: &'a Node) -> Option<T> {
        if self.report.is_full() {
            return None;
        }
        T::read(node, self).map_err(|message| self.report.error(node.span.start, message)).ok()
    }

    /// Reads a table, then reports the fields that `read` did not ask for. `what` has its article.
    pub fn table<T>(
        self,
        node: &'a Node,
        what: &str,
        read: impl FnOnce(&Fields<'a>) -> T,
    ) -> Option<T> {
        let Data::Table(entries) = &node.data else {
            self.report.error(
                node.span.start,
                format!("Expected a table for {what}, but found {}.", node.describe()),
            );
            return None;
        };
        let fields =
            Fields { reader: self, node, asked: RefCell::default(), what: what.to_owned().into() };
        let result = read(&fields);
        let (asked, what) = (fields.asked.take(), fields.what.take());
        for (index, entry) in entries.iter().enumerate().take_while(|_| !self.report.is_full()) {
            let is_same = |key: &str| key.eq_ignore_ascii_case(&entry.key);
            if !what.is_empty() && !asked.iter().any(|key| is_same(key)) {
                let help = did_you_mean(&entry.key, asked.iter().copied())
                    .unwrap_or_else(|| format!(" It takes: {}.", asked.join(", ")));
                self.report.error(
                    entry.key_at,
                    format!("{} is not a field of {what}.{help}", quote(&entry.key)),
                );
            } else if entries[..index].iter().take(asked.len()).any(|earlier| is_same(&earlier.key))
            {
                self.report.error(entry.key_at, format!("{} is given twice.", quote(&entry.key)));
            }
        }
        Some(result)
    }
}

/// One table that is being read.
pub(crate) struct Fields<'a> {
    pub reader: Reader<'a>,
    pub node: &'a Node,
    asked: RefCell<Vec<&'static str>>,
    what: RefCell<String>,
}

impl<'a> Fields<'a> {
    pub fn raw(&self, key: &'static str) -> Option<&'a Node> {
        let mut asked = self.asked.borrow_mut();
        if !asked.contains(&key) {
            asked.push(key);
        }
        self.node.field(key)
    }

    pub fn get<T: Read>(&self, key: &'static str) -> Option<T> {
        self.reader.value(self.raw(key)?)
    }

    pub fn or<T: Read>(&self, key: &'static str, default: T) -> T {
        self.get(key).unwrap_or(default)
    }

    pub fn need<T: Read>(&self, key: &'static str) -> Option<T> {
        if self.raw(key).is_none() {
            self.error(key, format!("`{key}` is missing from {}.", self.what.borrow()));
        }
        self.get(key)
    }

    /// A number that cannot be negative, such as a time.
    pub fn amount(&self, key: &'static str, default: f32) -> f32 {
        let amount = self.or(key, default);
        if amount < 0.0 {
            self.error(key, format!("`{key}` cannot be negative."));
        }
        amount
    }

    /// The items of a list. A lone text counts as a list of one.
    pub fn items(&self, key: &'static str) -> &'a [Node] {
        let Some(node) = self.raw(key) else { return &[] };
        match &node.data {
            Data::Text(_) => std::slice::from_ref(node),
            Data::List(items) if items.len() <= limits::LIST_ITEMS => items,
            Data::List(_) => {
                self.error(key, format!("`{key}` has more than {} items.", limits::LIST_ITEMS));
                &[]
            }
            Data::Table(_) => {
                self.error(key, format!("`{key}` must be a list. Write each item under `[[{key}]]`, or put them in `[ ]`."));
                &[]
            }
            _ => {
                self.error(key, format!("`{key}` must be a list, but is {}.", node.describe()));
                &[]
            }
        }
    }

    pub fn list<T: Read>(&self, key: &'static str) -> Vec<T> {
        self.items(key).iter().filter_map(|node| self.reader.value(node)).collect()
    }

    /// Reads each table of a list, with its place in the list.
    pub fn tables<T>(
        &self,
        key: &'static str,
        what: &str,
        mut read: impl FnMut(usize, &Self) -> Option<T>,
    ) -> Vec<T> {
        let items = self.items(key).iter().enumerate();
        items
            .filter_map(|(index, node)| {
                self.reader.table(node, what, |fields| read(index, fields))?
            })
            .collect()
    }

    pub fn table<T>(
        &self,
        key: &'static str,
        what: &str,
        read: impl FnOnce(&Self) -> T,
    ) -> Option<T> {
        self.reader.table(self.raw(key)?, what, read)
    }

    /// Reads a table that may be left out, as if it were empty.
    pub fn section<T>(&self, key: &'static str, read: impl Fn(&Self) -> T) -> T {
        static EMPTY: Node = Node { span: 0..0, data: Data::Table(Vec::new()) };
        self.table(key, &format!("`{key}`"), &read).unwrap_or_else(|| {
            read(&Self {
                reader: self.reader,
                node: &EMPTY,
                asked: RefCell::default(),
                what: RefCell::default(),
            })
        })
    }

    /// Reads `kind`, which decides what other fields the table may have.
    pub fn kind<K: Word>(&self, default: Option<K>, what: impl Fn(K) -> String) -> Option<K> {
        let kind = if self.raw("kind").is_none() && default.is_some() {
            default
        } else {
            self.need("kind")
        };
        // With the kind unknown, every other field would look wrong too.
        self.what.replace(kind.map(what).unwrap_or_default());
        kind
    }

    pub fn offset(&self, key: &str) -> usize {
        self.node.field(key).unwrap_or(self.node).span.start
    }

    pub fn error(&self, key: &str, message: impl Into<String>) {
        self.reader.report.error(self.offset(key), message);
    }

    pub fn warn(&self, key: &str, message: impl Into<String>) {
        self.reader.report.warn(self.offset(key), message);
    }
}

/// A type that one value of a document can be read as.
pub(crate) trait Read: Sized {
    fn read(node: &Node, reader: Reader) -> Result<Self, String>;
}

fn expected(what: &str, node: &Node) -> String {
    format!("Expected {what}, but found {}.", node.describe())
}

pub(crate) fn text(node: &Node) -> Result<&str, String> {
    node.text().ok_or_else(|| expected("text in quotes", node))
}

impl Read for String {
    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        text(node).map(str::to_owned)
    }
}

impl Read for bool {
    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        match node.data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(expected("`true` or `false`", node)),
        }
    }
}

impl Read for f64 {
    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        match node.data {
            Data::Number(number) if number.abs() <= limits::MAGNITUDE => Ok(number),
            Data::Number(_) => {
                Err(expected(&format!("a finite number within ±{:e}", limits::MAGNITUDE), node))
            }
            _ => Err(expected("a number", node)),
        }
    }
}

impl Read for f32 {
    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        f64::read(node, reader).map(|number| number as Self)
    }
}

macro_rules! read_whole_numbers {
    ($($type:ty),+) => {$(
        impl Read for $type {
            fn read(node: &Node, _: Reader) -> Result<Self, String> {
                match node.data {
                    Data::Number(number) if f64::from(number as Self) == number => Ok(number as Self),
                    _ => Err(expected(&format!("a whole number from {} to {}", Self::MIN, Self::MAX), node)),
                }
            }
        }
    )+};
}
read_whole_numbers!(i32, u32);

/// One number for all three axes, or `[x, y, z]`.
impl Read for Value {
    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        match (&node.data, node.items()) {
            (Data::Number(_), _) => f64::read(node, reader).map(Self::splat),
            (_, [x, y, z]) => {
                Ok(Self::new(f64::read(x, reader)?, f64::read(y, reader)?, f64::read(z, reader)?))
            }
            _ => Err("Expected a number, or three of them as `[x, y, z]`.".into()),
        }
    }
}

impl Read for [f64; 2] {
    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        match node.items() {
            [input, output] => Ok([f64::read(input, reader)?, f64::read(output, reader)?]),
            _ => Err("Expected two numbers in brackets, such as `[0.5, 1]`.".into()),
        }
    }
}

impl<W: Word> Read for W {
    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        match node.data {
            // For `engine = 5.5`.
            Data::Number(number) => W::parse(&number.to_string()),
            _ => W::parse(text(node)?),
        }
    }
}

impl Read for Key {
    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        reader.names.keys.find(text(node)?)
    }
}

/// A command in a handler's `do`.
impl Read for Command {
    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        match Self::parse(text(node)?, reader.names).map_err(|fault| fault.message)? {
            Self::Device(_) | Self::Pointer(_) => {
                Err("A handler cannot make a device event. Put it in the script.".into())
            }
            command => Ok(command),
        }
    }
}

macro_rules! read_names {
    ($($id:ident),+) => {$(
        impl Read for crate::id::$id {
            fn read(node: &Node, reader: Reader) -> Result<Self, String> {
                reader.names.find(text(node)?)
            }
        }
    )+};
}
read_names!(
    ActionId,
    ContextId,
    ComponentId,
    WidgetId,
    DomainId,
    MetadataId,
    LegacyId,
    ProfileId,
    MappingNameId,
    SignalId
);
