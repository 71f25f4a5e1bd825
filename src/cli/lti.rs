//! `arithmus lti`: registering an LMS.

use clap::Subcommand;

use super::{Outcome, print};
use crate::lti::Endpoints;
use crate::model::{PlatformId, Reach};
use crate::service::Service;
use crate::service::lms::platforms::NewLtiPlatform;

#[derive(Subcommand)]
pub enum Command {
    /// Print a single-use URL to paste into an LMS
    Invite {
        #[command(flatten)]
        owner: Owner,
    },
    /// Register an LMS by hand, and print its id
    Add {
        #[command(flatten)]
        endpoints: Box<Endpoints>,
        /// May be repeated
        #[arg(long = "deployment-id")]
        deployment_ids: Vec<String>,
        #[arg(long)]
        name: Option<String>,
        #[command(flatten)]
        owner: Owner,
    },
    /// Accept launches from another deployment
    AddDeployment {
        platform_id: PlatformId,
        deployment_id: String,
        /// The school's name [default: the platform's school]
        #[arg(long)]
        school: Option<String>,
    },
    /// Print the registered platforms as JSON
    List,
    /// Remove a platform
    Remove { platform_id: PlatformId },
    /// Sign with a new key. The one before it stays published
    RotateKey,
}

#[derive(clap::Args)]
pub struct Owner {
    /// The school's name [default: the default school]
    #[arg(long)]
    school: Option<String>,
    /// The school's own client, to which launches go instead of /play
    #[arg(long)]
    client_url: Option<String>,
}

pub async fn run(command: Command, service: &Service) -> Outcome {
    let reach = Reach::EverySchool;
    match command {
        Command::Invite { owner } => {
            let school_id = service.school_named(owner.school.as_deref()).await?;
            let invite = async || service.inviting_platform(school_id, owner.client_url.as_deref());
            print(service.settle(invite).await?.url)
        }
        Command::Add {
            endpoints,
            deployment_ids,
            name,
            owner,
        } => {
            let form = NewLtiPlatform {
                endpoints: *endpoints,
                deployment_ids: Some(deployment_ids),
                name,
                client_url: owner.client_url,
                unknown: Default::default(),
            };
            let school_id = service.school_named(owner.school.as_deref()).await?;
            let add = async || service.adding_platform(school_id, form.clone()).await;
            print(service.settle(add).await?.id.to_string())
        }
        Command::AddDeployment {
            platform_id,
            deployment_id,
            school,
        } => {
            let school_id = match school {
                Some(name) => Some(service.school_named(Some(&name)).await?),
                None => None,
            };
            let add = async || {
                service
                    .adding_deployment(reach, platform_id, &deployment_id, school_id)
                    .await
            };
            service.settle(add).await?;
            Ok(())
        }
        Command::List => {
            let platforms = service.platforms(reach).await?;
            print(serde_json::to_string_pretty(&platforms)?)
        }
        Command::Remove { platform_id } => Ok(service.delete_platform(reach, platform_id).await?),
        Command::RotateKey => print(service.rotate_tool_key().await?.to_string()),
    }
}
