//! The sheet for a new language or service asks for everything that the output needs.

use crate::support::*;

/// The rows of a sheet, with the columns service, key, when, meaning, english and text.
struct Sheet(Vec<Vec<String>>);

impl Sheet {
    fn read(project: &Project, name: &str) -> Self {
        Self(csv_rows(&project.read(name)))
    }

    #[track_caller]
    fn row(&mut self, key: &str, when: &str) -> &mut Vec<String> {
        let found = self.0.iter_mut().find(|row| row[1] == key && row[2].trim_start_matches('\'') == when);
        found.unwrap_or_else(|| panic!("the sheet does not ask for `{key}` when `{when}`"))
    }

    /// Writes the sheet with `answers` in rows that it has, and with the English example in other required rows.
    #[track_caller]
    fn fill(mut self, project: &Project, name: &str, answers: &[(&str, &str, &str)]) {
        for row in self
            .0
            .iter_mut()
            .filter(|row| row[5].is_empty() && !row[3].contains("Optional") && !row[3].contains("The form `"))
        {
            row[5] = row[4].clone();
        }
        for (key, when, text) in answers {
            self.row(key, when)[5] = text.to_string();
        }
        write_csv(project, name, &self.0);
    }
}

fn text(project: &Project, options: &str) -> String {
    turns(&project.generate(options)).map(|turn| marked(turn).to_lowercase() + "\n").collect()
}

#[test]
fn the_settings_of_a_new_language_come_from_its_locale() {
    let project = Project::new();
    for (language, settings) in
        [("cs", ["yes", ",", "space", ""]), ("am", ["no", ".", ",", ""]), ("ne", ["no", ".", ",", "०१२३४५६७८९"])]
    {
        project.ok(&format!("pack new --lang {language} --service taxi -o s.csv --force"));
        let mut sheet = Sheet::read(&project, "s.csv");
        let found = ["capitals", "decimal", "thousands", "numerals"]
            .map(|key| sheet.row(&format!("script.{key}"), "")[5].clone());
        assert_eq!(found, settings);
        assert!(sheet.0.iter().all(|row| !row[3].is_empty()));
    }
}

#[test]
fn dates_amounts_and_numbers_can_be_put_right_in_the_first_sheet() {
    let project = Project::new();
    project.ok("pack new --lang cs --service restaurant -o s.csv");
    let mut sheet = Sheet::read(&project, "s.csv");
    assert_eq!(sheet.row("slots.date.phrase", "")[4], "{value.on}");
    sheet.fill(
        &project,
        "s.csv",
        &[
            ("dates.on", "", "dne [{date}]"),
            ("dates.on", "tomorrow", "zítra"),
            ("rate", "", "20"),
            ("money.default", "other", "{digits} korun"),
            ("slots.party_size.tell", "few", "Budeme {value}."),
            ("slots.party_size.tell", "other", "Bude nás {value}."),
            ("values.party_size.say", "=2", "dva"),
        ],
    );
    let text = text(&project, "--pack s.csv --service restaurant -n 300");
    assert_has(&text, &[". března]", "dne [", "[zítra]", "0 korun]", "budeme [dva]", "budeme [3]", "bude nás [5]"]);
    assert!(["dne [zítra", "budeme [5]", "bude nás [2]"].iter().all(|wrong| !text.contains(wrong)));
}

#[test]
fn an_export_asks_for_the_forms_that_the_templates_use() {
    let project = Project::new();
    project.ok("pack new --lang cs --service restaurant -o first.csv");
    Sheet::read(&project, "first.csv").fill(
        &project,
        "first.csv",
        &[
            ("slots.city.phrase", "", "v {value.loc}"),
            ("user.intent", "", "I want to {task}.\nProsím, {task.command}."),
            ("dates.on", "", "{weekday.on} [{date}]"),
            ("slots.name.keep", "", "no"),
            ("values.city.local", "=Alderport", "Praha"),
        ],
    );
    assert_has(&project.fails("pack check first.csv --service restaurant"), &["the form `loc` is missing"]);
    project.ok("pack export first.csv -o second.csv");
    let mut answers = vec![
        ("slots.city.forms.loc", "", "obci [{value}]"),
        ("values.city.loc", "=Alderport", "Praze"),
        ("tasks.book_table.command", "", "zarezervujte stůl {details}"),
        ("values.name.say", "=Saffron", "Šafrán"),
    ];
    answers.extend(["=1", "=2", "=3", "=4", "=5", "=6", "=7"].map(|day| ("weekdays.on", day, "ten den")));
    Sheet::read(&project, "second.csv").fill(&project, "second.csv", &answers);
    let text = text(&project, "--pack second.csv --service restaurant -n 200");
    assert_has(&text, &["v [praze]", "v obci [westmarch]", "prosím, zarezervujte stůl", "[šafrán]", "ten den ["]);
    project.ok("pack export second.csv -o third.csv");
    assert_eq!(Sheet::read(&project, "third.csv").0.len(), Sheet::read(&project, "second.csv").0.len());
}

#[test]
fn a_product_agrees_with_its_quantity_and_its_colour_with_its_class() {
    let project = Project::new();
    project.ok("pack new --lang cs --service shop -o first.csv");
    Sheet::read(&project, "first.csv").fill(
        &project,
        "first.csv",
        &[
            ("slots.goods.member", "few", "{quantity} kusy {value}"),
            ("slots.stock.answer", "few", "Zbývají {value} kusy."),
            ("values.product.say", "=lamp", "lampa"),
            ("values.product.few", "=lamp", "lampy"),
            ("values.product.class", "=lamp", "f"),
            ("values.color.say", "=black", "černý"),
            ("values.color.few", "=black", "černé"),
        ],
    );
    project.ok("pack export first.csv --service shop -o second.csv");
    Sheet::read(&project, "second.csv").fill(&project, "second.csv", &[("values.color.f", "=black", "černá")]);
    let text = text(&project, "--pack second.csv --service shop -n 400");
    assert_has(&text, &["[černá lampa]", "kusy the [černé lampy]", "[černý mug]", "zbývají [2] kusy"]);
    assert!(["černý lamp", "[1] kusy", "[5] kusy", "kusy the [černá"].iter().all(|wrong| !text.contains(wrong)));
}

#[test]
fn a_new_service_gets_number_words_that_agree_with_its_noun() {
    let project = Project::with(&[("s.yaml", SHOP), ("shop.csv", SHOP_TABLE)]);
    project.ok("pack new --lang sw --schema s.yaml -o s.csv");
    let mut sheet = Sheet::read(&project, "s.csv");
    assert_has(&sheet.row("slots.count.phrase", "other")[3], &["{value.people} watu wawili", "{value.vi} viwili"]);
    sheet.fill(
        &project,
        "s.csv",
        &[("slots.count.phrase", "other", "kwa watu {value}"), ("values.count.say", "=2", "wawili")],
    );
    let text = text(&project, "--pack s.csv --schema s.yaml -n 200");
    assert_has(&text, &["watu [wawili]", "watu [2]", "watu [3]"]);
    assert!(!text.contains("watu [mbili]") && !text.contains("watu [tatu]"));
}

#[test]
fn names_are_asked_for_in_another_script() {
    let project = Project::new();
    project.ok("pack new --lang am --service restaurant -o am.csv");
    assert_eq!(Sheet::read(&project, "am.csv").row("values.name.say", "=Saffron")[4], "Saffron");
    project.ok("pack new --lang zu --service restaurant -o zu.csv");
    assert!(!project.read("zu.csv").contains("Saffron"));
}
