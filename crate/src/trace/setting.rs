//! What a rejection points at, and how to wave a key stroke past it.

use super::EventId;
use crate::id::{
    ActionId, BindId, BindingId, ComponentId, ContextId, DomainId, MappingId, PreprocessorId,
    WidgetId,
};

/// A field's name in the scenario format, or `None` for the item as a whole.
pub type Field = Option<&'static str>;

/// A place in the scenario that decided something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Project(&'static str),
    Start(&'static str),
    Action(ActionId, Field),
    Context(ContextId, Field),
    Mapping(MappingId, Field),
    Component(ComponentId, Field),
    Bind(BindId, Field),
    Widget(WidgetId, Field),
    Binding(BindingId, Field),
    Domain(DomainId),
    Preprocessor(PreprocessorId),
}

/// A gate that can stop a device event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gate {
    Preprocessors,
    Widgets,
    Viewport,
    Binding(BindingId),
    MenuBlock,
}

/// Lets one key stroke through one gate, to show what would stop it next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Waiver {
    pub stroke: EventId,
    pub gate: Gate,
}
