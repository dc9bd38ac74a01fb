//! `/faq`: one list of answers, for people and as structured data.

use serde_json::{Value, json};

use super::{article, markdown};
use crate::prelude::*;

pub fn content() -> Html {
    article::page("faq", &[])
        + view! { <script type="application/ld+json" inner_html=Html::trusted(structured_data())></script> }
            .rendered()
}

fn structured_data() -> String {
    let lines: Vec<_> = markdown::lines("articles/faq").collect();
    let questions: Vec<_> = lines.chunk_by(|_, next| !next.starts_with("## ")).filter_map(question).collect();
    json!({ "@context": "https://schema.org", "@type": "FAQPage", "mainEntity": questions }).to_string()
}

/// Its answer is the prose, without any diagram or link to more.
fn question(section: &[&str]) -> Option<Value> {
    let (heading, rest) = section.split_first()?;
    let name = heading.strip_prefix("## ")?.split(" {#").next()?;
    let prose: Vec<_> =
        rest.iter().copied().filter(|line| !line.is_empty() && !line.starts_with([':', '['])).collect();
    Some(
        json!({ "@type": "Question", "name": name, "acceptedAnswer": { "@type": "Answer", "text": prose.join(" ") } }),
    )
}
