import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { BEST, BOTH, EVERY_RULE, NAIVE, crowd, downloaded, onDisk, pageTest, sees, served } from "./fixture.js";
import { isInSight, open, person, press, send, torchbridge } from "./harness.js";

const clocks = (page) => page.locator(".clock strong").allTextContents();

pageTest("Watch steps, plays and pauses both plans on one clock", async (page) => {
  await page.clock.install();
  await page.goto(served("watch"));
  await sees(page, "So you save 5 and spend 3", ".why");
  await page.clock.pauseAt(Date.now() + 3_600_000);
  for (const name of ["Step", "Step", "Step", "Step", "Back"]) await press(page, name);
  assert.deepEqual(await clocks(page), ["8 min", "8 min"]);
  await sees(page, "Crossing 3: 5 and 10 go over", ".fastest .caption");
  await press(page, "Play");
  await page.clock.runFor(1300);
  await press(page, "Pause");
  await page.clock.runFor(5000);
  assert.deepEqual(await clocks(page), ["9 min", "9 min"]);
  await press(page, "Play");
  await page.clock.runFor(20_000);
  assert.deepEqual(await clocks(page), ["17 min", "19 min"]);
  assert.equal(await page.locator('.person[data-bank="far"]').count(), 8);
});

pageTest("Step during Play moves one step, and stops", async (page) => {
  await page.clock.install();
  for (const reducedMotion of ["reduce", "no-preference"]) {
    await page.emulateMedia({ reducedMotion });
    await page.goto("about:blank");
    await page.goto(served("watch"));
    await sees(page, "The fastest plan");
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3_600_000);
    await press(page, "Play");
    await page.clock.runFor(400);
    await press(page, "Step");
    await page.clock.runFor(8000);
    assert.deepEqual(await clocks(page), ["2 min", "2 min"]);
    await page.clock.resume();
    await page.evaluate(() => globalThis.sessionStorage.clear());
  }
});

pageTest(
  "a clock that is paused at a small time keeps two figures",
  async (page) => {
    await page.clock.install({ time: 0 });
    await page.goto(served("watch", { unit: "h", people: [0.01, 0.02, 0.05, 0.1] }));
    await sees(page, "The fastest plan takes 0.17 h");
    await page.clock.pauseAt(3_600_000);
    await press(page, "Play");
    await page.clock.runFor(800);
    await press(page, "Pause");
    assert.match((await clocks(page))[0], /^0\.01\d h$/);
  },
  { reducedMotion: "no-preference" },
);

pageTest("Watch shows the proof by cases as a table, with the best case marked", async (page) => {
  await page.goto(served("watch"));
  await page.locator(".cases").waitFor({ state: "attached" });
  assert.equal(await page.locator(".cases").isVisible(), false);
  await page.getByText("The proof that nothing is faster").click();
  await sees(page, /17 min/, ".cases .best");
  await sees(page, /19 min/, ".cases tr:not(.best)");
});

pageTest("Watch solves a hundred people under house rules", async (page) => {
  await page.goto(served("watch", crowd(100, { apart: [["P1", "P2"]] })));
  const times = crowd(100).people.map(String);
  const least = torchbridge("solve", ...times, "--apart", "P1,P2", "--total").trim();
  await sees(page, `The fastest plan takes ${least} min`);
});

pageTest("Watch says when there is no naive plan, or nothing works", async (page) => {
  await page.goto(served("watch", { people: [1, 2, 5, 10], apart: [["A", "B"]] }));
  await sees(page, /always comes straight back, is just as fast/);
  const people = [1, 2, 10].map((time) => ({ time, weight: time === 10 ? 100 : 50 }));
  await page.goto(served("watch", { people, max_weight: 100 }));
  await sees(page, /There is no naive plan.*too heavy to cross with anyone else/);
  await page.goto(served("watch", { people: [1, 3, 5, 10], limit: 17 }));
  await sees(page, /Even the fastest plan is late.*At most 3 people can make it in time/);
  await page.goto(served("watch", { people: [1, 2], capacity: 1 }));
  await sees(page, /Why it cannot be done.*the bridge holds one person/);
  await sees(page, "The bridge holds 1", ".rules");
});

