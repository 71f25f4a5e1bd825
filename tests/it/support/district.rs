//! A district's key, and OneRoster exports to import with it.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Client, Fields, Reply, Server, Value, eventually, json};

const BOUNDARY: &str = "file-follows";

/// The files of an export, by name.
#[derive(Clone)]
pub struct Export(pub BTreeMap<String, Vec<u8>>);

impl Export {
    /// Version 1.1, with headings and no rows.
    pub fn empty() -> Self {
        let files = [
            (
                "manifest.csv",
                "propertyName,value\noneroster.version,1.1\nfile.users,bulk",
            ),
            ("orgs.csv", "sourcedId,status,name,type"),
            (
                "users.csv",
                "sourcedId,status,enabledUser,orgSourcedIds,role,givenName,familyName",
            ),
            (
                "classes.csv",
                "sourcedId,status,title,grades,classType,schoolSourcedId",
            ),
            (
                "enrollments.csv",
                "classSourcedId,userSourcedId,role,beginDate,endDate",
            ),
        ];
        Self(
            files
                .map(|(name, text)| (name.into(), format!("{text}\n").into()))
                .into(),
        )
    }

    /// Two schools. The first has the classes `c1` and `c2`, and the second `c3`.
    pub fn small() -> Self {
        Self::empty()
            .with(
                "orgs.csv",
                "d,,The District,district\ns1,,North,school\ns2,,South,school",
            )
            .with(
                "users.csv",
                "t1,,true,s1,teacher,Teacher,One\n\
                 t2,,true,\"s1,s2\",teacher,Teacher,Two\n\
                 p1,,true,s1,student,Zoë,Pupilone\n\
                 p2,,true,s1,student,Second,Pupiltwo\n\
                 p3,,true,s1,student,Third,Pupilthree\n\
                 p4,,true,s2,student,Fourth,Pupilfour\n\
                 g1,,true,s1,guardian,Guardian,Pupilone",
            )
            .with(
                "classes.csv",
                "c1,,Otters,03,homeroom,s1\nc2,,Herons,KG,homeroom,s1\nc3,,Wrens,,homeroom,s2",
            )
            .with(
                "enrollments.csv",
                "c1,t1,teacher,,\nc1,p1,student,,\nc1,p2,student,,\nc2,t2,teacher,,\n\
                 c2,p3,student,,\nc3,t2,teacher,,\nc3,p4,student,,",
            )
    }

    /// Each class has 25 pupils, with a parent each, and a teacher.
    pub fn large(schools: usize, pupils: usize) -> Self {
        let mut export = Self::empty();
        for school in 0..schools {
            export = export.with("orgs.csv", &format!("s{school},,School {school},school"));
        }
        for pupil in 0..pupils {
            let (class, family) = (pupil / 25, pupil % 97);
            let school = class % schools;
            if pupil % 25 == 0 {
                export = export
                    .with(
                        "classes.csv",
                        &format!("c{class},,Class {class},04,homeroom,s{school}"),
                    )
                    .with(
                        "users.csv",
                        &format!("t{class},,true,s{school},teacher,Teacher,N{class}"),
                    )
                    .with("enrollments.csv", &format!("c{class},t{class},teacher,,"));
            }
            export = export
                .with(
                    "users.csv",
                    &format!("p{pupil},,true,s{school},student,Pupil,F{family}"),
                )
                .with(
                    "users.csv",
                    &format!("g{pupil},,true,s{school},parent,Parent,F{family}"),
                )
                .with("enrollments.csv", &format!("c{class},p{pupil},student,,"));
        }
        export
    }

    /// Adds rows to a file, which is made if need be.
    pub fn with(mut self, file: &str, rows: &str) -> Self {
        writeln!(self.0.entry(file.into()).or_default(), "{rows}").unwrap();
        self
    }

    #[track_caller]
    pub fn replacing(mut self, file: &str, from: &str, to: &str) -> Self {
        let text = String::from_utf8(self.0[file].clone()).unwrap();
        assert!(text.contains(from), "{file} lacks {from}");
        self.0.insert(file.into(), text.replace(from, to).into());
        self
    }

    /// Drops every row, in any file, that has this cell.
    pub fn without(mut self, cell: &str) -> Self {
        for bytes in self.0.values_mut() {
            let rows = str::from_utf8(bytes).unwrap().split_inclusive('\n');
            let kept = rows.filter(|row| row.trim_end().split(',').all(|other| other != cell));
            *bytes = String::from_iter(kept).into();
        }
        self
    }

    pub fn zip(&self) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in &self.0 {
            zip.start_file(name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }
}

impl Server {
    pub fn district(&self, name: &str) -> Client {
        self.nobody()
            .with_bearer(&self.db.cli(&["district", "add", name], ""))
    }
}

impl Client {
    /// Sends the file as a browser's form does.
    pub fn post_file(&self, path: &str, file: &[u8]) -> Reply {
        let head = format!(
            "--{BOUNDARY}\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a\"\r\n\r\n"
        );
        let form = [
            head.as_bytes(),
            file,
            b"\r\n--",
            BOUNDARY.as_bytes(),
            b"--\r\n",
        ]
        .concat();
        self.send(
            "POST",
            path,
            &format!("multipart/form-data; boundary={BOUNDARY}"),
            form,
        )
    }

    pub fn upload_export(&self, query: &str, export: &Export) -> Reply {
        self.send(
            "POST",
            &format!("/v1/imports?{query}"),
            "application/zip",
            export.zip(),
        )
    }

    /// The import, once it is over.
    pub fn wait_for(&self, import: &Value) -> Value {
        let path = format!("/v1/imports/{}", import.text("id"));
        eventually(|| Some(self.get(&path).is(200)).filter(|now| now["finished_at"].is_string()))
    }

    #[track_caller]
    pub fn import(&self, query: &str, export: &Export) -> Value {
        self.wait_for(&self.upload_export(query, export).is(201))
    }

    /// The one record of a list, such as `classes`, that has this external id.
    #[track_caller]
    pub fn find(&self, list: &str, external_id: &str) -> Value {
        let mut found = self.all(&format!("/v1/{list}?external_id={external_id}"));
        assert_eq!(found.len(), 1, "{found:?}");
        found.remove(0)
    }

    pub fn try_sign_on(&self, role: &str, external_id: &str) -> Reply {
        let form = json!({ "external_id": external_id, "role": role, "create": false });
        self.post("/v1/auth/external", form)
    }

    #[track_caller]
    pub fn sign_on(&self, role: &str, external_id: &str) -> Client {
        self.with_tokens(self.try_sign_on(role, external_id).is(200))
    }

    /// Reads the feed to its end, and moves the cursor there.
    pub fn follow(&self, query: &str, cursor: &mut String) -> Vec<Value> {
        let mut events = vec![];
        loop {
            let page = self
                .get(&format!("/v1/events?{query}&cursor={cursor}"))
                .is(200);
            events.extend(page.list("items").iter().cloned());
            *cursor = page.text("next_cursor");
            if page["has_more"] == false {
                return events;
            }
        }
    }

    pub fn events(&self, types: &str) -> Vec<Value> {
        self.follow(&format!("types={types}"), &mut String::new())
    }
}
