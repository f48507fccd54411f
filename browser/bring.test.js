// Files and pasted text, as a puzzle in Edit and as a class's answers in Check.

import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { BOTH, EVERY_RULE, downloaded, pageTest, saved, sees, served } from "./fixture.js";
import { field, press, torchbridge } from "./harness.js";

async function pick(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

async function paste(page, text) {
  const box = page.getByLabel("A list, a table or a riddle");
  if (!(await box.isVisible())) await page.getByText("Paste a list").click();
  await box.fill(text);
  await press(page, "Read it");
}

/** Waits until the form has these times. */
const hasTimes = (page, times) =>
  page.waitForFunction(
    (wanted) => [...document.querySelectorAll('[name$=".time"]')].map(({ value }) => value).join(" ") === wanted,
    times,
  );

pageTest(
  "Edit opens every format, and the file that it saves",
  async (page) => {
    await page.goto(served("edit", EVERY_RULE));
    const own = await downloaded(page, "Save the puzzle file");
    const files = [
      ["a.toml", "people = [1, 3]", "1 3"],
      ["b.YML", "Ann: 2\nBob: 4\n", "2 4"],
      ["c.csv", "\ufeffName;Time\r\nZoë;1,5\r\nBob;2\r\nTotal;3,5\r\n", "1.5 2"],
      ["d.tsv", Buffer.from("\ufeffname\ttime\nZoë\t7\nBob\t9\n", "utf16le"), "7 9"],
      ["people", "4 6 8", "4 6 8"],
      ["own.json", own, "1.5 2 1 20/3 7"],
    ];
    for (const [name, content, times] of files) {
      await pick(page, "Open a file", name, content);
      await hasTimes(page, times);
      await sees(page, name === "c.csv" ? /Opened c\.csv.*Total/ : `Opened ${name}`, ".news");
    }
    assert.equal(await downloaded(page, "Save the puzzle file"), own);

    const dataTransfer = await page.evaluateHandle(() => {
      const dropped = new globalThis.DataTransfer();
      dropped.items.add(new File(["11 12"], "dropped.txt"));
      return dropped;
    });
    await page.dispatchEvent("#editor", "drop", { dataTransfer });
    await hasTimes(page, "11 12");
  },
  BOTH,
);

pageTest("a refusal shows its line and its readings, and loses nothing", async (page) => {
  await page.goto(served("edit"));
  await field(page, "Person 4", "Time").fill("99");
  const text = "Ann 1\nBob 2\nTotal 17";
  await paste(page, text);
  await sees(page, /was not opened\. Line 3, “Total 17”/, ".news");
  await pick(page, "Open a file", "latin.csv", Buffer.from("name,time\nZoë,1\n", "latin1"));
  await sees(page, "not UTF-8", ".news");
  await pick(page, "Open a file", "crowd.txt", "1 ".repeat(300_000));
  await sees(page, "up to 500 kB", ".news");
  await hasTimes(page, "1 2 5 99");
  assert.equal(await page.getByLabel("A list, a table or a riddle").inputValue(), text);
  await press(page, "Read it");
  await press(page, "Take it as it is written");
  await hasTimes(page, "1 2 17");
});

pageTest("a riddle fills the form as a proposal, and Back undoes it", async (page) => {
  await page.goto(served("edit"));
  await field(page, "Person 4", "Time").fill("99");
  await paste(
    page,
    "Three at a time may cross. Ida takes 3 minutes, Jo takes 4 and Kit takes 9. The torch lasts 20 minutes.",
  );
  await hasTimes(page, "3 4 9");
  await sees(page, "check this against your text", ".news");
  const values = ["Capacity", "Time limit"].map((label) => page.getByLabel(label).inputValue());
  assert.deepEqual(await Promise.all(values), ["3", "20"]);
  assert.ok(await page.getByLabel("A list, a table or a riddle").isVisible());
  await page.goBack();
  await hasTimes(page, "1 2 5 99");
  assert.equal(await page.locator(".proposal").count(), 0);
});

pageTest(
  "Check marks a class as the command does, and pupils' text stays text",
  async (page) => {
    const file = 'Name,Answer\n<img src=x>,"1 and 2 cross\n1 returns"\n=1+2,"AB, A, CD, B, AB"\n';
    await page.goto(served("check"));
    await pick(page, "Mark a class", "class.csv", file);
    await sees(page, /2 answers: 1 fastest, 1 unfinished.*<img src=x>unfinished.*=1\+2fastest/s, ".marks");
    const path = fileURLToPath(saved("class.csv", file));
    const expected = torchbridge("check", "1", "2", "5", "10", "--answers", path, "--format", "csv");
    assert.equal(await downloaded(page, "Download the marks"), `\ufeff${expected}`);
    await pick(page, "Mark a class", "class.csv", "name,reply\nAnn,AB\nBob,<b>no idea</b>\n");
    await sees(page, "No column is headed “Answer”", ".marks");
    await page.getByLabel("The column that is marked").selectOption("reply");
    await sees(page, /2 answers: 1 unfinished, 1 not understood.*Bobnot understood.*<b>no idea<\/b>/s, ".marks");
    await pick(page, "Mark a class", "class.csv", "name,answer\n");
    await sees(page, "no answers under the headings");
  },
  { ...BOTH, refusals: true },
);
