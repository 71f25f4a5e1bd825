//! Prometheus metrics.

use std::time::Duration;

use actix_web::{HttpResponse, web};
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;

use super::Reply;
use crate::service::core::Error;

#[derive(Clone, Debug, Hash, PartialEq, Eq, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    durations: Family<Labels, Histogram>,
    in_flight: Gauge,
}

/// Counts a request as in flight until it is dropped, however the request ends.
pub struct InFlight<'a>(&'a Gauge);

impl Drop for InFlight<'_> {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Metrics {
    pub fn new() -> Self {
        let durations = Family::<Labels, Histogram>::new_with_constructor(|| {
            Histogram::new(exponential_buckets(0.001, 2.0, 13))
        });
        let mut registry = Registry::with_prefix("arithmus");
        let in_flight = Gauge::default();
        registry.register(
            "request_duration_seconds",
            "Time to answer a request",
            durations.clone(),
        );
        registry.register(
            "requests_in_flight",
            "Requests being answered",
            in_flight.clone(),
        );
        Self {
            registry,
            durations,
            in_flight,
        }
    }

    pub fn enter(&self) -> InFlight<'_> {
        self.in_flight.inc();
        InFlight(&self.in_flight)
    }

    pub fn record(&self, method: &'static str, route: String, status: u16, elapsed: Duration) {
        let labels = Labels {
            method,
            route,
            status,
        };
        let histogram = self.durations.get_or_create(&labels);
        histogram.observe(elapsed.as_secs_f64());
    }
}

pub async fn scrape(metrics: web::Data<Metrics>) -> Reply {
    let mut text = String::new();
    prometheus_client::encoding::text::encode(&mut text, &metrics.registry)
        .map_err(Error::internal)?;
    Ok(HttpResponse::Ok()
        .content_type("application/openmetrics-text; version=1.0.0; charset=utf-8")
        .body(text))
}
