// What the page says must not mislead, and must be where it can be seen.

import assert from "node:assert/strict";
import { NAIVE, pageTest, sees, served } from "./fixture.js";
import { PHONE, field, isInSight, open, person, press, send } from "./harness.js";

const FAMILY = Object.entries({ Ann: 1, Bob: 2, Cy: 5, Di: 10 }).map(([name, time]) => ({ name, time }));

pageTest("a path that Play can finish is not called a dead end, or written over", async (page) => {
  const people = [1, 2, 10].map((time, index) => ({ time, weight: [40, 50, 100][index] }));
  await page.goto(served("play", { people, max_weight: 100 }));
  await send(page, "A", "A");
  await open(page, "Explore");
  await page.getByRole("treeitem", { name: /only repeats from here, your path/ }).waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /dead end/);
  assert.doesNotMatch((await page.locator(".node.yours text").allTextContents()).join(), /repeats/);
});

pageTest("a pick that needs company is no mistake, and trust is shown and named", async (page) => {
  await page.goto(served("play", { people: FAMILY, capacity: 3, min_group: 2 }));
  await person(page, "Ann").click();
  await sees(page, "Pick someone to go too", ".status:not(.foul)");
  await page.goto(served("play", { people: [...FAMILY.slice(0, 3), { ...FAMILY[3], trusts: ["Bob", "Cy"] }] }));
  await sees(page, "trusts Bob or Cy", ".tag");
  await person(page, "Di").click();
  await person(page, "Ann").click();
  await sees(page, "Di trusts nobody else in the group, only Bob and Cy", ".status.foul");
});

pageTest("with fractional times, Chance's ranges are decimals that do not meet", async (page) => {
  await page.goto(served("chance", { people: ["1/3", "8/7", "11/5", "20/3", "50/7", 9] }));
  await page.locator(".histogram").waitFor();
  const labels = await page.locator("details tbody th").allTextContents();
  const ranges = labels.map((label) => label.replace("≈", "").split("–").map(Number));
  assert.ok(
    ranges.length > 20 && ranges.slice(1).every(([from], index) => from > ranges[index].at(-1)),
    String(labels),
  );
  assert.doesNotMatch((await page.locator(".histogram text").allTextContents()).join(), /\//);
});

pageTest("a pasted puzzle file opens, and trusting oneself is marked at its row", async (page) => {
  await page.goto(served("edit"));
  await page.getByText("Paste a list").click();
  await page.getByLabel("A list, a table or a riddle").fill('title = "Hike"\npeople = [1, 2, 5, 8]\n');
  await press(page, "Read it");
  await sees(page, "Hike", "h1");
  await press(page, "Add a trust");
  await field(page, "Trust 1", "Trusts").selectOption("0");
  await page.getByRole("group", { name: "Trust 1" }).locator(".error").waitFor();
});

for (const [width, height] of [
  [375, 667],
  [320, 568],
]) {
  pageTest(
    `at ${width} px, the controls cover neither the scene's foot nor the focus, and the tree opens on your path`,
    async (page) => {
      const isClear = async (part) => {
        const [box, bar] = await Promise.all([part, ".controls"].map((each) => page.locator(each).boundingBox()));
        return box.y + box.height <= bar.y + 2;
      };
      await page.goto(served("play", { people: FAMILY, limit: 30, apart: [["Cy", "Bob"]] }));
      await person(page, "Di").waitFor();
      assert.ok(await isClear(".scene"));
      await page.evaluate(() => globalThis.scrollTo(0, 0));
      for (const key of ["ArrowLeft", "Space", "ArrowLeft", "Space", "ArrowLeft", "Space"]) {
        await page.keyboard.press(key);
        assert.ok(await isClear(".person:focus"));
      }
      await page.goto(served("play"));
      await send(page, "CD", "D", ...NAIVE.slice(0, 2));
      await open(page, "Explore");
      await page.evaluate(() => new Promise((done) => globalThis.requestAnimationFrame(() => setTimeout(done))));
      assert.ok(await isInSight(page.locator(".node.yours .box").last()));
    },
    { ...PHONE, viewport: { width, height } },
  );
}
