//! From an LMS's login request to a signed-in player.

use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;
use url::Url;
use utoipa::ToSchema;

use super::courses::Place;
use super::picker::Picker;
use super::refused;
use super::worksheets::list_questions;
use crate::locales::{Locale, t};
use crate::lti::{self, Claims, DeepLinking, Endpoints, Message, ResourceLink};
use crate::model::{
    ActivityId, Address, AssignmentId, ClassId, LaunchRole, Pass, PlatformId, UserId, now,
};
use crate::secret;
use crate::service::Service;
use crate::service::core::{Budget, Code, Error, Result, until_settled};
use crate::service::identity::tokens::Tokens;
use crate::store::{Change, Deployment, Platform, Ticket};
use crate::text;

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
    activity_id: ActivityId,
    role: LaunchRole,
    locale: Option<Locale>,
}

impl Ticket for Arrival {
    const KIND: &str = "arrival";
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
    Pick(Picker),
}

#[derive(Serialize, ToSchema)]
pub struct Launch {
    #[serde(flatten)]
    tokens: Tokens,
    class_id: ClassId,
    assignment_id: AssignmentId,
    /// `teacher`, `pupil`, or `visitor` for one who may only preview the activity. More may be
    /// added.
    launched_as: String,
}

impl Service {
    pub async fn lti_login(&self, request: &LoginRequest, address: Address) -> Result<Login> {
        let platform = self.platform_asking(request).await?;
        self.spend(Budget::Address, (address, platform.id))?;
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
        let auth_url = self.auth_url(&platform, request, &state, &pending.nonce)?;
        Ok(Login {
            state,
            binding,
            auth_url,
        })
    }

    /// Where the LMS is to sign the user in.
    fn auth_url(
        &self,
        platform: &Platform,
        request: &LoginRequest,
        state: &str,
        nonce: &str,
    ) -> Result<Url> {
        let redirect_uri = format!("{}/lti/launch", self.config.base_url());
        let mut url = lti::web_url(&platform.auth_url)?;
        url.query_pairs_mut().extend_pairs([
            ("scope", "openid"),
            ("response_type", "id_token"),
            ("response_mode", "form_post"),
            ("prompt", "none"),
            ("client_id", &platform.client_id),
            ("state", state),
            ("nonce", nonce),
            ("login_hint", &request.login_hint),
            ("redirect_uri", &redirect_uri),
        ]);
        if let Some(hint) = &request.lti_message_hint {
            url.query_pairs_mut().append_pair("lti_message_hint", hint);
        }
        Ok(url)
    }

    async fn platform_asking(&self, request: &LoginRequest) -> Result<Platform> {
        let mut platforms = self.store.platforms_of_issuer(&request.iss).await?;
        if let Some(client_id) = &request.client_id
            && !client_id.is_empty()
        {
            platforms.retain(|platform| platform.client_id == *client_id);
        }
        if platforms.len() <= 1 {
            return platforms
                .pop()
                .ok_or_else(|| refused(t!(launch_unknown_platform)));
        }
        let named = request
            .lti_deployment_id
            .as_ref()
            .or(request.deployment_id.as_ref());
        let is_named = |known: &Deployment| Some(&known.deployment_id) == named;
        let mut fitting = Vec::new();
        for platform in platforms {
            let deployments = self.store.deployments(platform.id).await?;
            if deployments.iter().any(is_named) {
                fitting.push(platform);
            }
        }
        if fitting.len() != 1 {
            return Err(refused(t!(launch_ambiguous_platform)));
        }
        Ok(fitting.remove(0))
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
        let platform = self.store.platform(pending.platform_id).await?;
        let platform = platform.ok_or_else(stale)?;
        match (binding, pending.storage_target) {
            (Some(binding), _) if secret::sha256(binding.as_bytes()) == pending.binding_hash => {}
            (None, Some(target)) => {
                let auth_url = lti::web_url(&platform.auth_url)?;
                let origin = auth_url.origin().ascii_serialization();
                return Ok(Launched::AskStorage { target, origin });
            }
            _ => return Err(refused(t!(launch_other_browser))),
        }
        let endpoints = Endpoints::from(&platform);
        let verified = self.lms.verify(&endpoints, id_token, &pending.nonce).await;
        let mut claims = verified.map_err(refused)?;
        claims.locale.unwrap_or_else(Locale::current).adopt();
        self.restore_questions(platform.id, &mut claims).await?;
        if matches!(claims.message, Message::Link(_)) {
            list_questions(&mut claims.custom)?;
        }
        let deployment = self.known_deployment(platform.id, &claims).await?;
        // Using the state up uses its nonce up too.
        let change = Change::of(|change| change.use_ticket(state));
        match &claims.message {
            Message::DeepLinking(request) => {
                self.admit_to_picker(change, &deployment, &claims, request)
                    .await
            }
            Message::Link(link) => {
                let url = self.client_url(&platform)?;
                self.admit_to_link(change, &deployment, &claims, link, url)
                    .await
            }
        }
    }

