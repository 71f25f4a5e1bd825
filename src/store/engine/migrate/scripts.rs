//! The migrations, and the table that says which a database has had.

use crate::store::engine::conn::Conn;
use crate::store::engine::error::OpenError;
use crate::store::engine::sql::{Sql, sql};
use crate::store::engine::value::Value;

pub struct Migration {
    pub version: i64,
    pub sqlite: &'static str,
    /// Each statement ends with a semicolon at the end of a line.
    pub mysql: &'static str,
}

macro_rules! migration {
    ($version:literal, $file:literal) => {
        Migration {
            version: $version,
            sqlite: include_str!(concat!("../../../../migrations/sqlite/", $file)),
            mysql: include_str!(concat!("../../../../migrations/mysql/", $file)),
        }
    };
}

/// Append only.
pub const MIGRATIONS: &[Migration] = &[
    migration!(1, "0001_initial.sql"),
    migration!(2, "0002_plain_names.sql"),
    migration!(3, "0003_keepers_and_list_numbers.sql"),
    migration!(4, "0004_corrections.sql"),
    migration!(5, "0005_lms_activities.sql"),
    migration!(6, "0006_questions_and_years.sql"),
    migration!(7, "0007_districts_and_events.sql"),
    migration!(8, "0008_fairness.sql"),
    migration!(9, "0009_locales.sql"),
    migration!(10, "0010_races.sql"),
];

pub const CREATE_VERSIONS: &str =
    "CREATE TABLE IF NOT EXISTS schema_migrations (version BIGINT NOT NULL PRIMARY KEY)";

pub async fn latest_version(conn: &mut Conn) -> sqlx::Result<i64> {
    let latest = conn
        .rows(&sql!("SELECT MAX(version) FROM schema_migrations"))
        .await?;
    match latest.rows[0][0] {
        Value::Int(version) => Ok(version),
        _ => Ok(0),
    }
}

/// The migrations that a database at the version `found` still needs.
pub fn after(found: i64, migrations: &[Migration]) -> std::result::Result<&[Migration], OpenError> {
    let known = migrations.len() as i64;
    migrations
        .get(found as usize..)
        .ok_or(OpenError::Newer { found, known })
}

impl Migration {
    pub fn mark_as_applied(&self) -> Sql {
        sql!(
            "INSERT INTO schema_migrations (version) VALUES (?)",
            self.version
        )
    }

    pub fn mysql_statements(&self) -> Vec<&'static str> {
        let mut statements = Vec::new();
        let mut start = 0;
        let mut end = 0;
        for line in self.mysql.split_inclusive('\n') {
            end += line.len();
            if line.trim_end().ends_with(';') && !line.trim_start().starts_with("--") {
                statements.push(&self.mysql[start..end]);
                start = end;
            }
        }
        statements
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn migrations_are_numbered_in_order_and_no_statement_is_left_over() {
        for (migration, version) in MIGRATIONS.iter().zip(1..) {
            assert_eq!(migration.version, version);
            let whole = migration.mysql_statements().concat();
            assert_eq!(
                whole, migration.mysql,
                "the script must end with a semicolon"
            );
        }
    }

    #[test]
    fn a_semicolon_in_a_comment_or_within_a_line_ends_nothing() {
        let mysql = "-- one;\nSELECT ';', 1\r\n;\r\n\nSELECT 2;";
        let migration = Migration {
            version: 1,
            sqlite: "",
            mysql,
        };
        let statements: Vec<_> = migration
            .mysql_statements()
            .into_iter()
            .map(str::trim)
            .collect();
        assert_eq!(statements, ["-- one;\nSELECT ';', 1\r\n;", "SELECT 2;"]);
    }
}
