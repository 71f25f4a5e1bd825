//! The tool's own RSA key.

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use jsonwebtoken::errors::Result;
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::{Value, json};

pub struct ToolKey {
    kid: String,
    key: EncodingKey,
}

impl ToolKey {
    /// A new private key, as PEM. This takes a moment.
    pub fn generate() -> std::result::Result<String, aws_lc_rs::error::Unspecified> {
        let der = KeyPair::generate(KeySize::Rsa2048)?.as_der()?;
        Ok(format!(
            "-----BEGIN PRIVATE KEY-----\n{}\n-----END PRIVATE KEY-----\n",
            STANDARD.encode(der.as_ref())
        ))
    }

    pub fn new(kid: String, pem: &str) -> Result<Self> {
        Ok(Self {
            kid,
            key: EncodingKey::from_rsa_pem(pem.as_bytes())?,
        })
    }

    pub fn public_jwk(&self) -> Result<Value> {
        let mut jwk = json!(Jwk::from_encoding_key(&self.key, Algorithm::RS256)?);
        jwk["kid"] = json!(self.kid);
        jwk["use"] = json!("sig");
        Ok(jwk)
    }

    /// Adds the times. They start a minute ago, because Moodle refuses a token from even a few
    /// seconds ahead.
    pub fn sign(&self, mut claims: Value) -> Result<String> {
        let now = chrono::Utc::now().timestamp();
        claims["iat"] = json!(now - 60);
        claims["exp"] = json!(now + 240);
        let mut header = Header::new(Algorithm::RS256);
        header.kid = Some(self.kid.clone());
        jsonwebtoken::encode(&header, &claims, &self.key)
    }
}
