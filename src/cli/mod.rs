//! The command line.

mod admin;
mod district;
mod listening;
mod lti;
mod serve;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use tokio::signal;

use crate::config::Config;
use crate::store;

type Outcome = Result<(), Box<dyn std::error::Error>>;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = "Settings")]
    config: Config,
}

#[derive(Subcommand)]
enum Command {
    /// Start the server (the default)
    Serve,
    /// Print the OpenAPI document
    Openapi,
    /// Write a checked copy of a live SQLite database to a new file
    Backup { file: PathBuf },
    /// Copy a SQLite database into an empty MySQL one, and verify every row. Stop the server first
    Copy {
        /// The target, as mysql://USER:PASSWORD@HOST/NAME
        #[arg(long, env = "ARITHMUS_COPY_TO", hide_env_values = true)]
        to: String,
    },
    /// Exit with 0 if the server at the listening address is ready
    Health,
    #[command(flatten)]
    Admin(admin::Command),
}

/// Runs the `arithmus` program with this process's arguments and environment.
pub fn run() -> ExitCode {
    let Cli { command, config } = Cli::parse();
    let command = command.unwrap_or(Command::Serve);
    match actix_web::rt::System::new().block_on(execute(command, config)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("arithmus: {}", error.to_string().replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}

async fn execute(command: Command, config: Config) -> Outcome {
    match command {
        Command::Serve => serve::run(config).await,
        Command::Openapi => print(format!("{:#}", crate::api::document())),
        Command::Backup { file } => tokio::select! {
            biased;
            () = interruption() => Err("interrupted, so no backup was made".into()),
            result = store::back_up(&config.database_url, &file) => result,
        },
        Command::Copy { to } => {
            let rows = store::copy(&config.database_url, &to).await?;
            print(format!("copied and verified {rows} rows"))
        }
        Command::Health => health(&config.listen).await,
        Command::Admin(command) => admin::run(command, config).await,
    }
}

/// Unlike `println!`, this doesn't panic when the reader has gone, as after `| head`.
fn print(line: String) -> Outcome {
    use std::io::Write;
    Ok(writeln!(std::io::stdout(), "{line}")?)
}

async fn health(listen: &str) -> Outcome {
    let address = listen
        .replace("0.0.0.0:", "127.0.0.1:")
        .replace("[::]:", "[::1]:");
    let client = reqwest::Client::builder()
        .no_proxy()
        .tls_certs_only([])
        .timeout(std::time::Duration::from_secs(5))
        .build()?;
    let reply = client
        .get(format!("http://{address}/readyz"))
        .send()
        .await?;
    reply.error_for_status()?;
    Ok(())
}

/// Ends on Ctrl-C or SIGTERM.
async fn interruption() {
    #[cfg(unix)]
    if let Ok(mut terminate) = signal::unix::signal(signal::unix::SignalKind::terminate()) {
        return tokio::select! {
            _ = terminate.recv() => {}
            _ = signal::ctrl_c() => {}
        };
    }
    drop(signal::ctrl_c().await);
}
