//! Finds the parts of a workbook that hold its sheets and their text.

use super::archive::{Archive, too_large, unreadable};
use super::xml::{Node, attribute, walk};
use crate::roster::outcome::Problem;
use crate::roster::rows::start_of;

const MAX_SHEETS: usize = 100;
const MAX_LINKS: usize = 1000;

pub struct Contents {
    /// The visible ones that have cells.
    pub sheets: Vec<Sheet>,
    pub strings_part: String,
}

pub struct Sheet {
    pub name: String,
    pub part: String,
}

/// How one part refers to another.
struct Link {
    id: String,
    kind: String,
    part: String,
}

impl Contents {
    pub fn read(archive: &mut Archive) -> Result<Self, Problem> {
        let from_root = links(archive, "", "")?;
        let workbook = from_root.iter().find(|link| link.kind == "officeDocument");
        let workbook = &workbook.ok_or_else(|| unreadable(()))?.part;
        let (folder, file) = workbook.split_at(workbook.rfind('/').map_or(0, |slash| slash + 1));
        let links = links(archive, folder, file)?;
        let mut sheets = Vec::new();
        let mut listed = 0;
        walk(&archive.part(workbook)?, |node| {
            let Node::Open("sheet", tag) = node else {
                return Ok(());
            };
            listed += 1;
            if listed > MAX_SHEETS {
                return Err(too_large());
            }
            let id = attribute(tag, "id").unwrap_or_default();
            let link = links
                .iter()
                .find(|link| link.id == id && link.kind == "worksheet");
            let is_visible = attribute(tag, "state").is_none_or(|state| state == "visible");
            if let Some(link) = link.filter(|_| is_visible) {
                let name = attribute(tag, "name").unwrap_or_default();
                sheets.push(Sheet {
                    name: start_of(&name).into(),
                    part: link.part.clone(),
                });
            }
            Ok(())
        })?;
        let strings = links.into_iter().find(|link| link.kind == "sharedStrings");
        let strings_part = strings.map_or(format!("{folder}sharedStrings.xml"), |link| link.part);
        Ok(Self {
            sheets,
            strings_part,
        })
    }
}

/// Those of the part called `file` in `folder`.
fn links(archive: &mut Archive, folder: &str, file: &str) -> Result<Vec<Link>, Problem> {
    let mut links = Vec::new();
    walk(
        &archive.part(&format!("{folder}_rels/{file}.rels"))?,
        |node| {
            let Node::Open("Relationship", tag) = node else {
                return Ok(());
            };
            if links.len() == MAX_LINKS {
                return Err(too_large());
            }
            let value = |name| start_of(&attribute(tag, name).unwrap_or_default()).to_owned();
            let target = value("Target");
            links.push(Link {
                id: value("Id"),
                kind: value("Type").rsplit('/').next().unwrap_or_default().into(),
                part: match target.strip_prefix('/') {
                    Some(from_root) => from_root.into(),
                    None => format!("{folder}{target}"),
                },
            });
            Ok(())
        },
    )?;
    Ok(links)
}
