import assert from "node:assert/strict";
import { BOTH, downloaded, pageTest, sees, served } from "./fixture.js";
import { PHONE, field, open, person, press } from "./harness.js";
import { doubleClick, doubleTap, heldClick } from "./pointer.js";

const buttonCalled = (page, name) => page.getByRole("button", { name, exact: true });
const inAddress = (page) => JSON.parse(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("puzzle"));

pageTest(
  "an edit is in the address, so reload keeps it and Back undoes it",
  async (page) => {
    await page.goto(served("edit"));
    await field(page, "Person 4", "Time").fill("8");
    // Leaving at once must not lose the change.
    await open(page, "Watch");
    await sees(page, "The fastest plan takes 15 min");
    await page.reload();
    await sees(page, "The fastest plan takes 15 min");
    assert.deepEqual(inAddress(page), { unit: "min", capacity: 2, people: [1, 2, 5, 8] });
    await page.goBack();
    assert.equal(await field(page, "Person 4", "Time").inputValue(), "8");
    await page.goBack();
    await sees(page, "The classic", "h1");
    assert.equal(await field(page, "Person 4", "Time").inputValue(), "10");
  },
  BOTH,
);

pageTest("every house rule can be set, and pairs follow their people", async (page) => {
  await page.goto(served("edit", { people: [9, 1, 2] }));
  await press(page, "Add a person");
  await press(page, "Add a pair");
  await field(page, "Pair 1", "The other").selectOption("C");
  await field(page, "Pair 1", "One").selectOption("D");
  await press(page, "Remove person 1");
  await field(page, "Person 2", "Name").fill("Bob");
  await field(page, "Person 3", "Time").fill("1.5");
  for (const index of [1, 2, 3]) await field(page, `Person ${index}`, "Weight").fill(`${index}0`);
  await field(page, "Person 1", "Start").selectOption("far");
  await field(page, "Person 1", "Goal").selectOption("near");
  await field(page, "Person 3", "Carries torch").uncheck();
  await page.getByLabel("Capacity").fill("unlimited");
  await page.getByLabel("Time limit").fill("100/3");
  await page.getByLabel("Weight limit", { exact: true }).fill("55");
  await page.getByLabel("Torch starts on").selectOption("far");
  await page.getByLabel("Smallest group").fill("2");
  await press(page, "Add a trust");
  await press(page, "Add a trust");
  await field(page, "Trust 2", "Who").selectOption("C");
  await field(page, "Trust 2", "Trusts").selectOption("Nobody");
  await page.reload();
  const expected = {
    ...{ unit: "min", capacity: "unlimited", limit: "100/3", max_weight: 55, apart: [["Bob", "C"]], torch: "far" },
    min_group: 2,
    people: [
      { time: 1, weight: 10, trusts: ["Bob"], start: "far", goal: "near" },
      { name: "Bob", time: 2, weight: 20 },
      { time: 1.5, weight: 30, carries_torch: false, trusts: [] },
    ],
  };
  assert.deepEqual(JSON.parse(await downloaded(page, "Save the puzzle file")), expected);
  assert.match(await downloaded(page, "Save as one page"), /^<!doctype html>.*"name":"Bob"/s);
  await press(page, "Play this puzzle");
  await person(page, "Bob").waitFor();
  assert.deepEqual(inAddress(page), expected);
});

pageTest("Edit says what a saved copy lacks, which levels cannot be played, and what may be left out", async (page) => {
  await page.goto(served("edit"));
  await sees(page, "A page that is saved from here has no Edit or Check.");
  const levels = page.getByLabel("Level").locator("option", { hasText: "too large to play" });
  assert.deepEqual(await levels.evaluateAll((options) => options.map(({ value }) => value)), ["8", "9", "10"]);
  for (const limit of ["Time limit", "Weight limit"]) {
    assert.equal(await page.getByRole("textbox", { name: limit }).getAttribute("placeholder"), "optional");
  }
});

/** What every control of the editor shows. */
const typed = (page) =>
  page
    .locator("#editor")
    .evaluate((form) => [...form.querySelectorAll("input, select")].map((each) => `${each.value} ${each.checked}`));

