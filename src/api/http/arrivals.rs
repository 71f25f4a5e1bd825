//! Bounds the bodies that have begun to arrive. An honest one is whole in a moment, so when there
//! is no more room it is the oldest that is turned away.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use tokio::sync::oneshot;

pub struct Arrivals {
    most_bodies: usize,
    most_bytes: usize,
    room: Mutex<Room>,
}

#[derive(Default)]
struct Room {
    bodies: BTreeMap<u64, Held>,
    bytes: usize,
    last_number: u64,
}

struct Held {
    bytes: usize,
    /// Dropping it tells the request.
    _place: oneshot::Sender<()>,
}

/// One body's place, until it is dropped.
pub struct Arrival<'a> {
    arrivals: &'a Arrivals,
    number: u64,
}

impl Arrivals {
    pub fn new(most_bodies: usize, most_bytes: usize) -> Self {
        Self {
            most_bodies,
            most_bytes,
            room: Mutex::default(),
        }
    }

    /// The future ends if the body loses its place.
    pub fn enter(&self) -> (Arrival<'_>, impl Future + use<>) {
        let (_place, turned_away) = oneshot::channel();
        let mut room = self.room();
        room.last_number += 1;
        let number = room.last_number;
        room.bodies.insert(number, Held { bytes: 0, _place });
        self.make_room(&mut room);
        let arrival = Arrival {
            arrivals: self,
            number,
        };
        (arrival, turned_away)
    }

    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn make_room(&self, room: &mut Room) {
        while (room.bodies.len() > self.most_bodies || room.bytes > self.most_bytes)
            && let Some((_, oldest)) = room.bodies.pop_first()
        {
            room.bytes -= oldest.bytes;
        }
    }
}

impl Arrival<'_> {
    pub fn grow(&self, bytes: usize) {
        let mut room = self.arrivals.room();
        if let Some(held) = room.bodies.get_mut(&self.number) {
            held.bytes += bytes;
            room.bytes += bytes;
            self.arrivals.make_room(&mut room);
        }
    }
}

impl Drop for Arrival<'_> {
    fn drop(&mut self) {
        let mut room = self.arrivals.room();
        if let Some(held) = room.bodies.remove(&self.number) {
            room.bytes -= held.bytes;
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn the_oldest_makes_way_for_one_body_or_one_byte_too_many() {
        let arrivals = Arrivals::new(2, 10);
        let [first, second, third] = [(); 3].map(|()| arrivals.enter());
        assert!(first.1.now_or_never().is_some());
        first.0.grow(100);
        second.0.grow(6);
        third.0.grow(5);
        assert!(second.1.now_or_never().is_some());
        assert!(third.1.now_or_never().is_none());
        drop(third.0);
        assert_eq!(arrivals.room().bytes, 0);
    }
}
