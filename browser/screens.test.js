// What must be in sight, and readable, on small, low and large screens.

import assert from "node:assert/strict";
import { shortNames } from "../crates/torchbridge-page/page/scripts/names.js";
import { test } from "node:test";
import { EVERY_RULE, NAIVE, crowd, pageTest, sees, served } from "./fixture.js";
import { open, person, press, send } from "./harness.js";

const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const named = (names, rules = {}) => ({ people: names.map((name, index) => ({ name, time: index + 1 })), ...rules });
const students = (count, rules) =>
  named(
    Array.from({ length: count }, (_, index) => `Student ${index + 1}`),
    rules,
  );

/** Whether all of it is on the screen, neither scrolled away nor cut off by what holds it. */
const isInSight = (target) =>
  target.evaluate(
    (element) =>
      new Promise((resolve) =>
        new IntersectionObserver(([seen]) => resolve(seen.intersectionRatio > 0.98)).observe(element),
      ),
  );

const allDiffer = (texts) => assert.equal(new Set(texts).size, texts.length, texts.join(" | "));

test("shortened names fit, differ, and keep what tells them apart", () => {
  const within = (most) => (text) => [...text].length <= most;
  assert.deepEqual(shortNames(["Ann", "Christopher", "Student 1", "Student 12"], within(8)), [
    "Ann",
    "Christo…",
    "Studen…1",
    "Stude…12",
  ]);
  assert.deepEqual(shortNames(["Christopher", "Christina"], within(6)), ["Chr…er", "Chr…na"]);
  const classes = [
    ["Christopher Smith", "Christopher Jones", "Christopher", "Christophe", "Christo…"],
    ["Group A pupil 1", "Group A pupil 2", "Group B pupil 1", "Group B pupil 2"],
    ["aaaaaaaaaaaaXaaaaaaaaaaaa", "aaaaaaaaaaaaYaaaaaaaaaaaa", "aaaaaaaaaaaaYaaaaaaaaaaab"],
    students(14).people.map(({ name }) => name),
  ];
  for (const names of classes) {
    for (const most of [5, 6, 8, 12]) {
      const short = shortNames(names, within(most));
      allDiffer(short);
      assert.ok(short.every(within(most)), short.join(" | "));
    }
  }
});

pageTest("names that fit are whole, and those that are cut differ and are whole a tap away", async (page) => {
  const names = ["Christopher", "Student number 1", "Student number 2", "Student number 3"];
  await page.goto(served("play", named(names)));
  await page.locator(".scenery").waitFor();
  assert.equal(await page.locator(".name").first().textContent(), "Christopher");
  await page.setViewportSize({ width: 320, height: 568 });
  await page.locator('.name[data-short$="…3"]').waitFor();
  allDiffer(
    await page.locator(".name").evaluateAll((all) => all.map((name) => name.dataset.short ?? name.textContent)),
  );
  const isCut = (all) => all.some((name) => name.scrollWidth > name.clientWidth);
  assert.equal(await page.locator(".name").evaluateAll(isCut), false);
  await person(page, names[2]).click();
  await sees(page, names[2], ".status");

  await open(page, "Watch");
  await page.locator(".person").nth(3).click();
  await sees(page, names[3], ".tapped");

  await open(page, "Explore");
  allDiffer(await page.locator('[aria-level="2"] > text:first-of-type').allTextContents());
  await page.getByRole("treeitem", { name: /^Student number 2 and Student number 3 over, clock 4/ }).click();
  await sees(page, "Student number 2 and Student number 3 over", ".details");
  await press(page, "Graph");
  const start = page.getByRole("option").first();
  allDiffer((await start.locator("text.end").allTextContents()).join(" ").split(", "));
  await start.click();
  await sees(page, "Near bank: Christopher, Student number 1, Student number 2 and Student number 3", ".details");
});

for (const [name, setting] of Object.entries({ desktop: {}, phone: phone(360, 640) })) {
  pageTest(
    `the tree opens on a fastest schedule, Fastest unfolds them all, and no button covers it, on a ${name}`,
    async (page) => {
      for (const count of [5, 8]) {
        await page.goto("about:blank");
        await page.goto(served("explore", crowd(count)));
        const end = page.getByRole("treeitem", { name: /finished, fastest/ }).first();
        await end.waitFor();
        // A phone has no room for a whole schedule, and shows where it starts.
        const start = page.getByRole("treeitem", { name: /^Start/ });
        assert.ok(await isInSight(name === "phone" ? start : end));
        await press(page, "Fold all");
        await press(page, "Unfold the fastest");
        if (count === 5) {
          const fastest = await page.getByRole("treeitem", { name: /finished, fastest/ }).count();
          assert.ok(fastest > 1);
          await sees(page, `${fastest} of them are fastest`, ".summary");
        }
        assert.ok(await isInSight(end));
        const [zoom, pane] = [await page.locator(".zoom").boundingBox(), await page.locator(".pane").boundingBox()];
        assert.ok(zoom.y + zoom.height <= pane.y);
      }
    },
    setting,
  );
}

