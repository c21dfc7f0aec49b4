// The browser of dialogues: a list to search and filter, and the open dialogue.
// The address has the file, the search, the filter and the open dialogue, so that links and Back work.

const fold = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
const searchWords = () => fold(byId("search").value).split(/\s+/).filter(Boolean);
const hiddenLanguages = new Set();
let [listed, opened] = [[], null];

function about(dialogue) {
  return tasksOf(dialogue).map((task) => `${task.service} (${task.outcome})`).join(", ") || dialogue.services.join(", ");
}

function searchText(versions) {
  const words = (action) => [action.act, action.slot, action.values, action.canonical_values];
  return fold(versions.flatMap((dialogue) => [
    dialogue.dialogue_id,
    about(dialogue),
    dialogue.turns.map((turn) => [turn.utterance, turn.frames.map((frame) => frame.actions.map(words))]),
  ]).flat(Infinity).join("\n"));
}

function listEntry(versions) {
  const [first] = versions;
  const button = html("button", { type: "button", tabindex: -1 },
    html("div", { dir: direction(first) }, prose(first.turns[0]?.utterance ?? "")),
    html("div", { class: "note" }, first.dialogue_id, " ", about(first)));
  const entry = { versions, button, id: first.dialogue_id, text: searchText(versions) };
  button.addEventListener("click", () => choose(entry));
  return entry;
}

const entriesOf = (set) => (set.entries ??= set.sample.map(listEntry));

function remember() {
  const [file, search, outcome] = [byId("set").selectedIndex, byId("search").value, byId("outcome").value];
  history.replaceState(null, "", address({ file, search, outcome, id: opened?.id }));
}

/** The ranges of the open dialogue that match a word of the search. */
function matches() {
  const [walker, words, ranges] = [document.createTreeWalker(byId("dialogue"), NodeFilter.SHOW_TEXT), searchWords(), []];
  while (words.length > 0 && walker.nextNode()) {
    const node = walker.currentNode;
    // For each unit of the folded text, `letters` has the letter that it comes from.
    const letters = [...node.data.matchAll(/\P{M}\p{M}*/gu)].flatMap((letter) => Array(fold(letter[0]).length).fill(letter));
    const text = fold(node.data);
    for (const word of words) {
      for (let at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + word.length)) {
        const [first, last, range] = [letters[at], letters[at + word.length - 1], new Range()];
        range.setStart(node, first.index);
        range.setEnd(node, last.index + last[0].length);
        ranges.push(range);
      }
    }
  }
  return ranges;
}

/** Scrolls `pane`, and not the page, until `target` is in view. */
function reveal(pane, target) {
  const [outer, inner] = [pane.getBoundingClientRect(), target.getBoundingClientRect()];
  if (inner.top < outer.top || inner.bottom > outer.bottom) pane.scrollTop += inner.top - outer.top - outer.height / 3;
}

function draw() {
  const pane = byId("dialogue");
  const versions = opened?.versions.filter((dialogue) => !hiddenLanguages.has(tagOf(dialogue))) ?? [];
  pane.replaceChildren(...dialogueRows(versions, address({ file: byId("set").selectedIndex, id: opened?.id }), byId("labels").checked));
  const ranges = matches();
  CSS.highlights?.set("match", new Highlight(...ranges));
  pane.scrollTop = 0;
  const first = ranges.find((range) => range.startContainer.parentElement.closest(".turn"));
  if (first) reveal(pane, first);
}

/** Only the open entry is a tab stop, so one Tab leads from the list to the dialogue. */
function openEntry(entry) {
  opened?.button.removeAttribute("aria-current");
  opened?.button.setAttribute("tabindex", -1);
  opened = entry;
  if (entry) reveal(byId("list"), fill(entry.button, { "aria-current": "true", tabindex: 0 }, []));
  draw();
}

function choose(entry) {
  openEntry(entry);
  remember();
}

/** Lists the dialogues that the controls select, and opens the one with `id`, or else the first. */
function list(id) {
  const [set, words, outcome] = [sets[byId("set").selectedIndex], searchWords(), byId("outcome").value];
  const hasOutcome = ({ versions }) => !outcome || tasksOf(versions[0]).some((task) => task.outcome === outcome);
  listed = entriesOf(set).filter((entry) => hasOutcome(entry) && words.every((word) => entry.text.includes(word)));
  const wanted = id ? listed.find((each) => each.id === id) : listed[0];
  const total = set.counts.dialogues - set.counts.translations;
  const isSample = set.sample.length < total;
  byId("found").replaceChildren();
  add("found",
    `${number(listed.length)} of ${number(set.sample.length)} dialogues`,
    isSample && `, drawn at random from ${number(total)}`,
    !wanted && id && `. The dialogue ${id} is not among them`,
    !wanted && isSample && `. This page has only a sample of the file. To see all of it, run "dialogen report" with --sample ${set.counts.dialogues}.`);
  byId("list").replaceChildren(...listed.map(({ button }) => button));
  openEntry(wanted ?? listed[0]);
}

/** Shows the view in the address. An address that names a section keeps the view. */
function follow() {
  const view = new URLSearchParams(location.hash.slice(1));
  if (location.hash && !view.has("file") && listed.length > 0) return;
  byId("set").selectedIndex = view.get("file") === "1" && sets.length > 1 ? 1 : 0;
  byId("search").value = view.get("search") ?? "";
  byId("outcome").value = view.get("outcome") ?? "";
  list(view.get("id"));
  if (view.has("file")) byId("dialogues").scrollIntoView();
  const row = view.has("turn") && byId("dialogue").children[Number(view.get("turn")) + 1];
  if (row) reveal(byId("dialogue"), fill(row, { "aria-current": "true" }, []));
}

function moveInList(event) {
  const at = listed.findIndex(({ button }) => button === event.target);
  const to = { ArrowDown: at + 1, ArrowUp: at - 1, PageDown: at + 10, PageUp: at - 10, Home: 0, End: Infinity }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  const entry = listed[Math.max(0, Math.min(to, listed.length - 1))];
  choose(entry);
  entry.button.focus({ preventScroll: true });
}

function languageSwitch(tag) {
  const box = html("input", { type: "checkbox", checked: "", autocomplete: "off" });
  box.addEventListener("change", () => {
    if (box.checked) hiddenLanguages.delete(tag);
    else hiddenLanguages.add(tag);
    draw();
  });
  return html("label", {}, box, " ", languageName(tag));
}

const parallel = sets.filter((set) => set.counts.translations > 0);
const outcomes = unique(sets.flatMap((set) => Object.keys(set.counts.outcomes)));
add("languages", unique(parallel.flatMap((set) => Object.keys(set.counts.languages))).map(languageSwitch));
add("set", names.map((name) => html("option", {}, name))).hidden = sets.length < 2;
add("outcome", outcomes.map((name) => html("option", {}, name))).hidden = outcomes.length === 0;
for (const id of ["search", "set", "outcome"]) {
  byId(id).addEventListener("input", () => {
    list();
    remember();
  });
}
byId("labels").addEventListener("change", draw);
byId("list").addEventListener("keydown", moveInList);
addEventListener("hashchange", follow);
follow();
