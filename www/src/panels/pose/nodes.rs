//! The graph as a diagram, in which poses flow from left to right.

use keytrace::internal::*;
use yew::prelude::*;

use crate::panels::bits::flag;
use crate::panels::button::option;

/// A node and all that feeds it. Each wire is as thick as its weight.
pub fn branch(graph: &Graph, place: usize, selected: usize, on_select: &Callback<usize>) -> Html {
    let (node, weight) = (&graph.setup().nodes[place], graph.weight(place));
    let time = graph.time(place).map(|time| format!(" at {time:.2} s")).unwrap_or_default();
    html! {
        <div class={classes!("branch", weight.is_none().then_some("off"))} style={format!("--weight: {}", weight.unwrap_or(0.0).clamp(0.0, 1.0))}>
            <button aria-pressed={flag(place == selected)} title={format!("{}: {}{time}", node.role, node.tag)} onclick={on_select.reform(move |_| place)}>
                <span class="name">{&node.name}</span>{" "}<span class="figure">{english::pose::weight(weight)}</span>
            </button>
            if !node.poses.is_empty() {
                <div class="feeds">{for node.poses.iter().map(|&input| branch(graph, input, selected, on_select))}</div>
            }
        </div>
    }
}

/// Edits the setup, so that the whole recording is replayed the other way.
pub fn behavior_switch(node: &GraphNode, on_edit: &Callback<Edit>) -> Html {
    let Some((id, chosen)) = node.id.zip(node.behavior()) else { return Html::default() };
    let each = |&behavior: &Behavior| {
        let path = vec![("pose_nodes", Some(id.index())), ("behavior", None)];
        option(behavior.word(), behavior == chosen, path, literal(behavior.word()), on_edit)
    };
    html! { <span class="behavior" role="group" aria-label="Behavior">{for Behavior::ALL.iter().map(each)}</span> }
}
