//! Typed access to a document's tables, which reports every fault and carries on.

use std::cell::{RefCell, RefMut};

use crate::key::Key;
use crate::scenario::command::Command;
use crate::scenario::limits;
use crate::scenario::names::{List, Listed, Names};
use crate::scenario::node::{Data, Node};
use crate::scenario::problem::Problem;
use crate::value::Value;
use crate::word::{Word, did_you_mean, quote};

/// How the error for a field that must be given goes on after the field's name.
pub(crate) const MISSING: &str = "is missing from";

/// What kind of value a field takes.
#[derive(Clone, Copy)]
pub(crate) enum Shape {
    Flag,
    Number,
    Text,
    Word(fn() -> Vec<&'static str>),
    Name(&'static [List]),
    Key,
    Command,
    Table,
    Other,
}

/// What the reader wanted of one field. Forms are made from these.
pub(crate) struct Ask {
    pub key: &'static str,
    pub shape: Shape,
    pub is_list: bool,
    pub is_required: bool,

    /// As a form shows it.
    pub default: String,
}

/// What the reader wanted of one table.
pub(crate) struct Asked {
    /// The table's address; for a section that is left out, its parent's.
    address: usize,
    section: &'static str,

    pub asks: Vec<Ask>,
}

impl Asked {
    pub fn is_of(&self, node: &Node, section: &str) -> bool {
        self.address == std::ptr::from_ref(node).addr() && self.section == section
    }
}

/// Collects the errors and warnings of one text.
pub(crate) struct Report<'a> {
    pub source: &'a str,
    pub errors: RefCell<Vec<Problem>>,
    pub warnings: RefCell<Vec<Problem>>,
    survey: Option<RefCell<Vec<Asked>>>,
}

impl<'a> Report<'a> {
    pub fn new(source: &'a str) -> Self {
        Self { source, errors: RefCell::default(), warnings: RefCell::default(), survey: None }
    }

    /// One that also keeps what is asked of each table.
    pub fn surveying(source: &'a str) -> Self {
        Self { survey: Some(RefCell::default()), ..Self::new(source) }
    }

    pub fn into_survey(self) -> Vec<Asked> {
        self.survey.unwrap_or_default().into_inner()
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
        let fields = self.open(node, what)?;
        let result = read(&fields);
        fields.close(node, "");
        Some(result)
    }

    fn open(self, node: &'a Node, what: &str) -> Option<Fields<'a>> {
        if !matches!(node.data, Data::Table(_)) {
            self.report.error(
                node.span.start,
                format!("Expected a table for {what}, but found {}.", node.describe()),
            );
            return None;
        }
        Some(Fields { reader: self, node, asked: RefCell::default(), what: what.to_owned().into() })
    }
}

/// One table that is being read.
pub(crate) struct Fields<'a> {
    pub reader: Reader<'a>,
    pub node: &'a Node,
    asked: RefCell<Vec<Ask>>,
    what: RefCell<String>,
}

impl<'a> Fields<'a> {
    /// Reports the fields that nobody asked for.
    fn close(self, table: &Node, section: &'static str) {
        let (asks, what, report) = (self.asked.take(), self.what.take(), self.reader.report);
        let Data::Table(entries) = &self.node.data else { return };
        let asked = || asks.iter().map(|ask| ask.key);
        for (index, entry) in entries.iter().enumerate().take_while(|_| !report.is_full()) {
            let is_same = |key: &str| key.eq_ignore_ascii_case(&entry.key);
            if !what.is_empty() && !asked().any(is_same) {
                let help = did_you_mean(&entry.key, asked()).unwrap_or_else(|| {
                    format!(" It takes: {}.", asked().collect::<Vec<_>>().join(", "))
                });
                report.error(
                    entry.key_at,
                    format!("{} is not a field of {what}.{help}", quote(&entry.key)),
                );
            } else if entries[..index].iter().take(asks.len()).any(|earlier| is_same(&earlier.key))
            {
                report.error(entry.key_at, format!("{} is given twice.", quote(&entry.key)));
            }
        }
        if let Some(survey) = &report.survey {
            let address = std::ptr::from_ref(table).addr();
            survey.borrow_mut().push(Asked { address, section, asks });
        }
    }

