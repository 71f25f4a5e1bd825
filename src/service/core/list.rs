//! Lists that come a page at a time.

use std::str::FromStr;

use serde::Serialize;

use super::error::{Error, Result};
use crate::locales::t;
use crate::store::Page;

#[derive(Serialize)]
pub struct List<T> {
    pub items: Vec<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next_cursor: Option<String>,
}

pub struct Paging {
    pub limit: usize,
    pub cursor: Option<String>,
}

impl Paging {
    pub const DEFAULT_LIMIT: usize = 20;
    pub const MAX_LIMIT: usize = 100;

    pub fn limit(asked: Option<usize>) -> Result<usize> {
        let limit = asked.unwrap_or(Self::DEFAULT_LIMIT);
        if !(1..=Self::MAX_LIMIT).contains(&limit) {
            let reason = t!(out_of_bounds, low = 1, high = Self::MAX_LIMIT);
            return Err(Error::parameter("limit", reason));
        }
        Ok(limit)
    }

    /// Asks for one row too many, which shows whether there is a next page.
    pub(in crate::service) fn page<C: FromStr>(&self) -> Result<Page<C>> {
        let cursor = self.cursor.as_deref().map(str::parse).transpose();
        let cursor = cursor.map_err(|_| Error::parameter("cursor", t!(bad_cursor)))?;
        Ok(Page {
            limit: self.limit as i64 + 1,
            cursor,
        })
    }

    pub(in crate::service) fn list<T, C: ToString>(
        &self,
        mut items: Vec<T>,
        cursor_of: impl Fn(&T) -> C,
    ) -> List<T> {
        let has_more = items.len() > self.limit;
        items.truncate(self.limit);
        let last_shown = items.last().filter(|_| has_more);
        let next_cursor = last_shown.map(|last| cursor_of(last).to_string());
        List { items, next_cursor }
    }

    /// Pages a short list by position.
    pub(in crate::service) fn in_order<T>(&self, items: Vec<T>) -> Result<List<T>> {
        let numbered = items.into_iter().enumerate().collect();
        let page = self.slice(numbered, |(at, _)| *at)?;
        Ok(page.map(|(_, item)| item))
    }

    /// Pages a short list that is already whole, in the order of its cursors.
    pub fn slice<T, C: FromStr + ToString + Ord>(
        &self,
        mut items: Vec<T>,
        cursor_of: impl Fn(&T) -> C,
    ) -> Result<List<T>> {
        let after = self.page::<C>()?.cursor;
        items.retain(|item| Some(cursor_of(item)) > after);
        items.sort_by_key(&cursor_of);
        Ok(self.list(items, cursor_of))
    }
}

impl<T> List<T> {
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> List<U> {
        List {
            items: self.items.into_iter().map(change).collect(),
            next_cursor: self.next_cursor,
        }
    }
}
