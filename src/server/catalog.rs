//! Every file of the site, rendered once. Serving, ETags and export all use these bytes.

use std::{collections::BTreeMap, thread};

use super::{
    ClientFiles,
    resource::{Lifetime, Resource, fingerprint},
};
use crate::pages::{self, Client, Site};

pub const NOT_FOUND: &str = "/404.html";

pub struct Catalog {
    pub site: Site,
    pub routes: Vec<String>,
    /// By path below the site's base.
    pub files: BTreeMap<String, Resource>,
}

impl Catalog {
    pub fn new(mut site: Site, client: ClientFiles) -> Self {
        let folder = format!("/pkg/{}", fingerprint(client.iter().map(|(_, bytes)| *bytes)));
        site.client = (!client.is_empty()).then(|| Client { folder: folder.clone(), release: String::new() });
        let routes = pages::routes();
        let mut files = BTreeMap::new();
        for route in routes.iter().map(String::as_str).chain([NOT_FOUND]) {
            files.insert(
                route.into(),
                Resource::new(route, pages::render(&site, route, ""), Lifetime::Release),
            );
        }
        for &(name, bytes) in client {
            files.insert(format!("{folder}/{name}"), Resource::new(name, bytes, Lifetime::Immutable));
        }
        files.insert(
            "/icon.svg".into(),
            Resource::new("icon.svg", &include_bytes!("../../public/icon.svg")[..], Lifetime::Release),
        );
        Self { site, routes, files }
    }

    /// Does the slow, tight compression ahead of the first request.
    pub fn compress(&self) {
        thread::scope(|scope| {
            for file in self.files.values() {
                scope.spawn(|| file.compress());
            }
        });
    }
}
