//! Static pages built into the binary: the OpenAPI document and its browser, and the reference client.

use std::sync::Arc;

use actix_web::{HttpResponse, web};
use actix_web::http::{Method, header};
use include_dir::{Dir, include_dir};

use crate::config::Config;
use crate::service::{Code, Error};
use super::{Api, Reply};
use super::routes::resource;

const DOCS_PAGE: &str = r#"<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Arithmus API</title><link rel="icon" href="data:,"><link rel="stylesheet" href="docs/swagger-ui.css">
<div id="swagger-ui"></div>
<script src="docs/swagger-ui-bundle.js"></script><script src="docs/start.js"></script>
</html>"#;
const DOCS_SCRIPT: &str =
    r##"SwaggerUIBundle({url: "openapi.json", dom_id: "#swagger-ui", deepLinking: true, validatorUrl: null});"##;

/// It names no `frame-ancestors`, because any LMS may frame the client.
const PLAY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; \
    base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'";

static CLIENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/client");

pub fn configure(routes: &mut web::ServiceConfig, config: &Config) {
    let mut get = |path: &str, handler| {
        routes.service(resource(path, [(Method::GET, handler)]));
    };
    get("/openapi.json", web::to(document));
    get(
        "/docs",
        web::to(async || html("default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'", DOCS_PAGE)),
    );
    get("/docs/", web::to(async || redirect("../docs")));
    get("/docs/{file}", web::to(docs_file));
    if config.play {
        get("/play", web::to(async || html(PLAY_POLICY, include_str!("../client/index.html"))));
        get("/play/", web::to(async || redirect("../play")));
        get("/play/{file:.+}", web::to(play_file));
    }
}

pub fn html(policy: &str, page: impl Into<String>) -> HttpResponse {
    HttpResponse::Ok()
        .content_type(header::ContentType::html())
        .insert_header((header::CONTENT_SECURITY_POLICY, policy))
        .insert_header((header::REFERRER_POLICY, "strict-origin"))
        .body(page.into())
}

pub fn redirect(to: &str) -> HttpResponse {
    HttpResponse::SeeOther().insert_header((header::LOCATION, to)).finish()
}

async fn document(api: Api) -> HttpResponse {
    static DOCUMENT: std::sync::OnceLock<String> = std::sync::OnceLock::new();
    let document = DOCUMENT.get_or_init(|| {
        let mut document = super::document();
        if api.config.public_url.is_some() {
            document["servers"][0]["url"] = api.config.base_url().into();
        }
        document.to_string()
    });
    HttpResponse::Ok().content_type(header::ContentType::json()).body(document.as_str())
}

pub fn asset(name: &str, body: impl Into<Vec<u8>>) -> HttpResponse {
    let content_type =
        if name.ends_with(".css") { "text/css; charset=utf-8" } else { "text/javascript; charset=utf-8" };
    HttpResponse::Ok()
        .content_type(content_type)
        .insert_header((header::CACHE_CONTROL, "max-age=300"))
        .body(body.into())
}

async fn docs_file(name: web::Path<String>) -> Reply {
    match name.as_str() {
        "start.js" => Ok(asset(&name, DOCS_SCRIPT)),
        "swagger-ui.css" | "swagger-ui-bundle.js" => {
            let file = utoipa_swagger_ui::serve(&name, Arc::new("openapi.json".into())).map_err(Error::internal)?;
            Ok(asset(&name, file.ok_or(Code::NotFound)?.bytes))
        }
        _ => Err(Code::NotFound.into()),
    }
}

async fn play_file(name: web::Path<String>) -> Reply {
    let file = CLIENT.get_file(name.as_str()).ok_or(Code::NotFound)?;
    Ok(asset(&name, file.contents()))
}
