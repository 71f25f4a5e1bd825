//! From an LMS's login request to a signed-in player.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use url::Url;
use utoipa::ToSchema;

use super::picker::Picking;
use super::refused;
use crate::locales::t;
use crate::lti::{Claims, Message};
use crate::model::{AssignmentId, ClassId, PlatformId, UserId, now};
use crate::service::Service;
use crate::service::core::{Code, Result, until_settled};
use crate::service::identity::tokens::Tokens;
use crate::store::{Change, Deployment, Platform, Ticket};
use crate::{lti, secret};

#[skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct LoginRequest {
    iss: String,
    login_hint: String,
    client_id: Option<String>,
    lti_message_hint: Option<String>,
    lti_deployment_id: Option<String>,
    /// Canvas's name for the above.
    deployment_id: Option<String>,
    pub lti_storage_target: Option<String>,
}

pub struct Login {
    pub state: String,
    /// The browser keeps this, and must show it at the launch.
    pub binding: String,
    pub auth_url: Url,
}

#[derive(Serialize, Deserialize)]
struct Pending {
    platform_id: PlatformId,
    nonce: String,
    binding_hash: [u8; 32],
    storage_target: Option<String>,
}

impl Ticket for Pending {
    const KIND: &str = "login";
    const MINUTES: i64 = 10;
}

#[derive(Serialize, Deserialize)]
struct Arrival {
    user_id: UserId,
    class_id: ClassId,
    assignment_id: AssignmentId,
}

impl Ticket for Arrival {
    const KIND: &str = "launch";
    const MINUTES: i64 = 2;
}

pub enum Launched {
    /// No cookie came. The binding is to be fetched from this frame of this origin.
    AskStorage {
        target: String,
        origin: String,
    },
    Play {
        url: String,
    },
    Pick {
        ticket: String,
    },
}

#[derive(Serialize, ToSchema)]
pub struct Launch {
    #[serde(flatten)]
    tokens: Tokens,
    class_id: ClassId,
    assignment_id: AssignmentId,
}

impl Service {
    pub async fn lti_login(&self, request: &LoginRequest) -> Result<Login> {
        let platform = self.platform_asking(request).await?;
        let nonce = secret::token();
        let binding = secret::token();
        let mut change = Change::default();
        let storage_target = request
            .lti_storage_target
            .clone()
            .filter(|target| !target.is_empty());
        let pending = Pending {
            platform_id: platform.id,
            nonce,
            binding_hash: secret::sha256(binding.as_bytes()),
            storage_target,
        };
        let state = change.issue_ticket(&pending, None, now());
        self.store.commit(change).await?;
        let mut auth_url = lti::web_url(&platform.auth_url)?;
        auth_url
            .query_pairs_mut()
            .extend_pairs([
                ("scope", "openid"),
                ("response_type", "id_token"),
                ("response_mode", "form_post"),
                ("prompt", "none"),
            ])
            .extend_pairs([
                ("client_id", &platform.client_id),
                ("state", &state),
                ("nonce", &pending.nonce),
                ("login_hint", &request.login_hint),
            ])
            .append_pair(
                "redirect_uri",
                &format!("{}/lti/launch", self.config.base_url()),
            )
            .extend_pairs(
                request
                    .lti_message_hint
                    .iter()
                    .map(|hint| ("lti_message_hint", hint)),
            );
        Ok(Login {
            state,
            binding,
            auth_url,
        })
    }

    async fn platform_asking(&self, request: &LoginRequest) -> Result<Platform> {
        let mut platforms = self.store.platforms_of_issuer(&request.iss).await?;
        platforms.retain(|platform| {
            request
                .client_id
                .as_ref()
                .is_none_or(|id| id.is_empty() || *id == platform.client_id)
        });
        if platforms.len() <= 1 {
            return platforms
                .pop()
                .ok_or_else(|| refused(t!(launch_unknown_platform)));
        }
        let named = request
            .lti_deployment_id
            .as_ref()
            .or(request.deployment_id.as_ref());
        let mut fitting = Vec::new();
        for platform in platforms {
            if self
                .store
                .deployments(platform.id)
                .await?
                .iter()
                .any(|deployment| Some(&deployment.deployment_id) == named)
            {
                fitting.push(platform);
            }
        }
        fitting
            .pop()
            .filter(|_| fitting.is_empty())
            .ok_or_else(|| refused(t!(launch_ambiguous_platform)))
    }

