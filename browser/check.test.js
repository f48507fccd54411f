import assert from "node:assert/strict";
import { BOTH, pageTest, served } from "./fixture.js";
import { open } from "./harness.js";
import { heldClick } from "./pointer.js";

const answerOf = (page) => page.getByLabel("Type or paste an answer");

async function check(page, answer) {
  await answerOf(page).fill(answer);
  await heldClick(page.getByRole("button", { name: "Check it" }));
  return page.locator(".judged").innerText();
}

const REPLY = `Sure! This is a classic puzzle, and <b>the fastest</b> should carry the torch.

1. A and B cross (2 minutes)
2. A returns (1 minute)
3. A and C cross (5 minutes)
4. A returns (1 minute)
5. A and D cross (10 minutes)

I hope that this helps!`;

pageTest(
  "Check finds the schedule in a reply, and shows its lines and where it lost time",
  async (page) => {
    await page.goto(served("check"));
    assert.match(await check(page, REPLY), /not the fastest.*19 min, which is 2 min more.*Read from lines 3–7/s);
    assert.equal(await page.locator("blockquote").textContent(), REPLY.split("\n").slice(2, 7).join("\n"));
    const rows = await page.locator(".judged tbody tr").allTextContents();
    assert.deepEqual(
      rows.map((row) => row.includes("lost 2 min Better: 5 and 10 over")),
      [false, false, true, false, false],
    );
  },
  BOTH,
);

pageTest("Check lists each plan in a text, and does not choose between them", async (page) => {
  await page.goto(served("check"));
  const shown = await check(page, "Priya: AB, A, CD, B, AB.\n\nTom: AB, A, AC, A, AD.");
  assert.match(shown, /^It is not clear what the answer is.*The text has 2 plans/s);
  assert.deepEqual(await page.locator(".found li").allTextContents(), [
    "On line 1: Right: a fastest plan (17 min)",
    "On line 3: It works, but it is not the fastest (19 min)",
  ]);
  assert.match(await check(page, "AB, A, CD, B, AB. Total: 16"), /you wrote 16, but it takes 17/);
  assert.equal(await page.locator(".found").count(), 0);
});

pageTest("Check gives each kind of verdict in words, with no flags", async (page) => {
  await page.goto(served("check", { people: [1, 2, 5, 10], limit: 18 }));
  const verdicts = {
    "1+2 ->; 1 <-; 5+10 ->; 2 <-; 1+2 ->": /^Right: a fastest plan/,
    '[["A","B"],["A"],["A","C"],["A"],["A","D"]]': /^Too late.*the limit is 18/s,
    "AB, A": /^Not finished/,
    "AB, C": /^It breaks a rule.*Crossing 2/s,
    impossible: /^No, it can be done/,
    17: /^That is the right total/,
    "19 minutes": /^That is not the right total/,
    "<img src=x> what?": /^This could not be read/,
    "": /^This could not be read/,
  };
  for (const [answer, expected] of Object.entries(verdicts)) {
    const shown = await check(page, answer);
    assert.match(shown, expected);
    assert.doesNotMatch(shown, /`|--\w/);
  }
});

pageTest(
  "an answer outlives tabs and reload, but its verdict does not outlive a change",
  async (page) => {
    await page.goto(served("check", { people: ["0.10000000000000001", 4] }));
    assert.match(await check(page, "A, A, AB"), /4\.20000000000000002 min/);
    await answerOf(page).press("B");
    assert.equal(await page.locator(".judged").count(), 0);
    await open(page, "Play");
    await page.reload();
    await open(page, "Check");
    assert.equal(await answerOf(page).inputValue(), "A, A, ABB");
  },
  BOTH,
);
