//! A page's interactive part, and what surrounds it.

use engine::Opponent;
use rules::{Classic, Line, Square, Variant};

use super::{
    copy_dialog::CopyDialog, key_list::KeysDialog, request::PageRequest, share_dialog::ShareDialog,
    site::Site,
};
use crate::{
    components::frame::faces::Faces,
    islands::{
        handover::{Handover, ISLAND_ID},
        play,
    },
    pages::games::rules_dialog::RulesDialogs,
    prelude::*,
    state::{
        board_kind::BoardKind, commands::Activity, conventions::Conventions, links::query::Query,
        play::players::Players,
    },
    text::{lists::in_a_row, messages::t},
};

#[component]
pub fn Island<V: IntoView>(
    name: &'static str,
    /// `None` without a board.
    #[prop(optional)]
    activity: Option<Activity>,
    /// Those that it may show.
    #[prop(default = vec![Classic::default().into()])]
    games: Vec<Variant>,
    /// Those whose faces it may show. With any, it has people's too.
    #[prop(optional, into)]
    levels: Vec<Opponent>,
    content: impl FnOnce(Handover) -> V,
    /// Whether the server can ever draw it as the browser will. `client/startup/real-table.js` tells when.
    #[prop(optional)]
    may_be_real: bool,
    /// Whether a query chooses the board, so that the browser's saved state cannot.
    #[prop(default = |_| false)]
    is_linked: fn(Query<'_>) -> bool,
    /// What is so without the wasm, as a sentence.
    without_wasm: String,
) -> impl IntoView {
    let (query, site) = (PageRequest::current().query, Site::current());
    let without_wasm = if site.exported { t!(no_script_export) } else { without_wasm };
    let class = if site.client.is_some() { "warning without-wasm" } else { "warning" };
    let routes = site.routes();
    let boards = BoardKind::ALL
        .into_iter()
        .filter(|&kind| games.iter().any(|game| game.board_kind() == kind))
        .collect();
    // Play cannot spare the round trip. The other pages wait for their sheet anyway.
    let src = site
        .client_file(if may_be_real { "keep-taps.js" } else { "loading.js" })
        .filter(|_| name != play::NAME);
    let early_script = site.client.map(|client| {
        let inline = src.is_none().then_some(client.early_script);
        let digits = |line: &Line| line.squares().into_iter().map(Square::digit).collect();
        let lines = Line::ALL.iter().map(digits).collect::<Vec<String>>().join(" ");
        let players = serde_json::to_string(&Players::default()).ok();
        view! { <script src=src data-loading=t!(loading) data-lines=lines data-players=players data-name=name data-query=query.clone() data-linked=is_linked(Query(&query)) inner_html=Html::trusted(inline.as_deref().unwrap_or_default())></script> }
    });
    let shared = games.first().copied().filter(|_| activity == Some(Activity::Play));
    // Boxed, or an unoptimized build copies it often enough to overflow a thread's stack.
    let content = content(Handover { query: query.clone(), routes: routes.clone() }).into_any();
    view! {
        {early_script}
        {(!levels.is_empty()).then(|| view! { <Faces levels /> })}
        <div id=ISLAND_ID data-name=name data-query=query data-base=routes.base data-language=routes.language data-folders=routes.are_folders data-rooms=routes.has_rooms data-origin=routes.origin>
            {content}
        </div>
        {activity.map(|activity| view! { <KeysDialog activity boards /><RulesDialogs games /> })}
        {matches!(activity, Some(Activity::Analysis | Activity::Daily | Activity::Online)).then(CopyDialog)}
        {shared.map(|game| view! { <ShareDialog game /> })}
        <p class=class>{in_a_row([t!(no_script), without_wasm])}</p>
    }
}