pageTest(
  "with twelve people on a phone, a refusal and a position's crossings are on the screen",
  async (page) => {
    await page.goto(served("play", students(12, { apart: [["Student 1", "Student 2"]] })));
    for (const name of ["Student 1", "Student 2"]) await person(page, name).tap();
    await sees(page, "will not cross together", ".status");
    assert.ok(await isInSight(page.locator(".status")));
    assert.ok(await isInSight(page.locator(".send")));
    await page.goto(served("explore", { people: [1, 2, 5, 10, 12, 13, 15, 17, 20, 22, 25, 30] }));
    await press(page, "Graph");
    await page.getByRole("option").first().tap();
    assert.ok(await isInSight(page.locator(".ways li").first()));
    const [node, details] = [page.getByRole("option").first(), page.locator(".details")];
    const { y, height } = await node.boundingBox();
    assert.ok(y + height <= (await details.boundingBox()).y);
  },
  phone(360, 640),
);

pageTest(
  "on a phone on its side, the first screen has the people and the buttons",
  async (page) => {
    await page.goto(served("play"));
    await page.locator(".scenery").waitFor();
    for (const part of await page.locator(".person, .send, .status").all()) assert.ok(await isInSight(part));
    await open(page, "Watch");
    for (const part of await page.locator(".person, .transport").all()) assert.ok(await isInSight(part));
  },
  phone(844, 390),
);

pageTest(
  "at 320 pixels nothing scrolls sideways, and no message moves a button",
  async (page) => {
    const staysNarrow = async () => assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    await page.goto(served("play", { people: ["1/3", "2/3", "100/7", "1000/9"], limit: 50 }));
    await send(page, ...NAIVE);
    await page.locator(".lost").waitFor();
    for (const view of ["Play", "Watch", "Explore", "Chance"]) {
      await open(page, view);
      for (const summary of await page.locator("summary").all()) await summary.click();
      await staysNarrow();
    }
    await page.goto(served("play", { ...EVERY_RULE, title: "A".repeat(60) }));
    await person(page, "Bartholomew").tap();
    const top = () => page.locator(".controls").evaluate((controls) => controls.offsetHeight);
    const before = await top();
    await send(page, ["Bob"]);
    await sees(page, "Not allowed", ".status");
    assert.equal(await top(), before);
    await staysNarrow();
  },
  phone(320, 568),
);

pageTest(
  "on a projector Watch is large, and those on the bridge keep their tags",
  async (page) => {
    await page.goto(served("watch"));
    for (const name of ["Step", "Step", "Step"]) await press(page, name);
    const scene = page.locator(".fastest .scene");
    assert.ok((await scene.boundingBox()).width > 850 && (await isInSight(scene)));
    const tags = await scene.locator(".walking .tag").all();
    const [one, other] = await Promise.all(tags.map((tag) => tag.boundingBox()));
    assert.ok(one.height > 26 && (one.x + one.width <= other.x || other.x + other.width <= one.x));
    assert.equal(await tags[0].evaluate((tag) => getComputedStyle(tag).opacity), "1");
  },
  { viewport: { width: 1920, height: 1080 } },
);

/** Whether a person's tag can be pointed at, so that nothing lies over it. */
const isUncovered = (target) =>
  target.evaluate((element) => {
    const { x, width, bottom } = element.querySelector(".tag").getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, bottom - 2));
  });

for (const [width, height] of [
  [360, 640],
  [800, 600],
  [1093, 526],
]) {
  pageTest(
    `with twelve people at ${width}×${height}, neither the last row nor the focused person is covered`,
    async (page) => {
      await page.goto(served("play", students(12)));
      await page.locator(".scenery").waitFor();
      assert.ok(await isUncovered(person(page, "Student 12")));
      await page.evaluate(() => globalThis.scrollTo(0, 0));
      for (const key of [...Array(12).fill("ArrowRight"), ...Array(11).fill("Shift+Tab"), ...Array(11).fill("Tab")]) {
        await page.keyboard.press(key);
        assert.ok(await isUncovered(page.locator(".person:focus")), key);
      }
    },
    { viewport: { width, height } },
  );
}

pageTest(
  "the tree opens on your own path, and a button goes back to it",
  async (page) => {
    await page.goto(served("play"));
    await send(page, "CD", "D", "BD", "D", "AD");
    await open(page, "Explore");
    const end = page.getByRole("treeitem", { name: /finished, your path/ });
    assert.ok(await isInSight(end));
    await press(page, "Fold all");
    await press(page, "Your path");
    assert.ok(await isInSight(end));
  },
  { viewport: { width: 1280, height: 800 } },
);

pageTest(
  "on a phone, a mistake stands right under its own field",
  async (page) => {
    await page.goto(served("edit"));
    await page.getByLabel("Capacity").fill("x");
    await page.keyboard.press("Tab");
    const [message, input] = [
      await page.locator(".error").boundingBox(),
      await page.getByLabel("Capacity").boundingBox(),
    ];
    const gap = message.y - input.y - input.height;
    assert.ok(gap >= 0 && gap < 20, String(gap));
  },
  phone(360, 640),
);
