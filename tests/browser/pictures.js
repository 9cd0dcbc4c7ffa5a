// Makes the README's pictures. It runs as a test, since that is how a club is opened and closed.

import test from "node:test";
import { fileURLToPath } from "node:url";
import { openClub } from "./club.js";
import { play } from "./crowd.js";
import { startEvent } from "./day.js";
import { press, sees } from "./steps.js";

const names = `Ada Novak, Ben Ward, Cyril Král, Dora Hill, Eva Malá, Finn Shaw, Gita Rao, Hugo Bell,
  Iris Lane, Ján Kováč, Kim Park, Leo Marsh, Mia Stone, Noor Ali, Oto Vlk, Pia Berg`.split(/,\s+/);

const inDocs = (name) => fileURLToPath(new URL(`../../docs/${name}`, import.meta.url));

test("the README's pictures are made", async (t) => {
  const club = await openClub(t, undefined, ["--lan"]);
  const event = await startEvent(club, { names, blocks: 4, qualify: 2, lawns: 3 });
  await play(event, 14);
  const { lawns, coming, matches } = await event.state();
  for (const [at, hoops] of ["1211212", "221", "1212221121"].entries()) {
    let after = null;
    for (const [count, side] of [...hoops].entries()) {
      const [id, action] = [`hoop-${count}`, { type: "point", side: Number(side) }];
      await club.api(`/games/${lawns[at].game}/actions`, { id, after, action });
      after = id;
    }
  }

  const screen = await club.open("/events/1", { viewport: { width: 1280, height: 720 } });
  await screen.locator(".players-code .qr").waitFor();
  await sees(screen, "Next: hoop 11");

  const phone = await club.open("/events/1/player", { viewport: { width: 375, height: 667 } });
  await press(phone, matches[coming[2] - 1].names[0]);
  await sees(phone, "Your results");
  await phone.screenshot({ path: inDocs("phone.png") });
  await screen.screenshot({ path: inDocs("clubhouse.png") });
});
