//! Forms for a document. Their fields, types, defaults and choices are what the reader asks for
//! as it reads, so a field that the reader learns has a form at once.

pub(super) mod label;

use super::document::{Path, find, items_of};
use super::edit::{Change, literal};
use super::names::Names;
use super::node::{Data, Node};
use super::read::{Ask, Asked, Report, Shape, read_into};
use label::Label;

/// Longer lists are cut short in a form.
const MOST_ITEMS: usize = 200;

/// A document, and what the reader asked of each table in it.
pub struct Outline {
    text: String,
    /// Boxed, since `tables` knows nodes by their addresses.
    root: Box<Node>,
    tables: Vec<Asked>,
}

/// One table: an item, a section, or the whole scenario.
#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub title: String,
    /// What it is, as `a button`.
    pub noun: String,
    pub fields: Vec<Field>,
    /// The places in its list of the items before and after it that have the same parent.
    pub neighbours: [Option<usize>; 2],
}

/// A field of a table, or an item of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    pub path: Path,
    pub label: String,
    pub help: &'static str,
    /// Few people need it.
    pub is_advanced: bool,
    pub is_written: bool,
    pub is_required: bool,
    pub has_default: bool,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    /// A value, or else its default, as the user would type it.
    Value(Input, String),
    /// A table that is shown in place. It has no fields while it is left out.
    Group(Vec<Field>),
    /// A table with a form of its own.
    Link,
    /// Values, and a blank one at the end that adds to them.
    Values(Vec<Field>),
    Tables {
        items: Vec<Field>,
        /// How many more there are.
        hidden: usize,
    },
}

/// How a value is given.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    Flag,
    Number,
    Text,
    /// Text of several lines.
    Lines,
    Key,
    Command,
    Word(Vec<String>),
    /// Any of these words, parted by spaces.
    Words(Vec<String>),
    Name(Vec<String>),
    /// A number, a list of them, or anything else, as TOML.
    Other,
}

impl Field {
    /// The change that gives the field this value. No text leaves it out.
    pub fn change(&self, typed: &str) -> Option<Change> {
        let Control::Value(input, _) = &self.control else { return None };
        let (mut path, trimmed) = (self.path.clone(), typed.trim());
        let is_value = |text: &str| {
            Node::parse(&format!("_ = [{text}]")).is_ok_and(|root| {
                !text.contains(['#', '\n'])
                    && root.field("_").is_some_and(|it| it.items().len() == 1)
                    && !text.ends_with(',')
            })
        };
        let number = trimmed.parse::<f64>().ok().filter(|number| number.abs() < 1e15);
        let value = match (input, number) {
            (Input::Words(_), _) => {
                let words: Vec<_> = typed.split_whitespace().map(literal).collect();
                if let [word] = &words[..] {
                    word.clone()
                } else {
                    format!("[{}]", words.join(", "))
                }
            }
            _ if trimmed.is_empty() && !self.is_required => {
                return self.is_written.then_some(Change::Remove(path));
            }
            (Input::Number | Input::Other, Some(number)) => number.to_string(),
            (Input::Flag | Input::Other, _) if is_value(trimmed) => trimmed.to_owned(),
            (Input::Lines, _) => literal(typed),
            // The reader then says what it expected instead.
            _ => literal(trimmed),
        };
        let index = &mut path.last_mut()?.1;
        Some(if self.is_written || index.take().is_none() {
            Change::Set(path, value)
        } else {
            Change::Append(path, value)
        })
    }

    /// The fields inside it.
    pub fn parts(&self) -> &[Self] {
        match &self.control {
            Control::Group(parts)
            | Control::Values(parts)
            | Control::Tables { items: parts, .. } => parts,
            Control::Value(..) | Control::Link => &[],
        }
    }
}

