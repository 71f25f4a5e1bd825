//! The reader's locale. It is held by the thread and not passed along, because words also come from
//! `Display` and from public functions that can take no more arguments.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::pin;
use std::sync::OnceLock;

use super::locale::Locale;

thread_local! {
    static READER: Cell<Locale> = const { Cell::new(Locale::DEFAULT) };
}

/// Puts the outer scope's locale back, even after a panic.
struct Outer(Locale);

impl Drop for Outer {
    fn drop(&mut self) {
        READER.set(self.0);
    }
}

impl Locale {
    /// That of whoever will read what is being put into words.
    pub fn current() -> Self {
        READER.get()
    }

    /// Makes it the reader's for the rest of the enclosing scope, such as a request.
    pub fn adopt(self) {
        READER.set(self);
    }

    /// Does some work with this as the reader's.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        let _outer = Outer(READER.replace(self));
        work()
    }

    /// Like [`Self::scope`], for work that shares its thread with others while it waits.
    pub async fn throughout<F: Future>(mut self, work: F) -> F::Output {
        let mut work = pin!(work);
        poll_fn(|context| {
            self.scope(|| {
                let progress = work.as_mut().poll(context);
                self = Self::current();
                progress
            })
        })
        .await
    }

    /// Like [`Self::nearest`], but a tag that names no region leaves that to the reader.
    pub fn nearest_for_reader(tag: &str) -> Option<Self> {
        let fits = |reader: &Self| tag.eq_ignore_ascii_case(reader.language());
        let readers = Some(Self::current()).filter(fits);
        readers.or_else(|| Self::nearest(tag))
    }
}

/// Something that is made for a locale when that first has a reader.
pub struct PerLocale<T> {
    made: Vec<OnceLock<T>>,
    make: fn(Locale) -> T,
}

impl<T> PerLocale<T> {
    pub fn new(make: fn(Locale) -> T) -> Self {
        let made = Locale::all().map(|_| OnceLock::new()).collect();
        Self { made, make }
    }

    pub fn current(&self) -> &T {
        let locale = Locale::current();
        self.made[locale.0].get_or_init(|| (self.make)(locale))
    }
}
