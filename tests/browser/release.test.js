// What release 9dc4979 left on a phone and in the file is taken over.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openClub } from "./club.js";
import { closed, eventOf } from "./day.js";
import { eventually, holds, press, sees, showsScore } from "./steps.js";

const fixture = (name) => new URL(`../fixtures/live/9dc4979/${name}`, import.meta.url);

test("its unsent taps are sent, with the keys that it kept", async (t) => {
  const club = await openClub(t, fixture("every-entry.db"));
  for (const path of ["/events/2", "/games/1"])
    await club.api(`${path}/listing`, { listing: "public" });
  const stored = Object.entries(JSON.parse(readFileSync(fixture("phone.json"))));
  const localStorage = stored.map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: club.address, localStorage }] };
  const phone = await club.open("/events/2/lawns/1", { storageState });
  await holds({ state: () => club.api("/games/27") }, "4-2", 6);
  await holds({ state: () => club.api("/games/1") }, "5-4", 12);
  await showsScore(phone, "4-2");
  await sees(phone, "All saved");
});

test("the manager is told of a wrong qualifier, and can put it right", async (t) => {
  const event = eventOf(await openClub(t, fixture("wrong-qualifiers.db")));
  const desk = await event.manager();
  await sees(desk, "should now have Bea in place of Ada");
  await press(desk, "Put the draw right");
  await press(desk.getByRole("dialog"), "Put the draw right");
  await sees(desk, "Out: Ada. In: Bea.");
  await press(desk, "Confirm");
  await closed(desk);
  await eventually(async () => (await event.state()).matches[3].names, ["Bea", "Cyr"]);
});
