//! What a change leaves behind it: events for the feed, and entries in the audit log. The other
//! groups' changes add these themselves, so that no use case can forget. It may import `engine`.

pub mod about;
pub mod audit;
pub mod new_events;
