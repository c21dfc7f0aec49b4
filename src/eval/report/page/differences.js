// The largest differences between two files. They are compared by shares, because their sizes may differ.

const DIFFERENCES_SHOWN = 10;

function showDifferences() {
  const steps = (set) => Object.fromEntries(set.steps.map(({ speaker, from, to, count }) =>
    [`${speaker} ${from || "no act"} → ${to || "no act"}`, count]));
  const kinds = {
    outcome: (set) => set.counts.outcomes,
    service: (set) => set.counts.services,
    intent: (set) => set.coverage.intents.seen,
    slot: (set) => set.coverage.slots.seen,
    act: (set) => set.coverage.acts.seen,
    flow: steps,
  };
  const rows = Object.entries(kinds).flatMap(([kind, pick]) => {
    const [own, other] = sets.map((set) => sharesOf(pick(set)));
    // A file that has nothing of a kind, such as real dialogues with no goals, cannot be compared in it.
    const keys = own.size && other.size ? unique([...own.keys(), ...other.keys()]) : [];
    const all = keys.map((key) => ({ kind, key, shares: [own, other].map((each) => each.get(key) ?? 0) }));
    return all.map((row) => ({ ...row, points: row.shares[0] - row.shares[1] }));
  });
  const largest = rows.filter(({ points }) => Math.abs(points) >= 0.05).sort((a, b) => Math.abs(b.points) - Math.abs(a.points));
  const row = ({ kind, key, shares, points }) =>
    [[html("small", {}, kind), " ", key], ...shares.map(percent), `${points > 0 ? "+" : "−"}${Math.abs(points).toFixed(1)}`];
  add("differences", largest.length === 0 ? note("No share differs.") : [
    note("Each figure is a share of all outcomes, services, intents, slots, acts or pairs of turns in its file."),
    table(["", ...names, "points"], largest.slice(0, DIFFERENCES_SHOWN).map(row)),
  ]).hidden = false;
}

if (sets.length > 1) showDifferences();
