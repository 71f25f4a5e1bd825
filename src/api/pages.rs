//! Static pages built into the binary: the OpenAPI document and its browser, and the reference
//! client.

use std::sync::Arc;

use actix_web::http::header;
use actix_web::{HttpResponse, web};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use include_dir::{Dir, include_dir};
use maud::Markup;

use super::http::page::{asset, html, redirect};
use super::http::resource::{Endpoint, resource};
use super::http::{Api, Reply, page};
use super::school::sheet;
use crate::config::Config;
use crate::locales::{Locale, t};
use crate::secret::sha256;
use crate::service::core::{Code, Error};

const DOCS_PAGE: &str = r#"<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Arithmus API</title><link rel="icon" href="data:,">
<link rel="stylesheet" href="docs/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="docs/swagger-ui-bundle.js"></script><script src="docs/start.js"></script>
</html>"#;
const DOCS_SCRIPT: &str = r##"SwaggerUIBundle({
  url: "openapi.json", dom_id: "#swagger-ui", deepLinking: true, validatorUrl: null,
});"##;
const DOCS_POLICY: &str =
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'";

/// It names no `frame-ancestors`, because any LMS may frame the client. The client frames a sheet
/// to print it, and the sheet's own style then falls under this policy.
fn play_policy() -> String {
    let sheet_style = STANDARD.encode(sha256(sheet::STYLE.as_bytes()));
    format!(
        "default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{sheet_style}'; \
         connect-src 'self'; img-src data:; frame-src blob:; base-uri 'none'; form-action 'none'; \
         require-trusted-types-for 'script'"
    )
}

/// Each locale's tag, and its messages as JSON.
static CATALOGUES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/client.rs"));
static CLIENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/client");

pub fn configure(routes: &mut web::ServiceConfig, config: &Config) {
    let mut get = |path: &str, handler| {
        routes.service(resource(path, [Endpoint::free_get(handler)]));
    };
    get("/openapi.json", web::to(document));
    get("/docs", web::to(async || html(DOCS_POLICY, DOCS_PAGE)));
    get("/docs/", web::to(async || redirect("../docs")));
    get("/docs/{file}", web::to(docs_file));
    if config.play {
        get("/play", web::to(async || html(&play_policy(), play_page())));
        get("/play/", web::to(async || redirect("../play")));
        get("/play/messages/{tag}.json", web::to(play_messages));
        get("/play/{file:.+}", web::to(play_file));
    }
}

async fn document(api: Api) -> HttpResponse {
    static DOCUMENT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    Locale::DEFAULT.adopt();
    let document = DOCUMENT.get_or_init(|| {
        let mut document = super::openapi::document();
        if api.config.public_url.is_some() {
            document["servers"][0]["url"] = api.config.base_url().into();
        }
        document.to_string()
    });
    HttpResponse::Ok()
        .content_type(header::ContentType::json())
        .body(document.as_str())
}

async fn docs_file(name: web::Path<String>) -> Reply {
    match name.as_str() {
        "start.js" => Ok(asset(&name, DOCS_SCRIPT)),
        "swagger-ui.css" | "swagger-ui-bundle.js" => {
            let file = utoipa_swagger_ui::serve(&name, Arc::new("openapi.json".into()))
                .map_err(Error::internal)?;
            Ok(asset(&name, file.ok_or(Code::NotFound)?.bytes))
        }
        _ => Err(Code::NotFound.into()),
    }
}

async fn play_messages(tag: web::Path<String>) -> Reply {
    let locale = Locale::nearest(&tag).ok_or(Code::NotFound)?;
    locale.adopt();
    let found = CATALOGUES.iter().find(|(tag, _)| *tag == locale.tag());
    Ok(asset("messages.json", found.ok_or(Code::NotFound)?.1))
}

async fn play_file(name: web::Path<String>) -> Reply {
    let file = CLIENT.get_file(name.as_str()).ok_or(Code::NotFound)?;
    Ok(asset(&name, file.contents()))
}

fn play_page() -> Markup {
    const STYLE_SHEETS: [&str; 6] = [
        "style",
        "common/tables",
        "player/games",
        "player/dice",
        "player/puzzle/style",
        "race/style",
    ];
    let head = maud::html! {
        link rel="icon" href="data:,";
        @for sheet in STYLE_SHEETS {
            link rel="stylesheet" href={ "play/" (sheet) ".css" };
        }
        script type="module" src="play/app.js" {}
    };
    let body = maud::html! {
        p #connection role="status" {}
        header {
            a.brand href="#/" { (t!(product_name)) }
            nav {}
            div #language {}
        }
        main { noscript { (t!(play_needs_javascript)) } }
        p #announcer.unseen role="status" {}
    };
    page::document(t!(product_name), head, body)
}
