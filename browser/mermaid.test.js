// Mermaid diagrams, drawn by the real Mermaid.

import assert from "node:assert/strict";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { ROOT, launch, torchbridge } from "./harness.js";

const NAMES = [
  ['C:\\new "x"', "direction TB", "=1+2"],
  ["<html>", "Sofia &alpha; 李 🦀", "$$x$$"],
  ["fa:fa-car", "\ufb02°x¶ß", "**bold** `code` _it_"],
  ["end", "style x:#f00;", "%%{init: {}}%%"],
  ["a<br>b \\\\n", "#35; |x| [y]", "1. www.example.org"],
];

let browser;
before(async () => (browser = await launch()));
after(() => browser?.close());

/** The text of each label, in the page. */
async function labels(source) {
  document.body.innerHTML = (await globalThis.mermaid.render("diagram", source)).svg;
  return [...document.querySelectorAll("foreignObject, text")].map((label) => label.textContent);
}

for (const version of [11, 13]) {
  test(`Mermaid ${version} shows names as typed`, async () => {
    const page = await browser.newPage();
    await page.addScriptTag({ path: join(ROOT, `node_modules/mermaid-${version}/dist/mermaid.min.js`) });
    for (const names of NAMES) {
      const puzzle = JSON.stringify({ people: names.map((name) => ({ name, time: 1 })) });
      const draw = (command) =>
        page.evaluate(labels, torchbridge(command, "--input-format", "json", puzzle, "--format", "mermaid"));
      const [tree, graph] = [await draw("tree"), await draw("graph")];
      for (const name of names) {
        assert.ok(tree.includes(`← ${name}`), `${name} is not among ${tree.join("\n")}`);
        assert.ok(graph.includes(`${name} (1 min)`), `${name} is not among ${graph.join("\n")}`);
        // A long label is wrapped, which may take a space.
        const squeezed = (text) => text.replaceAll(" ", "");
        assert.ok(squeezed(graph.join()).includes(squeezed(`far: ${name}`)), `no box has ${name}`);
      }
    }
  });
}
