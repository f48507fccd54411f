import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BOTH, home, pageTest, sees, served } from "./fixture.js";
import { ROOT, link, open } from "./harness.js";

const PUZZLE = { title: "R&D &puzzle= 100%", people: [1, 2, 5, 8] };
const WHOLE = link("watch", PUZZLE);

pageTest(
  "the links that the first release wrote open whole",
  async (page) => {
    const recorded = readFileSync(join(ROOT, "crates/torchbridge-cli/tests/released/links.jsonl"), "utf8");
    for (const line of recorded.trim().split("\n")) {
      const { request, reply } = JSON.parse(line);
      await page.goto(home() + request.link);
      await page.locator(`body[data-view="${request.view}"] #view:not([aria-busy])`).waitFor();
      await open(page, "Watch");
      assert.equal(new URLSearchParams(new URL(page.url()).hash).get("puzzle"), reply.puzzle.file);
      await sees(page, `${reply.total} ${reply.puzzle.unit}`, "#view");
    }
  },
  { ...BOTH, refusals: true },
);

pageTest("links written by hand open", async (page) => {
  await page.goto(`${home()}#view=watch&puzzle=%7B%22title%22%3A%22A+b%22%2C%22people%22%3A%5B1%2C2%2C5%2C8%5D%7D`);
  await sees(page, /^\s*A b.*The fastest plan takes 15 min/s);
  await page.goto(`${home()}#puzzle={"people":[0.10000000000000001,4]}&later=ignored`);
  await sees(page, "0.10000000000000001 min", ".person");
  await page.goto(`${home()}#view=watch&later=ignored`);
  await sees(page, /^\s*The classic.*The fastest plan takes 17 min/s);
});

pageTest(
  "a link that was escaped on its way still opens its own puzzle",
  async (page) => {
    const escaped = ["&amp;", "&amp;amp;", "%26", "%26amp%3B"].map((joint) => WHOLE.replace("&", joint));
    for (const hash of [...escaped, `#${encodeURIComponent(WHOLE.slice(1))}`]) {
      await page.goto("about:blank");
      await page.goto(home() + hash);
      await sees(page, "The fastest plan takes 15 min");
      assert.equal(await page.locator("h1").textContent(), PUZZLE.title, hash);
    }
  },
  BOTH,
);

pageTest(
  "a link that is cut anywhere says so, in every view, and opens no other puzzle",
  async (page) => {
    // A link that ends after its view is a whole link to the page's own puzzle.
    const lengths = Array.from({ length: 30 }, (_, index) => index + 2).filter((end) => end !== "#view=watch".length);
    for (const length of [...lengths, WHOLE.length - 3]) {
      await page.goto(`${home()}#view=play`);
      await sees(page, "The classic", "h1");
      await page.goto(home() + WHOLE.slice(0, length));
      await sees(page, "This link does not open", "h1");
    }
    await sees(page, "The link was cut short");
    assert.doesNotMatch(await page.locator("main").innerText(), /JSON/);
    await page.goto(`${home()}#view=watch&puzzle=`);
    for (const view of ["Play", "Edit"]) {
      await open(page, view);
      await sees(page, /This link does not open.*cut short/s);
    }
    await page.getByRole("link", { name: "Start with another puzzle" }).click();
    await sees(page, "The classic", "h1");
  },
  { refusals: true },
);

pageTest("a tab that is clicked just as a link opens keeps its address", async (page) => {
  // The puzzle is made to arrive after the click has changed the address, and before the page hears of that.
  await page.addInitScript(() => addEventListener("hashchange", (event) => event.stopImmediatePropagation()));
  const asked = new Promise((resolve) => void page.route("**/api/**", resolve, { times: 1 }));
  await page.goto(served("watch", { people: [1, 2, 5, 8] }));
  await page.getByRole("link", { name: "Chance" }).click();
  await (await asked).continue();
  await page.locator("#view:not([aria-busy])").waitFor({ state: "attached" });
  assert.match(page.url(), /#view=chance/);
});
