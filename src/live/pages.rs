//! The pages, styles and scripts, which are built into the binary.

use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;
use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};
use include_dir::{Dir, File, include_dir};

use super::json::{Json, Named};
use crate::{Language, words};

/// Each page's path, and its script in `web/pages/`.
const PAGES: &[(&str, &str)] = &[
    ("/", "board"),
    ("/learn", "learn"),
    ("/play", "play"),
    ("/judge", "judge"),
    ("/manage", "manage"),
    ("/games/{id}", "watch"),
    ("/games/{id}/score", "score"),
    ("/games/{id}/sides/{side}", "side"),
    ("/events/new", "new-event"),
    ("/events/{id}", "event"),
    ("/events/{id}/manage", "manage-event"),
    ("/events/{id}/player", "player"),
    ("/events/{id}/players/{player}", "player"),
    ("/events/{id}/draw", "draw"),
    ("/events/{id}/tables", "tables"),
    ("/events/{id}/codes", "codes"),
    ("/events/{id}/lawns/{lawn}", "lawn"),
];

/// The Fluent files whose phrases scripts use.
const TOPICS: &[&str] = &["page", "day", "event", "screen", "study"];

/// Served under `/web/`.
static WEB: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/web");

/// Every page gets every style sheet, in this order.
const STYLES: &[&str] =
    &["base", "game", "manage", "scorer", "thrower", "event", "bracket", "screen", "study"];

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    script: &'static str,
    styles: &'static [&'static str],
    /// Shown, in each language, if the script does not start.
    stalled: Vec<(&'static str, String)>,
}

pub fn router() -> Router {
    // A module, since fetching them would take a top-level await, which Safari gets wrong.
    let phrases = [&b"export default "[..], &Json::of(&phrases()).0, b";"].concat();
    let mut router = Router::new().route("/web/phrases.js", fixed("js", phrases.into()));
    for &(path, script) in PAGES {
        router = router.route(path, fixed("html", page(script).into()));
    }
    for file in files(&WEB) {
        let path = file.path().to_string_lossy();
        let extension = path.rsplit('.').next().unwrap_or_default();
        if extension != "ts" {
            router =
                router.route(&format!("/web/{path}"), fixed(extension, file.contents().into()));
        }
    }
    router
}

fn files(folder: &'static Dir<'static>) -> Vec<&'static File<'static>> {
    let mut all = Vec::from_iter(folder.files());
    for inner in folder.dirs() {
        all.extend(files(inner));
    }
    all
}

fn page(script: &'static str) -> String {
    let warning = |&language: &Language| (language.code(), say!(language, "page-stalled"));
    let page =
        Page { script, styles: STYLES, stalled: Language::ALL.iter().map(warning).collect() };
    page.render().expect("plain text always renders into memory")
}

/// A phone asks each time, so it never mixes two releases' scripts, but downloads only a change.
fn fixed(extension: &str, body: Bytes) -> MethodRouter {
    let media_type = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let mut hasher = DefaultHasher::new();
    body.hash(&mut hasher);
    let tag = format!("\"{:x}\"", hasher.finish());
    get(async move |request: HeaderMap| {
        let headers = [(header::CACHE_CONTROL, "no-cache"), (header::ETAG, &tag)];
        if request.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        (headers, [(header::CONTENT_TYPE, media_type)], body).into_response()
    })
}

/// Every language's phrases at once, so that the switch works with no signal.
fn phrases() -> Named<String> {
    let mut phrases = Named::default();
    for &language in Language::ALL {
        let sources = TOPICS.iter().filter_map(|topic| words::source(language, topic));
        phrases.add(language.code(), String::from_iter(sources));
    }
    phrases
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scripts_get_every_phrase_that_they_name() {
        let is_phrase =
            |text: &str| text.split_once('-').is_some_and(|(topic, _)| TOPICS.contains(&topic));
        let (phrases, mut named) = (phrases(), 0);
        for file in
            files(&WEB).into_iter().filter(|file| file.path().extension() == Some("js".as_ref()))
        {
            let lines = file.contents_utf8().unwrap().lines();
            let quoted = lines.flat_map(|line| line.split('"').skip(1).step_by(2));
            for id in quoted.filter(|text| is_phrase(text)) {
                named += 1;
                for (language, source) in &phrases.0 {
                    let is_there = source.lines().any(|line| line.starts_with(&format!("{id} =")));
                    assert!(is_there, "{id} in {:?}, {language}", file.path());
                }
            }
        }
        assert!(named > 100);
    }
}
