//! Checks the widget tree, and fills in what follows from the lists once all are read.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::fields::Report;
use crate::id::{Id, IdVec, WidgetId};
use crate::key::Key;
use crate::order::Order;
use crate::scenario::limits;
use crate::scenario::node::Node;
use crate::scenario::setup::Setup;
use crate::word::quote;

pub(super) fn wire(setup: &mut Setup, root: &Node, report: &Report) {
    super::pose::bind_drives(setup, root);
    for (id, mapping) in setup.mappings.entries() {
        setup.actions[mapping.action].mappings.push(id);
    }
    for (id, bind) in setup.binds.entries() {
        setup.actions[bind.action].binds.push(id);
    }
    check_chords(setup, root, report);
    if tree_is_sound(setup, root, report) {
        link_widgets(setup);
        attach_bindings(setup);
    }
}

fn check_chords(setup: &Setup, root: &Node, report: &Report) {
    let mut on_key: BTreeMap<Key, (usize, usize)> = BTreeMap::new();
    for mapping in setup.mappings.iter() {
        let is_chorded = mapping
            .chain
            .chords()
            .chain(setup.actions[mapping.action].chain.chords())
            .next()
            .is_some();
        if let Some((all, chorded)) = mapping.key.map(|key| on_key.entry(key).or_default()) {
            *all += 1;
            *chorded += usize::from(is_chorded);
        }
    }
    let blockers = |&(all, chorded): &(usize, usize)| all * chorded;
    let worst = on_key.iter().max_by_key(|(_, counts)| blockers(counts));
    if let Some((&key, (all, chorded))) =
        worst.filter(|_| on_key.values().map(blockers).sum::<usize>() > limits::CHORD_BLOCKERS)
    {
        let key = setup.keys().name(key);
        let message = format!(
            "Too many chords share their keys: {key} alone has {chorded}, among {all} mappings."
        );
        report.error(root.field("contexts").unwrap_or(root).span.start, message);
    }
}

fn tree_is_sound(setup: &Setup, root: &Node, report: &Report) -> bool {
    let nodes = root.field("widgets").map_or(&[][..], Node::items);
    let mut is_sound = true;
    for (widget, node) in setup.widgets.ids().zip(nodes) {
        let name = quote(setup.name(widget));
        let mut ancestors = setup.lineage(widget).skip(1).take(limits::WIDGET_DEPTH);
        let message = if ancestors.clone().any(|ancestor| ancestor == widget) {
            format!("{name} is its own ancestor. Follow `parent` from it to find the loop.")
        } else if ancestors.nth(limits::WIDGET_DEPTH - 1).is_some() {
            format!(
                "{name} is more than {} widgets deep, or sits under a loop of parents.",
                limits::WIDGET_DEPTH
            )
        } else {
            continue;
        };
        report.error(node.field("parent").unwrap_or(node).span.start, message);
        is_sound = false;
    }
    is_sound
}

fn link_widgets(setup: &mut Setup) {
    for widget in setup.widgets.ids() {
        let mut screens = setup.lineage(widget).filter(|&above| setup.screen(above).is_some());
        let (node, node_above) = (screens.next(), screens.next());
        drop(screens);
        let domain = setup.lineage(widget).find_map(|above| setup.widgets[above].domain);
        let definition = &mut setup.widgets[widget];
        (definition.node, definition.domain) = (node, domain);
        if let Some(screen) = definition.screen.as_mut().filter(|screen| !screen.modal) {
            screen.parent_node = node_above;
        }
        if let Some(parent) = definition.parent {
            setup.widgets[parent].children.push(widget);
        }
    }
}

/// Widgets are made in list order, and each finishes constructing after its descendants.
fn attach_bindings(setup: &mut Setup) {
    let mut finished: IdVec<WidgetId, usize> = setup.widgets.ids().map(Id::index).collect();
    for widget in setup.widgets.ids() {
        for ancestor in setup.lineage(widget) {
            finished[ancestor] = finished[ancestor].max(widget.index());
        }
    }
    let mut order: Vec<WidgetId> = setup.widgets.ids().collect();
    let depths: IdVec<WidgetId, usize> =
        order.iter().map(|&it| setup.lineage(it).count()).collect();
    order.order_by_key(|&widget| (finished[widget], Reverse(depths[widget])));
    let order = order.into_iter().flat_map(|widget| setup.widgets[widget].bindings.iter().copied());
    let order: Vec<_> = order.collect();
    for (rank, &binding) in order.iter().enumerate() {
        setup.bindings[binding].rank = rank;
    }
    let (persistent, ordinary): (Vec<_>, Vec<_>) =
        order.into_iter().partition(|&binding| setup.bindings[binding].persistent);
    setup.persistent = persistent;
    for binding in ordinary {
        let node = setup.widgets[setup.bindings[binding].owner].node;
        if let Some(screen) = node.and_then(|node| setup.widgets[node].screen.as_mut()) {
            screen.attached.push(binding);
        }
    }
}
