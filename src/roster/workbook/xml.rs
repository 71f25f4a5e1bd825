//! Walks through the XML of a part, ignoring namespaces.

use std::borrow::Cow;

use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::attributes::Attribute;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::archive::unreadable;
use crate::roster::outcome::Problem;

/// The reader remembers each element that is open.
const MAX_DEPTH: usize = 64;

pub enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Text(&'a str),
    Close(&'a str),
}

pub fn walk(xml: &str, mut visit: impl FnMut(Node) -> Result<(), Problem>) -> Result<(), Problem> {
    let mut reader = Reader::from_str(xml);
    let mut depth = 0_usize;
    loop {
        match reader.read_event().map_err(unreadable)? {
            Event::Start(_) if depth == MAX_DEPTH => return Err(unreadable(())),
            Event::Start(tag) => {
                depth += 1;
                visit(Node::Open(tag.local_name().as_ref(), &tag))?;
            }
            Event::End(tag) => {
                depth = depth.saturating_sub(1);
                visit(Node::Close(tag.local_name().as_ref()))?;
            }
            Event::Empty(tag) => {
                let name = tag.local_name();
                visit(Node::Open(name.as_ref(), &tag))?;
                visit(Node::Close(name.as_ref()))?;
            }
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(entity) => match entity.resolve_char_ref().map_err(unreadable)? {
                Some(letter) => visit(Node::Text(letter.encode_utf8(&mut [0; 4])))?,
                None => visit(Node::Text(
                    resolve_predefined_entity(&entity).unwrap_or_default(),
                ))?,
            },
            Event::Eof if depth == 0 => return Ok(()),
            Event::Eof => return Err(unreadable(())),
            _ => {}
        }
    }
}

/// As it is written, which does for a cell's place, kind and flags.
pub fn raw_attribute<'a>(tag: &'a BytesStart, name: &str) -> Option<Cow<'a, str>> {
    find(tag, name).map(|found| found.value)
}

pub fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let value = find(tag, name)?.normalized_value(XmlVersion::Implicit1_0);
    Some(value.ok()?.into())
}

fn find<'a>(tag: &'a BytesStart, name: &str) -> Option<Attribute<'a>> {
    let mut attributes = tag.attributes();
    // Checking for repeats would compare each with every other.
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    attributes.find(|found| found.key.local_name().as_ref() == name)
}
