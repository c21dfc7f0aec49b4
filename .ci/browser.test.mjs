// Run by .ci/browser, from a temporary folder.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const dialogen = (line) => execFileSync(process.env.DIALOGEN, line.split(" "), { stdio: "pipe" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());
dialogen("generate -n 300 --lang en,ar -o dialogues.jsonl");

/** Makes a report and looks at it. The page must ask for nothing, and raise no error or dialog. */
async function look(options, check) {
  dialogen(`report ${options} -o page.html --force`);
  const page = await browser.newPage({ offline: true, viewport: { width: 1200, height: 760 } });
  const [address, events] = [pathToFileURL("page.html").href, []];
  page.on("request", (request) => request.url() !== address && events.push(request.url()));
  page.on("pageerror", (error) => events.push(error.message));
  page.on("console", (message) => events.push(message.text()));
  page.on("dialog", (dialog) => events.push("a dialog") && dialog.dismiss());
  await page.goto(address);
  assert.deepEqual(events, []);
  await check(page, (selector) => page.locator(selector).allTextContents());
  assert.deepEqual(events, []);
}

test("translations stand side by side, Arabic from right to left, with spans and states", () =>
  look("dialogues.jsonl --sample 600", async (page, texts) => {
    const [english, arabic] = readFileSync("dialogues.jsonl", "utf8").split("\n", 2).map((line) => JSON.parse(line));
    assert.deepEqual(await texts(".words:lang(ar)"), arabic.turns.map((turn) => turn.utterance));
    const spanned = (turn) => turn.frames.flatMap((frame) => frame.slots).filter((span) => span.exclusive_end)
      .sort((a, b) => a.start - b.start).map((span) => [...turn.utterance].slice(span.start, span.exclusive_end).join(""));
    assert.deepEqual(await texts("mark:lang(ar)"), arabic.turns.flatMap(spanned));
    const [left, right] = await Promise.all(["en", "ar"].map((tag) => page.locator(`.words:lang(${tag})`).first().evaluate((node) => {
      const first = document.createRange();
      first.setStart(document.createTreeWalker(node, NodeFilter.SHOW_TEXT).nextNode(), 0);
      first.setEnd(first.startContainer, 1);
      const [box, letter] = [node.getBoundingClientRect(), first.getBoundingClientRect()];
      return { top: box.top, x: box.x, begins: (letter.x - box.x) / box.width };
    })));
    assert.ok(left.top === right.top && left.x < right.x && left.begins < 0.1 && right.begins > 0.9);
    const states = (dialogue) => dialogue.turns.flatMap((turn) => turn.frames).filter((frame) => frame.state).length;
    assert.equal(await page.locator(".state").count(), states(english) + states(arabic));
    assert.ok((await page.locator("#flows path").count()) > 20);
    if (process.env.PICTURE) await picture(page);
    await page.getByLabel("ar", { exact: true }).uncheck();
    assert.deepEqual(await texts(".words"), english.turns.map((turn) => turn.utterance));
  }));

/** The counts, the flows and the browser, without what lies between them. */
async function picture(page) {
  const style = "#run, #diversity, #coverage { display: none } #list, #dialogue { height: 330px }";
  const added = await page.addStyleTag({ content: style });
  await page.screenshot({ path: process.env.PICTURE, fullPage: true });
  await added.evaluate((node) => node.remove());
}

test("a search narrows the list, and a click opens a dialogue", () =>
  look("dialogues.jsonl --sample 100", async (page, texts) => {
    assert.deepEqual(await texts("#found"), ["50 of 50 dialogues, drawn at random from 300"]);
    await page.fill("#search", "TAXI success");
    const entries = await texts("#list .note");
    assert.ok(entries.length > 1 && entries.length < 50 && entries.every((entry) => entry.includes("success")));
    await page.locator("#list button").last().click();
    assert.equal((await texts("#dialogue b"))[0], `${entries.at(-1).split(" ")[0]} en`);
    await page.fill("#search", "nowhere-to-be-found");
    assert.deepEqual(await texts("#list button, .words"), []);
  }));

test("markup in any field stays text, in one-turn records set beside others", () => {
  const markup = `</script><script>alert(1)</script><!--<img src=x onerror="alert(2)">`;
  const frame = { service: markup, actions: [{ act: "INFORM", slot: markup, values: [markup] }], slots: [{ slot: markup, start: 2, exclusive_end: 11 }] };
  const turns = [{ speaker: "USER", utterance: `🙂 ${markup}`, frames: [frame] }];
  writeFileSync("odd.jsonl", JSON.stringify({ dialogue_id: markup, language: markup, turns }) + "\n");
  writeFileSync("odd.run.json", JSON.stringify({ counts: {}, model: { cost: 0.0125, rejections: { [markup]: 3 } } }));
  return look("odd.jsonl --against dialogues.jsonl", async (page, texts) => {
    assert.deepEqual(await texts(".words"), [`🙂 ${markup}`]);
    assert.deepEqual(await texts("mark"), ["</script>"]);
    // The page has three scripts of its own: the figures, the audit and the code.
    assert.equal(await page.locator("img, script").count(), 3);
    assert.deepEqual((await texts("#run td")).slice(0, 5), ["model › cost", "0.0125", "–", `model › rejections › ${markup}`, "3"]);
    await page.selectOption("#set", "dialogues.jsonl");
    assert.ok((await page.locator("#list button").count()) > 100);
  });
});
