// The page where the browser refuses it the history or forms.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BOTH, pageTest, saved, sees, served } from "./fixture.js";
import { SITE, field, open, person, press } from "./harness.js";

/** Opens the site in a frame, as a learning platform would. */
async function framed(page, sandbox) {
  const escaped = readFileSync(SITE, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const frame = `<iframe width="1200" height="760" ${sandbox} srcdoc="${escaped}"></iframe>`;
  await page.goto(saved("platform.html", `<!doctype html><meta charset="utf-8"><title>A school</title>${frame}`));
  return page.frameLocator("iframe");
}

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  pageTest(`every view and button works in <iframe srcdoc ${sandbox}>`, async (page) => {
    const inside = await framed(page, sandbox);
    await open(inside, "Edit");
    await field(inside, "Person 4", "Time").fill("8");
    await press(inside, "Play this puzzle");
    await person(inside, "D").waitFor();
    await open(inside, "Check");
    await inside.getByLabel("Type or paste an answer").fill("AB, A, CD, B, AB");
    await press(inside, "Check it");
    await sees(inside, "15 min", ".judged");
    await open(inside, "Edit");
    await press(inside, "Generate");
    await inside.locator("button.person").nth(4).waitFor();
  });
}

pageTest("typing reaches the address even if the history refuses for a while", async (page) => {
  await page.goto(served("edit"));
  await field(page, "Person 4", "Time").waitFor();
  await page.evaluate(() => {
    globalThis.history.pushState = () => {
      throw new Error("too many changes");
    };
  });
  await field(page, "Person 4", "Time").fill("123");
  await page.waitForURL(/123/);
  await page.reload();
  assert.equal(await field(page, "Person 4", "Time").inputValue(), "123");
});

pageTest(
  "in a frame, Back undoes one edit, a file opens again, and a download says what to do",
  async (page) => {
    const inside = await framed(page, 'sandbox="allow-scripts"');
    const time = field(inside, "Person 4", "Time");
    const file = { name: "hike.toml", mimeType: "text/plain", buffer: Buffer.from("people = [1, 2, 5, 8]") };
    const hasTime = (value) => inside.locator(`input[name="people.3.time"][value="${value}"]`).waitFor();
    await open(inside, "Edit");
    await inside.locator("input[type=file]").setInputFiles(file);
    await hasTime("8");
    for (const value of ["9", "11"]) {
      await time.fill(value);
      await time.blur();
    }
    await time.evaluate(() => globalThis.history.back());
    await hasTime("9");
    await inside.locator("input[type=file]").setInputFiles(file);
    await hasTime("8");
    await press(inside, "Save the puzzle file");
    await sees(inside, "does not allow downloads", ".unsaved");
    await inside.getByRole("button", { name: "Copy its text" }).press("Enter");
    assert.match(await inside.getByLabel("puzzle.json").inputValue(), /"people":\[1,2,5,8\]/);
  },
  { expected: /Download is disallowed|Permissions policy violation/ },
);

pageTest(
  "a browser that is too old gets a sentence",
  async (page) => {
    await page.addInitScript(() => delete Intl.Segmenter);
    await page.goto(served("play"));
    await page.getByText("a browser from 2024 or later").waitFor();
  },
  { ...BOTH, expected: /Segmenter/ },
);
