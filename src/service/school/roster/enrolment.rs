//! Matches an upload to the school's pupils, and saves the result.

use std::sync::Arc;

use super::known::{Acquaintance, Known, OutsideId};
use super::matching::{Answer, Answers, Match, Rows, Trust, Verdict, match_rows};
use super::plan::{Plan, Row};
use super::refusal::refusal;
use super::report::{Outcome, RosterPupil};
use crate::locales::Locale;
use crate::locales::{Phrase, Text, t};
use crate::model::{AccountKind, AuditAction, ClassId, UserId};
use crate::roster::{Column, Entry, Problem, Remedy};
use crate::service::Service;
use crate::service::core::{Caller, Decided, Error, Result, Scope};
use crate::service::identity::words;
use crate::service::school::classes::require_room;
use crate::store::{About, Class};

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    DryRun,
    Import,
    /// One pupil, who is new unless their id is known.
    Single,
}

pub struct Upload {
    rows: Arc<Rows>,
    mode: Mode,
}

impl Upload {
    pub fn new(entries: Vec<Entry>, answers: Answers, mode: Mode) -> Result<Self> {
        let has_no_pupil = |row: &&u32| entries.iter().all(|entry| entry.row != **row);
        if let Some(row) = answers.keys().find(has_no_pupil) {
            return Err(Error::parameter("matches", t!(row_has_no_pupil, row)));
        }
        let ids = entries.iter().map(OutsideId::all_of).collect();
        Ok(Self {
            rows: Arc::new(Rows {
                entries,
                ids,
                answers,
            }),
            mode,
        })
    }

    fn named_pupils(&self) -> impl Iterator<Item = UserId> {
        self.rows
            .answers
            .values()
            .filter_map(|answer| match answer {
                Answer::Is(id) => Some(*id),
                Answer::New => None,
            })
    }
}

impl Service {
    pub(super) async fn enrolling(
        &self,
        caller: &Caller,
        class_id: ClassId,
        upload: &Upload,
    ) -> Result<Decided<Vec<RosterPupil>>> {
        let class = self.taught_class(caller, class_id).await?;
        let (known, matches) = self.match_upload(caller, &class, upload).await?;
        let Rows {
            entries,
            ids,
            answers,
        } = &*upload.rows;
        if upload.mode != Mode::DryRun {
            require_answers(entries, &matches, &known)?;
        }
        let joins = |found: &&Match| match found.verdict {
            Verdict::New => true,
            Verdict::Is(at) => !known.pupils[at].is_enrolled,
            Verdict::Question => false,
        };
        require_room(known.class_size + matches.iter().filter(joins).count())?;

        let mut plan = Plan::new(caller.change(), &class, &known);
        let mut pupils = Vec::new();
        for ((entry, ids), found) in entries.iter().zip(ids).zip(&matches) {
            let row = Row {
                entry,
                ids,
                is_answered: answers.contains_key(&entry.row),
            };
            let pupil = match found.verdict {
                Verdict::New => RosterPupil {
                    note: namesake_note(entry, entries).map(|note| note.to_string()),
                    ..self.create(&mut plan, &class, row, upload.mode).await?
                },
                Verdict::Is(at) => {
                    let pupil = &known.pupils[at];
                    if self.may_adopt(caller, pupil).await? {
                        plan.change.hand_on(pupil.user.id, None, class.id);
                    }
                    let mut enrolled = plan.enrol(row, pupil);
                    let order_note = || order_note(row, pupil, &known).map(|note| note.to_string());
                    enrolled.note = enrolled.note.or_else(order_note);
                    enrolled
                }
                Verdict::Question => RosterPupil::new(entry, Outcome::Question, None),
            };
            pupils.push(pupil.offering(found.candidates.iter().map(|at| &known.pupils[*at])));
        }
        Ok(Decided {
            change: plan.change,
            reply: pupils,
        })
    }