/** Waits until exactly these fields are marked, each with a message in its own row. */
const marked = (page, names) =>
  page.waitForFunction((expected) => {
    const message = (control) => document.getElementById(control.getAttribute("aria-describedby"));
    const controls = [...document.querySelectorAll("#editor [aria-invalid]")];
    const found = controls.filter((each) => each.closest(".fields").contains(message(each))).map(({ name }) => name);
    return (
      [...new Set(found)].join() === expected.join() && document.querySelectorAll(".error").length === expected.length
    );
  }, names);

const MISTAKES = {
  "a time with a comma": [(page) => field(page, "Person 1", "Time").fill("1,5"), "“1,5” is not a time."],
  "a weight limit before the weights": [
    (page) => page.getByLabel("Weight limit", { exact: true }).fill("100"),
    "has no weight.",
  ],
};

for (const [name, [slip, message]] of Object.entries(MISTAKES)) {
  pageTest(`a draft with ${name} survives tabs, reload and Back, and no view shows the old puzzle`, async (page) => {
    await page.goto(served("edit"));
    await slip(page);
    await field(page, "Person 2", "Name").fill("Bob");
    await field(page, "Person 3", "Carries torch").uncheck();
    await press(page, "Add a pair");
    // The last field is never left.
    await page.getByLabel("Title").pressSequentially("Our class");
    const draft = await typed(page);
    await page.reload();
    assert.deepEqual(await typed(page), draft);
    await sees(page, message, "#editor");
    for (const view of ["Play", "Watch", "Explore", "Chance", "Check"]) {
      await open(page, view);
      await sees(page, /^\s*Our class\s*This puzzle is not finished/);
      await sees(page, message);
    }
    await page.reload();
    await page.getByRole("link", { name: "Mend it in Edit" }).click();
    assert.deepEqual(await typed(page), draft);
    await page.getByRole("link", { name: "Escape from Zurg" }).click();
    await person(page, "Hamm").waitFor();
    await page.goBack();
    assert.deepEqual(await typed(page), draft);
  });
}

pageTest("a pair keeps its people through a reload, even while two of them share a name", async (page) => {
  const people = ["Ann", "Bob", "Cy"].map((name, index) => ({ name, time: index + 1 }));
  await page.goto(served("edit", { people, apart: [["Bob", "Cy"]] }));
  await field(page, "Person 2", "Name").fill("Ann");
  await page.reload();
  await marked(page, ["people.1.name"]);
  await field(page, "Person 2", "Name").fill("Anne");
  await open(page, "Play");
  assert.deepEqual(inAddress(page).apart, [["Anne", "Cy"]]);
});

