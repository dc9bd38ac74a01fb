//! `/about`: what this is.

use leptos::prelude::*;

use super::article::{Article, Link};
use crate::pages::shell::site::Site;

pub fn content() -> String {
    let site = Site::current();
    view! {
        <Article heading="About" lead="A very small game, made with care.">
            <p>
                "This is tic tac toe, or noughts and crosses, for one player or two, with four more games for when the classic game always draws. It aims to start at once, to work without a connection, and to be as good by keyboard or screen reader as by touch. The "
                <Link to="/guide">"Guide"</Link>
                " has the rules, and "
                <Link to="/strategy">"Strategy"</Link>
                " shows how never to lose."
            </p>

            <h2 id="built">"How it is built"</h2>
            <p>
                "It is written in Rust with the Leptos framework. Each page arrives as finished HTML. The game then carries on in your browser as WebAssembly, where the computer does its thinking. The flat board is drawn in SVG. The 3D one, its grain and all the sounds are made up on the spot."
            </p>

            <h2 id="privacy">"No tracking"</h2>
            <p>
                "There is no account, no cookie, no analytics and no advertising, and nothing is loaded from any other site. Your score, history and settings are kept in your browser and never sent. As with any website, whoever hosts it can see which pages were asked for. The "
                <Link to="/faq">"FAQ"</Link>
                " says more about saved scores."
            </p>

            {site.has_rooms.then(|| view! {
                <p>
                    "Only when you "<Link to="/online">"play a friend by link"</Link>
                    " does the server keep anything: the room’s moves and tally, and a hash of each seat’s secret, until 30 days after the last move. It stores no name and no network address, and there is no chat. Anyone who has the link can watch."
                </p>
            })}
            {site.contact.map(|contact| view! {
                <h2 id="contact">"Contact"</h2>
                <p><a href=contact>"Write to whoever hosts this site"</a>"."</p>
            })}
            <h2 id="license">"License"</h2>
            <p>"The game is open source under the MIT license. You may use, copy, change and share it, as long as the license notice goes with it."</p>
        </Article>
    }
    .to_html()
}
