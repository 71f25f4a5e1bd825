//! Holds every translation to the original, with the code that builds them into the program.

#[path = "../../../src/locales/build/folders.rs"]
mod folders;
#[path = "../../../src/locales/build/source.rs"]
#[allow(dead_code, reason = "the build script uses the rest")]
mod source;

use std::fs;
use std::path::Path;

use folders::Locale;

const SERVER: &[&str] = &["games", "maths", "server"];

fn faults(locales: &[Locale]) -> Vec<&str> {
    let all = locales.iter().flat_map(|locale| &locale.faults);
    all.map(String::as_str).collect()
}

fn own(folders: &[&str]) -> Vec<Locale> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/locales");
    folders::read(&root, folders).unwrap()
}

/// Each is a tag, its settings and its messages.
fn made_of(locales: &[(&str, &str, &str)]) -> Vec<Locale> {
    let root = tempfile::tempdir().unwrap();
    for (tag, settings, messages) in locales {
        let folder = root.path().join(tag);
        fs::create_dir_all(folder.join("games")).unwrap();
        fs::write(folder.join("locale.json"), settings).unwrap();
        fs::write(folder.join("games/all.ftl"), messages).unwrap();
    }
    folders::read(root.path(), SERVER).unwrap()
}

#[test]
fn every_translation_has_every_key_argument_and_variant() {
    for folders in [SERVER, &["client"]] {
        let locales = own(folders);
        let tags = Vec::from_iter(locales.iter().map(|locale| locale.tag.as_str()));
        assert_eq!(tags[..1], ["en-GB"]);
        assert!(
            ["en-US", "es-419", "es-ES"]
                .iter()
                .all(|tag| tags.contains(tag))
        );
        assert_eq!(faults(&locales), [""; 0]);
    }
}

#[test]
fn a_new_folder_is_a_new_locale_and_each_of_its_faults_is_named() {
    let original = "hi = Hi { $name }\nbye = Bye\nway = { $way ->\n [up] Up\n *[other] Down\n}\n";
    let french = "hi = Salut\nway = { $way ->\n *[other] Bas\n}\nmore = Plus\n";
    let locales = made_of(&[
        ("en-GB", "{}", original),
        ("en-US", r#"{ "base": "en-GB" }"#, "bye = Bye\n"),
        ("fr", "{}", french),
    ]);
    assert_eq!(
        faults(&locales),
        [
            "en-US repeats `bye` from en-GB",
            r#"fr: `hi` must have the arguments {"name"}"#,
            "fr: `more` is no message of the original",
            r#"fr: `way` must have the variants {"up"}"#,
            "fr lacks `bye`",
        ]
    );
}

/// A region that inherits a number written for its base would show the wrong marks.
#[test]
fn no_message_for_spain_has_a_decimal_point_or_a_comma_for_thousands() {
    let foreign = regex::Regex::new(r"\b\d+\.\d\d?\b|\b[1-9]\d?,000\b").unwrap();
    // These are the numbers of LTI's and OneRoster's versions.
    let versions = ["launch_wrong_version", "oneroster_lacks_file"];
    for folders in [SERVER, &["client"]] {
        let locales = own(folders);
        let spain = locales.iter().find(|it| it.tag == "es-ES").unwrap();
        for (key, message) in &spain.messages {
            message.rewritten(|text| {
                let is_fit = !foreign.is_match(text) || versions.contains(&key.as_str());
                assert!(is_fit, "{key}: {text}");
                text.into()
            });
        }
    }
}
