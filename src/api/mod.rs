//! HTTP only: each handler reads the request, calls one service and shapes the reply.

mod district;
mod events;
mod http;
mod identity;
mod lms;
mod openapi;
mod pages;
mod play;
mod races;
mod routes;
mod school;
mod system;

use actix_cors::Cors;
use actix_web::dev::{ServiceFactory, ServiceRequest, ServiceResponse};
use actix_web::middleware::{Condition, from_fn};
use actix_web::{App, web};
pub use http::admission::Admission;
pub use http::metrics::Metrics;
use http::{Api, Reply};
pub use openapi::document;

use crate::locales::t;
use crate::service::core::{Code, Error};

pub trait Application:
    ServiceFactory<
        ServiceRequest,
        Config = (),
        Response = ServiceResponse,
        Error = actix_web::Error,
        InitError = (),
    >
{
}

impl<
    T: ServiceFactory<
            ServiceRequest,
            Config = (),
            Response = ServiceResponse,
            Error = actix_web::Error,
            InitError = (),
        >,
> Application for T
{
}

pub fn app(
    service: &Api,
    metrics: &web::Data<Metrics>,
    admission: &web::Data<Admission>,
) -> App<impl Application + use<>> {
    let origins = &service.config.cors_origins;
    let allows_some = origins.iter().any(|origin| !origin.is_empty());
    let bad_id_is_not_found =
        web::PathConfig::default().error_handler(|_, _| Error::from(Code::NotFound).into());
    App::new()
        .app_data(service.clone())
        .app_data(metrics.clone())
        .app_data(admission.clone())
        .app_data(bad_id_is_not_found)
        .configure(routes::configure)
        .configure(lms::launch::configure)
        .configure(|config| pages::configure(config, &service.config))
        .default_service(web::to(no_such_route))
        .wrap(from_fn(http::admission::shed_load))
        .wrap(Condition::new(allows_some, cors(origins.clone())))
        .wrap(from_fn(http::middleware::observe))
}

async fn no_such_route() -> Reply {
    Err(Code::NotFound.because(t!(no_such_route)))
}

fn cors(origins: Vec<String>) -> Cors {
    Cors::default()
        .allowed_origin_fn(move |origin, _| {
            origins
                .iter()
                .any(|allowed| allowed == "*" || origin == allowed)
        })
        .allow_any_method()
        .allow_any_header()
        .expose_headers([
            "content-disposition",
            "idempotent-replayed",
            "location",
            "retry-after",
            "x-request-id",
        ])
        .max_age(7200)
}

pub fn metrics_app(metrics: &web::Data<Metrics>) -> App<impl Application + use<>> {
    App::new()
        .app_data(metrics.clone())
        .route("/metrics", web::get().to(http::metrics::scrape))
}
