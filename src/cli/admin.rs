//! Commands that an operator runs against the database.

use std::io::IsTerminal;

use clap::Subcommand;

use super::{Outcome, print};
use crate::config::Config;
use crate::model::{Actor, Role};
use crate::service::Service;
use crate::service::identity::staff::NewStaff;

#[derive(Subcommand)]
pub enum Command {
    /// Manage teachers and admins
    #[command(subcommand)]
    User(UserCommand),
    /// Manage schools
    #[command(subcommand)]
    School(SchoolCommand),
    /// Manage districts and their keys
    #[command(subcommand)]
    District(super::district::Command),
    /// Manage LMS platforms
    #[command(subcommand)]
    Lti(super::lti::Command),
}

#[derive(Subcommand)]
pub enum UserCommand {
    /// Add a teacher or admin. The password is read from a prompt or standard input
    Add {
        username: String,
        #[arg(long, value_parser = ["teacher", "admin"])]
        role: String,
        /// The name to show [default: the username]
        #[arg(long)]
        name: Option<String>,
        /// The school's name [default: the default school]
        #[arg(long)]
        school: Option<String>,
    },
    /// Set a new password and sign the user out everywhere
    Password { username: String },
}

#[derive(Subcommand)]
pub enum SchoolCommand {
    /// Add a school
    Add { name: String },
    /// List the schools
    List,
}

pub async fn run(command: Command, config: Config) -> Outcome {
    let service = Service::open(config).await?;
    let outcome = match command {
        Command::User(command) => user(command, &service).await,
        Command::District(command) => super::district::run(command, &service).await,
        Command::Lti(command) => super::lti::run(command, &service).await,
        Command::School(command) => school(command, &service).await,
    };
    service.close().await;
    outcome
}

async fn user(command: UserCommand, service: &Service) -> Outcome {
    match command {
        UserCommand::Add {
            username,
            role,
            name,
            school,
        } => {
            let school_id = service.school_named(school.as_deref()).await?;
            let role = if role == "admin" {
                Role::Admin
            } else {
                Role::Teacher
            };
            let form = NewStaff {
                username: Some(username),
                password: Some(read_password()?),
                external_id: None,
                role: Some(role),
                name,
            };
            let operator = Some(Actor::operator(school_id));
            let user = service
                .settle(async || service.adding_staff(operator, school_id, &form).await)
                .await?;
            print(user.id.to_string())
        }
        UserCommand::Password { username } => {
            let password = read_password()?;
            Ok(service.set_password_of(&username, &password).await?)
        }
    }
}

async fn school(command: SchoolCommand, service: &Service) -> Outcome {
    match command {
        SchoolCommand::Add { name } => print(service.add_school(&name).await?.to_string()),
        SchoolCommand::List => {
            for school in service.schools().await? {
                print(format!("{}\t{}", school.id, school.name))?;
            }
            Ok(())
        }
    }
}

fn read_password() -> std::io::Result<String> {
    if std::io::stdin().is_terminal() {
        return rpassword::prompt_password("Password: ");
    }
    let mut line = String::new();
    std::io::stdin().read_line(&mut line)?;
    Ok(line.trim_end_matches(['\r', '\n']).into())
}
