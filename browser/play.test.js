import assert from "node:assert/strict";
import { BEST, BOTH, EVERY_RULE, NAIVE, crowd, pageTest, sees, served } from "./fixture.js";
import { PHONE, open, person, press, send, torchbridge } from "./harness.js";

const clock = (page) => page.locator(".clock strong").textContent();

pageTest("the classic gives nothing away, and is won in 17", async (page) => {
  await page.goto(served("play"));
  await sees(page, "Pick who takes the torch over");
  assert.doesNotMatch(
    await page
      .locator("body")
      .ariaSnapshot()
      .then((text) => text.replace(/.*\/url.*/g, "")),
    /17|19/,
  );
  await send(page, ...BEST);
  await sees(page, /Across in 17 min.*Nothing is faster/, ".verdict");
});

pageTest("a finish in 19 is told where it lost time, and can go back there", async (page) => {
  await page.goto(served("play"));
  await send(page, ...NAIVE);
  await sees(page, /Across in 19 min.*2 min faster.*on crossing 3\./, ".verdict");
  assert.match(await page.locator("tr", { has: page.locator(".lost") }).textContent(), /^3.*1 and 5 lost 2 min/);
  await page.getByText("What would have been better?").click();
  await sees(page, "Sending 5 and 10 over would have lost nothing");
  await press(page, "Go back to crossing 3");
  await send(page, ...BEST.slice(2));
  await sees(page, "Across in 17 min");
});

pageTest("an illegal move says why, and moves nobody", async (page) => {
  await page.goto(served("play", EVERY_RULE));
  const fouls = [
    [[], "nobody crosses, and the torch cannot go alone"],
    [["Ann", "Bob"], "Ann and Bob will not cross together"],
    [["Ann", "Rover", "Bartholomew"], "3 people cross, and the bridge holds 2"],
    [["Bob", "Bartholomew"], "Bob and Bartholomew weigh 170 and the bridge holds 160"],
    [["Rover"], "Rover cannot carry the torch"],
  ];
  for (const [group, reason] of fouls) {
    await send(page, group);
    await sees(page, `Not allowed: ${reason}.`, ".status");
    for (const name of group) await person(page, name).click();
  }
  await person(page, "Eve").click();
  await sees(page, "Eve is on the far bank, and the torch is not.", ".status");
  assert.equal(await clock(page), "0 min");
});

pageTest("undo and restart turn back an exact clock, and the torch burns out", async (page) => {
  await page.goto(served("play", { people: [0.1, 0.2, "1/3"], limit: 0.6 }));
  await send(page, "AB", "A");
  assert.equal(await clock(page), "0.3 min");
  await sees(page, "0.3 min left", ".fuel");
  await press(page, "Undo");
  assert.equal(await clock(page), "0.2 min");
  await press(page, "Restart");
  await send(page, "AC", "A", "AB");
  await sees(page, /Across in 19\/30 min, 1\/30 min after the torch went out.*cannot be done in time/);
  await sees(page, "out", ".fuel");
});

