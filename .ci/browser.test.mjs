// Run by .ci/browser, from a temporary folder.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { chromium } from "playwright-core";

process.chdir(fileURLToPath(new URL(".", import.meta.url)));
const dialogen = (line) => execFileSync(process.env.DIALOGEN, line.split(" "), { stdio: "pipe" });
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
after(() => browser.close());
dialogen("generate -n 300 --lang en,ar -o dialogues.jsonl");

/** Makes a report and looks at it. */
function look(options, check) {
  dialogen(`report ${options} -o page.html --force`);
  return open(check);
}

/** Opens page.html. It must ask for nothing, and raise no error or dialog. */
async function open(check) {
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
  const style = "#run, #diversity, #coverage, #audit { display: none } #list, #dialogue { height: 330px }";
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

const openId = async (page) => (await page.locator("#dialogue b").first().textContent()).split(" ")[0];

test("in a narrow window the parts stack, and no heading breaks inside a word", () =>
  look("dialogues.jsonl --sample 40", async (page) => {
    await page.setViewportSize({ width: 390, height: 800 });
    const [list, english, arabic] = await Promise.all(
      ["#list", ".words:lang(en)", ".words:lang(ar)"].map((selector) => page.locator(selector).first().boundingBox()));
    assert.ok(list.y < english.y && english.y < arabic.y && english.width > 300 && arabic.width > 300);
    const overflows = (node) => node.scrollWidth > node.clientWidth;
    for (const selector of ["html", "#dialogue", "#counts"]) assert.equal(await page.locator(selector).evaluate(overflows), false);
    const broken = await page.locator("th").evaluateAll((heads) => heads.filter(({ firstChild: text }) =>
      [...(text?.data.matchAll(/\w+/g) ?? [])].some((word) => {
        const range = new Range();
        range.setStart(text, word.index);
        range.setEnd(text, word.index + word[0].length);
        return range.getClientRects().length > 1;
      })).length);
    assert.equal(broken, 0);
  }));

test("the arrow keys move in the list, and one Tab reaches the dialogue", () =>
  look("dialogues.jsonl --sample 40", async (page, texts) => {
    const ids = (await texts("#list .note")).map((entry) => entry.split(" ")[0]);
    await page.locator("#list button").first().focus();
    for (const [key, at] of [["ArrowDown", 1], ["ArrowDown", 2], ["ArrowUp", 1], ["End", ids.length - 1], ["Home", 0]]) {
      await page.keyboard.press(key);
      assert.equal(await openId(page), ids[at]);
    }
    await page.keyboard.press("Tab");
    assert.equal(await page.evaluate(() => document.activeElement.id), "dialogue");
    for (const words of ["taxi", "movie", ""]) await page.fill("#search", words);
    assert.equal(await page.locator("#list [aria-current]").count(), 1);
  }));

test("a dialogue has a link, an outcome filters, and Back restores the view", () => {
  dialogen("generate -n 12 --service taxi --seed 5 -o taxis.jsonl");
  return look("dialogues.jsonl --against taxis.jsonl --sample 40", async (page, texts) => {
    const [start, first] = [page.url(), await openId(page)];
    assert.match((await texts("#differences td"))[0], /taxi/);
    await page.locator("#counts a[href='#file=1&outcome=success']").click();
    await page.waitForFunction(() => document.getElementById("outcome").value === "success");
    assert.equal(await page.inputValue("#set"), "taxis.jsonl");
    assert.ok((await texts("#list .note")).every((entry) => entry.includes("taxi (success)")));
    await page.locator("#list button").last().click();
    const [last, link] = [await openId(page), await page.locator("#dialogue a").evaluate((node) => node.href)];
    assert.ok((await texts(".outcome")).includes("taxi: success") && (await texts(".call li")).length > 0);
    await page.goBack();
    await page.waitForFunction(() => document.getElementById("outcome").value === "");
    assert.deepEqual([await page.inputValue("#set"), await openId(page)], ["dialogues.jsonl", first]);
    await page.goto(link);
    await page.reload();
    assert.deepEqual([await page.inputValue("#set"), await openId(page)], ["taxis.jsonl", last]);
    await page.goto(`${start}#file=0&id=elsewhere`);
    await page.reload();
    assert.match((await texts("#found"))[0], /elsewhere is not among them.*--sample 600/);
  });
});

test("a search highlights its match and scrolls to it, and a phone number keeps its order in Arabic", () => {
  const turn = (utterance) => ({ speaker: "USER", utterance, frames: [] });
  const turns = [turn("رقم الهاتف هو 555-0148 شكرا جزيلا"), ...Array(60).fill(turn("نعم")), turn("Café Ñandú")];
  writeFileSync("long.jsonl", JSON.stringify({ dialogue_id: "long", language: "ar", turns }) + "\n");
  return look("long.jsonl", async (page) => {
    const lefts = await page.locator(".words bdi").evaluate(({ firstChild: text }) => [0, 4].map((at) => {
      const range = new Range();
      range.setStart(text, at);
      range.setEnd(text, at + 1);
      return range.getBoundingClientRect().x;
    }));
    assert.ok(lefts[0] < lefts[1]);
    await page.fill("#search", "nandu");
    const match = await page.evaluate(() => {
      const [range] = CSS.highlights.get("match");
      const [inner, outer] = [range, document.getElementById("dialogue")].map((each) => each.getBoundingClientRect());
      return [range.toString(), inner.top >= outer.top && inner.bottom <= outer.bottom];
    });
    assert.deepEqual(match, ["Ñandú", true]);
  });
});

test("a simulation shows each failed conversation beside its expected calls, or below them in a narrow window", async () => {
  const content = `<img src=x onerror="alert(1)"> I can't do that.${"\nSorry.".repeat(20)}`;
  const reply = JSON.stringify({ choices: [{ message: { role: "assistant", content }, finish_reason: "stop" }] });
  const server = createServer((request, response) => request.resume().on("end", () => response.end(reply)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const agent = `--agent openai:mine --agent-url http://127.0.0.1:${server.address().port}/v1`;
  const line = `simulate ${agent} --service taxi -n 3 -o simulation.jsonl --report page.html --force`;
  await promisify(execFile)(process.env.DIALOGEN, line.split(" ")).finally(() => server.close());
  const saved = readFileSync("simulation.jsonl", "utf8").trim().split("\n").map((line) => JSON.parse(line));
  const failed = saved.filter((dialogue) => !dialogue.metadata.simulation.passed);
  await open(async (page, texts) => {
    assert.deepEqual(await texts(".words"), failed.flatMap((dialogue) => dialogue.turns.map((turn) => turn.utterance)));
    const calls = failed.flatMap((dialogue) => dialogue.metadata.simulation.expected);
    const shown = (await texts(".expected .call")).map((text) => text.match(/^(.*?)\((.*)\)$/));
    assert.deepEqual(shown.map(([, intent, json]) => [intent, JSON.parse(json)]), calls.map((call) => [call.intent, call.arguments]));
    const boxes = () => Promise.all([".turns", ".expected"].map((selector) => page.locator(selector).first().boundingBox()));
    await page.locator(".turns .cause").first().scrollIntoViewIfNeeded();
    let [turns, expected] = await boxes();
    assert.ok(turns.y < 0 && expected.y >= 0 && expected.x >= turns.x + turns.width);
    await page.setViewportSize({ width: 390, height: 800 });
    [turns, expected] = await boxes();
    assert.ok(expected.y < turns.y && turns.width > 300);
    assert.equal(await page.locator("html").evaluate((node) => node.scrollWidth > node.clientWidth), false);
  });
});
