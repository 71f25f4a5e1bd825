//! Deep Linking: a teacher's choice of game goes back to the LMS as a link.

use serde::{Deserialize, Serialize};

use super::courses::Place;
use super::offers::FieldValue;
use super::parameters::{
    PICK_ID, assignment_from, is_from_another_course, new_pick_id, parameters_of, short_name,
    written_time,
};
use super::refused;
use super::worksheets::{hide_questions, localise_questions, standardise_questions};
use crate::locales::{Locale, Text, t};
use crate::lti::{Claims, Custom, DUE_TIME_PARAMETERS, DeepLinking, Endpoints, NewLink};
use crate::model::{ClassId, Id, PlatformId, UserId, now};
use crate::service::Service;
use crate::service::core::{Error, Result};
use crate::service::school::work::forms::NewAssignment;
use crate::service::school::work::titles::is_usual;
use crate::store::{Assignment, Change, Deployment, IdentityKind, Link, Page, Ticket};

#[derive(Serialize, Deserialize)]
struct Picking {
    platform_id: PlatformId,
    deployment_id: String,
    context_id: Option<String>,
    request: DeepLinking,
    /// Absent for a teacher who is new here.
    teacher_id: Option<UserId>,
    /// The form is read in the locale in which it was shown.
    #[serde(default)]
    locale: Locale,
}

impl Ticket for Picking {
    const KIND: &str = "picker";
    const MINUTES: i64 = 60;
}

impl Picking {
    /// An LMS doesn't say which activity is being chosen for, so its title has to.
    fn memory_key(&self, title: &str) -> String {
        serde_json::json!([self.platform_id, self.deployment_id, self.context_id, title])
            .to_string()
    }
}

/// What is filled in on the form.
#[derive(Clone, Serialize, Deserialize)]
pub struct Choice {
    /// The parameters that the link will carry.
    pub custom: Custom,
    pub title: Option<String>,
    pub is_graded: bool,
}

/// It is kept for a link that is reopened before anyone has launched it.
impl Ticket for Choice {
    const KIND: &str = "choice";
    const MINUTES: i64 = 366 * 24 * 60;
}

impl Choice {
    fn first(title: Option<String>) -> Self {
        let usual = [("game", "practice"), ("max_attempts", "1")];
        Self {
            custom: usual
                .map(|(name, value)| (name.into(), value.into()))
                .into(),
            title,
            is_graded: true,
        }
    }

    /// A title that only names the game is left out, so that it follows a new choice.
    fn of(assignment: &Assignment, link: &Link) -> Result<Self> {
        let title = link.settings.as_ref().and_then(|heard| heard.title.clone());
        let title = title.unwrap_or(assignment.title.clone());
        Ok(Self {
            custom: parameters_of(assignment)?,
            title: Some(title).filter(|title| !is_usual(title, assignment)),
            is_graded: link.line_item_url.is_some(),
        })
    }

    /// For an LMS that sends the link's own parameters, which don't say whether it is graded.
    fn sent_back(claims: &Claims, title: &Option<String>, known: Option<&Self>) -> Option<Self> {
        let mut custom = claims.custom.clone();
        if is_from_another_course(&custom, claims.context_id.as_deref()) {
            custom.remove("due_at");
        }
        custom.contains_key("game").then(|| Self {
            custom,
            title: title.clone(),
            is_graded: known.is_none_or(|known| known.is_graded),
        })
    }

    fn form(&self) -> Result<NewAssignment> {
        let due_at = self.custom.get("due_at").map(|typed| typed.parse());
        let unreadable = |_| Error::field("due_at", t!(bad_time));
        Ok(NewAssignment {
            due_at: due_at.transpose().map_err(unreadable)?,
            ..assignment_from(&self.custom, self.title.as_deref())?
        })
    }
}

/// The form as it is posted. A game's options are named as in `drill.level`.
#[derive(Deserialize)]
#[serde(transparent)]
pub struct Pick(Vec<(String, String)>);

impl Pick {
    fn field(&self, name: &str) -> Option<&str> {
        let mut filled = self.0.iter().filter(|(_, value)| !value.trim().is_empty());
        let (_, value) = filled.find(|(other, _)| other == name)?;
        Some(value.trim())
    }

    fn ticket(&self) -> &str {
        self.field("ticket").unwrap_or_default()
    }

