// What every browser test shares: one server, one browser, and a page that must stay quiet and at home.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { DESKTOP, SITE, launch, link, serve, torchbridge } from "./harness.js";

const folder = mkdtempSync(join(tmpdir(), "torchbridge-"));
let server, browser, front;

/** The first test starts them, so that a file with no test of the page leaves nothing running. */
async function setUp() {
  server ??= await serve();
  browser ??= await launch();
}

after(async () => {
  await server?.stop();
  await browser?.close();
  rmSync(folder, { recursive: true });
});

export const serverAddress = () => server.url;

/** The address of the page under test. */
export const home = () => (front === "site" ? pathToFileURL(SITE).href : server.url);

export const served = (view, puzzle) => home() + (puzzle ? link(view, puzzle) : `#view=${view}`);

/** Puts a page on disk, and gives its address. */
export function saved(name, html) {
  writeFileSync(join(folder, name), html);
  return pathToFileURL(join(folder, name)).href;
}

/** Writes the one-file page for a puzzle, and gives its address. */
export function onDisk(puzzle) {
  const [input, output] = ["puzzle.json", "lesson.html"].map((name) => join(folder, name));
  writeFileSync(input, JSON.stringify(puzzle));
  torchbridge("page", "-f", input, "-o", output);
  return pathToFileURL(output).href;
}

/**
 * A test with a fresh page, which fails on any console error or any request that leaves the page's own server.
 * With `refusals`, the browser may log that the server refused something, or did not answer. It may also log what
 * matches `expected`.
 * It runs on each of its `fronts`: "server", or "site", which is opened from disk, offline. They share their scripts and
 * their answers, so a test needs both only if it depends on the address, the security policy or where answers come from.
 */
export function pageTest(name, body, { fronts = ["server"], ...options } = {}) {
  for (const each of fronts) testOn(each, each === "site" ? `on the site, ${name}` : name, body, options);
}

export const BOTH = { fronts: ["server", "site"] };

function testOn(wanted, name, body, { refusals = false, expected, ...options }) {
  test(name, async () => {
    await setUp();
    front = wanted;
    const offline = front === "site";
    const context = await browser.newContext({ ...DESKTOP, reducedMotion: "reduce", offline, ...options });
    const page = await context.newPage();
    // The page draws its seeds from here, so this makes every run of a test the same.
    await page.addInitScript(() => {
      let draws = 0;
      Math.random = () => (++draws * 0.618) % 1;
    });
    const complaints = [];
    page.on("pageerror", (error) => complaints.push(error.stack));
    page.on("console", (message) => {
      const isRefusal = /responded with a status of 4|ERR_CONNECTION_REFUSED/.test(message.text());
      if (["error", "warning"].includes(message.type()) && !(refusals && isRefusal)) complaints.push(message.text());
    });
    page.on("request", (request) => {
      const isAtHome = [server.url, "file:", "data:", "blob:"].some((start) => request.url().startsWith(start));
      if (!isAtHome) complaints.push(request.url());
    });
    try {
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(
        complaints.filter((complaint) => !expected?.test(complaint)),
        [],
      );
    }
  });
}

/** Waits until this text shows within `selector`. */
export const sees = (page, text, selector = "main") =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();

/** The text of the file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  return readFileSync(await download.path(), "utf8");
}

export const BEST = ["AB", "A", "CD", "B", "AB"];
export const NAIVE = ["AB", "A", "AC", "A", "AD"];

export const EVERY_RULE = {
  limit: 60,
  max_weight: 160,
  apart: [["Ann", "Bob"]],
  people: [
    { name: "Ann", time: 1.5, weight: 60 },
    { name: "Bob", time: 2, weight: 80 },
    { name: "Rover", time: 1, weight: 20, carries_torch: false },
    { name: "Bartholomew", time: "20/3", weight: 90 },
    { name: "Eve", time: 7, weight: 50, start: "far", goal: "near" },
  ],
};

export const crowd = (count, rules = {}) => ({
  people: Array.from({ length: count }, (_, index) => index + 1),
  ...rules,
});
