//! Starts the server, and stops it cleanly on SIGTERM or Ctrl-C.

use std::io::{self, IsTerminal};
use std::net::TcpListener;
use std::time::Duration;

use actix_web::{HttpServer, web};
use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;

use super::Outcome;
use super::listening::{allow_many_connections, bind};
use crate::api::{self, Admission, Metrics};
use crate::config::{Config, LogFormat};
use crate::service::Service;

pub async fn run(mut config: Config) -> Outcome {
    start_logging(&config);
    allow_many_connections();
    let listener = bind(&config.listen)?;
    let metrics_listener = config.metrics_listen.as_deref().map(bind).transpose()?;
    config.listen = listener.local_addr()?.to_string();
    let service = web::Data::new(Service::open(config).await?);
    let metrics = web::Data::new(Metrics::new());

    if let Some(listener) = metrics_listener {
        serve_metrics(listener, metrics.clone())?;
    }
    let admission = web::Data::new(Admission::default());
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let for_workers = service.clone();
    let server = HttpServer::new(move || api::app(&for_workers, &metrics, &admission))
        .client_request_timeout(Duration::from_secs(10))
        .keep_alive(Duration::from_secs(15))
        // A request ends when its client hangs up, so cards that nobody will see void no others.
        .h1_allow_half_closed(false)
        // One core is left for the threads that write to the database.
        .workers((cores - 1).max(1))
        .tcp_nodelay(true)
        .shutdown_timeout(10)
        .listen(listener)?
        .run();
    actix_web::rt::spawn(end_streams_on_stopping(service.clone())?);
    let chores = actix_web::rt::spawn(service.clone().into_inner().run_chores());
    tracing::info!(
        url = format!("http://{}", service.config.listen),
        version = env!("CARGO_PKG_VERSION"),
        "listening"
    );

    server.await?;
    chores.abort();
    service.close().await;
    tracing::info!("stopped");
    Ok(())
}

/// The server hears the signal too. Only SIGTERM makes it wait for requests that are in hand.
fn end_streams_on_stopping(service: web::Data<Service>) -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let mut stopping = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())?;
    #[cfg(windows)]
    let mut stopping = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        stopping.recv().await;
        service.end_streams();
    })
}

fn serve_metrics(listener: TcpListener, metrics: web::Data<Metrics>) -> Outcome {
    let address = listener.local_addr()?;
    tracing::info!(url = format!("http://{address}/metrics"), "serving metrics");
    let server = HttpServer::new(move || api::metrics_app(&metrics))
        .workers(1)
        .disable_signals()
        .listen(listener)?;
    actix_web::rt::spawn(server.run());
    Ok(())
}

fn start_logging(config: &Config) {
    // Libraries may log URLs and queries, which can hold secrets, so only their errors get through.
    let filter = Targets::new()
        .with_target("arithmus", config.log_level)
        .with_default(config.log_level.min(LevelFilter::ERROR));
    let layer = tracing_subscriber::fmt::layer()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    let is_text = match config.log_format {
        LogFormat::Auto => io::stderr().is_terminal(),
        LogFormat::Json => false,
        LogFormat::Text => true,
    };
    let layer = if is_text {
        layer.boxed()
    } else {
        layer.json().flatten_event(true).boxed()
    };
    tracing_subscriber::registry()
        .with(layer)
        .with(filter)
        .init();
}
