//! Workbooks, which show something else than they store.

use std::io::{Cursor, Write};

use dialogen::schema::Schema;
use rust_xlsxwriter::{Format, Formula, Workbook, Worksheet};

use super::{SLOTS, load, slot, values};
use crate::support::*;

fn add<'a>(book: &'a mut Workbook, name: &str, table: &str) -> &'a mut Worksheet {
    let sheet = book.add_worksheet().set_name(name).unwrap();
    for (line, row) in table.lines().zip(0..) {
        sheet.write_row(row, 0, line.split(',')).unwrap();
    }
    sheet
}

fn shop(book: &mut Workbook) -> Result<Schema, String> {
    load(SLOTS, "t.xlsx", book.save_to_buffer().unwrap())
}

#[test]
fn all_visible_sheets_with_the_same_columns_are_read() {
    let mut book = Workbook::new();
    add(&mut book, "Old", "name,city,price\nClosed,Oslo,1").set_hidden(true);
    add(&mut book, "North & West", "name,city,price\nA,Oslo,2").set_active(true);
    add(&mut book, "Lists", "city\nParis");
    add(&mut book, "South", "Our shops\nPrice,Name,City\n3,B,Lima");
    add(&mut book, "Secret", "name,city,price\nClosed,Oslo,1").set_very_hidden(true);
    add(&mut book, "Planned", "name,city\nC,Quito");
    let schema = shop(&mut book).unwrap();
    assert_eq!([0, 1, 2].map(|at| values(&schema, at)), ["A | B", "Lima | Oslo", "2 | 3"]);
    assert_has(&schema.notes.concat(), &["[South]:2: read this sheet too", "[Planned]:1: left out"]);

    add(&mut book, "East", "name,city,price\nD,Pune,1.200\nE,Pune,\u{20ac}4");
    assert_has(&shop(&mut book).unwrap_err(), &["t.xlsx[East]:2", "two ways"]);
}

#[test]
fn hidden_rows_are_left_out_and_counted() {
    let mut book = Workbook::new();
    let sheet = add(&mut book, "Shops", "name,city,price\nA,Oslo,2\nB,Oslo,3\nC,Lima,4\nD,Lima,5");
    sheet.set_row_hidden(2).unwrap().set_row_hidden(4).unwrap().set_column_hidden(2).unwrap();
    let schema = shop(&mut book).unwrap();
    assert_eq!([0, 2].map(|at| values(&schema, at)), ["A | C", "2 | 4"]);
    assert_has(&schema.notes.concat(), &["t.xlsx:3", "hidden rows, 2 in all"]);
}

#[test]
fn a_merged_cell_serves_all_its_rows_and_columns() {
    let mut book = Workbook::new();
    let sheet = add(&mut book, "Shops", ",,,\n,,,\n,,,\nA,,2,3\nB,,,\nC,,6,7");
    let mut merge = |top, left, bottom, right, text: &str| {
        sheet.merge_range(top, left, bottom, right, text, &Format::new()).unwrap();
    };
    merge(0, 0, 1, 0, "name");
    merge(0, 1, 1, 1, "city");
    merge(0, 2, 0, 3, "Prices");
    merge(2, 0, 2, 3, "Northern shops");
    merge(3, 1, 5, 1, "Oslo");
    merge(4, 2, 4, 3, "5");
    sheet.write_row(1, 2, ["price", "fee"]).unwrap();
    let project = Project::with(&[("s.yaml", &SHOP.replace("shop.csv", "t.xlsx").replace("code", "fee"))]);
    project.write("t.xlsx", book.save_to_buffer().unwrap());
    let dialogues = project.generate("--schema s.yaml -n 60");
    let rows = turns(&dialogues).flat_map(|turn| &turn.frames).flat_map(|frame| frame.service_results.iter().flatten());
    let rows: std::collections::BTreeSet<String> = rows
        .map(|row| ["name", "city", "price", "fee"].map(|slot| row.get(slot).map_or("?", |cell| cell)).join(" "))
        .collect();
    assert_eq!(Vec::from_iter(rows), ["A Oslo 2 3", "B Oslo 5 5", "C Oslo 6 7"]);
}

