//! The spellings of one column's values.

use dialogen::schema::{Schema, Type};

use super::{load, slot, values};
use crate::support::*;

/// Loads a table whose second column has the `cells`, which ` | ` separates. `declared` is its slot.
fn column(declared: &str, cells: &str) -> Result<Schema, String> {
    let name = declared.split(':').next().unwrap();
    let rows: String = cells.split(" | ").enumerate().map(|(at, cell)| format!("Item {at}\t{cell}\n")).collect();
    load(&format!("name: {{}}, {declared}"), "t.tsv", format!("name\t{name}\n{rows}"))
}

#[test]
fn money_is_read_with_its_currency() {
    for (cells, read, currency) in [
        ("KSh 900 | Ksh. 7,300 | KES 12,000/=", "900 | 7300 | 12000", "KSh"),
        ("Rp7.500 | Rp. 18.000,-", "7500 | 18000", "Rp"),
        ("850/= | 2,400/=", "850 | 2400", "/="),
        ("12,50 zł | 1 299 zł", "12.50 | 1299", "zł"),
        ("R$ 9,90 | R$ 1.049,00", "9.90 | 1049.00", "R$"),
        ("CHF 45.– | CHF 1'250.50", "45 | 1250.50", "CHF"),
        ("Rs.75/- | Rs. 1,25,000 | ₹12,34,56,789.50", "75 | 125000 | 123456789.50", "Rs"),
        ("45.000đ | 120.000 VND", "45000 | 120000", "đ"),
        ("KD 1.250 | KD 12.500", "1.250 | 12.500", "KD"),
        ("300円 | １，２００円", "300 | 1200", "円"),
        ("٤٥ ريال | ١٬٢٠٠٫٥٠ ريال", "45 | 1200.50", "ريال"),
        ("\u{200f}۹۰۰\u{200f} تومان | ۱۲،۰۰۰ تومان", "900 | 12000", "تومان"),
        ("150 руб. | 2 300 ₽", "150 | 2300", "руб"),
        ("($4.20) | $.50 | US$3 | 8", "-4.20 | 0.50 | 3 | 8", "$"),
    ] {
        for declared in ["price: {}", "price: {type: money}"] {
            let schema = column(declared, cells).unwrap();
            let price = slot(&schema, 1);
            assert_eq!(
                (price.kind, &*values(&schema, 1), price.currency.as_deref()),
                (Type::Money, read, Some(currency))
            );
        }
    }
    let schema = column("price: {type: money}", "1 cedi | 20 cedis").unwrap();
    assert_eq!(values(&schema, 1), "1 | 20");
}

#[test]
fn what_is_no_plain_amount_is_not_read_as_one() {
    for cells in ["12k | 15k", "$2 million | $3 million", "from 20 | from 30", "20 | 30 each", "1,2,300 | 5"] {
        assert_has(&column("price: {type: money}", cells).unwrap_err(), &["t.tsv:", "is not a money"]);
    }
    for (declared, cells) in [("room: {}", "RM 101 | RM 102"), ("road: {}", "N11 | N7"), ("amount: {}", "2 kg | 500 g")]
    {
        assert_eq!(values(&column(declared, cells).unwrap(), 1), cells);
    }
}

#[test]
fn a_column_has_one_currency_or_unit() {
    for (declared, cells, told) in [
        ("price: {type: money}", "€5 | €6 | £7", "t.tsv:4: in the column `price`, `£7` is not in €"),
        ("price: {type: money}", "KSh 5 | TSh 7", "`TSh 7` is not in KSh"),
        ("price: {type: money}", "$5 | US$6 | CA$7", "`CA$7` is not in"),
        ("price: {type: money, currency: EUR}", "£5 | £7", "`£5` is not in EUR"),
        ("price: {}, budget: {column: price, compare: at_most}", "5 USD | 7 EUR", "`7 EUR` is not in USD"),
        ("weight: {type: number}", "5 kg | 700 g", "`700 g` is not in kg"),
    ] {
        assert_has(&column(declared, cells).unwrap_err(), &[told]);
    }
    // Nothing compares these, so each can be said as it is written.
    assert_eq!(values(&column("price: {}", "£7 | €5").unwrap(), 1), "£7 | €5");

    let priced =
        |second: &str| load("name: {}, price: {}", "t.csv", format!("name,price,Currency\nA,5,SEK\nB,7,{second}\n"));
    assert_eq!(slot(&priced("SEK").unwrap(), 1).currency.as_deref(), Some("SEK"));
    assert_has(&priced("NOK").unwrap_err(), &["t.csv:3", "`NOK` beside `SEK`"]);
}

#[test]
fn digits_of_any_script_are_read() {
    for (cells, kind, read) in [
        ("४ | १२ | १,२५,०००", Type::Number, "4 | 12 | 125000"),
        ("๗ | ๑๐.๕", Type::Number, "7 | 10.5"),
        ("৮:৩০ | ১৯:০০", Type::Time, "08:30 | 19:00"),
        ("٢٠٢٧/٠٤/٠١ | ٢٥/٠٤/٢٠٢٧", Type::Date, "2027-04-01 | 2027-04-25"),
        ("２０２７年４月１日 | 2027년 4월 2일", Type::Date, "2027-04-01 | 2027-04-02"),
        ("٠٠٧ | ٠١٢", Type::Identifier, "٠٠٧ | ٠١٢"),
    ] {
        let schema = column("x: {}", cells).unwrap();
        assert_eq!((slot(&schema, 1).kind, &*values(&schema, 1)), (kind, read));
    }
}

