// Explore: watching a search, and what it says of positions and of folded branches.

import assert from "node:assert/strict";
import { crowd, onDisk, pageTest, sees, served } from "./fixture.js";
import { PHONE, isInSight, open, press, send, torchbridge } from "./harness.js";

pageTest("each search takes the turns that the command lists, and ends with the path and both counts", async (page) => {
  await page.goto(onDisk({ people: [1, 2, 5, 10] }));
  await open(page, "Explore");
  const listed = (method) =>
    JSON.parse(torchbridge("solve", "1", "2", "5", "10", "--method", method, "--explain", "--format", "json")).turns;
  const searches = { Dijkstra: listed("dijkstra"), "A*": listed("astar") };
  for (const [name, turns] of Object.entries(searches)) {
    await press(page, name);
    assert.equal(await page.locator(".node.frontier").count(), 1);
    for (const { turn, elapsed, estimate, near, tie } of turns) {
      assert.equal(await page.locator(".pane .optimal").count(), 0);
      await press(page, "Step");
      const [shown, foot] = await page.locator(".now :is(.end, .middle)").allTextContents();
      assert.equal(shown, near.map((letter) => ({ A: 1, B: 2, C: 5, D: 10 })[letter]).join(", ") || "–");
      assert.equal(foot, `${elapsed}${name === "A*" ? ` + ${estimate}` : ""} min`);
      const sentence = await page.locator(".turn").textContent();
      assert.ok(sentence.startsWith(`Turn ${turn} settles`) && sentence.includes("ties") === (tie !== null), sentence);
      const next = turns[turn];
      if (next) assert.equal(await page.locator(".frontier-list strong").first().textContent(), String(next.sum));
    }
    const counts = `Dijkstra settles ${searches.Dijkstra.length} positions, and A* settles ${searches["A*"].length}.`;
    await sees(page, counts, ".turn");
    await sees(page, "nothing beats 17 min: 1 and 2 over", ".turn");
    assert.equal(await page.locator(".node.settled").count(), turns.length);
    assert.equal(await page.locator(".edge.optimal").count(), 5);
    await press(page, "Back");
    assert.equal(await page.locator(".pane .optimal").count(), 0);
  }
});

pageTest("a search plays to its end, and says when there is no way or it is too large", async (page) => {
  await page.goto(served("explore", { people: [1, 2], capacity: 1 }));
  await press(page, "Dijkstra");
  await press(page, "Play");
  await sees(page, "The frontier is empty, so there is no way across", ".turn");
  await page.goto(served("explore", crowd(7)));
  await sees(page, "The search is too large to show");
});

pageTest("a position with no regular move is not called a dead end", async (page) => {
  const people = Object.entries({ Ann: 1, Bob: 2, Cy: 5, Di: 10 }).map(([name, time]) => ({ name, time }));
  await page.goto(served("play", { people, apart: [["Ann", "Bob"]] }));
  await send(page, ["Ann", "Cy"], ["Ann"], ["Ann", "Di"], ["Ann"]);
  await open(page, "Explore");
  await page.getByRole("treeitem", { name: /no regular move, your path/ }).waitFor();
  assert.doesNotMatch(await page.locator("main").textContent(), /dead end|no way/);
  await press(page, "Graph");
  await page.getByRole("option", { name: /no regular move finishes; on your path/ }).click();
  await sees(page, "No regular move leaves this position", ".details");
});

pageTest("a fold in a pruned tree counts only what is kept, and says so", async (page) => {
  await page.goto(served("explore", { people: [1, 2, 5, 10, 12, 15] }));
  await press(page, "Fold all");
  const folds = await page.getByRole("treeitem", { expanded: false }).allTextContents();
  assert.ok(folds.length > 0 && folds.every((text) => /ways? of 48 or less/.test(text)), folds.join("\n"));
});

pageTest("someone with no name wears what the text calls them", async (page) => {
  await page.goto(served("play", { people: [1, 5, 5] }));
  await send(page, "AC");
  await sees(page, "1 and 5C went over", ".status");
  assert.deepEqual(await page.locator(".worn").allTextContents(), ["1", "5B", "5C"]);
});

pageTest(
  "refusals speak of nothing that the page lacks",
  async (page) => {
    await page.goto(served("explore", crowd(12, { capacity: 4 })));
    await sees(page, "too large to show");
    assert.doesNotMatch(await page.locator("main").innerText(), /node|limit/);
    await open(page, "Edit");
    await page.locator("#generator").getByLabel("People").selectOption("3");
    await press(page, "Generate");
    await sees(page, /no trap for 3 people.*Try more people, fewer at a time/, "#generator");
  },
  { refusals: true },
);

pageTest("a search keeps its turn, follows a clicker, and tells its own times for a box", async (page) => {
  await page.goto(served("explore"));
  await press(page, "Dijkstra");
  for (const key of ["PageDown", "PageDown", "ArrowRight", "PageUp"]) await page.keyboard.press(key);
  await press(page, "A*");
  await page.keyboard.press("PageDown");
  await sees(page, "Turn 1 ", ".turn");
  await press(page, "Dijkstra");
  await sees(page, "Turn 2 ", ".turn");
  await page.locator(".now").click();
  await sees(page, "Settled at 1 min so far.", ".details");
  await press(page, "Close");
  assert.equal(await page.locator(".details").isVisible(), false);
});

pageTest(
  "on a phone, the turn, the frontier and the settled box stay in sight",
  async (page) => {
    await page.goto(served("explore"));
    await press(page, "Dijkstra");
    while ((await page.getByRole("button", { name: "Step" }).getAttribute("aria-disabled")) === "false") {
      await press(page, "Step");
      for (const part of [".turn", ".frontier-list", ".now"]) assert.ok(await isInSight(page.locator(part)), part);
    }
  },
  PHONE,
);
