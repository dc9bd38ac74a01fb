//! `/faq`: one list of answers, for people and as structured data.

use leptos::prelude::*;
use serde_json::json;

use super::{
    article::{Article, Link},
    diagram::Figures,
    figures::FORK_AVAILABLE,
};
use crate::{pages::shell::site::Site, state::links::routes::ONLINE};

struct Entry {
    id: &'static str,
    question: &'static str,
    answer: &'static [&'static str],
    /// A route, and the text of a link to it.
    more: Option<(&'static str, &'static str)>,
}

const ENTRIES: &[Entry] = &[
    Entry {
        id: "saved",
        question: "Is my score saved?",
        answer: &[
            "Yes, one for each game, in the browser that you play in. It survives reloads and restarts, and it stays right with several tabs open. The same goes for your latest 200 rounds, your settings, the puzzles that you have solved and your daily streak.",
        ],
        more: Some(("/guide#scoring", "How scoring works")),
    },
    Entry {
        id: "resume",
        question: "Can I finish a round later?",
        answer: &[
            "Yes. A match, or an unfinished round, is there when you come back, even after you have closed the browser. Only a round of the classic game, which is so short, goes with its tab.",
        ],
        more: Some(("/games", "All the games")),
    },
    Entry {
        id: "reset",
        question: "How do I reset my score?",
        answer: &[
            "Open Settings under a game’s board and choose Reset score. It asks before it sets every count of that game to zero. The other games keep theirs, and Puzzles has a Reset progress of its own. To start again altogether, choose Erase everything in History.",
        ],
        more: None,
    },
    Entry {
        id: "devices",
        question: "Why do my phone and my computer show different scores?",
        answer: &[
            "There is no account, so nothing connects them. Each browser keeps scores of its own, though a backup can carry them from one to another. Restoring one adds to what is there, and asks which of two scores to keep. The other can be brought back for 30 days. On an iPhone or iPad, the installed game also keeps its score apart from Safari’s.",
        ],
        more: None,
    },
    Entry {
        id: "cleared",
        question: "Why has my score disappeared?",
        answer: &[
            "A browser may clear what sites have saved: when you clear its data, close a private window, or run short of space. The game asks it not to, where it can do so without troubling you.",
            "Safari may clear a site that isn’t installed once you have gone a week without visiting. So install the game, or save a backup now and then.",
        ],
        more: Some(("/history#backup", "Save or restore a backup")),
    },
    Entry {
        id: "beatable",
        question: "Can the computer be beaten?",
        answer: &[
            "In the classic game, four of its five opponents can. Sharp, which you meet first, always sees a win or a block but sometimes walks into a fork: the best possible player beats it in about one round in five. Perfect never loses, so a draw against it means that you played perfectly too.",
            "In Vanishing and Reverse, Master plays perfectly. You can still beat it at Vanishing in the rounds that you open.",
            "In Ultimate and on big boards, Master is strong but not perfect, and the faster your device, the further it sees. The other three opponents are the same on every device.",
        ],
        more: Some(("/strategy#rulebook", "A sure way to beat Rulebook")),
    },
    Entry {
        id: "help",
        question: "Do hints and undo count against me?",
        answer: &[
            "No. The round still adds to X wins, O wins or draws, but your record and your streak stay as they were. Undoing a lost round lets you try again: the loss stays counted, and the new try counts nowhere.",
        ],
        more: None,
    },
    Entry {
        id: "learn",
        question: "How do I find out why I lost?",
        answer: &[
            "The classic game tells you, under the result. Choose Review to go back to just before that move on the Analysis board and try a better one.",
            "In the other games, Review has the computer go through the round first. It draws a chart of who was winning, and opens at the move that turned it. From any position you can play on against the computer.",
        ],
        more: Some(("/puzzles", "Practice with puzzles")),
    },
    Entry {
        id: "fork",
        question: "What is a fork?",
        answer: &[
            "Two threats at once, of which the other side can block only one. Step forward to watch one win.",
        ],
        more: Some(("/strategy#forks", "Making and stopping forks")),
    },
    Entry {
        id: "first",
        question: "Who goes first?",
        answer: &[
            "X opens the first round, and then the two sides take turns to open. Restart or Play again always passes the opening to the other side.",
        ],
        more: None,
    },
    Entry {
        id: "friend",
        question: "Can I play a friend who is somewhere else?",
        answer: &[
            "Yes. Choose Play a friend above any board, create a link and send it, or let them scan its QR code. They open it and press Join. Anyone else who opens the link watches.",
            "You needn’t both be there at once: a room lasts 30 days from its last move. There are no hints or undo, and the room keeps a tally of its own.",
            "A seat stays with the browser that took it. If you joined inside a chat app, open the link from that app again.",
        ],
        more: Some((ONLINE, "Play a friend, or find your rooms")),
    },
    Entry {
        id: "offline",
        question: "Does it work offline?",
        answer: &[
            "Yes. After one visit, everything but play by link works without a connection, whether or not you install it.",
            "When there is a new version, the game offers to reload. It never does so by itself, and your round is still there afterwards.",
        ],
        more: None,
    },
    Entry {
        id: "install",
        question: "How do I install it?",
        answer: &[
            "Chrome on a computer: click the install icon at the end of the address bar, and then Install.",
            "Chrome on Android: open the ⋮ menu, tap Add to Home screen, and then Install.",
            "Edge on a computer: open the … menu, choose Apps (it may be under More tools), and then Install.",
            "Safari on an iPhone or iPad: tap Share, and then Add to Home Screen.",
            "Safari on a Mac: choose File, and then Add to Dock.",
            "Firefox on Android: open the ⋮ menu, and tap Add app to Home screen, or Install.",
            "Firefox on Windows: click Add tab to taskbar in the address bar. Where Firefox has no such button, bookmark the game: it works offline all the same.",
            "Samsung Internet: open the menu, tap Add to, and then Home screen.",
        ],
        more: None,
    },
    Entry {
        id: "privacy",
        question: "What do you collect about me?",
        answer: &[
            "Nothing that says who you are. There are no cookies, analytics or ads, and your score never leaves your browser. An online room keeps its moves on the server for 30 days, with no names or addresses.",
        ],
        more: Some(("/about#privacy", "More about privacy")),
    },
    Entry {
        id: "keyboard",
        question: "Can I play with a keyboard?",
        answer: &[
            "Yes, all of it. Press 1 to 9 to play a square, or move with the arrows and press Enter. R restarts, and ? lists every key.",
            "In Ultimate, press one digit for the small board and another for its square. On a big board, press T and type a move such as h8.",
        ],
        more: Some(("/guide#keys", "All the keys")),
    },
    Entry {
        id: "screen-reader",
        question: "Can I play with a screen reader?",
        answer: &[
            "Yes. Tab to the board, which is a grid of named squares. Each move, reply and result is announced, and B reads out the whole board. In Ultimate and on big boards you also hear of any threat to win, and L reads one small board or one row. Screen readers keep letters and digits for themselves until you are on the board, so every shortcut has a button too.",
        ],
        more: None,
    },
];