pageTest("the tree marks the fastest and the player's path, and folds, zooms and pans", async (page) => {
  await page.goto(served("play"));
  await send(page, ...NAIVE);
  await open(page, "Explore");
  await sees(page, /All 108 plans.*2 of them are fastest/);
  const nodes = (name) => page.getByRole("treeitem", { name });
  assert.equal(await nodes(/clock 17 min, finished, fastest/).count(), 2);
  assert.equal(await nodes(/your path/).count(), 6);
  await press(page, "Fold all");
  await nodes(/^5 and 10 over/).click();
  assert.equal(await nodes().count(), 9);
  for (const key of ["ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await nodes().count(), 12);
  await press(page, "Unfold all");
  assert.equal(await nodes().count(), 271);

  const tree = page.getByRole("tree");
  const before = await tree.boundingBox();
  await press(page, "Zoom in");
  const zoomed = await tree.boundingBox();
  assert.ok(zoomed.width > before.width * 1.25);
  await page.mouse.move(640, 500);
  await page.mouse.down();
  await page.mouse.move(640, 400, { steps: 4 });
  await page.mouse.up();
  assert.equal(Math.round(zoomed.y - (await tree.boundingBox()).y), 100);
  assert.equal(await nodes().count(), 271);
});

pageTest("a path with an irregular crossing is added to the tree, and the graph says what it lacks", async (page) => {
  await page.goto(served("play"));
  await send(page, "AB", "AB");
  await open(page, "Explore");
  await page.getByRole("treeitem", { name: "1 and 2 back, clock 4 min, your path" }).waitFor();
  await press(page, "Graph");
  await sees(page, /22 positions and 48 crossings.*1 of your crossings is not among them/);
  assert.equal(await page.locator(".edge.yours").count(), 1);
  await page.getByRole("option", { name: /17 min left; on a fastest path/ }).click();
  await sees(page, "1 and 2 over: 2 min, then 15 min left");
});

pageTest("Explore keeps its folds and its choice of drawing", async (page) => {
  await page.goto(served("explore"));
  await press(page, "Fold all");
  await page.getByRole("treeitem", { name: /^5 and 10 over/ }).click();
  await press(page, "Graph");
  await open(page, "Play");
  await page.reload();
  await open(page, "Explore");
  await page.getByRole("listbox").waitFor();
  await press(page, "Tree");
  assert.equal(await page.getByRole("treeitem").count(), 9);
});

pageTest("Explore and Chance heed the limit, and say why a puzzle cannot be done", async (page) => {
  await page.goto(served("explore", { people: [1, 3, 5, 10], limit: 17 }));
  await sees(page, /Even the fastest plan is late.*★ 20 min, late/);
  await open(page, "Chance");
  await sees(page, /Even the fastest plan is late.*In time0%.*Limit: 17/);
  await page.goto(served("chance", { people: [1, 2, 5, 10], limit: 17 }));
  await sees(page, "In time1.85%");
  await open(page, "Explore");
  await sees(page, "2 of them are in time");
  await page.goto(served("chance", { people: [1, 2, 3], capacity: 1 }));
  await sees(page, "There is no way across: the bridge holds one person");
  await open(page, "Explore");
  await sees(
    page,
    /There is no way across: the bridge holds one person.*Every branch stops at “only repeats from here”/,
  );
});

pageTest(
  "a pruned drawing's downloads say that they are part of it, and are named by the title",
  async (page) => {
    await page.goto(served("explore", crowd(8, { title: "Year 7: the gorge" })));
    const formats = { tree: { DOT: "dot", "Mind map": "mm", SVG: "svg" }, graph: { DOT: "dot", SVG: "svg" } };
    for (const [drawing, labels] of Object.entries(formats)) {
      for (const [label, extension] of Object.entries(labels)) {
        const [file] = await Promise.all([page.waitForEvent("download"), press(page, `Download ${label}`)]);
        assert.equal(file.suggestedFilename(), `year-7-the-gorge-${drawing}-part.${extension}`);
        assert.match(readFileSync(await file.path(), "utf8"), new RegExp(`Part of the ${drawing}: only`));
      }
      await press(page, "Graph");
    }
  },
  BOTH,
);

pageTest(
  "a refusal names no command or flag",
  async (page) => {
    await page.goto(served("explore", { people: Array(12).fill(1) }));
    for (const drawing of ["Tree", "Graph"]) {
      await press(page, drawing);
      await sees(page, /too large to show.*Try a puzzle with fewer people\./, ".notice");
      assert.doesNotMatch(await page.locator(".notice").textContent(), /`|--|torchbridge/);
    }
  },
  { refusals: true },
);

pageTest(
  "a refusal offers the solution only if Watch has one",
  async (page) => {
    await page.goto(served("play", crowd(15)));
    await page.getByRole("link", { name: "See the solution" }).click();
    await sees(page, "The fastest plan takes");
    await page.goto(served("play", { people: [{ time: 1, start: "far" }, ...crowd(30).people] }));
    await sees(page, "this puzzle has 31", ".notice");
    await page.locator(".notice a").waitFor({ state: "detached" });
  },
  { refusals: true },
);

pageTest("Chance gives the optimum its own bar and row, and labels ranges", async (page) => {
  await page.goto(served("chance", { people: [1, 2, 5, 100] }));
  await page.locator(".bar").first().hover();
  await sees(page, "107 min: exact odds 1.85% (1/54)", ".reading");
  await page.goto(served("chance", { people: [1, 2, 5, 11, 37, 100] }));
  await sees(page, /\d+–\d+.*in ranges/, ".histogram");
  await page.getByText("The numbers").click();
  const least = torchbridge("solve", "1", "2", "5", "11", "37", "100", "--total").trim();
  assert.equal(await page.locator("tbody th").first().textContent(), least);
});

pageTest("Chance writes a range of fractions in decimals", async (page) => {
  await page.goto(served("chance", { people: ["1/3", "1/4", "5/6", 2, "7/2", 9] }));
  await page.getByText("The numbers").click();
  const [least, ...ranges] = await page.locator("tbody th").allTextContents();
  assert.equal(least, "≈13.17");
  assert.ok(ranges.length > 1);
  for (const range of ranges) assert.match(range, /^([\d.]+–[\d.]+|≈?[\d.]+)$/);
});

pageTest("where the moves rule out exact odds, Chance says so and estimates", async (page) => {
  const people = [
    [1, 40],
    [2, 50],
    [5, 60],
    [10, 100],
  ].map(([time, weight]) => ({ time, weight }));
  await page.goto(served("chance", { people, max_weight: 110 }));
  await sees(page, /About 1 in [\d.]+an estimate: [\d,]+ of 1,000,000 walks.*only for regular moves/);
});

pageTest("Chance marks three totals beside the exact odds", async (page) => {
  await page.goto(served("play"));
  await send(page, "AC", "C", "AB", "A", "AC", "A", "AD");
  await open(page, "Chance");
  await sees(page, "1 in 54");
  await page.getByRole("img", { name: "Fastest: 17 min. Naive: 19 min. You: 29 min." }).waitFor();
  await press(page, "1,000,000");
  await page.getByText("The numbers").click();
  await sees(page, /^171\.85% \(1\/54\)1\.[789]\d?%/, "tr");
  const seed = await page.getByText(/with seed/).textContent();
  await press(page, "Run again");
  await page.getByText(seed, { exact: true }).waitFor({ state: "detached" });
});

pageTest(
  "a crowd gets its solution, and each other view says that it is too large",
  async (page) => {
    const puzzle = crowd(200, { capacity: 3 });
    const least = torchbridge("solve", ...puzzle.people.map(String), "-c", "3", "--total").trim();
    for (const address of [served("play", puzzle), onDisk(puzzle)]) {
      await page.goto(address);
      for (const view of ["Play", "Explore", "Chance"]) {
        await open(page, view);
        await sees(page, /too large to show.*up to 14 people, and this puzzle has 200/);
      }
      await page.getByRole("link", { name: "See the solution" }).click();
      await sees(page, `The fastest plan takes ${least} min`);
      await page
        .getByRole("button", { name: /^Show all/ })
        .first()
        .click();
      assert.equal(await page.locator("table").first().locator("td").last().textContent(), least);
    }
  },
  { ...BOTH, refusals: true },
);

pageTest(
  "odd puzzles open in every view",
  async (page) => {
    const odd = [[], [7], [0, 0, 0], [0, 0, 4, 4], [1, 2, 3, 1e18]].map((people) => ({ people }));
    for (const puzzle of [...odd, { people: [1, 2], torch: "far" }, { people: [1, 2, 3], capacity: 1 }, EVERY_RULE]) {
      await page.goto("about:blank");
      await page.goto(served("edit", puzzle));
      for (const view of ["Play", "Watch", "Chance", "Explore"]) {
        await open(page, view);
        assert.doesNotMatch(await page.locator("main").textContent(), /NaN|undefined|null|cannot be shown/);
      }
      await press(page, "Graph");
      await page.getByRole("option").first().click();
    }
  },
  BOTH,
);

pageTest(
  "the one-file page works from disk, offline, and downloads what the command writes",
  async (page) => {
    await page.goto(onDisk({ people: [1, 2, 5, 10] }));
    await send(page, ...NAIVE);
    await sees(page, "You lost the time on crossing 3");
    assert.deepEqual(await page.getByRole("navigation").getByRole("link").allTextContents(), [
      "Play",
      "Watch",
      "Explore",
      "Chance",
    ]);
    await open(page, "Watch");
    await sees(page, "The fastest plan takes 17 min");
    await open(page, "Chance");
    await sees(page, "You: 19");
    await open(page, "Explore");
    const files = { tree: { DOT: "dot", "Mind map": "mm", SVG: "svg" }, graph: { DOT: "dot", SVG: "svg" } };
    for (const [command, formats] of Object.entries(files)) {
      for (const [label, format] of Object.entries(formats)) {
        assert.equal(
          await downloaded(page, `Download ${label}`),
          torchbridge(command, "1", "2", "5", "10", "--format", format),
        );
      }
      await press(page, "Graph");
    }
    await page.goBack();
    await sees(page, "1 in 54");
  },
  { offline: true },
);

pageTest(
  "names, titles and sources stay text in every view of both pages",
  async (page) => {
    const names = ["</script><b>", "<!--<script>", "<img src=x>", 'a&b=%41+#"😀'];
    const puzzle = {
      title: "</title><b>",
      source: "<b>",
      people: names.map((name, index) => ({ name, time: index + 1 })),
    };
    for (const address of [served("play", puzzle), onDisk(puzzle)]) {
      await page.goto(address);
      await sees(page, "</title><b>", "h1");
      await page.reload();
      await person(page, names[0]).waitFor();
      assert.deepEqual(await page.locator(".name").allTextContents(), names);
      await send(page, names.slice(0, 2));
      for (const view of await page.getByRole("navigation").getByRole("link").allTextContents()) {
        await open(page, view);
        if (view === "Explore") await sees(page, names[0], "[role=tree]");
        assert.equal(await page.locator("b, img, body script").count(), 0);
      }
    }
  },
  BOTH,
);

pageTest("a clicker goes on from the slider, through the race, to the idea and the proof", async (page) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await page.goto(served("watch"));
  await page.getByRole("slider").fill("2");
  await page.keyboard.press("PageDown");
  assert.deepEqual(await clocks(page), ["8 min", "8 min"]);
  await page.reload();
  await sees(page, "8 min", ".clock");
  await page.getByRole("slider").press("End");
  await page.keyboard.press("PageDown");
  assert.ok(await isInSight(page.locator(".idea")));
  await page.keyboard.press("PageDown");
  await sees(page, "17 min", ".cases .best");
});

pageTest("See why opens on the idea", async (page) => {
  await page.setViewportSize({ width: 375, height: 600 });
  await page.goto(served("play"));
  await send(page, ...BEST);
  await page.getByRole("link", { name: "See why" }).press("Enter");
  await page.locator(".why:focus").waitFor();
  assert.ok(await isInSight(page.locator(".idea")));
});
