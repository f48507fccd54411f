// A short game on the site in Firefox. Playwright drives only its own build of Firefox, so this uses Puppeteer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import puppeteer from "puppeteer-core";
import { DESKTOP, SITE, findProgram } from "./harness.js";

test("in Firefox, from disk, a puzzle is edited, reloaded, played and shown in every view", async (context) => {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findProgram("FIREFOX", ["firefox-esr", "firefox"]),
    defaultViewport: DESKTOP.viewport,
    extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    timeout: 120_000,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const click = (selector) => page.locator(selector).click({ delay: 100 });
  const sees = (text) => page.waitForSelector(`main ::-p-text(${text})`);

  await page.goto(`${pathToFileURL(SITE)}#view=edit`);
  await page.locator('[name="people.3.time"]').fill("8");
  await page.reload();
  await click("::-p-text(Play this puzzle)");
  for (const group of ["AB", "A", "CD", "B", "AB"]) {
    for (const name of group) await click(`button.person:nth-of-type(${"ABCD".indexOf(name) + 1})`);
    await click("button.send");
  }
  await sees("Across in 15 min");
  const views = { Watch: "15 min", Explore: "108 plans", Chance: "Fastest" };
  for (const [view, text] of Object.entries(views)) {
    await click(`nav ::-p-text(${view})`);
    await page.waitForSelector(`[data-view="${view.toLowerCase()}"] #view:not([aria-busy])`);
    await sees(text);
  }
  assert.deepEqual(errors, []);
});