    async fn known_deployment(
        &self,
        platform_id: PlatformId,
        claims: &Claims,
    ) -> Result<Deployment> {
        let deployment = &claims.deployment_id;
        for known in self.store.deployments(platform_id).await? {
            if known.deployment_id == *deployment {
                return Ok(known);
            }
        }
        let platform = platform_id.to_string();
        Err(refused(t!(launch_unknown_deployment, deployment, platform)))
    }

    async fn admit_to_picker(
        &self,
        mut change: Change,
        deployment: &Deployment,
        claims: &Claims,
        request: &DeepLinking,
    ) -> Result<Launched> {
        if !claims.person.may_add_content() {
            return Err(refused(t!(launch_only_teacher_picks)));
        }
        self.note_teacher(&mut change, deployment, claims).await?;
        let picker = self
            .open_picker(&mut change, deployment, claims, request)
            .await?;
        self.store.commit(change).await?;
        Ok(Launched::Pick(picker))
    }

    async fn admit_to_link(
        &self,
        mut change: Change,
        deployment: &Deployment,
        claims: &Claims,
        link: &ResourceLink,
        mut client_url: Url,
    ) -> Result<Launched> {
        let arrival = self.arrive(&mut change, deployment, claims, link).await?;
        let code = change.issue_ticket(&arrival, Some(arrival.user_id), now());
        self.store.commit(change).await?;
        if arrival.role == LaunchRole::Teacher && claims.line_item_url.is_none() {
            until_settled(async || self.look_for_column(arrival.class_id, &link.id).await).await?;
        }
        // A fragment reaches no server's log.
        client_url.set_fragment(Some(&format!("code={code}")));
        let url = client_url.into();
        Ok(Launched::Play { url })
    }

    fn client_url(&self, platform: &Platform) -> Result<Url> {
        let url = match &platform.client_url {
            Some(own) => own.clone(),
            None if self.config.play => format!("{}/play", self.config.base_url()),
            None => return Err(refused(t!(launch_no_client))),
        };
        Ok(lti::web_url(&url)?)
    }

    /// A teacher who adds an activity may next open it with their role switched, and must be known
    /// for a teacher by then.
    async fn note_teacher(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        claims: &Claims,
    ) -> Result<()> {
        if let Some(course_id) = &claims.context_id
            && claims.person.teaches()
        {
            let place = Place::Course(course_id);
            let class_id = self.class_for(change, deployment, claims, place).await?;
            let known = self.look_up(deployment, class_id, &claims.person).await?;
            self.enrol_as(change, &known, LaunchRole::Teacher).await?;
        }
        Ok(())
    }

    /// Finds or makes the class, the account and the assignment.
    async fn arrive(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        claims: &Claims,
        link: &ResourceLink,
    ) -> Result<Arrival> {
        let course_id = claims.context_id.as_deref();
        let place = course_id.map_or(Place::Link(&link.id), Place::Course);
        let class_id = self.class_for(change, deployment, claims, place).await?;
        let known = self.look_up(deployment, class_id, &claims.person).await?;
        let arriving = self
            .enrol_as(change, &known, known.role_at_launch())
            .await?;
        let assignment = self
            .follow_link(change, class_id, claims, link, arriving)
            .await?;
        let activity_id = assignment.activity_id;
        Ok(Arrival {
            user_id: arriving.user_id,
            class_id,
            assignment_id: assignment.id,
            activity_id: activity_id.ok_or_else(|| Error::internal("a link has no activity"))?,
            role: arriving.role,
            locale: claims.locale,
        })
    }

    pub async fn exchange_launch_code(&self, code: &str) -> Result<Launch> {
        self.settle(async || {
            let used = || Code::InvalidToken.because(t!(launch_code_used));
            let arrival: Arrival = self.store.ticket(code, now()).await?.ok_or_else(used)?;
            let user = self.store.user(arrival.user_id).await?.ok_or_else(used)?;
            let pass = Pass {
                activity_id: arrival.activity_id,
                role: arrival.role,
                launched_at: now(),
                locale: arrival.locale,
            };
            let change = Change::of(|change| change.use_ticket(code));
            let signed_in = self.signing_in_by_launch(user, pass, change)?;
            Ok(signed_in.map(|tokens| Launch {
                tokens,
                class_id: arrival.class_id,
                assignment_id: arrival.assignment_id,
                launched_as: text::word(arrival.role),
            }))
        })
        .await
    }
}
