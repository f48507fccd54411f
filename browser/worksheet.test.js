// The worksheet of `generate`, printed to PDF and read back with Poppler.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { pageTest } from "./fixture.js";
import { torchbridge } from "./harness.js";

/** Each sheet's flags, and how many pages its puzzles may take. */
const SHEETS = [
  ["--level 1 --count 6", 4],
  ["--kind mixed --with weight,carriers,apart --people 6 --count 4", 4],
  ["--level 7 --count 2", 3],
  ["--level 10 --count 2", 8],
];

const generate = (flags, format) => torchbridge("generate", "--seed", "7", "--format", format, ...flags.split(" "));

/** The text of each page, without its number, and with its white space made even. */
async function printed(page, format) {
  const text = execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf({ format }), encoding: "utf8" });
  return text
    .split("\f")
    .slice(0, -1)
    .map((paper) => paper.replace(/\s+/g, " ").replace(/^\d+ /, ""));
}

for (const [flags, mostPages] of SHEETS) {
  pageTest(`the worksheet for ${flags} prints on A4 and Letter`, async (page) => {
    const items = generate(flags, "jsonl").trim().split("\n").map(JSON.parse);
    await page.setContent(generate(flags, "html"));

    for (const [index, { puzzle, solution }] of items.entries()) {
      const section = page.locator(".puzzle").nth(index);
      const text = await section.innerText();
      const people = puzzle.people.map(
        ({ name, time, weight }) => `${name} takes ${time} min${weight ? `, weighs ${weight}` : ""}`,
      );
      assert.deepEqual(await section.locator(".people li").allInnerTexts(), people);
      const pairs = (puzzle.apart ?? []).map((pair) => pair.join(" and "));
      const numbers = [`${puzzle.capacity} at a time`, `burns ${puzzle.limit} min`];
      if (puzzle.max_weight) numbers.push(`at most ${puzzle.max_weight} in all`);
      for (const fact of [...pairs, ...numbers]) assert.ok(text.includes(fact), fact);
      const unable = text.match(/Cannot carry the torch: (.*?)\./)?.[1].split(", ") ?? [];
      assert.deepEqual(
        unable,
        puzzle.people.filter((person) => person.carries_torch === false).map(({ name }) => name),
      );
      assert.equal(await section.locator("svg .person").count(), people.length);
      const crossings = solution === "impossible" ? 0 : JSON.parse(solution).length;
      assert.ok((await section.locator("tbody tr").count()) > crossings);
    }

    for (const paper of ["A4", "Letter"]) {
      const pages = await printed(page, paper);
      const keyStart = pages.findIndex((text) => text.includes("Answer key"));
      const [puzzles, key] = [pages.slice(0, keyStart), pages.slice(keyStart)];
      assert.ok(key[0].startsWith("Answer key") && puzzles.length <= mostPages, `${puzzles.length} pages`);
      assert.equal(pages.join().split("pace of the slowest").length, 2, "the rules come once");
      assert.ok(puzzles[0].includes("Puzzle 1"), "the rules do not take a page alone");
      assert.ok(key[0].includes("Answer 1"), "nor does the key's heading");
      assert.doesNotMatch(puzzles.join(), /Answer|naive|Impossible/);
      assert.doesNotMatch(key.join(), /Puzzle \d|Who crosses/);
      for (const [index, { optimum, puzzle }] of items.entries()) {
        const [answer, proof] = [`Answer ${index + 1}: `, `For answer ${index + 1} `].map(
          (heading) => key.join(" ").split(heading)[1],
        );
        assert.match(
          answer.split("Difficulty")[0],
          new RegExp(`^[^.]*${optimum} min\\..*Hint.*The idea.*clock ${optimum} `),
        );
        assert.ok(proof.split("For answer")[0].includes(`limit of ${puzzle.limit} min`));
        const start = puzzles.find((text) => text.includes(`Puzzle ${index + 1} `));
        const isWhole = start.split(`Puzzle ${index + 1} `)[1].includes("Fastest total");
        assert.ok(isWhole || puzzle.people.length > 12, "a small puzzle is not split between pages");
      }
    }

    await page.setViewportSize({ width: 680, height: 900 });
    await page.emulateMedia({ media: "print" });
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 680), "nothing is wider than A4");
  });
}

pageTest("a lesson prints on three pages, two puzzles to each", async (page) => {
  await page.setContent(generate("--lesson", "html"));
  for (const paper of ["A4", "Letter"]) {
    const pages = await printed(page, paper);
    assert.deepEqual(
      pages.slice(0, 4).map((text) => text.split("Second try").length - 1),
      [2, 2, 2, 0],
    );
  }
});