    pub async fn lti_launch(
        &self,
        state: &str,
        id_token: &str,
        binding: Option<&str>,
    ) -> Result<Launched> {
        until_settled(async || self.try_launch(state, id_token, binding).await).await
    }

    async fn try_launch(
        &self,
        state: &str,
        id_token: &str,
        binding: Option<&str>,
    ) -> Result<Launched> {
        let stale = || refused(t!(launch_stale));
        let pending: Pending = self.store.ticket(state, now()).await?.ok_or_else(stale)?;
        let platform = self
            .store
            .platform(pending.platform_id)
            .await?
            .ok_or_else(stale)?;
        match (binding, pending.storage_target) {
            (Some(binding), _) if secret::sha256(binding.as_bytes()) == pending.binding_hash => {}
            (None, Some(target)) => {
                let origin = lti::web_url(&platform.auth_url)?
                    .origin()
                    .ascii_serialization();
                return Ok(Launched::AskStorage { target, origin });
            }
            _ => return Err(refused(t!(launch_other_browser))),
        }
        let claims = self
            .lms
            .verify(&(&platform).into(), id_token, &pending.nonce)
            .await
            .map_err(refused)?;
        let mut deployments = self.store.deployments(platform.id).await?.into_iter();
        let Some(deployment) =
            deployments.find(|known| known.deployment_id == claims.deployment_id)
        else {
            let platform = platform.id.to_string();
            return Err(refused(t!(
                launch_unknown_deployment,
                deployment = claims.deployment_id,
                platform
            )));
        };
        // Using the state up uses its nonce up too.
        let mut change = Change::of(|change| change.use_ticket(state));
        let launched = self
            .admit(&mut change, platform, deployment, claims)
            .await?;
        self.store.commit(change).await?;
        Ok(launched)
    }

    async fn admit(
        &self,
        change: &mut Change,
        platform: Platform,
        deployment: Deployment,
        claims: Claims,
    ) -> Result<Launched> {
        match claims.message {
            Message::DeepLinking(_) if !claims.person.teaches() => {
                Err(refused(t!(launch_only_teacher_picks)))
            }
            Message::DeepLinking(request) => {
                let picking = Picking {
                    platform_id: platform.id,
                    deployment_id: deployment.deployment_id,
                    request,
                };
                Ok(Launched::Pick {
                    ticket: change.issue_ticket(&picking, None, now()),
                })
            }
            Message::Link {
                ref id,
                ref title,
                ref custom,
            } => {
                let client = platform.client_url.or_else(|| {
                    self.config
                        .play
                        .then(|| format!("{}/play", self.config.base_url()))
                });
                let mut url = lti::web_url(&client.ok_or_else(|| refused(t!(launch_no_client)))?)?;
                let class_id = self.class_for(change, &deployment, &claims, id).await?;
                let user_id = self
                    .enrol_person(change, &deployment, class_id, &claims.person)
                    .await?;
                let assignment_id = self
                    .assignment_for(change, class_id, &claims, id, title.as_deref(), custom)
                    .await?;
                let code = change.issue_ticket(
                    &Arrival {
                        user_id,
                        class_id,
                        assignment_id,
                    },
                    Some(user_id),
                    now(),
                );
                // A fragment reaches no server's log.
                url.set_fragment(Some(&format!("code={code}")));
                Ok(Launched::Play { url: url.into() })
            }
        }
    }

    pub async fn exchange_launch_code(&self, code: &str) -> Result<Launch> {
        until_settled(async || {
            let used = || Code::InvalidToken.because(t!(launch_code_used));
            let Arrival {
                user_id,
                class_id,
                assignment_id,
            } = self.store.ticket(code, now()).await?.ok_or_else(used)?;
            let user = self.store.user(user_id).await?.ok_or_else(used)?;
            Ok(Launch {
                tokens: self
                    .sign_in(user, None, Change::of(|change| change.use_ticket(code)))
                    .await?,
                class_id,
                assignment_id,
            })
        })
        .await
    }
}
