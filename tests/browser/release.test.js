// What a phone of release 9dc4979 holds is taken over.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openClub } from "./club.js";
import { holds, showsScore } from "./steps.js";

const fixture = (name) => new URL(`../fixtures/live/9dc4979/${name}`, import.meta.url);

test("its unsent taps are sent, with the keys that it kept", async (t) => {
  const club = await openClub(t, fixture("every-entry.db"));
  const stored = Object.entries(JSON.parse(readFileSync(fixture("phone.json"))));
  const localStorage = stored.map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: club.address, localStorage }] };
  const phone = await club.open("/events/2/lawns/1", { storageState });
  await holds({ state: () => club.api("/games/27") }, "4-2", 6);
  await holds({ state: () => club.api("/games/1") }, "5-4", 12);
  await showsScore(phone, "4-2");
});
