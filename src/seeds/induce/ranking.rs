//! Decides how each learned template is used: often, rarely or never. A template is compared with the others that can
//! say the same move, so that the best one is always kept.

use foldhash::{HashMap, HashSet};

use super::learned_pack::LearnedPack;
use crate::Str;
use crate::dialogue::{Speaker, TemplateKey};
use crate::nlg::{GAP, Glossary, PackRow};
use crate::seeds::filter::{AddressStyles, SUSPECT, speaker_of};

/// The service and key of a row, and its conditions that name an intent.
type Move = (Option<Str>, Str, Vec<Str>);

fn move_of(row: &PackRow) -> Move {
    let is_intent = |when: &&Str| !when.contains(['=', '?']) && !matches!(when.as_str(), "learned" | "asked" | "user");
    (row.service.clone(), row.key.clone(), row.when.iter().filter(is_intent).cloned().collect())
}

/// The move of a row, with the slots and values that the row needs.
fn move_with_slots(row: &PackRow, glossary: &Glossary) -> (Move, Vec<Str>) {
    let expansion = glossary.expansions(&row.text).swap_remove(0);
    let slots =
        expansion.split(GAP).skip(1).step_by(2).filter_map(|name| name.strip_prefix("slots.")?.split('.').next());
    let mut needs: Vec<Str> = slots.map(Str::from).chain(row.when.iter().cloned()).collect();
    needs.sort();
    (move_of(row), needs)
}

impl LearnedPack {
    /// Applies the penalties and the styles of address. Returns the number of templates that it removes.
    pub fn rank(&mut self, glossary: &Glossary, address: &AddressStyles) -> usize {
        let (rows, mut penalties) = (std::mem::take(&mut self.pack.rows), std::mem::take(&mut self.penalties));
        let (mut best, mut best_with_slots) = (HashMap::default(), HashMap::default());
        for (&at, penalty) in &mut penalties {
            *penalty += SUSPECT * usize::from(address.kept != 0 && address.fitting(&rows[at]) == 0);
            let lower = |known: &mut usize| *known = (*known).min(*penalty);
            lower(best.entry(move_of(&rows[at])).or_insert(usize::MAX));
            lower(best_with_slots.entry(move_with_slots(&rows[at], glossary)).or_insert(usize::MAX));
        }
        // The templates of the pack have no penalty. A service that has some of its own can use all those of the core.
        let bundled = || glossary.rows.iter().chain(rows.iter().filter(|row| !row.is_learned()));
        let keys: HashSet<(&Option<Str>, &str)> = bundled().map(|row| (&row.service, row.key.as_str())).collect();
        let tasks = glossary.rows.iter().filter(|row| row.key.starts_with("tasks."));
        let complete: HashSet<&Option<Str>> = tasks.map(|row| &row.service).collect();
        let is_covered = |row: &PackRow| {
            let last_key = row.key.rsplit_once('+').map_or(row.key.to_string(), |(_, last)| format!("user.{last}"));
            let needs_no_slots = TemplateKey::named(&last_key)
                .is_some_and(|key| key.item_act().is_none() && key != TemplateKey::OfferIntent);
            complete.contains(&row.service)
                || keys.contains(&(&row.service, row.key.as_str()))
                || needs_no_slots && keys.contains(&(&None, last_key.as_str()))
        };
        let mut removed = 0;
        for (at, row) in rows.iter().enumerate() {
            let Some(&penalty) = penalties.get(&at) else {
                self.pack.rows.push(row.clone());
                continue;
            };
            let (is_covered, is_system) = (is_covered(row), speaker_of(row) == Some(Speaker::System));
            // The system cannot choose what to say, so it needs a template for each set of slots.
            let rival = if is_system { best_with_slots[&move_with_slots(row, glossary)] } else { best[&move_of(row)] };
            // No intent depends on a slot's phrase or answer, because an offer can leave the slot out.
            let is_optional =
                row.key.starts_with("slots.") && (row.key.ends_with(".phrase") || row.key.ends_with(".answer"));
            if penalty >= SUSPECT && (is_covered || is_optional || rival < penalty) {
                removed += 1;
                continue;
            }
            let mut row = row.clone();
            let is_rare = penalty >= SUSPECT || penalty > if is_covered { 0 } else { best[&move_of(&row)] + 1 };
            row.when.extend(is_rare.then(|| "rare".into()));
            match address.fitting(&row) {
                styles if styles == 0 || styles == address.kept => self.pack.rows.push(row),
                styles => self.pack.rows.extend(address.named(styles).map(|style| PackRow {
                    when: [&row.when[..], std::slice::from_ref(style)].concat(),
                    ..row.clone()
                })),
            }
        }
        address.named(!address.kept).for_each(|style| self.setting(None, &format!("styles.{style}.weight"), "0"));
        removed
    }
}