#[test]
fn a_missing_value_is_unknown_in_any_spelling() {
    for missing in ["NA", "NaN", "nan", "None", "<NA>", "\\N", "#DIV/0!", "—", "n.a.", "TBD", "k.A.", "нет данных", "."]
    {
        for (declared, known) in [("price: {}", "5 | 7"), ("x: {type: date}", "2027-04-01"), ("x: {}", "False | True")]
        {
            assert_eq!(values(&column(declared, &format!("{missing} | {known}")).unwrap(), 1), known, "{missing}");
        }
    }
    for (declared, cells, read) in [
        ("city: {}", "Lima | NA | Nan", "Lima | Nan"),
        ("parking: {}", "Garage | None", "Garage | None"),
        ("country: {}", "BW | NA | ZA", "BW | NA | ZA"),
        ("region: {values: [Europe, NA]}", "Europe | NA", "Europe | NA"),
    ] {
        assert_eq!(values(&column(declared, cells).unwrap(), 1), read);
    }
}

#[test]
fn a_year_is_read_in_its_century_and_calendar() {
    for (declared, cells, read, noted) in [
        ("day: {}", "25/04/27 | 26/04/31", "2027-04-25 | 2031-04-26", ""),
        ("day: {}", "14/02/58 | 15/06/84 | 16/07/03", "1958-02-14 | 1984-06-15 | 2003-07-16", "last century"),
        ("birth_date: {}", "14-Feb-41 | 2-Jun-12", "1941-02-14 | 2012-06-02", "last century"),
        ("day: {}", "13/04/2570 | 29/02/2571", "2027-04-13 | 2028-02-29", "Buddhist"),
        ("day: {}", "۱۴۰۶/۰۱/۰۱ | 1406-02-31", "2027-03-21 | 2027-05-21", "Persian"),
        ("day: {}", "1445/09/01", "2024-03-11", "Hijri"),
        ("day: {}", "116/04/01", "2027-04-01", "Minguo"),
        ("founded: {}", "1409-12-02 | 1810-10-15", "1409-12-02 | 1810-10-15", ""),
    ] {
        let schema = column(declared, cells).unwrap();
        assert_eq!((&*values(&schema, 1), schema.notes.is_empty()), (read, noted.is_empty()));
        assert_has(&schema.notes.concat(), &[noted]);
    }
    for (cells, told) in [
        ("14/02/58 | 15/06/61", "this century or the last"),
        ("27/04/01 | 27/04/02", "begin or end with its year"),
        ("1370/05/12", "Persian or the Hijri"),
        ("2083-12-30", "Bikram Sambat"),
        ("5787-07-15", "Hebrew"),
        ("29/02/2570", "is not a date"),
    ] {
        assert_has(&column("day: {}", cells).unwrap_err(), &["t.tsv:2", told]);
    }
}

#[test]
fn a_bad_column_gets_one_message_with_a_count() {
    let cells = |good: &str| (0..70).map(|at| format!("{good} | ask {}", at % 35)).collect::<Vec<_>>().join(" | ");
    for (declared, good) in [("x: {type: money}", "5"), ("x: {type: time}", "9:00"), ("x: {type: yes_no}", "no")] {
        let told = column(declared, &cells(good)).unwrap_err();
        assert_eq!(told.lines().count(), 1);
        assert_has(&told, &["t.tsv:3: in the column `x`, `ask 0`", "70 such cells", "`ask 1` on line 5"]);
    }
    let times: Vec<String> = (0..600).map(|at| format!("{}:{:02}", at / 60, at % 60)).collect();
    let schema = column("x: {}", &format!("{} | soon | late | soon", times.join(" | "))).unwrap();
    assert_eq!((slot(&schema, 1).kind, schema.notes.len()), (Type::Time, 1));
    assert_has(&schema.notes[0], &["t.tsv:602", "3 such cells"]);
}

#[test]
fn other_columns_settle_the_decimal_mark() {
    let stock = |price: &str, stock: &str| {
        load("name: {}, price: {}, stock: {}", "t.csv", format!("name;price;stock\nA;{price};3\nB;7;{stock}\n"))
    };
    assert_eq!(values(&stock("4,50", "1.200").unwrap(), 2), "3 | 1200");
    assert_eq!(values(&stock("4.50", "1,200").unwrap(), 2), "3 | 1200");
    assert_eq!(values(&stock("4", "1.125").unwrap(), 2), "1.125 | 3");
    assert_has(&stock("4", "1.200").unwrap_err(), &["t.csv:3", "two ways"]);
}

#[test]
fn a_json_number_has_a_decimal_point() {
    let table = r#"[{"name": "Diesel", "price": 1.859}, {"name": "Petrol", "price": 1.919}]"#;
    assert_eq!(values(&load("name: {}, price: {}", "t.json", table).unwrap(), 1), "1.859 | 1.919");
}