/// Those that are true of this site.
fn entries() -> impl Iterator<Item = &'static Entry> {
    let site = Site::current();
    ENTRIES.iter().filter(move |entry| entry.more.is_none_or(|(route, _)| site.offers(route)))
}

pub fn content() -> String {
    let entry = |entry: &Entry| {
        view! {
            <h2 id=entry.id>{entry.question}</h2>
            {entry.answer.iter().map(|&paragraph| view! { <p>{paragraph}</p> }).collect_view()}
            {(entry.id == "fork").then(|| view! { <Figures of=&[FORK_AVAILABLE] /> })}
            {entry.more.map(|(to, text)| view! { <p><Link to>{text}</Link></p> })}
        }
    };
    view! {
        <Article heading="Questions and answers" lead="On scores, the computer, playing offline, and privacy.">
            <div class="questions">{entries().map(entry).collect_view()}</div>
            <script type="application/ld+json" inner_html=structured_data()></script>
        </Article>
    }
    .to_html()
}

fn structured_data() -> String {
    let question = |entry: &Entry| {
        json!({
            "@type": "Question",
            "name": entry.question,
            "acceptedAnswer": { "@type": "Answer", "text": entry.answer.join(" ") },
        })
    };
    let questions: Vec<_> = entries().map(question).collect();
    json!({ "@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions }).to_string()
}
