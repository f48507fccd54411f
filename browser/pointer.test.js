import assert from "node:assert/strict";
import { NAIVE, pageTest, sees, served } from "./fixture.js";
import { PHONE, person, send } from "./harness.js";
import { doubleClick, doubleTap, heldClick } from "./pointer.js";

const button = (page, name) => page.getByRole("button", { name });
const crossings = (page) => page.locator(".log tbody tr").count();

for (const [name, twice, setting] of [
  ["click", doubleClick, {}],
  ["tap", doubleTap, PHONE],
]) {
  pageTest(
    `a double ${name} acts once, except on a button that is meant to repeat`,
    async (page) => {
      await page.goto(served("play"));
      await twice(person(page, "C"));
      await heldClick(person(page, "A"));
      await heldClick(person(page, "B"));
      await twice(button(page, "Send over"));
      await sees(page, "1 and 2 went over", ".status");
      await send(page, ...NAIVE.slice(1));
      await twice(button(page, "Go back to crossing 3"));
      await sees(page, "Back before crossing 3", ".status");
      assert.equal(await crossings(page), 2);
      await heldClick(person(page, "A"));
      await twice(button(page, "Undo"));
      assert.equal(await crossings(page), 0);
    },
    setting,
  );
}

pageTest("a slow button shows that it is working, and takes no more clicks until it is done", async (page) => {
  await page.goto(served("chance"));
  await sees(page, "1 in 54");
  const held = [];
  await page.route(/api\/chance/, (route) => held.push(route));
  const again = button(page, "Run again");
  await Promise.all([page.waitForRequest(/api\/chance/), heldClick(again)]);
  await page.keyboard.press("Enter");
  assert.equal(await again.getAttribute("aria-busy"), "true");
  assert.equal(await again.evaluate((element) => getComputedStyle(element, "::after").height), "3px");
  await held[0].continue();
  await page.locator("[aria-busy]").waitFor({ state: "detached" });
  assert.equal(held.length, 1);
});
