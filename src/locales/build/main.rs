//! The build script. It turns the catalogue into code, so that the compiler checks every key and
//! every argument.

mod client;
mod keys;
mod source;

use std::path::PathBuf;
use std::{env, fs};

use source::{LOCALE, Source};

fn main() {
    println!("cargo::rerun-if-changed=src/locales");
    println!("cargo::rerun-if-changed=src/client");
    println!("cargo::rustc-env=CATALOGUE_LOCALE={LOCALE}");
    if let Err(error) = generate() {
        println!("cargo::error={error}");
    }
}

fn generate() -> Result<(), Box<dyn std::error::Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut folders = vec!["games", "maths"];
    if env::var_os("CARGO_FEATURE_SERVER").is_some() {
        folders.push("server");
        let catalogue = Source::read(&["client"])?;
        client::check_keys(&catalogue)?;
        fs::write(out.join("messages.js"), client::module(&catalogue))?;
    }
    let catalogue = Source::read(&folders)?;
    fs::write(out.join("keys.rs"), keys::module(&catalogue))?;
    fs::write(out.join("phrases.txt"), keys::without_arguments(&catalogue))?;
    fs::write(out.join("catalogue.ftl"), catalogue.text)?;
    Ok(())
}
