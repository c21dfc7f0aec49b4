//! Finds the rows of a table that are totals of other rows. They are not entities.

use std::sync::LazyLock;

use regex::Regex;

use super::column::{RawColumn, UNCALCULATED};
use crate::schema::canonical::{Amount, VOCABULARY};

/// A word for "total" among other words, or at the end of a text in a script without spaces.
static TOTAL: LazyLock<Regex> = LazyLock::new(|| {
    let words = format!("{}|{}", VOCABULARY.subtotal, VOCABULARY.total);
    Regex::new(&format!(r"(?i)(?:^|[ (*])(?:{words})(?:$|[ :.()*])|[计計계]$")).expect("the pattern is valid")
});

/// How clearly a cell says that its row is a total.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    #[default]
    None,
    /// "Oslo Total", but also "Total Care Brush".
    Partial,
    /// "Total", which may be a brand.
    Whole,
    /// "Subtotal".
    Certain,
}

fn label(text: &str) -> Label {
    static CERTAIN: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(&format!("(?i){}", VOCABULARY.subtotal)).expect("the pattern is valid"));
    let Some(found) = TOTAL.find(text) else { return Label::None };
    let alone = ![&text[..found.start()], &text[found.end()..]].concat().contains(char::is_alphabetic);
    match (alone, CERTAIN.is_match(text)) {
        (true, true) => Label::Certain,
        (true, false) => Label::Whole,
        (false, _) => Label::Partial,
    }
}

/// The sum, count and maximum of some cells of one column.
#[derive(Clone, Copy, Default)]
struct Sum {
    sum: f64,
    count: usize,
    max: f64,
}

impl Sum {
    fn add(&mut self, number: f64) {
        *self = Self { sum: self.sum + number, count: self.count + 1, max: self.max.max(number) };
    }

    /// Whether `number` is the sum of at least `rows` rows. Each may have been rounded to cents.
    fn is(&self, number: f64, rows: usize) -> bool {
        self.count >= rows && number != 0.0 && (self.sum - number).abs() <= (0.005 * self.count as f64).min(0.5)
    }

    fn has_mean(&self, number: f64) -> bool {
        self.count >= 2 && (self.sum / self.count as f64 - number).abs() <= 0.05
    }
}

struct NumberColumn<'a> {
    cells: &'a RawColumn,
    /// By distinct value.
    numbers: Vec<Option<f64>>,
    /// The sums of the entity rows since the last total, of all entity rows so far, and of all rows.
    group: Sum,
    above: Sum,
    all: Sum,
}

impl<'a> NumberColumn<'a> {
    fn new(cells: &'a RawColumn) -> Self {
        let readings: Vec<_> = cells.values.iter().map(|value| Amount::parse(value).map(|it| it.readings)).collect();
        let readable = |side: usize| readings.iter().flatten().filter(|readings| readings[side].is_some()).count();
        let side = usize::from(readable(1) > readable(0));
        let numbers = readings.iter().map(|readings| readings.as_ref()?[side].as_ref()?.parse().ok()).collect();
        let mut column = Self { cells, numbers, group: Sum::default(), above: Sum::default(), all: Sum::default() };
        for row in 0..cells.codes.len() {
            column.number(row).into_iter().for_each(|number| column.all.add(number));
        }
        column
    }

    fn number(&self, row: usize) -> Option<f64> {
        *self.numbers.get(self.cells.codes[row] as usize)?
    }

    /// Whether `number` is the sum of its group, of all rows above it, or of all other rows.
    fn sums(&self, number: f64, rows: usize) -> bool {
        let others = Sum { sum: self.all.sum - number, count: self.all.count - 1, max: 0.0 };
        [self.group, self.above, others].iter().any(|sum| sum.is(number, rows))
    }
}

struct TextColumn<'a> {
    cells: &'a RawColumn,
    /// By distinct value.
    labels: Vec<Label>,
    /// Whether most rows have a value.
    is_mostly_filled: bool,
}

