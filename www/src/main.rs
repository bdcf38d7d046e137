//! Keytrace's page. It records input and draws the trace; all routing is the library's.

mod api;
mod app;
mod browser;
mod devices;
mod import;
mod panels;
mod shared;
mod state;
mod storage;

fn main() {
    std::panic::set_hook(Box::new(|panic| browser::show_crash(&panic.to_string())));
    api::install();
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has #app");
    yew::Renderer::<app::App>::with_root(root).render();
}
