//! Schools, as an operator makes and names them.

use crate::locales::t;
use crate::model::{Id, SchoolId, Schools};
use crate::service::Service;
use crate::service::core::{Code, Result, name_in};
use crate::store::{Change, School};
use crate::text;

impl Service {
    pub async fn schools(&self) -> Result<Vec<School>> {
        Ok(self.store.schools().await?)
    }

    pub(in crate::service) async fn is_among(
        &self,
        id: SchoolId,
        schools: Schools,
    ) -> Result<bool> {
        Ok(match schools {
            Schools::One(only) => id == only,
            Schools::OfDistrict(district_id) => {
                let school = self.store.school(id).await?;
                school.is_some_and(|school| school.district_id == Some(district_id))
            }
        })
    }

    /// Takes a name or an id. With neither, it is the default school.
    pub async fn school_named(&self, name: Option<&str>) -> Result<SchoolId> {
        let Some(name) = name else {
            return Ok(SchoolId::DEFAULT);
        };
        match self.schools_named(name).await?[..] {
            [] => Err(Code::NotFound.because(t!(no_such_school))),
            [School { id, .. }] => Ok(id),
            _ => Err(Code::NotApplicable.because(t!(several_such_schools))),
        }
    }

    async fn schools_named(&self, name: &str) -> Result<Vec<School>> {
        let mut schools = self.schools().await?;
        schools.retain(|school| {
            text::key(&school.name) == text::key(name) || name.parse() == Ok(school.id)
        });
        Ok(schools)
    }

    pub async fn add_school(&self, name: &str) -> Result<SchoolId> {
        let school = School::new(SchoolId::new(), name_in("name", name)?);
        if !self.schools_named(name).await?.is_empty() {
            return Err(Code::NameTaken.into());
        }
        let change = Change::of(|change| change.add_school(&school));
        self.store.commit(change).await?;
        Ok(school.id)
    }
}
