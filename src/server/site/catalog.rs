//! Every file of the site. Serving, ETags and export all use these bytes.
//!
//! A page is rendered, and any file compressed, when it is first asked for. So starting costs the same however many there are.

use std::{
    collections::BTreeMap,
    sync::{Arc, OnceLock},
};

use axum::{body::Bytes, http::header};
use delivery::{Lifetime, Resource, fingerprint};
use serde_json::json;

use super::{
    assets::{
        self, EMBEDDED_SHEETS, GAMES_SHEETS, OTHER_SHEETS, PLAYS_SHEETS, PUBLIC, ROOMS_SHEETS,
        TOURNAMENTS_SHEETS,
    },
    generated,
};
use crate::{
    files::{File, Files, find},
    pages::{self, Client, MANIFEST, PageRequest, Site, Styles},
    text::messages::language,
};

/// `build/main.rs` makes this of all the code that renders pages.
const SOURCES: &str = env!("TICTACTOE_SOURCES");
pub const NOT_FOUND: &str = "/404.html";
const WORKER: &str = "sw.js";
const EARLY: &str = "keep-taps.js";
const FIRST_LOOK: &str = "first-look.js";
/// Several programs end to end, for the offline copy, and the list of their names.
const PACK: &str = "pack.wasm";
const PACK_LIST: &str = "pack.txt";
/// Of all the browser's files, from their build.
const FINGERPRINT: &str = "fingerprint.txt";
const PLAY_GLUE: &str = "play.js";
/// Only the embedded pages link to these, and the offline copy has none of those pages.
const FRAMES_SCRIPTS: [&str; 2] = ["embedded.js", PLAY_GLUE];
const WRONG_BASE: &str = "wrong-base.js";
/// Only installing asks for these, which keeps a copy of its own.
const INSTALLERS_ICONS: [&str; 4] =
    ["/apple-touch-icon.png", "/icon-192.png", "/icon-512.png", "/icon-maskable.png"];

pub struct Catalog {
    pub site: Site,
    /// Of every page in every language.
    pub routes: Vec<String>,
    /// By path below the site's base. Only what has words starts out empty.
    files: BTreeMap<String, OnceLock<Resource>>,
}

fn in_every_language(paths: &[String]) -> Vec<String> {
    language::all()
        .iter()
        .flat_map(|language| paths.iter().map(|path| language.prefix.clone() + path))
        .collect()
}

impl Catalog {
    pub fn new(site: Site, client: Files) -> Self {
        let mut files = BTreeMap::new();
        let common = [PLAYS_SHEETS, GAMES_SHEETS].concat();
        let sheets =
            [&common, ROOMS_SHEETS, TOURNAMENTS_SHEETS, OTHER_SHEETS, EMBEDDED_SHEETS].map(|names| {
                let css = assets::styles(client, names);
                let path = format!("/pkg/{}/style.css", fingerprint([css.as_bytes()]));
                files.insert(path.clone(), Resource::new(&path, css, Lifetime::Immutable).into());
                path
            });
        let site =
            Site { styles: Styles { inline: assets::styles(client, PLAYS_SHEETS).into(), sheets }, ..site };
        let routes = pages::routes();
        let mut catalog = Self { site, routes: in_every_language(&routes), files };
        catalog.add_client(client);
        let (previews, icons): (Vec<_>, Vec<_>) = PUBLIC.iter().partition(|(path, _)| path.contains('/'));
        catalog.add_public(icons);
        let listed: Vec<_> = routes.iter().filter(|route| !pages::is_embedded(route)).cloned().collect();
        catalog.add_worker(client, &listed);
        let worded = in_every_language(&[routes, vec![NOT_FOUND.into(), MANIFEST.into()]].concat());
        catalog.files.extend(worded.into_iter().map(|path| (path, OnceLock::new())));

        // Only crawlers want these, so they come after the worker has listed what to keep.
        catalog.add_public(previews);
        catalog.add("/sitemap.xml", generated::sitemap(&catalog.site, &in_every_language(&listed)));
        catalog.add("/robots.txt", generated::robots(&catalog.site));
        catalog
    }

    pub fn paths(&self) -> impl Iterator<Item = &String> {
        self.files.keys()
    }

    /// It may have to be rendered.
    pub fn file(&self, path: &str) -> Option<&Resource> {
        let write = || match language::split(path) {
            (language, MANIFEST) => {
                Resource::new(path, language.write(|| generated::manifest(&self.site)), Lifetime::Release)
            }
            _ => self.page(path, PageRequest::default(), Lifetime::Release).deflated(),
        };
        Some(self.files.get(path)?.get_or_init(write))
    }

    pub fn file_at_hand(&self, path: &str) -> Option<&Resource> {
        self.files.get(path)?.get()
    }

