//! Changes to a document, which keep its comments and layout.

use toml_edit::{DocumentMut, Item, Value};

use super::Scenario;
use super::document::Path;
use super::problem::{Problem, ScenarioError};
use crate::terms::Engine;
use crate::word::Word;

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// The whole setup, as typed.
    Document(String),
    /// The whole script, as typed.
    Script(String),
    Engine(Engine),
    /// A flag under `[settings]`.
    Setting(&'static str, bool),
    /// Several changes as one step.
    Changes(Vec<Change>),
}

/// One change at one place. Values are TOML text.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set(Path, String),
    Append(Path, String),
    Remove(Path),
}

impl Edit {
    /// The edited scenario, with the same presses unless the edit is to them.
    pub fn apply(&self, scenario: &Scenario) -> Result<Scenario, ScenarioError> {
        match self {
            Self::Document(text) => scenario.with_document(text),
            Self::Script(text) => scenario.with_script(text),
            Self::Engine(engine) => {
                change(scenario, &[Change::Set(vec![("engine", None)], literal(engine.word()))])
            }
            Self::Setting(field, on) => change(
                scenario,
                &[Change::Set(vec![("settings", None), (field, None)], on.to_string())],
            ),
            Self::Changes(changes) => change(scenario, changes),
        }
    }
}

/// Text as a TOML value.
pub(crate) fn literal(text: &str) -> String {
    Value::from(text).to_string()
}

fn change(scenario: &Scenario, changes: &[Change]) -> Result<Scenario, ScenarioError> {
    let text = &scenario.parts.document;
    let mut document: DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| Problem::at(text, 0, error.message()))?;
    for change in changes {
        change.make(document.as_item_mut()).ok_or_else(|| {
            Problem::at(text, 0, "The setup no longer has what this edit changes.")
        })?;
    }
    scenario.with_document(&document.to_string())
}

/// A field's name as the document spells it.
fn spelling(table: &Item, field: &str) -> String {
    let mut keys =
        table.as_table_like().into_iter().flat_map(|table| table.iter()).map(|(key, _)| key);
    keys.find(|key| key.trim().eq_ignore_ascii_case(field)).unwrap_or(field).to_owned()
}

impl Change {
    fn make(&self, root: &mut Item) -> Option<()> {
        let (Self::Set(path, _) | Self::Append(path, _) | Self::Remove(path)) = self;
        let (&(field, index), parents) = path.split_last()?;
        let mut parent = root;
        for (depth, &(field, index)) in parents.iter().enumerate() {
            let key = spelling(parent, field);
            let empty = if depth == 0 {
                toml_edit::table()
            } else {
                toml_edit::value(toml_edit::InlineTable::new())
            };
            parent = parent.as_table_like_mut()?.entry(&key).or_insert(empty);
            if let Some(index) = index {
                parent = parent.get_mut(index)?;
            }
        }
        let key = spelling(parent, field);
        let table = parent.as_table_like_mut()?;
        match (self, table.get_mut(&key), index) {
            (Self::Set(_, value), Some(Item::Value(old)), _) => {
                let decor = std::mem::replace(old, value.parse().ok()?).decor().clone();
                *old.decor_mut() = decor;
            }
            (Self::Set(_, value), ..) => _ = table.insert(&key, Item::Value(value.parse().ok()?)),
            (Self::Append(_, value), Some(Item::ArrayOfTables(list)), _) => {
                list.push(value.parse::<Value>().ok()?.as_inline_table()?.clone().into_table())
            }
            (Self::Append(_, value), Some(list), _) => {
                let list = list.as_array_mut()?;
                let indent = list
                    .iter()
                    .last()
                    .and_then(|last| last.decor().prefix()?.as_str()?.rsplit_once('\n'))
                    .map(|(_, indent)| format!("\n{indent}"));
                let gap = indent.unwrap_or_else(|| if list.is_empty() { "" } else { " " }.into());
                list.push_formatted(value.parse::<Value>().ok()?.decorated(gap, ""));
            }
            (Self::Append(_, value), None, _) => {
                _ = table.insert(&key, Item::Value(format!("[{value}]").parse().ok()?))
            }
            (Self::Remove(_), Some(Item::ArrayOfTables(list)), Some(index)) => {
                _ = (index < list.len()).then(|| list.remove(index))?
            }
            (Self::Remove(_), Some(Item::Value(Value::Array(list))), Some(index)) => {
                _ = (index < list.len()).then(|| list.remove(index))?
            }
            (Self::Remove(_), ..) => _ = table.remove(&key)?,
        }
        // A value that was last keeps the space that stood before the closing brace.
        if let Some(inline) = parent.as_inline_table_mut() {
            inline.fmt();
        }
        Some(())
    }
}