    fn choice(&self) -> Choice {
        // A query string, such as `game=drill`, which may carry options too.
        let query = self.field("game").unwrap_or_default().as_bytes();
        let mut custom: Custom = url::form_urlencoded::parse(query).into_owned().collect();
        let prefix = format!("{}.", custom.get("game").map_or("", String::as_str));
        let mut options = Custom::new();
        for (name, value) in self.0.iter().filter(|(_, value)| !value.is_empty()) {
            if let Some(option) = name.strip_prefix(&prefix) {
                let list = options.entry(option.into());
                list.and_modify(|list| list.extend([",", value]))
                    .or_insert(value.clone());
            }
        }
        custom.extend(options);
        for name in ["max_attempts", "grading", "due_at"] {
            custom.extend(self.field(name).map(|value| (name.into(), value.into())));
        }
        Choice {
            custom,
            title: self.field("title").map(Into::into),
            is_graded: self.field("graded") != Some("no"),
        }
    }
}

/// Where the choice that is shown comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The activity has no name yet, or the teacher has just filled the form in.
    New,
    /// It is what the activity has.
    Present,
    /// No activity is known by that name.
    UnknownName,
    /// Activities of that name differ.
    SharedName,
}

/// All that the picker's page shows.
pub struct Picker {
    pub ticket: String,
    pub choice: Choice,
    pub origin: Origin,
    /// Whether the LMS would give the link a gradebook column.
    pub takes_column: bool,
    pub samples: Vec<String>,
    pub saved_sets: Vec<FieldValue>,
    /// Why the choice was turned down.
    pub fault: Option<Text>,
}

pub enum Picked {
    /// The reply that the browser is to post back to the LMS.
    Link {
        return_url: String,
        jwt: String,
    },
    TryAgain(Picker),
}

impl Service {
    pub(super) async fn open_picker(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        claims: &Claims,
        request: &DeepLinking,
    ) -> Result<Picker> {
        let (realm, person) = (deployment.id.into(), &claims.person.user_id);
        let teacher = self
            .store
            .user_known_as(realm, IdentityKind::Lti, person)
            .await?;
        let own_choice = teacher.as_ref().and_then(|teacher| teacher.locale);
        let locale = own_choice.unwrap_or_else(Locale::current);
        locale.adopt();
        let picking = Picking {
            locale,
            teacher_id: teacher.map(|teacher| teacher.id),
            platform_id: deployment.platform_id,
            deployment_id: deployment.deployment_id.clone(),
            context_id: claims.context_id.clone(),
            request: request.clone(),
        };
        // Moodle gives the tool's name for an activity that has none yet.
        let title = short_name(picking.request.title.as_deref());
        let title = title.filter(|title| title != t!(product_name).as_str());
        let mut known = match &title {
            Some(title) => self.choices_named(deployment, &picking, title).await?,
            None => vec![],
        };
        known.dedup_by(|one, other| one.custom == other.custom);
        let sent_back = Choice::sent_back(claims, &title, known.first());
        let (origin, mut choice) = match (sent_back, known.len()) {
            (Some(choice), _) => (Origin::Present, choice),
            (None, 1) => (Origin::Present, known.remove(0)),
            (None, 0) if title.is_none() => (Origin::New, Choice::first(title)),
            (None, 0) => (Origin::UnknownName, Choice::first(title)),
            (None, _) => (Origin::SharedName, Choice::first(title)),
        };
        localise_questions(&mut choice.custom);
        Ok(Picker {
            ticket: change.issue_ticket(&picking, None, now()),
            samples: self.samples_of(&choice).await.unwrap_or_default(),
            saved_sets: self.saved_sets(picking.teacher_id).await?,
            choice,
            origin,
            takes_column: picking.request.takes_column(),
            fault: None,
        })
    }

