//! Files into and out of the page, by way of `client/bridges/files.js`.

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

use super::clock;
use crate::state::saved::{
    backup::{Backup, BadFile, LARGEST_BYTES},
    versions,
};

#[wasm_bindgen(raw_module = "bridges/files.js")]
extern "C" {
    pub fn download(name: &str, media_type: &str, text: &str);

    #[wasm_bindgen(js_name = readText)]
    fn read_text(file: &File) -> Promise;

    #[wasm_bindgen(js_name = readRecord)]
    fn read_record(file: &File) -> Promise;
}

pub fn save(backup: &Backup) {
    let (year, month, day) = clock::date();
    download(
        &format!("tictactoe-backup-{year}-{month:02}-{day:02}.json"),
        "application/json",
        &versions::write(backup),
    );
}

pub async fn open(file: File) -> Result<Backup, BadFile> {
    if file.size() > LARGEST_BYTES as f64 {
        return Err(BadFile::TooLarge);
    }
    Backup::read(&text_of(read_text(&file)).await.ok_or(BadFile::Unopened)?, file.size() as usize)
}

pub async fn record_in(file: &File) -> Option<String> {
    text_of(read_record(file)).await
}

async fn text_of(reading: Promise) -> Option<String> {
    JsFuture::from(reading).await.ok()?.as_string()
}
