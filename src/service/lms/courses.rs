//! Maps an LMS's course to a class.

use super::parameters::short_name;
use crate::locales::t;
use crate::lti::Claims;
use crate::model::ClassId;
use crate::service::Service;
use crate::service::core::{Code, Result};
use crate::service::school::classes::new_class;
use crate::store::{Change, Class, Course, Deployment};

/// Where a launch comes from.
pub enum Place<'a> {
    Course(&'a str),
    /// A link outside any course gets a class of its own.
    Link(&'a str),
}

impl Place<'_> {
    pub fn stored(&self) -> String {
        match self {
            Self::Course(id) => format!("course {id}"),
            Self::Link(id) => format!("link {id}"),
        }
    }
}

impl Service {
    pub(super) async fn class_for(
        &self,
        change: &mut Change,
        deployment: &Deployment,
        claims: &Claims,
        place: Place<'_>,
    ) -> Result<ClassId> {
        let context_id = place.stored();
        let title = short_name(claims.context_title.as_deref());
        let Some(known) = self.store.course(deployment.id, &context_id).await? else {
            let name = title.clone();
            let name = name.unwrap_or_else(|| t!(course_without_name).to_string());
            let class = new_class(deployment.school_id, name);
            change.add_class(&class);
            change.add_course(&Course {
                deployment_id: deployment.id,
                context_id,
                class_id: class.id,
                product: claims.product.clone(),
                members_url: claims.members_url.clone(),
                title,
            });
            return Ok(class.id);
        };
        let course = Course {
            product: claims.product.clone(),
            members_url: claims.members_url.clone().or(known.members_url.clone()),
            title: title.or(known.title.clone()),
            ..known.clone()
        };
        if course != known {
            change.update_course(&course);
        }
        // A name that was given here stands until the course is renamed.
        if let Some(name) = course.title.filter(|new| Some(new) != known.title.as_ref()) {
            let class = self.store.class(known.class_id).await?.ok_or(Code::Busy)?;
            change.update_class(
                &class,
                &Class {
                    name,
                    ..class.clone()
                },
            );
        }
        Ok(known.class_id)
    }
}