    /// The choice of each activity that has this title. An assignment has any edits that were made
    /// here, but not a pick that nobody has launched.
    async fn choices_named(
        &self,
        deployment: &Deployment,
        picking: &Picking,
        title: &str,
    ) -> Result<Vec<Choice>> {
        let picked: Option<Choice> = self.store.ticket(&picking.memory_key(title), now()).await?;
        let place = Place::Course(picking.context_id.as_deref().unwrap_or_default());
        let Some(course) = self.store.course(deployment.id, &place.stored()).await? else {
            return Ok(Vec::from_iter(picked));
        };
        let assignments = self.store.assignments(course.class_id, &Page::ALL).await?;
        let mut choices = Vec::new();
        let mut newest_launched = None;
        for link in self.store.links(course.class_id).await? {
            let heard = link.settings.clone().unwrap_or_default();
            if let Some(assignment) = assignments.iter().find(|one| one.id == link.assignment_id)
                && assignment.activity_id.is_some()
                && heard.title.as_ref().unwrap_or(&assignment.title) == title
            {
                choices.push(Choice::of(assignment, &link)?);
                newest_launched = newest_launched.max(heard.pick_id);
            }
        }
        let unlaunched = picked.filter(|one| one.custom.get(PICK_ID) > newest_launched.as_ref());
        if unlaunched.is_some() && choices.len() == 1 {
            choices.clear();
        }
        choices.extend(unlaunched);
        Ok(choices)
    }

    async fn picking(&self, pick: &Pick) -> Result<Picking> {
        let picking = self.store.ticket(pick.ticket(), now()).await?;
        let picking: Picking = picking.ok_or_else(|| refused(t!(picker_stale)))?;
        picking.locale.adopt();
        Ok(picking)
    }

    pub async fn pick_samples(&self, pick: &Pick) -> Result<Vec<String>> {
        let picking = self.picking(pick).await?;
        self.samples_of(&self.choice_in(pick, &picking).await?)
            .await
    }

    async fn choice_in(&self, pick: &Pick, picking: &Picking) -> Result<Choice> {
        let mut choice = pick.choice();
        let title = self
            .unpack_saved_set(picking.teacher_id, &mut choice.custom)
            .await?;
        choice.title = choice.title.or(title);
        Ok(choice)
    }

    async fn samples_of(&self, choice: &Choice) -> Result<Vec<String>> {
        let form = assignment_from(&choice.custom, None)?;
        let rehearse = move || form.options.unwrap_or_default().rehearse(&form.game);
        self.starts.run("picker", rehearse).await?
    }

    pub async fn pick_link(&self, pick: &Pick) -> Result<Picked> {
        let picking = self.picking(pick).await?;
        let mut choice = self.choice_in(pick, &picking).await?;
        // The real assignment is made at the first launch, so this one is only checked.
        let form = choice.form();
        let check = move || form?.checked(ClassId::new());
        let checked = match self.starts.run("picker", check).await? {
            Ok(checked) => checked,
            Err(error) => {
                return Ok(Picked::TryAgain(Picker {
                    ticket: pick.ticket().into(),
                    samples: self.samples_of(&choice).await.unwrap_or_default(),
                    saved_sets: self.saved_sets(picking.teacher_id).await?,
                    choice,
                    origin: Origin::New,
                    takes_column: picking.request.takes_column(),
                    fault: Some(error.for_a_form()),
                }));
            }
        };
        standardise_questions(&mut choice.custom);
        let pick_id = new_pick_id(picking.context_id.as_deref());
        choice.custom.insert(PICK_ID.into(), pick_id);
        choice.custom.extend(
            checked
                .due_at
                .map(|due| ("due_at".into(), written_time(due))),
        );
        let mut change = Change::of(|change| change.use_ticket(pick.ticket()));
        change.replace_ticket(&picking.memory_key(&checked.title), &choice, now());
        hide_questions(&mut change, picking.platform_id, &mut choice.custom);
        let jwt = self.reply_with(&picking, choice, checked).await?;
        self.store.commit(change).await?;
        let return_url = picking.request.deep_link_return_url;
        Ok(Picked::Link { return_url, jwt })
    }

    async fn reply_with(
        &self,
        picking: &Picking,
        choice: Choice,
        checked: Assignment,
    ) -> Result<String> {
        let platform = self.store.platform(picking.platform_id).await?;
        let endpoints = Endpoints::from(&platform.ok_or_else(|| refused(t!(picker_stale)))?);
        let mut custom = choice.custom;
        custom.extend(DUE_TIME_PARAMETERS.map(|(name, variable)| (name.into(), variable.into())));
        let link = NewLink {
            url: format!("{}/lti/launch", self.config.base_url()),
            title: checked.title,
            custom,
            is_graded: choice.is_graded,
            due_at: checked.due_at,
        };
        let key = self.tool_key().await?;
        let request = &picking.request;
        let jwt = request.response(&key, &endpoints, &picking.deployment_id, &link);
        jwt.map_err(Error::internal)
    }
}
