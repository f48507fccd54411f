import assert from "node:assert/strict";
import axe from "axe-core";
import { EVERY_RULE, NAIVE, crowd, onDisk, pageTest, sees, served } from "./fixture.js";
import { DESKTOP, PHONE, open, press, send } from "./harness.js";

/** Nothing breaks a rule of axe-core, and nothing makes the page scroll sideways. */
async function audit(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(
    violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
    [],
  );
  assert.ok((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}

const SETTINGS = {
  "a light desktop": { ...DESKTOP, colorScheme: "light" },
  "a dark phone": { ...PHONE, colorScheme: "dark" },
};

for (const [name, setting] of Object.entries(SETTINGS)) {
  pageTest(
    `every view passes the accessibility check on ${name}`,
    async (page) => {
      await page.goto(served("play", EVERY_RULE));
      await send(page, ["Ann", "Bob"]);
      await audit(page);
      await open(page, "Check");
      await page.getByLabel("Type or paste an answer").fill("Ann and Rover cross\nAnn returns");
      await press(page, "Check it");
      await sees(page, "Not finished");
      await audit(page);
      await open(page, "Edit");
      await page.getByLabel("Capacity").fill("0");
      await press(page, "Play this puzzle");
      await sees(page, "not a capacity");
      await audit(page);

      await page.goto(onDisk({ people: [1, 2, 5, 10] }));
      await send(page, ...NAIVE);
      for (const view of ["Play", "Watch", "Chance", "Explore"]) {
        await open(page, view);
        for (const summary of await page.locator("summary").all()) await summary.click();
        await audit(page);
      }
      for (const label of ["Graph", "A*", "Step"]) {
        await press(page, label);
        await audit(page);
      }
    },
    { ...setting, refusals: true },
  );
}

pageTest("Check and Edit fit the narrowest phone, with room between the tabs", async (page) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const people = Object.entries({ Ann: 1, Bob: 2, Christopher: 5, Di: 10 }).map(([name, time]) => ({ name, time }));
  await page.goto(served("check", { people }));
  await page.getByLabel("Type or paste an answer").fill("1+2, 1, 1+5, 1, 1+10");
  await press(page, "Check it");
  await sees(page, "lost 2 min");
  await audit(page);
  const spare = await page.locator("nav a").evaluateAll((tabs) =>
    tabs.map((tab) => {
      const text = new Range();
      text.selectNodeContents(tab);
      return tab.clientWidth - text.getBoundingClientRect().width;
    }),
  );
  assert.ok(Math.min(...spare) >= 4);
  await open(page, "Edit");
  await audit(page);
});

pageTest("everyone has a place of their own, and no number is cut short, at any width", async (page) => {
  for (const puzzle of [crowd(14), EVERY_RULE]) {
    await page.goto("about:blank");
    await page.goto(served("play", puzzle));
    for (const width of [320, 390, 768, 1280]) {
      await page.setViewportSize({ width, height: 800 });
      await page.waitForFunction(
        () =>
          document.querySelector(".scenery")?.clientWidth === document.querySelector(".scene")?.clientWidth &&
          document.querySelector(".scenery"),
      );
      const faults = await page.evaluate(() => {
        const scene = document.querySelector(".scene").getBoundingClientRect();
        const boxes = [...document.querySelectorAll(".person")].map((each) => each.getBoundingClientRect());
        const meet = (a, b) =>
          a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
        return {
          overlapping: boxes.filter((box) => boxes.some((other) => meet(box, other))).length,
          outside: boxes.filter((box) => box.left < scene.left || box.right > scene.right || box.bottom > scene.bottom)
            .length,
          cut: [...document.querySelectorAll(".time, .note")].filter((each) => each.scrollWidth > each.clientWidth)
            .length,
        };
      });
      assert.deepEqual(faults, { overlapping: 0, outside: 0, cut: 0 }, `at ${width} pixels`);
    }
  }
});
