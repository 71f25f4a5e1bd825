//! Dynamic Registration: fetches a platform's configuration and sends it ours.

use std::collections::BTreeMap;

use reqwest::Method;
use reqwest::header::ACCEPT;
use serde_json::{Value, json};
use url::Url;

use super::calls::{send, web_url};
use super::failure::CallError;
use super::grades::{LINE_ITEM_SCOPE, SCORE_SCOPE};
use super::members::MEMBERS_SCOPE;
use super::{DUE_TIME_PARAMETERS, Endpoints};
use crate::locales::t;
use crate::outbound::Outbound;

const TOOL: &str = "https://purl.imsglobal.org/spec/lti-tool-configuration";
const HOSTED_CANVAS: [&str; 3] = [
    "canvas.instructure.com",
    "canvas.beta.instructure.com",
    "canvas.test.instructure.com",
];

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
        Ok::<_, CallError>(request)
    };
    let fetch = request(Method::GET, configuration_url)?;
    let platform: Value = send(fetch).await?.json()?;
    let issuer = text(&platform, "issuer")?;
    let address = web_url(configuration_url)?;
    if !web_url(&issuer).is_ok_and(|issuer| speaks_for(&address, &issuer)) {
        let address = address.origin().ascii_serialization();
        return Err(CallError::new(t!(
            registration_wrong_issuer,
            issuer,
            address
        )));
    }
    let registration_url = text(&platform, "registration_endpoint")?;
    let post = request(Method::POST, &registration_url)?.json(&configuration(base_url)?);
    let registered: Value = send(post).await?.json()?;
    let endpoints = Endpoints {
        issuer,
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

/// Whether a configuration at this address may name the issuer. Otherwise one LMS could register
/// itself as another.
fn speaks_for(address: &Url, issuer: &Url) -> bool {
    let host = address.host_str().unwrap_or_default();
    let issuers_host = issuer.host_str().unwrap_or_default();
    let is_within = |domain: &str| host == domain || host.ends_with(&format!(".{domain}"));
    // Every hosted Canvas has the one issuer, but its own address.
    let is_hosted_canvas = HOSTED_CANVAS.contains(&issuers_host)
        && (is_within("instructure.com") || is_within("canvaslms.com"));
    let folder = format!("{}/", issuer.path().trim_end_matches('/'));
    (is_within(issuers_host) || is_hosted_canvas)
        && address.scheme() == issuer.scheme()
        && address.port_or_known_default() == issuer.port_or_known_default()
        && address.path().starts_with(&folder)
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
            "custom_parameters": BTreeMap::from(DUE_TIME_PARAMETERS),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_configuration_speaks_only_for_its_own_issuer() {
        let canvas = "https://canvas.instructure.com";
        for (address, issuer, expected) in [
            (
                "https://a.example/m/lti/config",
                "https://a.example/m",
                true,
            ),
            (
                "https://developer.b.example/config",
                "https://b.example",
                true,
            ),
            ("https://school.instructure.com/config", canvas, true),
            (
                "https://a.example/other/config",
                "https://a.example/m",
                false,
            ),
            (
                "https://a.example/more/config",
                "https://a.example/m",
                false,
            ),
            ("https://a.example:8443/config", "https://a.example", false),
            ("http://a.example/config", "https://a.example", false),
            ("https://nota.example/config", "https://a.example", false),
            ("https://a.example.b.example/", "https://a.example", false),
            ("https://a.example/config", canvas, false),
        ] {
            let url = |text| Url::parse(text).unwrap();
            assert_eq!(
                speaks_for(&url(address), &url(issuer)),
                expected,
                "{address}"
            );
        }
    }
}
