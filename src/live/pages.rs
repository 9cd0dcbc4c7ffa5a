//! The pages, styles and scripts, which are built into the binary.

use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;
use axum::Router;
use axum::body::Bytes;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::{MethodRouter, get};
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, Variant, VariantKey,
};
use serde_json::{Map, Value, json};

use crate::{Language, words};

/// Each page's path, and its script in `web/pages/`.
const PAGES: &[(&str, &str)] = &[
    ("/", "board"),
    ("/manage", "manage"),
    ("/games/{id}", "watch"),
    ("/games/{id}/score", "score"),
    ("/events/new", "new-event"),
    ("/events/{id}", "event"),
    ("/events/{id}/manage", "manage-event"),
    ("/events/{id}/codes", "codes"),
    ("/events/{id}/lawns/{lawn}", "lawn"),
];

/// The Fluent files whose phrases scripts use.
const TOPICS: &[&str] = &["page", "day", "event"];

macro_rules! files {
    ($($path:literal,)*) => {
        &[$(($path, include_str!(concat!("../../web/", $path)))),*]
    };
}

/// Served under `/web/`. Every page gets every style sheet, in this order.
const FILES: &[(&str, &str)] = files![
    "event/act.js",
    "event/bracket.js",
    "event/decisions.js",
    "event/describe.js",
    "event/dialogs.js",
    "event/follow.js",
    "event/lawn-card.js",
    "event/lawn-scorer.js",
    "event/list.js",
    "event/match-dialog.js",
    "event/matches.js",
    "event/order-field.js",
    "event/pager.js",
    "event/panels.js",
    "event/phones.js",
    "event/preview.js",
    "event/redraw.js",
    "event/setup-form.js",
    "event/standings.js",
    "game/all-games.js",
    "game/balls.js",
    "game/card.js",
    "game/court.js",
    "game/describe.js",
    "game/round.js",
    "icon.svg",
    "lib/api.js",
    "lib/dialog.js",
    "lib/dom.js",
    "lib/form.js",
    "lib/keys.js",
    "lib/page.js",
    "lib/storage.js",
    "lib/stream.js",
    "lib/words.js",
    "manage/game-fields.js",
    "manage/game-list.js",
    "manage/gate.js",
    "manage/housekeeping.js",
    "manage/share.js",
    "manage/start-form.js",
    "pages/board.js",
    "pages/codes.js",
    "pages/event.js",
    "pages/lawn.js",
    "pages/manage-event.js",
    "pages/manage.js",
    "pages/new-event.js",
    "pages/score.js",
    "pages/watch.js",
    "queue/ahead.js",
    "queue/cache.js",
    "queue/sender.js",
    "queue/session.js",
    "queue/settle.js",
    "queue/taps.js",
    "scorer/choices.js",
    "scorer/croquet-pad.js",
    "scorer/hand-pad.js",
    "scorer/menu.js",
    "scorer/refusals.js",
    "scorer/scorer.js",
    "styles/base.css",
    "styles/game.css",
    "styles/manage.css",
    "styles/scorer.css",
    "styles/event.css",
];

#[derive(Template)]
#[template(path = "page.html")]
struct Page {
    script: &'static str,
    styles: Vec<&'static str>,
    /// Shown, in each language, if the script does not start.
    stalled: Vec<(&'static str, String)>,
}

pub fn router() -> Router {
    // A module, since fetching them would take a top-level await, which Safari gets wrong.
    let phrases = format!("export default {};", phrases());
    let mut router = Router::new().route("/web/phrases.js", fixed("js", phrases));
    for &(path, script) in PAGES {
        router = router.route(path, fixed("html", page(script)));
    }
    for &(path, text) in FILES {
        let extension = path.rsplit('.').next().unwrap_or_default();
        router = router.route(&format!("/web/{path}"), fixed(extension, text));
    }
    router
}

fn page(script: &'static str) -> String {
    let warning = |&language: &Language| (language.code(), say!(language, "page-stalled"));
    let page = Page {
        script,
        styles: FILES.iter().map(|&(path, _)| path).filter(|path| path.ends_with(".css")).collect(),
        stalled: Language::ALL.iter().map(warning).collect(),
    };
    page.render().expect("plain text always renders into memory")
}

/// A phone asks each time, so it never mixes two releases' scripts, but downloads only a change.
fn fixed(extension: &str, body: impl Into<Bytes>) -> MethodRouter {
    let media_type = match extension {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    let (body, mut hasher) = (body.into(), DefaultHasher::new());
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
fn phrases() -> Value {
    let of = |language: Language| -> Value {
        let sources = TOPICS.iter().filter_map(|topic| words::source(language, topic));
        let files = sources.filter_map(|source| fluent_syntax::parser::parse_runtime(source).ok());
        let phrase = |entry: Entry<&str>| match entry {
            Entry::Message(message) => Some((message.id.name.to_owned(), parts(&message.value?)?)),
            _ => None,
        };
        files.flat_map(|file| file.body).filter_map(phrase).collect()
    };
    Language::ALL.iter().map(|&language| (language.code(), of(language))).collect()
}

/// A phrase as `web/lib/words.js` reads it: text, values, and choices by a value. None if it uses
/// more of Fluent than that.
fn parts(pattern: &Pattern<&str>) -> Option<Value> {
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Some(json!(value)),
        PatternElement::Placeable { expression } => match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Some(json!({ "value": id.name }))
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let variants: Map<_, _> = variants.iter().map(choice).collect::<Option<_>>()?;
                Some(json!({ "value": id.name, "variants": variants }))
            }
            _ => None,
        },
    };
    pattern.elements.iter().map(part).collect()
}

fn choice(variant: &Variant<&str>) -> Option<(String, Value)> {
    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
        variant.key;
    Some((if variant.default { "*" } else { key }.to_owned(), parts(&variant.value)?))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The text in double quotes in each script, with the script's path.
    fn quoted() -> impl Iterator<Item = (&'static str, &'static str)> {
        let scripts = FILES.iter().filter(|(path, _)| path.ends_with(".js"));
        scripts.flat_map(|&(path, text)| {
            let lines = text.lines().flat_map(|line| line.split('"').skip(1).step_by(2));
            lines.map(move |quoted| (path, quoted))
        })
    }

    #[test]
    fn every_script_that_is_imported_is_served() {
        let web = Path::new(env!("CARGO_MANIFEST_DIR")).join("web");
        let served: Vec<_> =
            FILES.iter().map(|(path, _)| web.join(path).canonicalize().unwrap()).collect();
        let imports = quoted().filter(|(_, text)| text.starts_with('.') && text.ends_with(".js"));
        let imported = imports.map(|(path, import)| web.join(path).with_file_name(import));
        for path in
            imported.chain(PAGES.iter().map(|page| web.join(format!("pages/{}.js", page.1))))
        {
            assert!(path.canonicalize().is_ok_and(|path| served.contains(&path)), "{path:?}");
        }
    }

    #[test]
    fn scripts_get_every_phrase_that_they_name() {
        let phrases = phrases();
        let is_phrase =
            |text: &str| text.split_once('-').is_some_and(|(topic, _)| TOPICS.contains(&topic));
        for (path, id) in quoted().filter(|(_, text)| is_phrase(text)) {
            for language in Language::ALL {
                assert!(phrases[language.code()][id].is_array(), "{id} in {path}, {language:?}");
            }
        }
    }
}
