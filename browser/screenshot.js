// Remakes docs/pictures/page.png: a game of Escape from Zurg, with two on the bridge.

import { join } from "node:path";
import { ROOT, launch, send, serve } from "./harness.js";

const server = await serve("-f", join(ROOT, "examples/zurg.toml"));
try {
  const browser = await launch();
  const page = await browser.newPage({
    viewport: { width: 1140, height: 740 },
    colorScheme: "dark",
    deviceScaleFactor: 1.5,
  });
  await page.clock.install();
  await page.goto(server.url);
  await page.locator(".scenery").waitFor();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  // The naive plan, so that the picture spoils nothing.
  await send(page, ["Buzz", "Woody"], ["Buzz"], ["Buzz", "Rex"]);
  await page.clock.runFor(1000);
  await page.locator(".keys, .log, #credit").evaluateAll((parts) => parts.forEach((part) => part.remove()));
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, "docs/pictures/page.png"), animations: "disabled" });
  await browser.close();
} finally {
  await server.stop();
}