    async fn match_upload(
        &self,
        caller: &Caller,
        class: &Class,
        upload: &Upload,
    ) -> Result<(Acquaintance, Vec<Match>)> {
        let rows = upload.rows.clone();
        let known = self
            .acquaintance(caller, class, &rows.ids, upload.named_pupils())
            .await?;
        let trust = Trust {
            is_back_end: caller.kind == AccountKind::Service,
            knows_by_id: caller
                .scopes()
                .is_some_and(|held| held.contains(&Scope::Tokens)),
            is_single: upload.mode == Mode::Single,
        };
        let work = move || match_rows(&rows, &known, trust).map(|matches| (known, matches));
        let matched = match upload.mode {
            Mode::Single => work(),
            _ => self.heavy.run(caller.user_id, work).await?,
        };
        matched.map_err(refusal)
    }

    async fn create(
        &self,
        plan: &mut Plan<'_>,
        class: &Class,
        row: Row<'_>,
        mode: Mode,
    ) -> Result<RosterPupil> {
        let wanted = row.ids.iter().find(|id| id.column == Column::Username);
        let wanted = wanted.map(|id| id.id.as_str());
        let name = Some(&row.entry.name);
        let making = self.new_pupil(class.school_id, name, wanted, &plan.usernames);
        // Their nickname and secret words are in the class's language.
        let locale = class.locale.unwrap_or_else(Locale::current);
        let mut user = locale.throughout(making).await?;
        let mut pupil = RosterPupil::new(row.entry, Outcome::Created, Some(&user));
        if mode == Mode::DryRun {
            pupil.id = None;
        } else {
            let secret_words = locale.scope(words::secret_words);
            let password = words::as_issued(&secret_words);
            let hash = self.hashing.hash(class.id, "secret_words", &password);
            user.password_hash = Some(hash.await?);
            pupil.secret_words = Some(secret_words);
            pupil.locale = Some(locale);
        }
        plan.create(row, &user);
        plan.change
            .audit(AuditAction::CardMade, About::class(class.id).of(user.id));
        Ok(pupil)
    }

    /// An account that no class keeps goes to the class that its keeper enrols it in. An admin's
    /// upload doesn't take one from a teacher or a key.
    async fn may_adopt(&self, caller: &Caller, pupil: &Known) -> Result<bool> {
        if pupil.keeping_class.is_some() || !pupil.caller_keeps {
            return Ok(false);
        }
        if !caller.covers_school() {
            return Ok(true);
        }
        let staff = self.store.keeping_staff(pupil.user.id).await?;
        Ok(staff.is_empty() || staff.iter().any(|keeper| keeper.id == caller.user_id))
    }
}

fn require_answers(entries: &[Entry], matches: &[Match], known: &Acquaintance) -> Result<()> {
    let question = |(entry, found): (&Entry, &Match)| {
        let other = &known.pupils[*found.candidates.first()?].user;
        let reason = t!(
            roster_same_child,
            name = entry.name.full(),
            other = other.name,
            id = other.id.to_string()
        );
        (found.verdict == Verdict::Question)
            .then(|| Problem::on(entry.row, reason).settled_by(Remedy::Matches))
    };
    let problems: Vec<Problem> = entries.iter().zip(matches).filter_map(question).collect();
    if problems.is_empty() {
        Ok(())
    } else {
        Err(refusal(problems))
    }
}

fn namesake_note(entry: &Entry, entries: &[Entry]) -> Option<Text> {
    let first = entries.iter().find(|other| other.key == entry.key)?;
    (first.row != entry.row).then(|| t!(note_namesake, row = first.row))
}

/// For a row that nothing but its place tells from a namesake's.
fn order_note(row: Row, pupil: &Known, known: &Acquaintance) -> Option<Phrase> {
    let is_namesake = |other: &&Known| other.is_enrolled && other.key == pupil.key;
    let has_namesake = known.pupils.iter().filter(is_namesake).count() > 1;
    let is_by_id = row
        .ids
        .iter()
        .any(|id| pupil.ids.iter().any(|held| id.is(held)));
    (has_namesake && !is_by_id && !row.is_answered).then(|| t!(note_matched_in_order))
}
