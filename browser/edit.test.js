import assert from "node:assert/strict";
import { downloaded, pageTest, sees, served } from "./fixture.js";
import { open, person, press } from "./harness.js";

const field = (page, group, label) => page.getByRole("group", { name: group, exact: true }).getByLabel(label);
const inAddress = (page) => JSON.parse(new URLSearchParams(new URL(page.url()).hash.slice(1)).get("puzzle"));

pageTest("an edit is in the address, so reload keeps it and Back undoes it", async (page) => {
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
});

pageTest("every house rule can be set, and pairs follow their people", async (page) => {
  await page.goto(served("edit", { people: [9, 1, 2] }));
  await press(page, "Add a person");
  await press(page, "Add a pair");
  await field(page, "Pair 1", "The other").selectOption("C");
  await field(page, "Pair 1", "One").selectOption("D");
  await press(page, "Remove person 1");
  await field(page, "Person 2", "Name").fill("Bob");
  await field(page, "Person 3", "Time").fill("90s");
  for (const index of [1, 2, 3]) await field(page, `Person ${index}`, "Weight").fill(`${index}0`);
  await field(page, "Person 1", "Start").selectOption("far");
  await field(page, "Person 1", "Goal").selectOption("near");
  await field(page, "Person 3", "Carries torch").uncheck();
  await page.getByLabel("Capacity").fill("unlimited");
  await page.getByLabel("Time limit").fill("100/3");
  await page.getByLabel("Weight limit", { exact: true }).fill("55");
  await page.getByLabel("Torch starts on").selectOption("far");
  const expected = {
    ...{ unit: "min", capacity: "unlimited", limit: "100/3", max_weight: 55, apart: [["Bob", "C"]], torch: "far" },
    people: [
      { time: 1, weight: 10, start: "far", goal: "near" },
      { name: "Bob", time: 2, weight: 20 },
      { time: 1.5, weight: 30, carries_torch: false },
    ],
  };
  assert.deepEqual(JSON.parse(await downloaded(page, "Save the puzzle file")), expected);
  assert.match(await downloaded(page, "Save as one page"), /^<!doctype html>.*"name":"Bob"/s);
  await press(page, "Play this puzzle");
  await person(page, "Bob").waitFor();
  assert.deepEqual(inAddress(page), expected);
});

pageTest(
  "an error shows beside its field until it is mended",
  async (page) => {
    await page.goto(served("edit"));
    const time = field(page, "Person 2", "Time");
    await time.fill("soon");
    await press(page, "Play this puzzle");
    await sees(page, "`soon` is not a time", '[aria-label="Person 2"] #editor-error');
    await page.locator('[name="people.1.time"][aria-describedby="editor-error"]:focus').waitFor();
    assert.deepEqual(inAddress(page).people, [1, 2, 5, 10]);
    await time.fill("3");
    await time.press("Enter");
    await sees(page, "3 min", ".person");
  },
  { refusals: true },
);

pageTest(
  "a puzzle can be picked or generated",
  async (page) => {
    await page.goto(served("edit"));
    await page.getByRole("link", { name: "Escape from Zurg" }).click();
    await person(page, "Hamm").waitFor();
    await sees(page, "Erwig", "footer");
    await open(page, "Edit");
    const people = page.getByRole("combobox", { name: "People" });
    await people.selectOption("3");
    await press(page, "Generate");
    await sees(page, "there is no trap for 3 people", "#generator");
    await people.selectOption("6");
    await press(page, "Generate");
    await sees(page, "Get 6 people");
  },
  { refusals: true },
);

pageTest(
  "links in the first release's format open, and a damaged one says why not",
  async (page) => {
    const home = served("play").split("#")[0];
    await page.goto(`${home}#view=watch&puzzle=%7B%22title%22%3A%22A+b%22%2C%22people%22%3A%5B1%2C2%2C5%2C8%5D%7D`);
    await sees(page, /^\s*A b.*The fastest plan takes 15 min/s);
    await page.goto(`${home}#puzzle={"people":[0.10000000000000001,4]}&later=ignored`);
    await sees(page, "0.10000000000000001 min", ".person");
    await page.goto(`${home}#puzzle={"people":[1,`);
    await sees(page, /This link does not open.*not valid JSON/s);
    await page.getByRole("link", { name: "Start with another puzzle" }).click();
    await sees(page, "The classic", "h1");
  },
  { refusals: true },
);