pageTest("the game can be won by keyboard alone", async (page) => {
  await page.goto(served("play"));
  await sees(page, "Pick who");
  const keys = [
    "Space ArrowRight Space s",
    "ArrowLeft Space s u Space s",
    "ArrowRight Space Tab Enter Tab Enter",
    "h s h s",
  ];
  for (const key of keys.join(" ").split(" ")) await page.keyboard.press(key);
  await sees(page, "Across in 17 min", ".verdict:focus");
  for (const key of ["Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "1, 1 min, near bank");
});

pageTest(
  "hints take twelve people across on a phone, in the least time",
  async (page) => {
    const puzzle = crowd(12, { capacity: 3 });
    await page.goto(served("play", puzzle));
    await sees(page, "Pick who");
    while (!(await page.locator(".verdict").isVisible())) {
      await page.getByRole("button", { name: "Hint" }).tap();
      await page.getByRole("button", { name: /^Send/ }).tap();
    }
    const least = torchbridge("solve", ...puzzle.people.map(String), "-c", "3", "--total").trim();
    await sees(page, new RegExp(`Across in ${least} min.*Nothing is faster`));
  },
  PHONE,
);

pageTest("a right claim that it cannot be done gets an end card", async (page) => {
  const claims = [
    [{ people: [1, 3, 5, 10], limit: 17 }, /You are right: it cannot be done in time.*it takes 20 min/],
    [{ people: [1, 2], capacity: 1 }, /You are right: it cannot be done.*the bridge holds one person/],
  ];
  for (const [puzzle, answer] of claims) {
    await page.goto("about:blank");
    await page.goto(served("play", puzzle));
    await press(page, "It can’t be done");
    await sees(page, answer, ".verdict.won:focus");
    await page.keyboard.press("Tab");
    await press(page, "Keep playing");
    await sees(page, "Pick who", ".status");
  }
});

pageTest("a wrong claim is told whether it can still be done from here", async (page) => {
  await page.goto(served("play", { people: [1, 2, 5, 10], limit: 17 }));
  const answers = [
    [[], "It can be done in time. Keep trying."],
    [["AB"], "It can be done in time, even from here."],
    [["A", "AD"], /^It can be done in time from the start, but not from here/],
    [["D"], "The torch has gone out. It can be done in time from the start, but not from here."],
  ];
  for (const [groups, answer] of answers) {
    await send(page, ...groups);
    await press(page, "It can’t be done");
    await sees(page, answer, ".status");
  }
});

pageTest("a hint says that it picks, and both it and the end card say when even the fastest is late", async (page) => {
  await page.goto(served("play", { people: [1, 3, 5, 10], limit: 17 }));
  await press(page, "Hint");
  await sees(page, /are now picked\. Press Send over\. Even the fastest plan is late/, ".status");
  assert.equal(await page.locator('.person[aria-pressed="true"]').count(), 2);
  await page.reload();
  await send(page, "CD", "C", "AC", "A", "AB");
  await sees(
    page,
    /4 min faster.*Even the fastest plan is late: it takes 20 min, and the torch burns for 17/,
    ".verdict",
  );
});

pageTest(
  "Restart and Play again can be undone, and a game outlasts a reload",
  async (page) => {
    await page.goto(served("play"));
    await send(page, "AB", "A");
    await press(page, "Restart");
    await send(page, "CD");
    await page.reload();
    for (const time of ["0 min", "3 min"]) {
      await press(page, "Undo");
      assert.equal(await clock(page), time);
    }
    await send(page, ...BEST.slice(2));
    await press(page, "Play again");
    await page.keyboard.press("u");
    await sees(page, "Across in 17 min", ".verdict");
  },
  BOTH,
);

pageTest(
  "a pick or a second Send during a walk hides no news",
  async (page) => {
    await page.clock.install();
    await page.goto(served("play", { people: [1, 2, 5, 10], limit: 9 }));
    await sees(page, "Pick who");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await send(page, "AD");
    await page.keyboard.press("s");
    await sees(page, "1 and 10 are crossing", ".status");
    await page.keyboard.press("ArrowRight");
    await page.keyboard.press("Space");
    await sees(page, "The torch has gone out. 1 would take 1 min.", ".status");
  },
  { reducedMotion: "no-preference" },
);

pageTest(
  "people walk across unless motion is reduced, and the game outlasts a look at another view",
  async (page) => {
    await page.clock.install();
    await page.goto(served("play"));
    await sees(page, "Pick who");
    await page.clock.pauseAt(Date.now() + 3_600_000);
    await send(page, "AD");
    await page.clock.runFor(1200);
    assert.equal(await page.locator(".walking").count(), 2);
    assert.match(await clock(page), /^[45]\.\d min$/);
    await page.clock.resume();
    await open(page, "Watch");
    await open(page, "Play");
    assert.equal(await clock(page), "10 min");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await send(page, "A");
    assert.equal(await clock(page), "11 min");
    assert.equal(await page.evaluate(() => document.getAnimations().length), 0);
  },
  { reducedMotion: "no-preference" },
);

pageTest("a finished game does not come back once the next has started, but Explore keeps its path", async (page) => {
  await page.goto(served("play"));
  await send(page, ...NAIVE);
  await press(page, "Play again");
  await open(page, "Explore");
  await page.getByRole("treeitem", { name: /clock 19 min, finished, your path/ }).click();
  await sees(page, "Total 19 min. 1 and 2 over (2); 1 back (3); 1 and 5 over (8)", ".details");
  await open(page, "Play");
  await send(page, "AB");
  for (const key of "uu") await page.keyboard.press(key);
  assert.equal(await clock(page), "0 min");
});

pageTest("a right claim and Watch's step outlast a change of view, and a clicker steps", async (page) => {
  await page.goto(served("play", { people: [1, 2, 5, 10], limit: 15 }));
  await press(page, "It can’t be done");
  await open(page, "Watch");
  for (const [key, step] of [
    ["PageDown", 1],
    ["ArrowRight", 2],
    ["ArrowRight", 3],
    ["PageUp", 2],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await page.getByRole("slider").inputValue(), String(step));
  }
  await open(page, "Play");
  await sees(page, "You are right", ".verdict");
  await open(page, "Watch");
  assert.equal(await page.getByRole("slider").inputValue(), "2");
});
