// The turns of the sample whose words and labels disagree, the worst first.

const FINDINGS_SHOWN = 10;

function findingEntry({ dialogue_id: id, language, turn, speaker, utterance, labels, verdict, reason }) {
  const link = html("a", { href: address({ id, turn }) }, html("bdi", {}, id), language && ` ${language}`, `, turn ${turn}`);
  return html("div", { class: `finding turn ${speaker.toLowerCase()}` },
    html("p", { dir: "auto", class: "note" }, link),
    html("div", { dir: "auto" }, prose(utterance)),
    html("div", { class: "note" }, labels.join(" ")),
    html("div", { class: "reason" }, `${verdict}: ${reason}`));
}

function showAudit() {
  const { turns, findings, notes } = JSON.parse(byId("findings").textContent);
  const entries = findings.map(findingEntry);
  const rest = entries.splice(FINDINGS_SHOWN);
  add("audit",
    note(`The words and labels disagree in ${number(findings.length)} of the ${number(turns)} labelled turns `,
      `in this page's sample of ${names[0]}. The command "dialogen audit" checks the whole file.`),
    notes.map((text) => note("Note: ", text)),
    entries,
    rest.length > 0 && html("details", {}, html("summary", {}, `${number(rest.length)} more`), rest));
}

showAudit();
