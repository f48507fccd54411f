// A lesson, as a pupil plays it and as a teacher with only the site makes and marks it.

import assert from "node:assert/strict";
import { BEST, BOTH, downloaded, pageTest, saved, sees, served } from "./fixture.js";
import { open, press, send, torchbridge } from "./harness.js";

const lesson = (seed) =>
  torchbridge("generate", "--lesson", "--seed", seed, "--format", "jsonl").trim().split("\n").map(JSON.parse);
const follow = (page, name) => page.getByRole("link", { name, exact: true }).press("Enter");

async function copied(page) {
  await page.getByRole("button", { name: "Copy my answer" }).press("Enter");
  return page.getByLabel("Your answer").inputValue();
}

pageTest(
  "the classic leads to a lesson's third puzzle, and on to its last",
  async (page) => {
    const items = lesson("449");
    const times = items[1].puzzle.people.map(({ time }) => time).sort((a, b) => a - b);
    assert.deepEqual(times, [1, 2, 5, 10]);
    await page.goto(served("play"));
    await send(page, ...BEST);
    for (const [index, { solution }] of [...items.entries()].slice(2)) {
      await follow(page, "Next puzzle");
      await sees(page, `Lesson 449: puzzle ${index + 1} of 6`, ".progress");
      await send(page, ...JSON.parse(solution));
      await sees(page, "You found a best plan");
    }
    await open(page, "Watch");
    await page.reload();
    await sees(page, /puzzle 6 of 6.*123 ✓4 ✓5 ✓6 ✓/, ".progress");
    await open(page, "Play");
    await follow(page, "Another lesson");
    await sees(page, "Lesson 450: puzzle 1 of 6", ".progress");
  },
  BOTH,
);

for (const people of [
  [1, 5, 5, 5],
  [0.5, "2/3", 5, 10],
  ["Back", "=Ann, Bob", "Mary Ann", "and"].map((name, index) => ({ name, time: [1, 2, 5, 10][index] })),
]) {
  pageTest(`a copied answer is read back, for ${JSON.stringify(people)}`, async (page) => {
    await page.goto(served("play", { people }));
    await send(page, ...BEST);
    const total = (await page.locator("#result").textContent()).replace("Across in ", "");
    const answer = await copied(page);
    await open(page, "Check");
    await page.getByLabel("Type or paste an answer").fill(answer);
    await press(page, "Check it");
    await sees(page, `It takes ${total}`, ".judged");
  });
}

pageTest(
  "a teacher makes a lesson, hands it out, prints it and marks it",
  async (page) => {
    await page.goto(served("edit"));
    await page.getByLabel("Lesson number").fill("7");
    await press(page, "Make the lesson");
    const sheet = await downloaded(page, "Save the sheet to print");
    assert.equal(sheet, torchbridge("generate", "--lesson", "--seed", "7", "--format", "html"));
    await press(page, "Copy its link");
    const link = await page.getByLabel("The link", { exact: true }).inputValue();
    const copy = saved("lesson-7.html", await downloaded(page, "Save the lesson as one page"));
    for (const address of [link, link.replaceAll("&", "%26"), copy]) {
      await page.goto("about:blank");
      await page.goto(address);
      await sees(page, "Lesson 7: puzzle 1 of 6", ".progress");
    }

    await open(page, "Check");
    const right = lesson("7").map(({ solution }) =>
      JSON.parse(solution)
        .map((group) => group.join(" + "))
        .join("; "),
    );
    const rows = [
      ["Name", ...right.map((_, index) => `Answer ${index + 1}`)],
      ["Bartholomew Featherstonehaugh", ...right],
      ["Tom", ...right.slice(0, 4), "impossible", right[5]],
    ];
    const buffer = Buffer.from(rows.map(String).join("\n"));
    await page.locator("input[type=file]").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
    await sees(page, "The class found puzzle 5 hardest: 1 of 2 got it right.", ".marks");
    await open(page, "Watch");
    await open(page, "Check");
    await sees(page, "wrong: it can be done", ".marks");
    assert.doesNotMatch(await page.locator(".marks").textContent(), /wrongly-impossible|optimal/);
    assert.match(await downloaded(page, "Download the marks"), /verdict 5.*\n.*\n.*wrongly-impossible/);
  },
  { fronts: ["site"] },
);
