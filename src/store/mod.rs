//! All the SQL. Each query is written once, for SQLite and MySQL alike.
//!
//! Reads are methods of [`Store`]. A write is plain data, a [`Change`], which [`Store::commit`]
//! makes durable whole or not at all. A change carries guards for what it assumed; if one fails,
//! the caller reads again and decides again.

mod district;
mod engine;
mod events;
mod identity;
mod lms;
mod play;
mod purge;
mod races;
mod reasons;
mod school;
mod trail;

pub use district::imported::WholeSchool;
pub use district::imports::{Import, ImportStatus, PackedPart};
pub use engine::{Change, LEASE, OpenError, Page, StoreError, back_up, copy};
use engine::{Db, Loader, Result, Writer, sql};
pub use events::deliveries::{WebhookDelivery, WebhookStatus};
pub use events::feed::{AnnouncedGrade, Event};
pub use events::webhooks::{DisabledBy, Webhook};
pub use identity::accounts::{Login, User};
pub use identity::api_keys::ApiKey;
pub use identity::guesses::{KnownSource, LoginFailures};
pub use identity::identities::{Identity, IdentityKind};
pub use identity::parent_tokens::ParentToken;
pub use identity::schools::{District, School};
pub use identity::tickets::Ticket;
pub use lms::links::{Link, LinkSettings};
pub use lms::outbox::{Delivered, Delivery, DeliveryStatus, DueGrade};
pub use lms::platforms::{Course, Deployment, LinkedCourse, Platform, SigningKey};
pub use play::boards::{Best, Board, Side};
pub use play::progress::{Audience, GameTotals, Runs, Tally, TallyKind};
pub use play::racing::Entry;
pub use play::rolls::FreeRoll;
pub use play::sessions::{AttemptRef, SessionFilter, SessionHeading, SessionRecord};
pub use play::turns::LoggedTurn;
pub use races::events::{Mark, RaceEvent};
pub use races::racers::Racer;
pub use races::records::{Hosts, Race};
pub use school::allowances::{Allowance, LmsDueTime};
pub use school::assignments::{Assignment, Whose};
pub use school::attempts::Attempt;
pub use school::class_reports::{MistakenAnswer, SkillRun, TurnPlace};
pub use school::classes::{Class, ClassFilter};
pub use school::keepers::{ClassTeacher, Keeper, KeptFilter, PupilsClass};
pub use school::members::{Member, Membership};
pub use school::question_sets::QuestionSet;
pub use trail::about::About;
pub use trail::audit::{AuditEntry, AuditFilter};
pub use trail::new_events::NewEvent;

pub struct Store {
    db: Db,
    writer: Writer,
    loader: Loader,
}

impl Store {
    /// Connects, creating and migrating the database as needed.
    pub async fn open(url: &str) -> std::result::Result<Self, OpenError> {
        let db = engine::open(url).await?;
        Ok(Self {
            writer: Writer::start(&db),
            loader: Loader::new(&db),
            db,
        })
    }

    /// Returns once the change is on disk.
    pub async fn commit(&self, change: Change) -> Result<()> {
        self.writer.commit(change).await
    }

    /// Checks that the database answers and, if the last write failed, that it takes writes again.
    pub async fn check(&self) -> Result<()> {
        let any_row = sql!("SELECT name FROM settings LIMIT 1");
        self.db.column::<String>(any_row).await?;
        if self.writer.is_failing() {
            let mut probe = Change::default();
            probe.run(sql!(
                "INSERT INTO settings (name, value) VALUES ('probe', ?)",
                " ".repeat(256 * 1024)
            ));
            probe.run(sql!("DELETE FROM settings WHERE name = 'probe'"));
            self.commit(probe).await?;
        }
        Ok(())
    }

    pub async fn follow_failover(&self) -> Result<()> {
        self.db.leave_if_demoted().await
    }

    /// A value that all replicas share. The first to ask supplies it.
    pub async fn setting(&self, name: &str, first_value: &str) -> Result<String> {
        loop {
            let query = sql!("SELECT value FROM settings WHERE name = ?", name);
            if let Some(value) = self.db.value(query).await? {
                return Ok(value);
            }
            let insert = sql!(
                "INSERT INTO settings (name, value) VALUES (?, ?)",
                name,
                first_value
            );
            match self.commit(Change::of(|change| change.run(insert))).await {
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error),
            }
        }
    }

    pub async fn close(&self) {
        self.writer.close().await;
        self.loader.close().await;
        self.db.close().await;
    }
}