pageTest("every mistake is marked beside its field, in sentences, until it is mended", async (page) => {
  await page.goto(served("edit"));
  const time = field(page, "Person 2", "Time");
  await time.fill("soon");
  await field(page, "Person 4", "Name").fill("12");
  await page.getByLabel("Capacity").fill("0");
  await heldClick(buttonCalled(page, "Play this puzzle"));
  await marked(page, ["people.1.time", "people.3.name", "capacity"]);
  await page.locator('[name="people.1.time"]:focus').waitFor();
  for (const text of await page.locator(".error").allTextContents()) assert.match(text, /^[A-Z“][^`]*\.$/);
  await time.fill("3");
  await marked(page, ["people.3.name", "capacity"]);
  await field(page, "Person 4", "Name").fill("");
  await page.getByLabel("Capacity").fill("2");
  await time.press("Enter");
  await sees(page, "3 min", ".person");
});

pageTest("a time stays as it was typed, whatever the unit", async (page) => {
  await page.goto(served("edit"));
  await field(page, "Person 1", "Time").fill("20s");
  await open(page, "Play");
  await sees(page, "1/3 min", ".person");
  await page.reload();
  await open(page, "Edit");
  assert.equal(await field(page, "Person 1", "Time").inputValue(), "20s");
  await page.getByLabel("Unit").selectOption("Seconds");
  await open(page, "Play");
  await sees(page, "20 s", ".person");
});

pageTest("a held click lands, though leaving a field makes a mistake come or go", async (page) => {
  await page.goto(served("edit"));
  const [time, add] = [field(page, "Person 1", "Time"), buttonCalled(page, "Add a person")];
  await time.fill("soon");
  await heldClick(add);
  await field(page, "Person 5", "Time").waitFor();
  await marked(page, ["people.0.time"]);

  // The verdict on the mended time is made to arrive in the middle of the press.
  const { x, y } = await add.boundingBox();
  await page.mouse.move(x + 20, y + 35);
  await page.mouse.down();
  const judged = page.waitForResponse("**/api/form*");
  await time.fill("1");
  await time.blur();
  assert.deepEqual((await (await judged).json()).mistakes, []);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await marked(page, ["people.0.time"]);
  await page.mouse.up();
  await field(page, "Person 6", "Time").waitFor();
  await marked(page, []);
});

for (const [name, twice, setting] of [
  ["click", doubleClick, {}],
  ["tap", doubleTap, PHONE],
]) {
  pageTest(
    `a double ${name} removes one person, adds one, and saves once`,
    async (page) => {
      await page.goto(served("edit"));
      const downloads = [];
      page.on("download", (download) => downloads.push(download.suggestedFilename()));
      await twice(buttonCalled(page, "Remove person 1"));
      await page.getByLabel("Title").fill("Año 7: Ms. O’Neil / maths?");
      await twice(buttonCalled(page, "Add a person"));
      for (const label of ["Save the puzzle file", "Save as one page"]) {
        await Promise.all([page.waitForEvent("download"), twice(buttonCalled(page, label))]);
      }
      await open(page, "Play");
      assert.deepEqual(inAddress(page).people, [2, 5, 10, 10]);
      assert.deepEqual(downloads, ["año-7-ms-o-neil-maths.json", "año-7-ms-o-neil-maths.html"]);
    },
    setting,
  );
}

pageTest("an example loses its credit when it is changed, even under a new title, and not before", async (page) => {
  await page.goto(served("edit"));
  await page.getByLabel("Title").fill("Mine");
  await open(page, "Play");
  await sees(page, "Rote", "footer");
  await page.reload();
  await open(page, "Edit");
  const time = field(page, "Person 4", "Time");
  await time.fill("11");
  assert.equal(await page.getByLabel("Source").inputValue(), "");
  await time.fill("10");
  await sees(page, "Rote", "footer");
  await time.fill("12");
  await open(page, "Play");
  assert.deepEqual(inAddress(page), { title: "Mine", unit: "min", capacity: 2, people: [1, 2, 5, 12] });
});

pageTest(
  "a puzzle can be picked or generated, and the generator's choices are kept",
  async (page) => {
    await page.goto(served("edit"));
    await page.getByRole("link", { name: "Escape from Zurg" }).click();
    await person(page, "Hamm").waitFor();
    await sees(page, "Erwig", "footer");
    await open(page, "Edit");
    const people = page.getByRole("combobox", { name: "People" });
    await people.selectOption("3");
    await press(page, "Generate");
    await sees(page, "There is no trap for 3 people", "#generator");
    await people.selectOption("6");
    await page.getByLabel("With a pair kept apart").check();
    await heldClick(buttonCalled(page, "Generate"));
    await sees(page, "Get 6 people");
    await page.reload();
    await open(page, "Edit");
    assert.equal(await people.inputValue(), "6");
    assert.ok(await page.getByLabel("With a pair kept apart").isChecked());
    await page.getByLabel("Level").selectOption("2");
    await people.waitFor({ state: "hidden" });
    await press(page, "Generate");
    await sees(page, "The torch burns");
  },
  { ...BOTH, refusals: true },
);

pageTest(
  "with the server stopped, Edit opens and keeps its draft, and each view can try again",
  async (page) => {
    await page.goto(served("play"));
    await person(page, "A").waitFor();
    await page.route("**/*", (route) => route.abort("connectionrefused"));
    await open(page, "Watch");
    await sees(page, "The server did not answer");
    await open(page, "Edit");
    await field(page, "Person 4", "Time").fill("8");
    await press(page, "Play this puzzle");
    await sees(page, "The server did not answer", "#editor");
    await open(page, "Watch");
    await sees(page, "The server did not answer");
    await page.unrouteAll();
    await press(page, "Try again");
    await sees(page, "The fastest plan takes 15 min");
  },
  { refusals: true },
);
