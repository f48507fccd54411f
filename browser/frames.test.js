// The page where the browser refuses it the history or forms.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTest, saved, sees, served } from "./fixture.js";
import { SITE, field, open, person, press } from "./harness.js";

for (const sandbox of ["", 'sandbox="allow-scripts"']) {
  pageTest(`every view and button works in <iframe srcdoc ${sandbox}>`, async (page) => {
    const escaped = readFileSync(SITE, "utf8").replaceAll("&", "&amp;").replaceAll('"', "&quot;");
    const frame = `<iframe width="1200" height="760" ${sandbox} srcdoc="${escaped}"></iframe>`;
    await page.goto(saved("platform.html", `<!doctype html><meta charset="utf-8"><title>A school</title>${frame}`));
    const inside = page.frameLocator("iframe");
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
