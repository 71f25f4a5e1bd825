//! Small uploads that would be costly to read, for the tests and the benchmark.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

/// Just under the limits for a body, and for a workbook's tags.
const BODY: usize = 2_000_000;
const MARKUP: usize = 690_000;

pub struct Upload {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// Part of the reason, if it is refused.
    pub refusal: Option<&'static str>,
}

#[derive(Default)]
struct Book {
    /// All of them point at the one part.
    sheets: usize,
    rows: String,
    strings: String,
    styles: String,
}

impl Book {
    fn of(rows: String) -> Self {
        Self {
            sheets: 1,
            rows,
            ..Self::default()
        }
    }

    fn packed(self) -> Vec<u8> {
        let link = |id: &str, kind: &str, target: &str| {
            format!(r#"<Relationship Id="{id}" Type="x/{kind}" Target="{target}"/>"#)
        };
        let links = |links: String| format!("<Relationships>{links}</Relationships>");
        let sheet = |number| format!(r#"<sheet name="S{number}" r:id="s"/>"#);
        let sheets: String = (0..self.sheets).map(sheet).collect();
        let parts = [
            (
                "_rels/.rels",
                links(link("w", "officeDocument", "xl/workbook.xml")),
            ),
            (
                "xl/_rels/workbook.xml.rels",
                links(
                    link("s", "worksheet", "worksheets/sheet1.xml")
                        + &link("y", "styles", "styles.xml"),
                ),
            ),
            (
                "xl/workbook.xml",
                format!("<workbook><sheets>{sheets}</sheets></workbook>"),
            ),
            (
                "xl/worksheets/sheet1.xml",
                format!(
                    "<worksheet><sheetData>{}</sheetData></worksheet>",
                    self.rows
                ),
            ),
            (
                "xl/sharedStrings.xml",
                format!("<sst>{}</sst>", self.strings),
            ),
            (
                "xl/styles.xml",
                format!("<styleSheet>{}</styleSheet>", self.styles),
            ),
        ];
        let mut zip = ZipWriter::new(Cursor::new(vec![]));
        for (name, xml) in parts {
            let quickly = SimpleFileOptions::default().compression_level(Some(2));
            zip.start_file(name, quickly).unwrap();
            zip.write_all(xml.as_bytes()).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }
}

fn row(text: &str) -> String {
    format!(r#"<row><c t="inlineStr"><is><t>{text}</t></is></c></row>"#)
}

fn long_note() -> String {
    format!("É: {}", "é ".repeat(140))
}

fn filling(size: usize, unit: &str) -> String {
    unit.repeat(size / unit.len())
}

fn upload(name: &'static str, bytes: impl Into<Vec<u8>>, refusal: Option<&'static str>) -> Upload {
    Upload {
        name,
        bytes: bytes.into(),
        refusal,
    }
}

pub fn costly_workbooks() -> Vec<Upload> {
    let list = || row("Name") + &row("One Alpha");
    let styles = format!(
        r#"<numFmts><numFmt numFmtId="164" formatCode="{}"/></numFmts><cellXfs>{}</cellXfs>"#,
        "0".repeat(400_000),
        r#"<xf numFmtId="164"/>"#.repeat(10_000)
    );
    let one_string = Book {
        strings: format!("<si><t>{}</t></si>", "é".repeat(1_000_000)),
        ..Book::of(format!("<row>{}</row>", r#"<c t="s"><v>0</v></c>"#.repeat(100)).repeat(1000))
    };
    let far_cells = r#"<row><c r="CV1"><v>1</v></c></row>"#.repeat(5000);
    let empty_cells = format!(
        "<row>{}</row>",
        r#"<c r="A1" s="1"/>"#.repeat(MARKUP - 40_000)
    );
    let long_remark = format!("Two Beta ({}é)", "é ".repeat(120));
    let too_large = Some("too large");
    let books = [
        (
            "one format in every style",
            Book {
                styles,
                ..Book::of(list())
            },
            None,
        ),
        (
            "50 sheets of one empty part",
            Book {
                sheets: 50,
                ..Book::of("<row/>".repeat(MARKUP))
            },
            too_large,
        ),
        (
            "50 sheets of far cells",
            Book {
                sheets: 50,
                ..Book::of(far_cells)
            },
            too_large,
        ),
        (
            "one huge cell",
            Book::of(list() + &row(&filling(BODY, "a\u{301}\u{316}"))),
            Some("at most 100"),
        ),
        ("one string in every cell", one_string, too_large),
        (
            "empty strings",
            Book {
                strings: "<si/>".repeat(MARKUP),
                ..Book::of(list())
            },
            too_large,
        ),
        (
            "deep nesting",
            Book::of("<a>".repeat(MARKUP)),
            Some("can't be read"),
        ),
        (
            "long notes and empty cells",
            Book::of(list() + &row(&long_note()).repeat(4900) + &empty_cells),
            None,
        ),
        (
            "long remarks and empty cells",
            Book::of(list() + &row(&long_remark).repeat(4900) + &empty_cells),
            Some("besides one child's name"),
        ),
        (
            "too much unpacked",
            Book::of(" ".repeat(17 << 20)),
            too_large,
        ),
    ];
    let packed = books.map(|(name, book, refusal)| upload(name, book.packed(), refusal));
    let false_ends = format!(
        "PK\x03\x04{}",
        filling(BODY, "PK\x05\x06\0\0\0\0\x01\0\x01\0")
    );
    let torn = upload("false archive ends", false_ends, Some("can't be read"));
    packed.into_iter().chain([torn]).collect()
}

pub fn costly_texts() -> Vec<Upload> {
    let wide = |cell: &str| format!("{}\n", [cell; 100].join(","));
    let headed = |rest: String| format!("Name\n{rest}\n");
    let legacy = [
        b"Name\n".as_slice(),
        &b"Zo\xEB\xE9\xE0\xFC".repeat(BODY / 6),
    ]
    .concat();
    let too_long = Some("at most 100");
    vec![
        upload("one huge name", headed(filling(BODY, "\u{FDFA}")), too_long),
        upload("one huge name in Windows-1252", legacy, too_long),
        upload(
            "long names",
            headed(filling(BODY, &format!("{}\n", "\u{FDFA}".repeat(140)))),
            too_long,
        ),
        upload(
            "long notes",
            headed(filling(BODY, &(long_note() + "\n"))),
            Some("no pupils"),
        ),
        upload("commas", headed(filling(BODY, ",")), Some("no pupils")),
        upload(
            "empty rows",
            headed(filling(BODY, ",\n")),
            Some("no pupils"),
        ),
        upload(
            "small cells",
            filling(BODY, &wide("abc")),
            Some("no headings"),
        ),
        upload("headings", filling(BODY, &wide("Name")), Some("no pupils")),
        upload(
            "roles",
            wide("Kind") + &filling(BODY, &wide("pupil")),
            Some("no headings"),
        ),
        upload(
            "a long JSON list",
            format!("[{}\"\"]", filling(BODY, "\"\",")),
            Some("more than 500"),
        ),
    ]
}
