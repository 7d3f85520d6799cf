// usage: node guest.js LINK. Plays a whole match in a room that somebody else hosts, for the portability trials.
import assert from "node:assert/strict";
import { test } from "node:test";

import { launch, Player } from "./player.js";

const browser = await launch();

await test("the host's page plays a match to its end", async (t) => {
  const player = await Player.open(t, browser, process.argv[2]);
  await player.page.getByLabel("Your name").fill("Bo");
  await player.press("Take the seat");
  await player.press("Skip");
  assert.match((await player.playToTheEnd("guest")).title, /wins the match|draw/);
});
await browser.close();
