// Starts the binary and a browser, for the tests and for the screenshot.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const BINARY = process.env.TORCHBRIDGE ?? join(ROOT, "target/debug/torchbridge");
export const SITE = process.env.SITE ?? join(ROOT, "target/site/index.html");
const BROWSERS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };

export const torchbridge = (...args) => execFileSync(BINARY, args, { cwd: ROOT, encoding: "utf8" });

/** Starts `torchbridge serve` on a free port. */
export async function serve(...args) {
  const child = spawn(BINARY, ["serve", "--port", "0", "--no-open", ...args], { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(child, "exit").then(([code]) => Promise.reject(new Error(`the server ended with ${code}`)));
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), ended]);
  return { url, stop: () => child.kill() && once(child, "exit") };
}

/** The program that an environment variable names, or else the first of these on the path. */
export function findProgram(variable, names) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const program = process.env[variable] ?? onPath.find(existsSync);
  if (!program) throw new Error(`no ${names[0]} was found: put one on PATH, or name it in ${variable}`);
  return program;
}

export function launch() {
  const executablePath = findProgram("CHROMIUM", BROWSERS);
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** The end of the page's address for a view of a puzzle. */
export const link = (view, puzzle) => `#${new URLSearchParams({ view, puzzle: JSON.stringify(puzzle) })}`;

/** The button of the person with this name. A letter stands for a place in the puzzle: A is the first. */
export const person = (page, name) =>
  /^[A-Z]$/.test(name)
    ? page.locator("button.person").nth(name.charCodeAt(0) - 65)
    : page.locator(`button.person[aria-label^=${JSON.stringify(`${name}, `)}]`);

/** A control in one row of the editor. */
export const field = (page, row, label) => page.getByRole("group", { name: row, exact: true }).getByLabel(label);

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Sends each group in turn. A group is a list of names, or a string of letters. */
export async function send(page, ...groups) {
  for (const group of groups) {
    for (const name of group) await person(page, name).click();
    await page.getByRole("button", { name: /^Send/ }).click();
  }
}

export async function open(page, view) {
  await page.getByRole("navigation").getByRole("link", { name: view }).click();
  await page.locator(`body[data-view="${view.toLowerCase()}"] #view:not([aria-busy])`).waitFor();
}

/** Whether the whole of an element is on the screen. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    return top >= -1 && left >= -1 && bottom <= innerHeight + 1 && right <= innerWidth + 1;
  });
