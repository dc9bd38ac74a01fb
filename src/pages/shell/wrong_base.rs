//! What an exported page says when it is served under another path than it was exported for.

use super::site::Site;
use crate::{
    prelude::*,
    text::messages::{language, t},
};

/// Nothing, unless the site is exported. The 404 page is at no address of its own.
pub fn notice(site: &Site, route: &'static str) -> Option<impl IntoView + use<>> {
    let script = site.client.as_ref()?.wrong_base_script.clone().filter(|_| !route.is_empty())?;
    let probe = site.client_file("play_bg.wasm")?;
    let cause = t!(site_wrong_base, base = site.base.clone() + "/") + " ";
    Some(view! {
        <p id="wrong-base" role="alert" data-base=site.base.clone() data-route=[&language::current().prefix, route.trim_end_matches('/')].concat() data-probe=probe hidden>
            {cause}<code dir="ltr">"--base "</code>
        </p>
        <script type="module" inner_html=Html::trusted(&*script)></script>
    })
}
