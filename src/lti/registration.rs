//! Dynamic Registration: fetches a platform's configuration and sends it ours.

use reqwest::Method;
use reqwest::header::ACCEPT;
use serde_json::{Value, json};

use super::Endpoints;
use super::outbound::{CallError, Outbound, send, web_url};
use super::services::{LINE_ITEM_SCOPE, MEMBERS_SCOPE, SCORE_SCOPE};
use crate::locales::t;

const TOOL: &str = "https://purl.imsglobal.org/spec/lti-tool-configuration";

pub struct Registered {
    pub endpoints: Endpoints,
    /// Present if the platform has made a deployment already.
    pub deployment_id: Option<String>,
}

pub async fn register(
    outbound: &Outbound,
    base_url: &str,
    configuration_url: &str,
    token: Option<&str>,
) -> Result<Registered, CallError> {
    let request = |method, url: &str| {
        let mut request = outbound
            .request(method, url)?
            .header(ACCEPT, "application/json");
        if let Some(token) = token {
            request = request.bearer_auth(token);
        }
        Ok(request)
    };
    let fetch = request(Method::GET, configuration_url)?;
    let platform: Value = send(fetch).await?.json()?;
    let registration_url = text(&platform, "registration_endpoint")?;
    let post = request(Method::POST, &registration_url)?.json(&configuration(base_url)?);
    let registered: Value = send(post).await?.json()?;
    let endpoints = Endpoints {
        issuer: text(&platform, "issuer")?,
        client_id: text(&registered, "client_id")?,
        auth_url: text(&platform, "authorization_endpoint")?,
        token_url: text(&platform, "token_endpoint")?,
        jwks_url: text(&platform, "jwks_uri")?,
        // Canvas gives a bare host name here, and wants its token URL as the audience.
        token_audience: text(&platform, "authorization_server")
            .ok()
            .filter(|audience| web_url(audience).is_ok()),
    };
    let deployment_id = &registered[TOOL]["deployment_id"];
    let as_number = || deployment_id.as_i64().map(|id| id.to_string());
    Ok(Registered {
        endpoints,
        deployment_id: deployment_id.as_str().map(Into::into).or_else(as_number),
    })
}

fn text(reply: &Value, name: &str) -> Result<String, CallError> {
    match reply[name].as_str() {
        Some(text) => Ok(text.into()),
        None => Err(CallError::new(t!(registration_missing_field, name))),
    }
}

fn configuration(base_url: &str) -> Result<Value, CallError> {
    let launch = format!("{base_url}/lti/launch");
    Ok(json!({
        "application_type": "web",
        "client_name": "Arithmus",
        "response_types": ["id_token"],
        "grant_types": ["implicit", "client_credentials"],
        "initiate_login_uri": format!("{base_url}/lti/login"),
        "redirect_uris": [launch],
        "jwks_uri": format!("{base_url}/lti/jwks"),
        "token_endpoint_auth_method": "private_key_jwt",
        "scope": format!("{SCORE_SCOPE} {LINE_ITEM_SCOPE} {MEMBERS_SCOPE}"),
        TOOL: {
            "domain": web_url(base_url)?.authority(),
            "description": t!(registration_description).as_str(),
            "target_link_uri": launch,
            "claims": ["iss", "sub", "name", "given_name", "family_name"],
            "https://canvas.instructure.com/lti/privacy_level": "name_only",
            "messages": [{
                "type": "LtiDeepLinkingRequest",
                "target_link_uri": launch,
                "label": "Arithmus",
                "placements": ["ContentArea", "assignment_selection", "link_selection"],
            }],
        },
    }))
}
