//! Registering an LMS, by hand or by invitation.

use chrono::{DateTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::refused;
use crate::locales::t;
use crate::lti;
use crate::lti::Endpoints;
use crate::model::{DeploymentId, Id, PlatformId, Reach, SchoolId, now};
use crate::service::Service;
use crate::service::core::{Code, Error, OrNotFound, Result, name_in};
use crate::store::{Change, Deployment, Platform, Ticket};

#[derive(Deserialize, ToSchema)]
pub struct NewLtiPlatform {
    #[serde(flatten)]
    pub endpoints: Endpoints,
    /// Launches from any other deployment are refused.
    pub deployment_ids: Option<Vec<String>>,
    /// The issuer by default.
    pub name: Option<String>,
    /// The school's own client, to which launches go instead of `/play`.
    pub client_url: Option<String>,
    /// Whatever the fields above didn't take. serde can't refuse these itself beside `flatten`.
    #[serde(flatten)]
    #[schema(ignore)]
    pub unknown: serde_json::Map<String, serde_json::Value>,
}

#[skip_serializing_none]
#[derive(Serialize, ToSchema)]
pub struct LtiPlatform {
    pub id: PlatformId,
    name: String,
    #[serde(flatten)]
    endpoints: Endpoints,
    deployment_ids: Vec<String>,
    client_url: Option<String>,
    created_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
pub struct LtiInvitation {
    /// Paste it into the LMS. It works once.
    pub url: String,
    expires_at: DateTime<Utc>,
}

#[derive(Serialize, Deserialize)]
struct Invitation {
    school_id: SchoolId,
    client_url: Option<String>,
}

impl Ticket for Invitation {
    const KIND: &str = "invitation";
    const MINUTES: i64 = 7 * 24 * 60;
}

fn check_id(field: &str, id: &str) -> Result<()> {
    if (1..=1000).contains(&id.len()) {
        Ok(())
    } else {
        Err(Error::field(field, t!(platform_id_length)))
    }
}

fn check_url(field: &str, url: Option<&String>) -> Result<()> {
    url.into_iter()
        .try_for_each(|url| lti::web_url(url).map(drop))
        .map_err(|error| Error::field(field, error.reason))
}

impl Service {
    pub async fn add_platform(
        &self,
        school_id: SchoolId,
        form: NewLtiPlatform,
    ) -> Result<LtiPlatform> {
        if let Some(name) = form.unknown.keys().next() {
            return Err(Error::field(name, t!(no_such_field)));
        }
        self.save_platform(school_id, form, Change::default()).await
    }

    async fn save_platform(
        &self,
        school_id: SchoolId,
        form: NewLtiPlatform,
        mut change: Change,
    ) -> Result<LtiPlatform> {
        let NewLtiPlatform {
            endpoints:
                Endpoints {
                    issuer,
                    client_id,
                    auth_url,
                    token_url,
                    jwks_url,
                    token_audience,
                },
            client_url,
            ..
        } = form;
        let mut deployment_ids = form.deployment_ids.unwrap_or_default();
        deployment_ids.sort();
        deployment_ids.dedup();
        let ids = [("issuer", &issuer), ("client_id", &client_id)]
            .into_iter()
            .chain(token_audience.iter().map(|id| ("token_audience", id)));
        ids.chain(deployment_ids.iter().map(|id| ("deployment_ids", id)))
            .try_for_each(|(field, id)| check_id(field, id))?;
        let urls = [
            ("auth_url", Some(&auth_url)),
            ("token_url", Some(&token_url)),
            ("jwks_url", Some(&jwks_url)),
            ("client_url", client_url.as_ref()),
        ];
        urls.into_iter()
            .try_for_each(|(field, url)| check_url(field, url))?;
        if self
            .store
            .platforms_of_issuer(&issuer)
            .await?
            .iter()
            .any(|other| other.client_id == client_id)
        {
            return Err(Code::NameTaken.because(t!(platform_exists)).at("client_id"));
        }
        let name = name_in(
            "name",
            &form
                .name
                .unwrap_or_else(|| issuer.chars().take(100).collect()),
        )?;
        let platform = Platform {
            id: PlatformId::new(),
            school_id,
            name,
            issuer,
            client_id,
            auth_url,
            token_url,
            jwks_url,
            token_audience,
            client_url,
            created_at: now(),
        };
        change.add_platform(&platform);
        for deployment_id in deployment_ids {
            change.add_deployment(&Deployment {
                id: DeploymentId::new(),
                platform_id: platform.id,
                school_id,
                deployment_id,
            });
        }
        self.store.commit(change).await?;
        self.describe(platform).await
    }

    async fn describe(&self, platform: Platform) -> Result<LtiPlatform> {
        let deployment_ids = self
            .store
            .deployments(platform.id)
            .await?
            .into_iter()
            .map(|deployment| deployment.deployment_id)
            .collect();
        let endpoints = (&platform).into();
        let Platform {
            id,
            name,
            client_url,
            created_at,
            ..
        } = platform;
        Ok(LtiPlatform {
            id,
            name,
            endpoints,
            deployment_ids,
            client_url,
            created_at,
        })
    }

    pub async fn platforms(&self, reach: Reach) -> Result<Vec<LtiPlatform>> {
        futures_util::future::try_join_all(
            self.store
                .platforms(reach)
                .await?
                .into_iter()
                .map(|platform| self.describe(platform)),
        )
        .await
    }

    async fn platform_within(&self, reach: Reach, id: PlatformId) -> Result<Platform> {
        self.store
            .platform(id)
            .await?
            .filter(|platform| reach.covers(platform.school_id))
            .or_not_found()
    }

    /// The deployment belongs to `school_id`, or else to the platform's school.
    pub async fn add_deployment(
        &self,
        reach: Reach,
        platform_id: PlatformId,
        deployment_id: String,
        school_id: Option<SchoolId>,
    ) -> Result<LtiPlatform> {
        let platform = self.platform_within(reach, platform_id).await?;
        check_id("deployment_id", &deployment_id)?;
        if self
            .store
            .deployments(platform_id)
            .await?
            .iter()
            .all(|other| other.deployment_id != deployment_id)
        {
            let deployment = Deployment {
                id: DeploymentId::new(),
                platform_id,
                school_id: school_id.unwrap_or(platform.school_id),
                deployment_id,
            };
            self.store
                .commit(Change::of(|change| change.add_deployment(&deployment)))
                .await?;
        }
        self.describe(platform).await
    }

    pub async fn delete_platform(&self, reach: Reach, id: PlatformId) -> Result<()> {
        self.platform_within(reach, id).await?;
        Ok(self
            .store
            .commit(Change::of(|change| change.delete_platform(id)))
            .await?)
    }

    pub async fn invite_platform(
        &self,
        school_id: SchoolId,
        client_url: Option<String>,
    ) -> Result<LtiInvitation> {
        check_url("client_url", client_url.as_ref())?;
        let mut change = Change::default();
        let now = now();
        let secret = change.issue_ticket(
            &Invitation {
                school_id,
                client_url,
            },
            None,
            now,
        );
        self.store.commit(change).await?;
        Ok(LtiInvitation {
            url: format!(
                "{}/lti/register?invitation={secret}",
                self.config.base_url()
            ),
            expires_at: now + TimeDelta::minutes(Invitation::MINUTES),
        })
    }

    /// Returns whether the LMS named its deployment. A failure leaves the invitation usable.
    pub async fn accept_invitation(
        &self,
        secret: &str,
        configuration_url: &str,
        token: Option<&str>,
    ) -> Result<bool> {
        let invitation = self.store.ticket(secret, now()).await?;
        let Invitation {
            school_id,
            client_url,
        } = invitation.ok_or_else(|| refused(t!(invitation_stale)))?;
        let lti::Registered {
            endpoints,
            deployment_id,
        } = lti::register(
            &self.lms.outbound,
            &self.config.base_url(),
            configuration_url,
            token,
        )
        .await?;
        let form = NewLtiPlatform {
            endpoints,
            deployment_ids: deployment_id.map(|id| vec![id]),
            name: None,
            client_url,
            unknown: Default::default(),
        };
        Ok(!self
            .save_platform(
                school_id,
                form,
                Change::of(|change| change.use_ticket(secret)),
            )
            .await?
            .deployment_ids
            .is_empty())
    }
}
