//! Commands for districts and their keys.

use clap::Subcommand;

use super::{Outcome, print};
use crate::model::ApiKeyId;
use crate::service::Service;
use crate::service::core::files;
use crate::service::identity::api_keys::ApiKey;

#[derive(Subcommand)]
pub enum Command {
    /// Add a district, and print its key
    Add { name: String },
    /// Print another key for a district. The old ones work until they are revoked
    Key { district: String },
    /// List the districts, each with the ids of its keys, oldest first
    List,
    /// Revoke a district's key, and the sign-ins that it made
    Revoke { key_id: ApiKeyId },
    /// Put an existing school in a district
    Adopt { district: String, school: String },
}

pub async fn run(command: Command, service: &Service) -> Outcome {
    let print_key = |made: ApiKey| print(made.key.unwrap_or_default());
    match command {
        Command::Add { name } => print_key(service.add_district(&name).await?),
        Command::Key { district } => print_key(service.add_district_key(&district).await?),
        Command::Revoke { key_id } => Ok(service.revoke_district_key(key_id).await?),
        Command::Adopt { district, school } => Ok(service.adopt_school(&district, &school).await?),
        Command::List => {
            for district in service.districts().await? {
                print(format!("{}\t{}", district.id, district.name))?;
                for key in service.district_keys(district.id).await? {
                    print(format!("\tkey {}\t{}", key.id, files::time(key.created_at)))?;
                }
            }
            Ok(())
        }
    }
}
