// Presses as hands make them. Playwright's own last no time, and follow a target that moves.

async function middle(target) {
  await target.evaluate((element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** A click that is held for 100 ms. It misses if the target moves meanwhile. */
export async function heldClick(target) {
  await target.page().mouse.click(...(await middle(target)), { delay: 100 });
}

/** Two presses on one spot, whatever the first puts there. Their times are given, so a busy machine cannot part them. */
async function twice(target, pressAt) {
  const [x, y] = await middle(target);
  const session = await target.page().context().newCDPSession(target.page());
  const now = Date.now() / 1000;
  await pressAt(session, { x, y }, now, 1);
  await target.page().evaluate(() => new Promise(requestAnimationFrame));
  await pressAt(session, { x, y }, now + 0.2, 2);
  await session.detach();
}

export const doubleClick = (target) =>
  twice(target, async (session, spot, timestamp, clickCount) => {
    const press = { ...spot, button: "left", clickCount };
    await session.send("Input.dispatchMouseEvent", { type: "mousePressed", ...press, timestamp });
    await session.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...press, timestamp: timestamp + 0.1 });
  });

export const doubleTap = (target) =>
  twice(target, async (session, spot, timestamp) => {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.05 });
  });