    pub fn page(&self, path: &str, asked: PageRequest, lifetime: Lifetime) -> Resource {
        let (language, route) = language::split(path);
        // The browser acts on the preloads before it has parsed any of the page.
        Resource::new(route, language.write(|| pages::render(&self.site, route, asked)), lifetime)
            .with_header(header::LINK, pages::preloads(&self.site, route))
    }

    fn add(&mut self, path: &str, bytes: impl Into<Bytes>) {
        self.files.insert(path.into(), Resource::new(path, bytes, Lifetime::Release).into());
    }

    fn add_public(&mut self, files: Vec<&File>) {
        for &(path, bytes) in files {
            self.add(&format!("/{path}"), bytes);
        }
    }

    /// One versioned folder holds them all, as they refer to each other relatively.
    fn add_client(&mut self, client: Files) {
        let is_linked = |name: &str| {
            [".js", ".wasm", ".weights", ".puzzles"].iter().any(|ending| name.ends_with(ending))
                && ![WORKER, FIRST_LOOK, WRONG_BASE].contains(&name)
        };
        // In order of name, whatever order they were found in.
        let linked: BTreeMap<_, _> = client.iter().copied().filter(|(name, _)| is_linked(name)).collect();
        let folder = format!("/pkg/{}", fingerprint(find(client, FINGERPRINT)));
        for (name, bytes) in linked {
            let packed = find(client, &format!("{name}.br"));
            let resource = Resource::new(name, bytes, Lifetime::Immutable).with_brotli(packed);
            self.files.insert(format!("{folder}/{name}"), resource.into());
        }
        let text = |name| Some(String::from_utf8_lossy(find(client, name)?).trim().to_owned());
        if let [Some(look), Some(early), Some(glue), Some(boot)] =
            [FIRST_LOOK, EARLY, PLAY_GLUE, "boot.js"].map(text)
        {
            let [look_script, early_script, play_script] = [look, early, glue + &boot].map(Into::into);
            let module = |&(name, wasm): &(&'static str, _)| {
                Some((name.strip_suffix("_bg.wasm")?, (wasm, OnceLock::new())))
            };
            let modules = Arc::new(client.iter().filter_map(module).collect());
            self.site.client = Some(Client {
                folder,
                look_script,
                early_script,
                play_script,
                wrong_base_script: text(WRONG_BASE).filter(|_| self.site.exported).map(Into::into),
                modules,
                release: String::new(),
            });
        }
    }

    /// Names the release after all that its pages are made from, and every other file so far.
    fn add_worker(&mut self, client: Files, routes: &[String]) {
        let Site { base, origin, exported, has_rooms, contact, source, client: _, styles: _ } = &self.site;
        let made_from = format!("{:?}", (SOURCES, base, origin, exported, has_rooms, contact, source));
        let (Some(script), Some(site_client)) = (find(client, WORKER), &mut self.site.client) else {
            return self.add("/sw.js", generated::RETIRING_WORKER);
        };
        // A versioned file's path stands for its bytes.
        let of_file = |(path, file): (&String, &OnceLock<Resource>)| {
            Some(if path.starts_with("/pkg/") { path.clone().into() } else { file.get()?.bytes() })
        };
        let files: Vec<Bytes> = self.files.iter().filter_map(of_file).collect();
        let (files, inlined) = (files.iter().map(|bytes| &**bytes), site_client.inlined());
        let release =
            fingerprint(files.chain(inlined.map(str::as_bytes)).chain([script, made_from.as_bytes()]));
        site_client.release.clone_from(&release);
        let folder = site_client.folder.clone();

        let href = |path: &String| self.site.href(path);
        let pages: Vec<_> = routes.iter().map(href).collect();
        let [.., frames_sheet] = &self.site.styles.sheets;
        let is_kept = |path: &&String| {
            let name = path.rsplit('/').next().unwrap_or_default();
            let is_for_frames = FRAMES_SCRIPTS.contains(&name) || *path == frames_sheet;
            !INSTALLERS_ICONS.contains(&path.as_str()) && name != PACK && !is_for_frames
        };
        let files: Vec<_> = self.files.keys().filter(is_kept).map(href).collect();
        let in_folder = |name: &str| href(&format!("{folder}/{name}"));
        let packed = String::from_utf8_lossy(find(client, PACK_LIST).unwrap_or_default());
        let parts: Vec<_> =
            packed.lines().filter_map(|name| Some((in_folder(name), find(client, name)?.len()))).collect();
        let kept = json!({
            "id": release,
            "base": self.site.base,
            "languages": language::all().iter().map(|language| &language.prefix).collect::<Vec<_>>(),
            "pages": pages,
            "manifest": self.site.href(MANIFEST),
            "notFound": self.site.href(NOT_FOUND),
            "files": files,
            "pack": { "url": in_folder(PACK), "parts": parts },
        });
        self.add("/sw.js", [format!("self.release={kept};").as_bytes(), script].concat());
    }
}
