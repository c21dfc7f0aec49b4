//! The similarity that SGD uses for non-categorical values: fuzzywuzzy's `token_sort_ratio`.

use crate::io::MAX_TEXT;

/// The words of `text`, in lower case and sorted. As in fuzzywuzzy, the upper half of Latin-1 is dropped.
fn sorted_words(text: &str) -> Vec<char> {
    let kept: String = text.chars().take(MAX_TEXT).filter(|c| !('\u{80}'..='\u{ff}').contains(c)).collect();
    let kept = kept.to_lowercase();
    let mut words: Vec<&str> = kept.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
    words.retain(|word| !word.is_empty());
    words.sort_unstable();
    words.join(" ").chars().collect()
}

/// The share of characters that are in the longest common subsequence, from 0 to 1, rounded to two decimals.
pub(super) fn similarity(gold: &str, predicted: &str) -> f64 {
    let (gold, predicted) = (sorted_words(gold), sorted_words(predicted));
    if gold == predicted {
        return 1.0;
    }
    let mut row = vec![0; predicted.len() + 1];
    for one in &gold {
        let mut diagonal = 0;
        for (at, other) in predicted.iter().enumerate() {
            let longest = if one == other { diagonal + 1 } else { row[at].max(row[at + 1]) };
            diagonal = std::mem::replace(&mut row[at + 1], longest);
        }
    }
    (200.0 * f64::from(row[predicted.len()]) / (gold.len() + predicted.len()) as f64).round_ties_even() / 100.0
}