    fn ask(&self, key: &'static str) -> RefMut<'_, Ask> {
        RefMut::map(self.asked.borrow_mut(), |asks| {
            let place = asks.iter().position(|ask| ask.key == key).unwrap_or_else(|| {
                asks.push(Ask {
                    key,
                    shape: Shape::Other,
                    is_list: false,
                    is_required: false,

                    default: String::new(),
                });
                asks.len() - 1
            });
            &mut asks[place]
        })
    }

    fn ask_for(&self, key: &'static str, shape: Shape) -> Option<&'a Node> {
        self.ask(key).shape = shape;
        self.node.field(key)
    }

    fn note_default<T: Read>(&self, key: &'static str, default: &T) {
        if self.reader.report.survey.is_some() {
            self.ask(key).default = default.typed();
        }
    }

    pub fn raw(&self, key: &'static str) -> Option<&'a Node> {
        self.ask(key);
        self.node.field(key)
    }

    pub fn get<T: Read>(&self, key: &'static str) -> Option<T> {
        self.reader.value(self.ask_for(key, T::SHAPE)?)
    }

    pub fn or<T: Read>(&self, key: &'static str, default: T) -> T {
        self.note_default(key, &default);
        self.get(key).unwrap_or(default)
    }

    fn require(&self, key: &'static str) {
        self.ask(key).is_required = true;
        if self.raw(key).is_none() {
            self.error(key, format!("`{key}` {MISSING} {}.", self.what.borrow()));
        }
    }

    pub fn need<T: Read>(&self, key: &'static str) -> Option<T> {
        self.require(key);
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
        self.ask(key).is_list = true;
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
        self.ask(key).shape = T::SHAPE;
        self.items(key).iter().filter_map(|node| self.reader.value(node)).collect()
    }

    /// A list that has one item if it is left out.
    pub fn list_or<T: Read>(&self, key: &'static str, default: T) -> Vec<T> {
        self.note_default(key, &default);
        let list = self.list(key);
        if self.raw(key).is_some() { list } else { vec![default] }
    }

    /// Reads each table of a list, with its place in the list.
    pub fn tables<T>(
        &self,
        key: &'static str,
        what: &str,
        mut read: impl FnMut(usize, &Self) -> Option<T>,
    ) -> Vec<T> {
        self.ask(key).shape = Shape::Table;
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
        self.reader.table(self.ask_for(key, Shape::Table)?, what, read)
    }

    /// Reads a table that may be left out, as if it were empty.
    pub fn section<T>(&self, key: &'static str, read: impl Fn(&Self) -> T) -> T {
        static EMPTY: Node = Node { span: 0..0, data: Data::Table(Vec::new()) };
        self.table(key, &format!("`{key}`"), &read).unwrap_or_else(|| {
            let (asked, what) = Default::default();
            let fields = Self { reader: self.reader, node: &EMPTY, asked, what };
            let result = read(&fields);
            fields.close(self.node, key);
            result
        })
    }

    /// Reads `kind`, which decides what other fields the table may have.
    pub fn kind<K: Word>(&self, default: Option<K>, what: impl Fn(K) -> String) -> Option<K> {
        let kind = match default {
            Some(default) if self.raw("kind").is_none() => Some(self.or("kind", default)),
            _ => self.need("kind"),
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
    const SHAPE: Shape = Shape::Other;

    /// As a form shows it, for the types that are given as defaults.
    fn typed(&self) -> String {
        String::new()
    }

    fn read(node: &Node, reader: Reader) -> Result<Self, String>;
}

fn expected(what: &str, node: &Node) -> String {
    format!("Expected {what}, but found {}.", node.describe())
}

pub(crate) fn text(node: &Node) -> Result<&str, String> {
    node.text().ok_or_else(|| expected("text in quotes", node))
}

impl Read for String {
    const SHAPE: Shape = Shape::Text;

    fn typed(&self) -> String {
        self.to_string()
    }

    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        text(node).map(str::to_owned)
    }
}

impl Read for bool {
    const SHAPE: Shape = Shape::Flag;

    fn typed(&self) -> String {
        self.to_string()
    }

    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        match node.data {
            Data::Flag(flag) => Ok(flag),
            _ => Err(expected("`true` or `false`", node)),
        }
    }
}

impl Read for f64 {
    const SHAPE: Shape = Shape::Number;

    fn typed(&self) -> String {
        self.to_string()
    }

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
    const SHAPE: Shape = Shape::Number;

    fn typed(&self) -> String {
        self.to_string()
    }

    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        f64::read(node, reader).map(|number| number as Self)
    }
}

macro_rules! read_whole_numbers {
    ($($type:ty),+) => {$(
        impl Read for $type {
            const SHAPE: Shape = Shape::Number;

            fn typed(&self) -> String {
                self.to_string()
            }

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
    fn typed(&self) -> String {
        let Self { x, y, z } = self;
        if x == y && y == z { x.to_string() } else { format!("[{x}, {y}, {z}]") }
    }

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
    fn typed(&self) -> String {
        format!("[{}, {}]", self[0], self[1])
    }

    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        match node.items() {
            [input, output] => Ok([f64::read(input, reader)?, f64::read(output, reader)?]),
            _ => Err("Expected two numbers in brackets, such as `[0.5, 1]`.".into()),
        }
    }
}

impl<W: Word> Read for W {
    const SHAPE: Shape = Shape::Word(|| W::ALL.iter().map(|word| word.word()).collect());

    fn typed(&self) -> String {
        self.word().to_owned()
    }

    fn read(node: &Node, _: Reader) -> Result<Self, String> {
        match node.data {
            // For `engine = 5.5`.
            Data::Number(number) => W::parse(&number.to_string()),
            _ => W::parse(text(node)?),
        }
    }
}

impl Read for Key {
    const SHAPE: Shape = Shape::Key;

    fn read(node: &Node, reader: Reader) -> Result<Self, String> {
        match node.data {
            // For `key = 1`.
            Data::Number(number) => reader.names.keys.find(&number.to_string()),
            _ => reader.names.keys.find(text(node)?),
        }
    }
}

/// A command in a handler's `do`.
impl Read for Command {
    const SHAPE: Shape = Shape::Command;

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
            const SHAPE: Shape = Shape::Name(&[<Self as Listed>::LIST]);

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
