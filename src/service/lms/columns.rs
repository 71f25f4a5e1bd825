//! Gradebook columns that no launch names. We look for one, but make one only when a teacher asks.

use std::collections::BTreeSet;
use std::time::Duration;

use tokio::time::timeout;

use crate::locales::t;
use crate::lti::{CallError, Column, Connection, Score};
use crate::model::{AssignmentId, ClassId, now};
use crate::service::Service;
use crate::service::core::{Caller, Code, Decided, Result};
use crate::store::{Assignment, Change, Delivered, LEASE, Link, Whose};

/// The inner error is the LMS's, and the outer our own.
pub type Called<T> = Result<std::result::Result<T, CallError>>;

/// Begins the link id of work that was set here, for which the LMS has no link.
const OWN_WORK: &str = "arithmus-assignment ";

const LAUNCH_WAITS: Duration = Duration::from_secs(3);

/// Gives up in good time before another replica may take the work over.
pub async fn within_lease<T>(calls: impl Future<Output = Called<T>>) -> Called<T> {
    let limit = Duration::from_secs(LEASE.num_seconds() as u64 * 3 / 4);
    let too_slow = |_| Ok(Err(CallError::new(t!(lms_too_slow))));
    let done = timeout(limit, calls).await;
    done.unwrap_or_else(too_slow)
}

fn column_of(link: &Link) -> Option<Column<'_>> {
    Some(Column {
        list_url: link.line_items_url.as_deref()?,
        link_id: &link.link_id,
        is_lms_link: !link.link_id.starts_with(OWN_WORK),
    })
}

/// The column that the link has, if that still exists, or else another that the LMS has for it. One
/// of ours gives way to one of the LMS's own: with both, Moodle's launch names neither.
async fn find(
    lms: &Connection<'_>,
    link: &Link,
    column: &Column<'_>,
) -> std::result::Result<Option<String>, CallError> {
    let found = lms.find_columns(column).await?;
    if let Some(url) = &link.line_item_url {
        let is_ours = found.iter().any(|one| one.is_ours && one.url == *url);
        if (link.is_column_named || !is_ours) && lms.column_exists(url).await? {
            return Ok(Some(url.clone()));
        }
    }
    let best = found.into_iter().max_by_key(|one| !one.is_ours);
    Ok(best.map(|one| one.url))
}

async fn find_or_make(
    lms: &Connection<'_>,
    link: &Link,
    column: &Column<'_>,
    label: &str,
) -> std::result::Result<String, CallError> {
    // One whose reply was lost is found too.
    match find(lms, link, column).await? {
        Some(url) => Ok(url),
        None => lms.make_column(column, label).await,
    }
}

impl Service {
    /// If the link has no column, or its column has gone, looks for another that the LMS has for
    /// it.
    pub(super) async fn post_in_column(
        &self,
        lms: &Connection<'_>,
        link: &Link,
        score: &Score<'_>,
    ) -> Called<Delivered> {
        let mut otherwise = Ok(Delivered::Ungraded);
        if let Some(url) = &link.line_item_url {
            match lms.post_score(url, score).await {
                Err(error) if error.is_gone() => otherwise = Err(error),
                posted => return Ok(posted.map(|()| Delivered::Sent)),
            }
        }
        let Some(column) = column_of(link) else {
            return Ok(otherwise);
        };
        let found = match find(lms, link, &column).await {
            Ok(found) => found,
            // An LMS that won't list columns has given this link none that we can use.
            Err(error) if matches!(error.status, Some(400..500)) => return Ok(otherwise),
            Err(error) => return Ok(Err(error)),
        };
        // If there is another, this grade goes to it with the rest, at the next round.
        self.move_to_column(link, found).await?;
        Ok(otherwise)
    }

    async fn move_to_column(&self, link: &Link, url: Option<String>) -> Result<()> {
        if url == link.line_item_url {
            return Ok(());
        }
        let mut change = Change::of(|change| change.remember_column(link, url.as_deref()));
        if url.is_some() {
            change.requeue_grades(link.assignment_id, Whose::Everyone, now());
        }
        Ok(self.store.commit(change).await?)
    }

    /// For a teacher's launch that named no column. Moodle names none for good once an activity's
    /// grade has been turned off and on. The launch goes on whatever the LMS answers.
    pub(super) async fn look_for_column(&self, class_id: ClassId, link_id: &str) -> Result<()> {
        let link = self.store.link(class_id, link_id).await?;
        let linked = self.store.course_of_class(class_id).await?;
        if let Some((link, linked)) = link.zip(linked)
            && let Some(column) = column_of(&link)
            && let lms = self.connect(&linked).await?
            && let Ok(Ok(found)) = timeout(LAUNCH_WAITS, find(&lms, &link, &column)).await
        {
            self.move_to_column(&link, found).await?;
        }
        Ok(())
    }

    /// Gives the assignment a column in its course's gradebook, unless it has one, and sends its
    /// grades there.
    pub async fn add_grade_column(&self, caller: &Caller, id: AssignmentId) -> Result<()> {
        let assignment = self.taught_assignment(caller, id).await?;
        let linked = self.store.course_of_class(assignment.class_id).await?;
        let linked = linked.ok_or_else(|| Code::NotApplicable.because(t!(class_has_no_course)))?;
        if assignment.replaced_at.is_some() {
            return Err(Code::NotApplicable.because(t!(column_for_replaced_work)));
        }
        let link = self
            .settle(async || self.linking(&assignment).await)
            .await?;
        let Some(column) = column_of(&link) else {
            let refusal = || Code::NotApplicable.because(t!(columns_not_allowed));
            return link.line_item_url.map(drop).ok_or_else(refusal);
        };
        let lms = self.connect(&linked).await?;
        let claim = Change::of(|change| change.claim_column(&link, now(), now() + LEASE));
        self.store.commit(claim).await?;
        let making = async { Ok(find_or_make(&lms, &link, &column, &assignment.title).await) };
        let made = within_lease(making).await?;

        let mut change = Change::of(|change| change.release_column(&link));
        if let Ok(url) = &made
            && Some(url) != link.line_item_url.as_ref()
        {
            change.remember_column(&link, Some(url));
            change.requeue_grades(id, Whose::Everyone, now());
        }
        self.store.commit(change).await?;
        Ok(made.map(drop)?)
    }

    /// Work that was set here gets a link, which borrows the course's list of columns from another.
    async fn linking(&self, assignment: &Assignment) -> Result<Decided<Link>> {
        let mut change = Change::default();
        if let Some(reply) = self.store.link_of(assignment).await? {
            return Ok(Decided { change, reply });
        }
        let others = self.store.links(assignment.class_id).await?;
        let list_url = others
            .into_iter()
            .rev()
            .find_map(|link| link.line_items_url);
        let list_url =
            list_url.ok_or_else(|| Code::NotApplicable.because(t!(columns_not_allowed)))?;
        let reply = Link {
            class_id: assignment.class_id,
            link_id: format!("{OWN_WORK}{}", assignment.id),
            assignment_id: assignment.id,
            line_item_url: None,
            is_column_named: false,
            may_hold_older_grades: false,
            line_items_url: Some(list_url),
            settings: None,
        };
        change.add_link(&reply);
        let attempts = self
            .store
            .attempts(&[assignment.id], Whose::Everyone)
            .await?;
        let pupils = BTreeSet::from_iter(attempts.iter().map(|attempt| attempt.user_id));
        for user_id in pupils {
            change.queue_grade(assignment.id, user_id, now());
        }
        Ok(Decided { change, reply })
    }
}