/// The table whose form has the field or the item at a path.
pub fn form_with(path: &[(&'static str, Option<usize>)]) -> Path {
    let has_form = |&at: &usize| {
        let ((key, index), owner) = (path[at], at.checked_sub(1).map_or("", |at| path[at].0));
        let label = label::of(owner, "", key);
        if index.is_some() { at == 0 || label.has_form } else { at == 0 && label.has_form }
    };
    path[..(0..path.len()).rfind(has_form).map_or(0, |at| at + 1)].to_vec()
}

/// What can be added to a list of tables: each one's noun, and its TOML.
pub fn starters(list: &[(&'static str, Option<usize>)]) -> Vec<(String, String)> {
    let key = |back: usize| list.len().checked_sub(back).map_or("", |at| list[at].0);
    label::of(key(2), "", key(1)).starters(key(1))
}

/// The name of an item of a list, or else its first few words.
fn summary(list: &str, item: &Node) -> String {
    if let Some(name) = item.field("name").and_then(Node::text) {
        return name.trim().to_owned();
    }
    let Data::Table(entries) = &item.data else { return String::new() };
    let mut words: Vec<(usize, &str)> = Vec::new();
    for entry in entries {
        let label = label::of(list, "", &entry.key.to_lowercase());
        for text in items_of(&entry.node).iter().filter_map(Node::text).filter(|_| !label.is_hidden)
        {
            words.insert(words.partition_point(|it| it.0 <= label.rank), (label.rank, text.trim()));
        }
    }
    words.iter().take(3).map(|it| it.1).collect::<Vec<_>>().join(" · ")
}

fn below(path: &[(&'static str, Option<usize>)], key: &'static str, index: Option<usize>) -> Path {
    [path, &[(key, index)]].concat()
}

impl Outline {
    /// Reads as much of a document as it can, valid or not.
    pub fn new(text: &str) -> Option<Self> {
        let (root, report) = (Box::new(Node::parse(text).ok()?), Report::surveying(text));
        let _ = read_into(&report, &root);
        Some(Self { text: text.to_owned(), tables: report.into_survey(), root })
    }

    pub(super) fn items(&self, list: &[(&'static str, Option<usize>)]) -> &[Node] {
        find(&self.root, list).map_or(&[], items_of)
    }

    /// What was asked of the table at a path. A section that is left out is read all the same.
    fn asked(&self, path: &[(&'static str, Option<usize>)]) -> Option<&Asked> {
        let (node, section) = match (find(&self.root, path), path.split_last()) {
            (None, Some((&(key, None), parents))) => (find(&self.root, parents)?, key),
            (node, _) => (node?, ""),
        };
        self.tables.iter().find(|it| it.is_of(node, section))
    }

    /// The first field that must be given and is not.
    pub(super) fn first_lack(&self) -> Option<(Path, &Ask)> {
        let table = self.tables.iter().find(|table| table.asks.iter().any(|ask| ask.is_lacking))?;
        let ask = table.asks.iter().find(|ask| ask.is_lacking)?;
        Some((below(&self.path_to(table, &self.root)?, ask.key, None), ask))
    }

    fn path_to(&self, wanted: &Asked, node: &Node) -> Option<Path> {
        let Data::Table(entries) = &node.data else { return None };
        if wanted.is_of(node, "") {
            return Some(Vec::new());
        }
        entries.iter().find_map(|entry| {
            let items = entry.node.items().iter().enumerate().map(|(at, item)| (Some(at), item));
            let (index, mut path) = items
                .chain([(None, &entry.node)])
                .find_map(|(index, node)| Some((index, self.path_to(wanted, node)?)))?;
            let asks = &self.tables.iter().find(|it| it.is_of(node, ""))?.asks;
            let ask = asks.iter().find(|ask| ask.key.eq_ignore_ascii_case(&entry.key))?;
            path.insert(0, (ask.key, index));
            Some(path)
        })
    }

    /// The line on which a table or a field is written, or else the nearest thing around it.
    pub fn line(&self, path: &[(&'static str, Option<usize>)]) -> usize {
        let node = (0..=path.len()).rev().find_map(|depth| find(&self.root, &path[..depth]));
        1 + self.text[..node.map_or(0, |node| node.span.start)].matches('\n').count()
    }

    /// What to call the table at a path.
    pub fn title(&self, path: &[(&'static str, Option<usize>)]) -> String {
        let Some((&(key, index), parents)) = path.split_last() else { return "Scenario".into() };
        let summary = find(&self.root, path).filter(|_| index.is_some()).map(|it| summary(key, it));
        summary.filter(|it| !it.is_empty()).unwrap_or_else(|| {
            let label = label::of(parents.last().map_or("", |it| it.0), "", key).text(key);
            index.map_or(label.clone(), |index| format!("{label} {}", index + 1))
        })
    }

    pub fn form(&self, path: &[(&'static str, Option<usize>)], names: &Names) -> Option<Form> {
        let asked = self.asked(path)?;
        let mut neighbours = [None; 2];
        if let Some((&(key, Some(index)), parents)) = path.split_last() {
            let items = self.items(&below(parents, key, None));
            let parent = |at: usize| {
                let name = items[at].field("parent").and_then(Node::text).map(str::trim);
                name.filter(|name| !name.eq_ignore_ascii_case(super::names::VIEWPORT))
            };
            let is_sibling = |&at: &usize| key != "widgets" || parent(at) == parent(index);
            neighbours = [(0..index).rfind(is_sibling), (index + 1..items.len()).find(is_sibling)];
        }
        let (title, fields) = (self.title(path), self.fields(path, names));
        Some(Form { title, noun: asked.what.replace('`', ""), fields, neighbours })
    }

    fn fields(&self, path: &[(&'static str, Option<usize>)], names: &Names) -> Vec<Field> {
        let (table, owner) = (find(&self.root, path), path.last().map_or("", |it| it.0));
        let kind = table.and_then(|table| table.field("kind")?.text()).unwrap_or_default();
        let mut fields: Vec<(usize, Field)> = Vec::new();
        for ask in self.asked(path).map_or(&[][..], |asked| &asked.asks) {
            let (label, path) =
                (label::of(owner, kind.trim(), ask.key), below(path, ask.key, None));
            if !label.is_hidden {
                let place = fields.partition_point(|(rank, _)| *rank <= label.rank);
                fields.insert(place, (label.rank, self.field(path, ask, &label, names)));
            }
        }
        fields.into_iter().map(|(_, field)| field).collect()
    }

    fn field(&self, path: Path, ask: &Ask, label: &Label, names: &Names) -> Field {
        let node = find(&self.root, &path);
        let shape = label.shape.unwrap_or(ask.shape);
        let is_list = ask.is_list || matches!(label.shape, Some(Shape::Key | Shape::Command));
        let control = match (shape, input(shape, &path, node, names)) {
            (_, Input::Word(words)) if is_list => {
                let given =
                    node.map(|node| items_of(node).iter().map(|it| self.typed(it, shape, names)));
                let given = given.map(|words| words.collect::<Vec<_>>().join(" "));
                Control::Value(Input::Words(words), given.unwrap_or(ask.default.clone()))
            }
            _ if is_list => self.list(&path, shape, label, names),
            (Shape::Table, _) if path.len() == 1 => Control::Link,
            (Shape::Table, _) => Control::Group(self.fields(&path, names)),
            (_, input) => Control::Value(
                if label.has_lines { Input::Lines } else { input },
                node.map_or(ask.default.clone(), |node| self.typed(node, shape, names)),
            ),
        };
        Field {
            label: label.text(ask.key),
            help: label.help,
            // A list that the scenario uses is never folded away.
            is_advanced: label.is_advanced && !(path.len() == 1 && is_list && node.is_some()),
            is_written: node.is_some(),
            is_required: ask.is_required,
            has_default: !ask.default.is_empty(),
            path,
            control,
        }
    }

    fn list(&self, list: &Path, shape: Shape, label: &Label, names: &Names) -> Control {
        let (nodes, (key, _), parents) =
            (self.items(list), list[list.len() - 1], &list[..list.len() - 1]);
        let item = |index: usize| {
            let (path, node) = (below(parents, key, Some(index)), nodes.get(index));
            let (text, control) = match node.map(|node| &node.data) {
                Some(Data::Table(_)) if parents.is_empty() || label.has_form => {
                    (self.title(&path), Control::Link)
                }
                Some(Data::Table(_)) => {
                    (self.title(&path), Control::Group(self.fields(&path, names)))
                }
                _ => (
                    node.map_or(format!("Add to {}", label.text(key)), |_| {
                        format!("{} {}", label.text(key), index + 1)
                    }),
                    Control::Value(
                        input(shape, &path, node, names),
                        node.map(|node| self.typed(node, shape, names)).unwrap_or_default(),
                    ),
                ),
            };
            let is_written = node.is_some();
            Field {
                path,
                label: text,
                help: "",
                is_advanced: false,
                is_written,
                is_required: false,
                has_default: false,
                control,
            }
        };
        let mut items: Vec<_> = (0..nodes.len().min(MOST_ITEMS)).map(item).collect();
        if matches!(shape, Shape::Table) || !label.starter.is_empty() {
            Control::Tables { hidden: nodes.len() - items.len(), items }
        } else {
            items.push(item(nodes.len()));
            Control::Values(items)
        }
    }

    /// A value as a form shows it, which for a word or a key is its usual spelling.
    fn typed(&self, node: &Node, shape: Shape, names: &Names) -> String {
        let text = node.text().unwrap_or_else(|| &self.text[node.span.clone()]);
        match shape {
            Shape::Word(words) => words()
                .into_iter()
                .find(|word| word.eq_ignore_ascii_case(text.trim()))
                .unwrap_or(text),
            Shape::Key => names.keys.find(text).map_or(text, |key| names.keys.name(key)),
            Shape::Name(_) => text.trim(),
            _ => text,
        }
        .to_owned()
    }
}

fn input(shape: Shape, path: &Path, node: Option<&Node>, names: &Names) -> Input {
    use super::names::List::{MappingNames, Profiles};
    match shape {
        Shape::Flag => Input::Flag,
        Shape::Number => Input::Number,
        Shape::Text if node.and_then(Node::text).is_some_and(|it| it.contains('\n')) => {
            Input::Lines
        }
        Shape::Text => Input::Text,
        // These exist by being mentioned.
        Shape::Name([MappingNames]) => Input::Text,
        Shape::Name([Profiles]) if path[0].0 == "settings" => Input::Text,
        Shape::Key => Input::Key,
        Shape::Command => Input::Command,
        Shape::Word(words) => Input::Word(words().into_iter().map(str::to_owned).collect()),
        Shape::Name(lists) => {
            Input::Name(lists.iter().flat_map(|&list| names.list(list)).cloned().collect())
        }
        Shape::Table | Shape::Other => Input::Other,
    }
}
