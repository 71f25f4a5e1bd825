//! Makes, renames and enrols the accounts that a roster's rows were matched to.

use std::collections::HashSet;
use std::sync::Arc;

use super::known::{Acquaintance, Known, OutsideId};
use super::matching::{Answer, Answers, Match, Rows, Trust, match_rows};
use super::refusal::refusal;
use super::report::{Candidate, Outcome, RosterPupil};
use crate::locales::{Text, t};
use crate::model::{AccountKind, ClassId, MemberRole, Role, UserId, now};
use crate::roster::{Column, Entry, Problem, Remedy};
use crate::service::Service;
use crate::service::core::{Caller, Error, Result, Scope};
use crate::service::identity::users::with_name;
use crate::service::identity::words;
use crate::service::school::classes::require_room;
use crate::store::{Change, Class, IdentityKind, User};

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

/// An import that is being put together.
struct Enrolment<'a> {
    class: &'a Class,
    known: &'a Acquaintance,
    mode: Mode,
    change: Change,
    usernames: Vec<String>,
    /// The ids that earlier rows have given to their pupils.
    given_ids: HashSet<(IdentityKind, String)>,
}

impl Service {
    pub(super) async fn enrol(
        &self,
        caller: &Caller,
        class_id: ClassId,
        upload: &Upload,
    ) -> Result<Vec<RosterPupil>> {
        let class = self.taught_class(caller, class_id).await?;
        let (known, matches) = self.match_upload(caller, &class, upload).await?;
        let Rows { entries, ids, .. } = &*upload.rows;
        if upload.mode != Mode::DryRun {
            require_answers(entries, &matches, &known)?;
        }
        let joins = |found: &&Match| {
            !found.is_question && found.pupil.is_none_or(|at| !known.pupils[at].is_enrolled)
        };
        require_room(known.class_size + matches.iter().filter(joins).count())?;

        let mut enrolment = Enrolment {
            class: &class,
            known: &known,
            mode: upload.mode,
            change: Change::of(|change| change.revise_class(&class)),
            usernames: vec![],
            given_ids: HashSet::new(),
        };
        let mut pupils = Vec::new();
        for ((entry, ids), found) in entries.iter().zip(ids).zip(&matches) {
            let mut pupil = match found.pupil.map(|at| &known.pupils[at]) {
                Some(pupil) => {
                    let adopts = self.may_adopt(caller, pupil).await?;
                    enrolment.place_known(entry, ids, found, pupil, adopts)
                }
                None if found.is_question => report(entry, Outcome::Question, None),
                None => self.place_new(&mut enrolment, entry, ids, found).await?,
            };
            let candidates = found
                .candidates
                .iter()
                .map(|at| candidate(&known.pupils[*at]));
            pupil.candidates = Some(candidates.collect()).filter(|all: &Vec<_>| !all.is_empty());
            if pupil.outcome == Outcome::Created && pupil.note.is_none() {
                pupil.note = namesake_note(entry, entries).map(|note| note.to_string());
            }
            pupils.push(pupil);
        }
        if upload.mode != Mode::DryRun {
            self.store.commit(enrolment.change).await?;
        }
        Ok(pupils)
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
            matches_by_name: upload.mode != Mode::Single,
        };
        let work = move || match_rows(&rows, &known, trust).map(|matches| (known, matches));
        let matched = match upload.mode {
            Mode::Single => work(),
            _ => self.heavy.run(work).await?,
        };
        matched.map_err(refusal)
    }

    /// An account that no class keeps goes to the class that its keeper enrols it in. An admin's
    /// upload doesn't take one from a teacher or a key.
    async fn may_adopt(&self, caller: &Caller, pupil: &Known) -> Result<bool> {
        if pupil.is_enrolled || pupil.keeping_class.is_some() || !pupil.caller_keeps {
            return Ok(false);
        }
        if caller.role != Role::Admin {
            return Ok(true);
        }
        let staff = self.store.keeping_staff(pupil.user.id).await?;
        Ok(staff.is_empty() || staff.iter().any(|keeper| keeper.id == caller.user_id))
    }

    async fn place_new(
        &self,
        enrolment: &mut Enrolment<'_>,
        entry: &Entry,
        ids: &[OutsideId],
        found: &Match,
    ) -> Result<RosterPupil> {
        let class = enrolment.class;
        let wanted = ids.iter().find(|id| id.column == Column::Username);
        let wanted = wanted.map(|id| id.id.as_str());
        let mut user = self
            .new_pupil(
                class.school_id,
                Some(&entry.name),
                wanted,
                &enrolment.usernames,
            )
            .await?;
        let mut pupil = report(entry, Outcome::Created, Some(&user));
        if enrolment.mode == Mode::DryRun {
            pupil.id = None;
        } else {
            let secret_words = words::secret_words();
            let password = words::as_issued(&secret_words);
            user.password_hash = Some(self.hash_new_password("secret_words", &password).await?);
            pupil.secret_words = Some(secret_words);
        }
        enrolment.usernames.extend(user.username.clone());
        enrolment.change.add_user(&user);
        enrolment.change.keep_in_class(user.id, class.id);
        enrolment
            .change
            .add_member(class.id, user.id, MemberRole::Pupil, now());
        enrolment.give_ids(user.id, ids, found);
        Ok(pupil)
    }
}

