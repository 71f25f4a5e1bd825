//! Writes statements out with their values, because MySQL takes several in one round trip only as
//! plain text.
//!
//! Text and bytes go as hexadecimal, so nothing that a user typed is ever read as SQL, whatever the
//! server's `sql_mode` or character set.

use super::sql::Sql;
use super::value::Value;

/// Hexadecimal doubles it, and a server may take no packet over 4 MiB.
const MOST_BYTES: usize = 1024 * 1024;

/// As many of the first statements as one script can hold, which may be none.
pub fn all_that_fit<'a>(statements: &'a [&'a Sql]) -> &'a [&'a Sql] {
    let size = |value: &Value| match value {
        Value::Text(text) => text.len(),
        Value::Bytes(bytes) => bytes.len(),
        Value::Null | Value::Int(_) => 8,
    };
    let mut bytes = 0;
    let fits = |sql: &&&Sql| {
        bytes += sql.text().len() + sql.args().iter().map(size).sum::<usize>();
        bytes <= MOST_BYTES
    };
    &statements[..statements.iter().take_while(fits).count()]
}

/// No statement has a `?` but its placeholders.
pub fn script<'a>(statements: impl IntoIterator<Item = &'a Sql>) -> String {
    let mut script = String::new();
    for sql in statements {
        let mut pieces = sql.text().split('?');
        for (value, piece) in sql.args().iter().zip(&mut pieces) {
            script.push_str(piece);
            push_literal(&mut script, value);
        }
        script.extend(pieces);
        script.push(';');
    }
    script
}

fn push_literal(script: &mut String, value: &Value) {
    match value {
        Value::Null => script.push_str("NULL"),
        Value::Int(number) => script.push_str(&number.to_string()),
        Value::Text(text) => script.extend(["_utf8mb4 X'", &const_hex::encode(text), "'"]),
        Value::Bytes(bytes) => script.extend(["X'", &const_hex::encode(bytes), "'"]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::engine::sql;

    #[test]
    fn text_that_looks_like_sql_stays_a_value() {
        let first = sql!("SELECT ?, ?", "'; ?\\é", -3_i64);
        let second = sql!("SELECT ? FROM t WHERE x IS ?", vec![0_u8, 39], None::<i64>);
        assert_eq!(
            script([&first, &second]),
            "SELECT _utf8mb4 X'273b203f5cc3a9', -3;SELECT X'0027' FROM t WHERE x IS NULL;"
        );
    }
}
