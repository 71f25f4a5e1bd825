//! Registering an LMS, by hand or by invitation.

use chrono::{DateTime, TimeDelta, Utc};
use futures_util::future::try_join_all;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use utoipa::ToSchema;

use super::refused;
use crate::locales::t;
use crate::lti::{self, Endpoints};
use crate::model::{DeploymentId, Id, PlatformId, Reach, SchoolId, now};
use crate::service::Service;
use crate::service::core::{Code, Decided, Error, OrNotFound, Result, name_in};
use crate::store::{Change, Deployment, Platform, Ticket};

#[derive(Clone, Deserialize, ToSchema)]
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

impl LtiPlatform {
    fn new(platform: Platform, deployment_ids: Vec<String>) -> Self {
        Self {
            id: platform.id,
            endpoints: Endpoints::from(&platform),
            name: platform.name,
            deployment_ids,
            client_url: platform.client_url,
            created_at: platform.created_at,
        }
    }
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

fn check_url(field: &str, url: &str) -> Result<()> {
    lti::web_url(url).map_err(|error| Error::field(field, error.reason))?;
    Ok(())
}

fn check_client_url(url: Option<&str>) -> Result<()> {
    url.map_or(Ok(()), |url| check_url("client_url", url))
}

fn check_ids(endpoints: &Endpoints, deployment_ids: &[String]) -> Result<()> {
    check_id("issuer", &endpoints.issuer)?;
    check_id("client_id", &endpoints.client_id)?;
    if let Some(audience) = &endpoints.token_audience {
        check_id("token_audience", audience)?;
    }
    for id in deployment_ids {
        check_id("deployment_ids", id)?;
    }
    Ok(())
}

impl Service {
    pub async fn adding_platform(
        &self,
        school_id: SchoolId,
        form: NewLtiPlatform,
    ) -> Result<Decided<LtiPlatform>> {
        if let Some(name) = form.unknown.keys().next() {
            return Err(Error::field(name, t!(no_such_field)));
        }
        let endpoints = form.endpoints;
        let mut deployment_ids = form.deployment_ids.unwrap_or_default();
        deployment_ids.sort();
        deployment_ids.dedup();
        check_ids(&endpoints, &deployment_ids)?;
        check_url("auth_url", &endpoints.auth_url)?;
        check_url("token_url", &endpoints.token_url)?;
        check_url("jwks_url", &endpoints.jwks_url)?;
        check_client_url(form.client_url.as_deref())?;
        let others = self.store.platforms_of_issuer(&endpoints.issuer).await?;
        if others
            .iter()
            .any(|other| other.client_id == endpoints.client_id)
        {
            return Err(Code::NameTaken.because(t!(platform_exists)).at("client_id"));
        }
        let default_name = || endpoints.issuer.chars().take(100).collect();
        let name = name_in("name", &form.name.unwrap_or_else(default_name))?;
        let platform = Platform {
            id: PlatformId::new(),
            school_id,
            name,
            issuer: endpoints.issuer,
            client_id: endpoints.client_id,
            auth_url: endpoints.auth_url,
            token_url: endpoints.token_url,
            jwks_url: endpoints.jwks_url,
            token_audience: endpoints.token_audience,
            client_url: form.client_url,
            created_at: now(),
        };
        let mut change = Change::of(|change| change.add_platform(&platform));
        for deployment_id in &deployment_ids {
            change.add_deployment(&Deployment {
                id: DeploymentId::new(),
                platform_id: platform.id,
                school_id,
                deployment_id: deployment_id.clone(),
            });
        }
        let reply = LtiPlatform::new(platform, deployment_ids);
        Ok(Decided { change, reply })
    }

    async fn describe(&self, platform: Platform) -> Result<LtiPlatform> {
        let deployments = self.store.deployments(platform.id).await?;
        let deployment_ids = deployments.into_iter().map(|known| known.deployment_id);
        Ok(LtiPlatform::new(platform, deployment_ids.collect()))
    }

    pub async fn platforms(&self, reach: Reach) -> Result<Vec<LtiPlatform>> {
        let stored = self.store.platforms(reach).await?;
        try_join_all(stored.into_iter().map(|platform| self.describe(platform))).await
    }

    async fn platform_within(&self, reach: Reach, id: PlatformId) -> Result<Platform> {
        self.store
            .platform(id)
            .await?
            .filter(|platform| reach.covers(platform.school_id))
            .or_not_found()
    }

    /// The deployment belongs to `school_id`, or else to the platform's school.
    pub async fn adding_deployment(
        &self,
        reach: Reach,
        platform_id: PlatformId,
        deployment_id: &str,
        school_id: Option<SchoolId>,
    ) -> Result<Decided<LtiPlatform>> {
        let platform = self.platform_within(reach, platform_id).await?;
        check_id("deployment_id", deployment_id)?;
        let school_id = school_id.unwrap_or(platform.school_id);
        let mut reply = self.describe(platform).await?;
        let mut change = Change::default();
        if reply.deployment_ids.iter().all(|id| id != deployment_id) {
            change.add_deployment(&Deployment {
                id: DeploymentId::new(),
                platform_id,
                school_id,
                deployment_id: deployment_id.into(),
            });
            reply.deployment_ids.push(deployment_id.into());
        }
        Ok(Decided { change, reply })
    }

    pub async fn delete_platform(&self, reach: Reach, id: PlatformId) -> Result<()> {
        self.platform_within(reach, id).await?;
        let change = Change::of(|change| change.delete_platform(id));
        Ok(self.store.commit(change).await?)
    }

    pub fn inviting_platform(
        &self,
        school_id: SchoolId,
        client_url: Option<&str>,
    ) -> Result<Decided<LtiInvitation>> {
        check_client_url(client_url)?;
        let invitation = Invitation {
            school_id,
            client_url: client_url.map(Into::into),
        };
        let now = now();
        let mut change = Change::default();
        let secret = change.issue_ticket(&invitation, None, now);
        let base_url = self.config.base_url();
        let reply = LtiInvitation {
            url: format!("{base_url}/lti/register?invitation={secret}"),
            expires_at: now + TimeDelta::minutes(Invitation::MINUTES),
        };
        Ok(Decided { change, reply })
    }

    /// Returns whether the LMS named its deployment. A failure leaves the invitation usable.
    pub async fn accept_invitation(
        &self,
        secret: &str,
        configuration_url: &str,
        token: Option<&str>,
    ) -> Result<bool> {
        let invitation = self.store.ticket(secret, now()).await?;
        let invitation: Invitation = invitation.ok_or_else(|| refused(t!(invitation_stale)))?;
        let base_url = self.config.base_url();
        let registered =
            lti::register(&self.lms.outbound, &base_url, configuration_url, token).await?;
        let form = NewLtiPlatform {
            endpoints: registered.endpoints,
            deployment_ids: registered.deployment_id.map(|id| vec![id]),
            name: None,
            client_url: invitation.client_url,
            unknown: Default::default(),
        };
        let adding = self.adding_platform(invitation.school_id, form).await?;
        let Decided { mut change, reply } = adding;
        change.use_ticket(secret);
        self.store.commit(change).await?;
        Ok(!reply.deployment_ids.is_empty())
    }
}