impl Enrolment<'_> {
    /// Only its keeper changes the account itself, though anyone may name one that has no name.
    fn place_known(
        &mut self,
        entry: &Entry,
        ids: &[OutsideId],
        found: &Match,
        known: &Known,
        adopts: bool,
    ) -> RosterPupil {
        let user = &known.user;
        let mut pupil = report(entry, Outcome::Unchanged, Some(user));
        if known.key != entry.key && (known.caller_keeps || known.is_nameless()) {
            self.change
                .rename_user(&with_name(user.clone(), &entry.name));
            pupil.previous_name = Some(std::mem::replace(&mut pupil.name, entry.name.full()));
            pupil.outcome = Outcome::Renamed;
        } else if known.key != entry.key {
            pupil.given_name = user.given_name.clone().unwrap_or_default();
            pupil.family_name = user.family_name.clone();
            pupil.note = Some(t!(note_not_renamed, name = entry.name.full()).to_string());
        }
        if !known.is_enrolled {
            self.change
                .add_member(self.class.id, user.id, MemberRole::Pupil, now());
            pupil.outcome = Outcome::Added;
            let note = match (known.is_local, known.caller_keeps) {
                (true, _) => Some(t!(note_put_back)),
                (false, false) => Some(t!(note_kept_by_others)),
                (false, true) => None,
            };
            pupil.note = pupil.note.or(note.map(|note| note.to_string()));
        }
        if adopts {
            self.change.hand_on(user.id, None, self.class.id);
        }
        if known.caller_keeps {
            // The first number stays, in case the school's portal signs the child in by it.
            let has_an_id = known
                .ids
                .iter()
                .any(|held| held.kind == IdentityKind::External);
            let mut ids = ids.to_vec();
            ids.retain(|id| !(has_an_id && id.column == Column::ListNumber));
            self.give_ids(user.id, &ids, found);
        }
        pupil
    }

    /// An id that another pupil has moves only on the word of the keeper of their account.
    fn give_ids(&mut self, user_id: UserId, ids: &[OutsideId], found: &Match) {
        for id in ids {
            if !self.given_ids.insert((id.kind, id.id.clone())) {
                continue;
            }
            let Some(holder) = self.known.holder(id).map(|at| &self.known.pupils[at]) else {
                self.change
                    .add_identity(self.class.school_id.into(), id.kind, &id.id, user_id);
                continue;
            };
            let may_move = found.is_answered
                && holder.caller_keeps
                && holder.user.id != user_id
                && (id.is_real() || id.column == Column::Username);
            if let Some(held) = holder.ids.iter().find(|held| may_move && id.is(held)) {
                self.change.move_identity(held, user_id);
            }
        }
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
        found
            .is_question
            .then(|| Problem::on(entry.row, reason).settled_by(Remedy::Matches))
    };
    let problems: Vec<Problem> = entries.iter().zip(matches).filter_map(question).collect();
    if problems.is_empty() {
        Ok(())
    } else {
        Err(refusal(problems))
    }
}

fn report(entry: &Entry, outcome: Outcome, user: Option<&User>) -> RosterPupil {
    RosterPupil {
        id: user.map(|user| user.id),
        row: Some(entry.row),
        outcome,
        name: user.map_or_else(|| entry.name.full(), |user| user.name.clone()),
        given_name: entry.name.given.clone(),
        family_name: entry.name.family.clone(),
        previous_name: None,
        username: user.and_then(|user| user.username.clone()),
        secret_words: None,
        candidates: None,
        note: None,
    }
}

fn candidate(pupil: &Known) -> Candidate {
    Candidate {
        id: pupil.user.id,
        name: pupil.user.name.clone(),
        username: pupil.user.username.clone(),
        enrolled: pupil.is_enrolled,
    }
}

fn namesake_note(entry: &Entry, entries: &[Entry]) -> Option<Text> {
    let first = entries.iter().find(|other| other.key == entry.key)?;
    (first.row != entry.row).then(|| t!(note_namesake, row = first.row))
}
