// What is particular to the site. Some of the other files' tests run on it too.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { EVERY_RULE, crowd, downloaded, home, pageTest, saved, sees, served, serverAddress } from "./fixture.js";
import { SITE, field, link, open, person } from "./harness.js";

const siteTest = (name, body, options) => pageTest(name, body, { fronts: ["site"], ...options });

/** A crowd under a weight limit, which no formula or search settles. */
const heavy = (count, capacity) => ({
  capacity,
  max_weight: 70 * capacity,
  people: crowd(count).people.map((place) => ({ time: 1 + ((place * 37) % 101), weight: 45 + ((place * 29) % 60) })),
});

/** Numbers past 32 and 53 bits, crowds past every limit, and what is no puzzle at all. */
const AWKWARD = [
  '{"people": [4294967295, 4294967296, 4294967297, 18446744073709551615]}',
  '{"people": [0.10000000000000001, "100/3", "20s", 7], "unit": "min", "limit": 40}',
  '{"people": [1, 2], "capacity": 1}',
  '{"people": [1, "soon"], "capacity": 0}',
  '{"people": [1,',
  ...[
    { people: [] },
    EVERY_RULE,
    crowd(9),
    crowd(15, { capacity: 4, apart: [["A", "B"]] }),
    crowd(33, { apart: [["P1", "P2"]] }),
    crowd(70, { capacity: 3, apart: [["P1", "P2"]] }),
    heavy(26, 3),
    heavy(120, 2),
    crowd(3000, { capacity: 5 }),
    crowd(10_000, { capacity: 3000 }),
    crowd(10_001),
  ].map((puzzle) => JSON.stringify(puzzle)),
];

function requests(examples) {
  const orders = ["trap", "plain", "impossible", "mixed"].flatMap((kind) =>
    [[], ["weight", "carriers", "apart"]].map((rules) => ({ people: 6, capacity: 2, kind, with: rules })),
  );
  return [
    ...[...examples, ...AWKWARD].flatMap((body) =>
      ["puzzle", "form", "play", "watch", "explore", "chance"].map((route) => ({ route, body, seed: 2 ** 40 + 1 })),
    ),
    // In 32 bits this capacity would wrap round to 2. The site calls it unlimited, which gives the same schedules.
    { route: "watch", body: '{"people": [1, 2, 5, 10], "capacity": 4294967298}', seed: 0 },
    ...orders.map((order, seed) => ({ route: "generate", body: JSON.stringify(order), seed })),
    ...Array.from({ length: 10 }, (_, index) => ({ route: "level", body: `{"level": ${index + 1}}`, seed: 7 })),
    ...["AB, A, AC, A, AD", "I say\n1+2 ->\n5 <-", "impossible", "17", "李?"].map((answer) => ({
      route: "check",
      body: JSON.stringify({ puzzle: [1, 2, 5, 10], answer }),
      seed: 0,
    })),
  ];
}

siteTest("the site's answers are the server's, byte for byte", async (page) => {
  await page.goto(home());
  const examples = await page.evaluate(async () => {
    const { WorkerPool } = await import("page/worker-pool.js");
    const held = (id) => JSON.parse(document.getElementById(id).textContent);
    window.pool = new WorkerPool(held("worker"));
    return held("data").examples.map(({ file }) => file);
  });
  assert.ok(examples.length >= 12);
  const differences = [];
  for (const request of requests(examples)) {
    const { route, body, seed } = request;
    const [site, server] = await Promise.all([
      page.evaluate((each) => window.pool.answer(each), request),
      fetch(`${serverAddress()}api/${route}?seed=${seed}`, { method: "POST", body }).then((reply) => reply.text()),
    ]);
    if (site === server) continue;
    let at = 0;
    while (site[at] === server[at]) at++;
    const near = (text) => text.slice(Math.max(at - 100, 0), at + 100);
    differences.push({ route, body: body.slice(0, 200), site: near(site), server: near(server) });
  }
  assert.deepEqual(differences, []);
});

siteTest("the page answers while it works, and a new puzzle ends the old one's worker", async (page) => {
  await page.goto(served("play"));
  await person(page, "A").waitFor();
  // From here the worker never finishes, like one with a very long job.
  const [busy] = page.workers();
  await busy.evaluate(() => {
    self.onmessage = () => {
      for (;;);
    };
  });
  await page.getByRole("link", { name: "Watch" }).click();
  await sees(page, "Working it out");
  await Promise.all([once(busy, "close"), page.goto(home() + link("watch", { people: [1, 2, 5, 8] }))]);
  await sees(page, "The fastest plan takes 15 min");
});

siteTest("a saved copy opens on its puzzle, and can be edited and saved again", async (page) => {
  const title = "</script><!-- $& Year 7";
  await page.goto(served("edit"));
  await page.getByLabel("Title").fill(title);
  await field(page, "Person 1", "Time").fill("20s");
  const first = await downloaded(page, "Save as one page");
  await page.goto(saved("first.html", first));
  await sees(page, "1/3 min", ".person");
  assert.equal(await page.locator("h1").textContent(), title);

  await open(page, "Edit");
  assert.equal(await field(page, "Person 1", "Time").inputValue(), "20s");
  await field(page, "Person 1", "Time").fill("1");
  await field(page, "Person 4", "Time").fill("8");
  const second = await downloaded(page, "Save as one page");
  assert.ok(Math.abs(second.length - first.length) < 1000);
  await page.goto(`${saved("second.html", second)}#view=watch`);
  await sees(page, "The fastest plan takes 15 min");
});

siteTest(
  "the site works from a folder of a static host, and asks it for nothing more",
  async (page) => {
    const asked = [];
    const host = createServer((request, response) => {
      asked.push(request.url);
      response.setHeader("Content-Type", "text/html").end(readFileSync(SITE));
    });
    await once(host.listen(0, "127.0.0.1"), "listening");
    try {
      // A page of its own, since the fixture's may not leave home.
      const visitor = await page.context().newPage();
      await visitor.goto(`http://127.0.0.1:${host.address().port}/maths/${link("watch", { people: [1, 2, 5, 8] })}`);
      await sees(visitor, "The fastest plan takes 15 min");
      assert.deepEqual(asked, ["/maths/"]);
    } finally {
      host.close().closeAllConnections();
    }
  },
  { offline: false },
);