#[test]
fn a_number_is_read_as_its_format_shows_it() {
    let accounting = r#"_("$"* #,##0.00_);_("$"* \(#,##0.00\);_("$"* "-"??_);_(@_)"#;
    for (declared, format, numbers, read, currency) in [
        ("x: {}", "0.00", [2.0 / 3.0, 14.005_1], "0.67 | 14.01", None),
        ("x: {}", "#,##0", [1200.4, 3500.0], "1200 | 3500", None),
        ("x: {}", "#,##0.00\\ [$€-407]", [7.0 / 3.0, 1250.0], "2.33 | 1250.00", Some("€")),
        ("x: {}", "[$KES]\\ #,##0", [900.0, 7300.0], "900 | 7300", Some("KES")),
        ("x: {}", "\"£\"0.000", [1.859, 1.919], "1.859 | 1.919", Some("£")),
        ("x: {}", accounting, [-4.2, 0.0], "-4.20 | 0", Some("$")),
        ("x: {}", "[>=100000]\"₹\"##\\,##\\,##0;\"₹\"##,##0", [7500.0, 125_000.0], "7500 | 125000", Some("₹")),
        ("x: {}", "00000", [501.0, 2134.0], "00501 | 02134", None),
        ("x: {}", "000\\-0000", [5_550_100.0, 120_199.0], "012-0199 | 555-0100", None),
        ("x: {}", "0%", [0.15, 0.2], "15% | 20%", None),
        ("x: {type: number}", "0.0%", [0.075, 0.15], "7.5 | 15.0", None),
        ("x: {}, most: {column: x, compare: at_most}", "0.0 \"kg\"", [2.54, 10.0], "2.5 | 10.0", None),
        ("x: {}", "0,\"k\"", [12_000.0, 15_000.0], "12000 | 15000", None),
        ("x: {}", "0.00E+00", [1200.0, 123_456.0], "1200 | 123456", None),
        ("x: {}", "dd/mm/yy", [46_478.75, 46_479.0], "2027-04-01 | 2027-04-02", None),
        ("x: {}", "h:mm AM/PM", [46_478.25, 46_479.75], "06:00 | 18:00", None),
    ] {
        let mut book = Workbook::new();
        let sheet = add(&mut book, "Items", "name,x\nA\nB");
        sheet.write_column_with_format(1, 1, numbers, &Format::new().set_num_format(format)).unwrap();
        let schema = load(&format!("name: {{}}, {declared}"), "t.xlsx", book.save_to_buffer().unwrap()).unwrap();
        assert_eq!((&*values(&schema, 1), slot(&schema, 1).currency.as_deref()), (read, currency), "{format}");
    }
}

#[test]
fn a_formula_without_a_result_is_refused_unless_it_is_a_total() {
    let with_formula_for = |name: &str| {
        let mut book = Workbook::new();
        let sheet = add(&mut book, "Shops", &format!("name,city,price\nA,Oslo,2\nB,Oslo,3\n{name}"));
        sheet.write_formula(3, 2, Formula::new("=SUM(C2:C3)").set_result("999")).unwrap();
        // Some libraries write a formula with an empty result, which ours cannot.
        let mut saved = zip::ZipArchive::new(Cursor::new(book.save_to_buffer().unwrap())).unwrap();
        let mut edited = zip::ZipWriter::new(Cursor::new(Vec::new()));
        for at in 0..saved.len() {
            let member = saved.by_index(at).unwrap();
            let path = member.enclosed_name().unwrap();
            edited.start_file_from_path(path, zip::write::SimpleFileOptions::default()).unwrap();
            edited
                .write_all(std::io::read_to_string(member).unwrap().replace("<v>999</v>", "<v/>").as_bytes())
                .unwrap();
        }
        load(SLOTS, "t.xlsx", edited.finish().unwrap().into_inner())
    };
    assert_has(&with_formula_for("C,Lima").unwrap_err(), &["t.xlsx:4", "no saved result"]);
    assert_eq!(values(&with_formula_for("Total").unwrap(), 0), "A | B");
}

#[test]
fn a_chat_log_loses_no_row_to_a_filter_or_a_second_sheet() {
    let mut book = Workbook::new();
    add(&mut book, "Monday", "speaker,text\nuser,Hello\nsystem,Good morning").set_row_hidden(2).unwrap();
    let project = Project::new();
    project.write("log.xlsx", book.save_to_buffer().unwrap());
    project.ok("convert log.xlsx --to sheet --service bank -o one.csv");
    assert_has(&project.read("one.csv"), &["Good morning"]);

    add(&mut book, "Tuesday", "speaker,text\nuser,Hello again");
    project.write("log.xlsx", book.save_to_buffer().unwrap());
    assert_has(&project.fails("convert log.xlsx --to sheet --service bank -o two.csv"), &["[Tuesday]:2", "[Monday]"]);
}
