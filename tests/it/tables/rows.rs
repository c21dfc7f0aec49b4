//! Which rows of a CSV file are entities.

use super::{SLOTS, load, values};
use crate::support::*;

#[test]
fn an_open_quote_is_refused_with_its_line() {
    for rows in [
        "A,Oslo,1,ok\nB,Oslo,2,\"new\nC,Lima,3,ok\n",
        "A,Oslo,1,ok\n\"B,Oslo,2,ok\nC,Lima,3,ok",
        "A,Oslo,1,ok\r\nB,Oslo,2,\"new\r\nC,Lima,3,\"old\"\r\nD,Lima,4,ok\r\n",
        "A,Oslo,1,ok\nB,Oslo,2,\"new\nC,Lima,3,screen of 9\"\nD,Lima,4,ok\n",
    ] {
        for separator in [",", ";", "\t"] {
            let table = format!("name,city,price,notes\n{rows}").replace(',', separator);
            assert_has(&load(SLOTS, "t.csv", table).unwrap_err(), &["t.csv:3", "quote"]);
        }
    }
    assert_has(&load(SLOTS, "t.csv", "name,city,price,\"notes\nA,Oslo,1,ok\n").unwrap_err(), &["t.csv:1", "quote"]);
    let sound = "name,city,price,notes\nA,Oslo,1,\"two\nlines, \"\"quoted\"\"\"\nB 9\" wide,Lima,2,\"Big\" sale\n";
    assert_eq!(values(&load(SLOTS, "t.csv", sound).unwrap(), 0), "A | B 9\" wide");
}

#[test]
fn rows_of_totals_are_left_out() {
    let (oslo, lima) = ("A,Oslo,11\nB,Oslo,7\n", "C,Lima,5\nD,Lima,9\n");
    let last = [
        "Total,,32",
        "TOTAL:,,31",
        "Gesamt,,32",
        ",Итого,32",
        "合计,,32",
        "Cyfanswm,,32",
        ",,32",
        "Total,4 shops,32",
        "Average,,8",
    ];
    let tables = last.map(|row| format!("{oslo}{lima}{row}\n")).into_iter().chain([
        format!("Total,,32\n{oslo}{lima}"),
        format!("{oslo}Subtotal,Oslo,18\n{lima}Subtotal,Lima,14\nGrand Total,,32\n"),
        format!("{oslo},Oslo Total,18\n{lima}Total for Lima,Lima,14\nTotal,,32\n"),
    ]);
    for rows in tables {
        let schema = load(SLOTS, "t.csv", format!("name,city,price\n{rows}")).unwrap();
        let read = [0, 1, 2].map(|at| values(&schema, at));
        assert_eq!(read, ["A | B | C | D", "Lima | Oslo", "5 | 7 | 9 | 11"], "{rows}");
        assert_has(&schema.notes.concat(), &["t.csv:", "row of totals"]);
    }
}

#[test]
fn an_entity_that_looks_like_a_total_stays() {
    for rows in [
        "A,Oslo,10\nB,Oslo,20\nTotal,Lima,30\nD,Lima,4\n",
        "A,Oslo,10\nB,Oslo,10\nTotal,Oslo,10\n",
        "A,Oslo,10\nB,Oslo,20\nC,Oslo,30\nD,Oslo,60\n",
        "A,Oslo,10\nTotal Fitness,,25\nSum Yung,Oslo,8\n",
    ] {
        let schema = load(SLOTS, "t.csv", format!("name,city,price\n{rows}")).unwrap();
        assert_eq!(values(&schema, 0).split(" | ").count(), rows.lines().count(), "{rows}");
    }
}

#[test]
fn the_bad_speakers_of_a_chat_log_get_one_message() {
    let log = format!("speaker,text\nuser,Hello\n{}", "Left,Hi\nRight,Bye\n".repeat(30));
    let told = Project::with(&[("log.csv", &log)]).fails("convert log.csv --to sheet --service bank -o out.csv");
    assert_eq!(told.lines().count(), 1);
    assert_has(&told, &["log.csv:3: `Left` is not a speaker", "60 such cells", "`Right` on line 4"]);
}
