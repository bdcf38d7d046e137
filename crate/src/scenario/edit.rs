//! Changes to a document, which keep its comments and layout.

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::Scenario;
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
}

impl Edit {
    /// The edited scenario, with the same presses unless the edit is to them.
    pub fn apply(&self, scenario: &Scenario) -> Result<Scenario, ScenarioError> {
        match self {
            Self::Document(text) => scenario.with_document(text),
            Self::Script(text) => scenario.with_script(text),
            Self::Engine(engine) => {
                change(scenario, |root| set(root, "engine", engine.word().into()))
            }
            Self::Setting(field, on) => change(scenario, |root| {
                let section = spelling(root, "settings");
                if let Some(settings) =
                    root.entry(&section).or_insert(toml_edit::table()).as_table_like_mut()
                {
                    set(settings, field, (*on).into());
                }
            }),
        }
    }
}

fn change(
    scenario: &Scenario,
    change: impl FnOnce(&mut dyn TableLike),
) -> Result<Scenario, ScenarioError> {
    let text = &scenario.parts.document;
    let mut document: DocumentMut = text
        .parse()
        .map_err(|error: toml_edit::TomlError| Problem::at(text, 0, error.message()))?;
    change(document.as_table_mut());
    scenario.with_document(&document.to_string())
}

/// A field's name as the document spells it.
fn spelling(table: &dyn TableLike, field: &str) -> String {
    table
        .iter()
        .map(|(key, _)| key)
        .find(|key| key.trim().eq_ignore_ascii_case(field))
        .unwrap_or(field)
        .to_owned()
}

fn set(table: &mut dyn TableLike, field: &str, mut value: Value) {
    match table.get_mut(&spelling(table, field)).and_then(Item::as_value_mut) {
        Some(old) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        None => _ = table.insert(field, value.into()),
    }
}