/// The evidence from the text cells of a row.
#[derive(Default)]
struct RowText {
    label: Label,
    /// The number of text cells that are not a label for a total, and how many of those differ from the row above.
    others: usize,
    new: usize,
    /// Whether it leaves a column empty that most rows fill.
    sparse: bool,
}

fn row_text(columns: &[TextColumn<'_>], row: usize) -> RowText {
    let mut text = RowText::default();
    for column in columns {
        let codes = &column.cells.codes;
        match column.labels.get(codes[row] as usize) {
            None => text.sparse |= column.is_mostly_filled,
            Some(Label::None) => {
                text.others += 1;
                text.new += usize::from(row == 0 || codes[row - 1] != codes[row]);
            }
            Some(&label) => text.label = text.label.max(label),
        }
    }
    text
}

/// Whether `row` is a total. The weaker the evidence of its text is, the more exactly its numbers must add up.
fn is_total(text: &RowText, columns: &[NumberColumn<'_>], row: usize, last: bool) -> bool {
    let cells: Vec<_> = columns.iter().filter_map(|column| Some((column, column.number(row)?))).collect();
    let all_sum = |rows: usize| !cells.is_empty() && cells.iter().all(|(column, number)| column.sums(*number, rows));
    let any_sum = cells.iter().any(|(column, number)| column.sums(*number, 2));
    let is_mean =
        |(column, number): &(&NumberColumn<'_>, f64)| column.group.has_mean(*number) || column.above.has_mean(*number);
    let all_mean = !cells.is_empty() && cells.iter().all(is_mean);
    let is_largest = row > 0 && cells.iter().all(|(column, number)| *number > column.above.max);
    let sums_group = all_sum(if text.sparse || cells.len() > 1 { 1 } else { 2 });
    match text.label {
        Label::Certain => true,
        Label::Whole if text.others == 0 => {
            text.sparse || any_sum || sums_group || all_mean || last && is_largest && !columns.is_empty()
        }
        Label::Whole => (text.new == 0 || text.sparse) && sums_group || last && all_sum(3),
        Label::Partial => text.new == 0 && (sums_group || text.sparse && any_sum),
        Label::None if text.others == 0 => text.sparse && (any_sum || all_mean),
        Label::None => {
            last && text.others == 1 && all_sum(if text.sparse { 2 } else { 3 }) && (text.sparse || cells.len() > 1)
        }
    }
}

/// The rows, in order, that are totals, subtotals or averages. `columns` are distinct, and not empty.
pub(super) fn find(columns: &[&RawColumn], rows: usize) -> Vec<usize> {
    let is_numeric = |cells: &&RawColumn| {
        let sample = &cells.values[..cells.values.len().min(20)];
        sample.iter().filter(|value| *value == UNCALCULATED || Amount::parse(value).is_some()).count() * 2
            >= sample.len()
    };
    let (numeric, textual): (Vec<&RawColumn>, Vec<&RawColumn>) = columns.iter().copied().partition(is_numeric);
    let texts: Vec<TextColumn<'_>> = textual
        .into_iter()
        .map(|cells| TextColumn {
            cells,
            labels: cells.values.iter().map(|value| label(value)).collect(),
            is_mostly_filled: cells.counts.iter().sum::<usize>() * 2 > rows,
        })
        .collect();
    let is_candidate = |text: &RowText, row: usize| {
        text.label != Label::None || text.others == 0 && text.sparse || row + 1 == rows && text.others == 1
    };
    if !(0..rows).any(|row| is_candidate(&row_text(&texts, row), row)) {
        return Vec::new();
    }
    let mut numbers: Vec<NumberColumn<'_>> = numeric.into_iter().map(NumberColumn::new).collect();
    let mut totals = Vec::new();
    for row in 0..rows {
        let text = row_text(&texts, row);
        if is_candidate(&text, row) && is_total(&text, &numbers, row, row + 1 == rows) {
            totals.push(row);
            numbers.iter_mut().for_each(|column| column.group = Sum::default());
            continue;
        }
        for column in &mut numbers {
            if let Some(number) = column.number(row) {
                column.group.add(number);
                column.above.add(number);
            }
        }
    }
    totals
}
