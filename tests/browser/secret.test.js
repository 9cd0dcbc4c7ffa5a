// Pupils who throw in secret, each on their own phone.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible } from "./access.js";
import { MANAGER_KEY, openClub, SCREEN } from "./club.js";
import { closed, eventOf, NAMES, startEvent } from "./day.js";
import { cutOff, eventually, press, sees, showsScore, tap, TOUCH, touch } from "./steps.js";

const SLOVAK = { locale: "sk" };
const CLASS = ["Anastázia", "Bartolomej", "Ľubomíra", "Maximilián", "<b>Svetozár", "Žofia"].flatMap(
  (first) =>
    ["Hviezdoslavová-Országhová", "Kráľ", "Novohradská", "Šťastný"].map(
      (last) => `${first} ${last}`,
    ),
);

const key = (phone, move) => phone.locator(".own-throws").getByRole("button", { name: move });

test("two pupils play one game, and a double tap is one throw", async (t) => {
  const club = await openClub(t);
  const desk = await club.open(`/manage#key=${MANAGER_KEY}`, { viewport: SCREEN });
  await desk.getByRole("combobox", { name: "Game", exact: true }).selectOption("prvok");
  await desk.getByLabel("How many").fill("3");
  await desk.getByLabel("Secret throws").check();
  for (const [at, name] of ["Ada", "Bea"].entries())
    await desk.getByPlaceholder("Name").nth(at).fill(name);
  await press(desk, "Start the game");
  const phones = [];
  for (const name of ["Ada", "Bea"]) {
    await press(desk, `Code: ${name}`);
    const dialog = desk.getByRole("dialog", { name, exact: true });
    phones.push(
      await club.open(await dialog.getByLabel("Link").inputValue(), { ...SLOVAK, ...TOUCH }),
    );
    await press(dialog, "Close");
  }
  const [ada, bea] = phones;
  await key(bea, "Voda").waitFor();
  const place = await key(bea, "Voda").boundingBox();

  await tap(key(ada, "Voda"));
  await sees(ada, "Váš ťah je uložený");
  await sees(bea, "hotovo");
  assert.deepEqual(await key(bea, "Voda").boundingBox(), place);
  assert.equal(await ada.locator(".own-throws :is(:focus, [aria-pressed])").count(), 0);
  await accessible(ada);
  await touch(key(bea, "Oheň"), 260);
  for (const phone of phones) await sees(phone, /Ada/).then(() => showsScore(phone, "1-0"));
  assert.deepEqual((await club.api("/games/1")).thrown, [false, false]);

  // The throw gets through and its answer does not. After a reload it is sent again, and counts once.
  await tap(key(bea, "Kov"));
  await ada.route("**/actions", (route) => route.fetch().then(() => route.abort()));
  await tap(key(ada, "Kov"));
  await sees(bea, "3. kolo");
  await ada.unroute("**/actions");
  await ada.reload();
  await sees(ada, "Zvoľte ťah");
  assert.deepEqual((await club.api("/games/1")).thrown, [false, false]);

  await tap(key(ada, "Voda"));
  await tap(key(bea, "Oheň"));
  const verdict = club.run("judge", "prvok", "VOKKVO", "--summary").trim();
  for (const phone of phones)
    await eventually(() => phone.locator(".verdict").textContent(), verdict);
  await accessible(bea);
});

test("a class of 24 plays a Swiss to a winner, through a lost signal, a lost phone and a restart", async (t) => {
  const club = await openClub(t);
  const event = eventOf(club);
  const desk = await club.open(`/events/new#key=${MANAGER_KEY}`, { viewport: SCREEN });
  await desk.getByRole("combobox", { name: "Game", exact: true }).selectOption("prvok");
  await desk.getByLabel("Secret throws").check();
  await desk.getByLabel("Format").selectOption("swiss");
  await desk.getByLabel("Players:").fill(CLASS.join("\n"));
  // Only to keep the test short.
  await desk.getByLabel("How many").fill("2");
  await desk.getByLabel("Number of rounds").fill("5");
  await press(desk, "See the draw");
  await press(desk, "Start the event");
  await tap(desk.getByRole("link", { name: "Players’ codes" }));
  await desk.locator(".code").first().waitFor();
  const links = await desk.locator(".code code").allTextContents();
  assert.equal(new Set(links).size, 24);
  await accessible(desk);
  await desk.goBack();

  const projector = await club.open("/events/1", { ...SLOVAK, viewport: SCREEN });
  const phones = new Map();
  for (const at of [0, 1]) phones.set(CLASS[at], await club.open(links[at], SLOVAK));
  const [best, second] = CLASS;

  /** Whoever comes first in the list throws Voda, which beats the other's Oheň. */
  const moveOf = (name, names) =>
    names.every((own) => CLASS.indexOf(name) <= CLASS.indexOf(own)) ? "Voda" : "Oheň";
  const inPlay = async () =>
    (await event.state()).matches.filter(({ status }) => status === "in_progress");

  /** Everyone who is not `away` throws, on their phone if the test has one for them. */
  async function throwAll(round, away = []) {
    for (const { names, game } of await inPlay()) {
      for (const name of names.filter((own) => !away.includes(own))) {
        const [phone, move] = [phones.get(name), moveOf(name, names)];
        if (phone) {
          await sees(phone.locator(".outlook"), `${round}. kolo`);
          await sees(phone, "Zvoľte ťah");
          await tap(key(phone, move));
          continue;
        }
        const reply = await fetch(`${club.address}/api/games/${game}/actions`, {
          method: "POST",
          headers: {
            Authorization: `Bearer ${links[CLASS.indexOf(name)].split("key=")[1]}`,
            Connection: "close",
          },
          body: JSON.stringify({ id: `${round}`, action: { type: "throw", round, move } }),
        });
        assert(reply.ok, await reply.text());
      }
    }
    await eventually(async () => {
      const games = await Promise.all(
        (await inPlay()).map(({ game }) => club.api(`/games/${game}`)),
      );
      return games.filter((own) => own.round === round).length;
    }, away.length);
  }

  await key(phones.get(best), "Voda").waitFor();
  await cutOff(phones.get(best));
  await tap(key(phones.get(best), "Voda"));
  await sees(phones.get(best), "Váš ťah ešte nedorazil");
  await throwAll(1, [best]);
  await projector.locator(".thrown[data-thrown]").waitFor({ state: "attached" });
  await club.kill();
  await club.start();
  await phones.get(best).unroute("**/api/**");
  await showsScore(
    phones.get(best),
    (await inPlay()).find(({ names }) => names.includes(best)).names[0] === best ? "1-0" : "0-1",
  );
  await accessible(phones.get(best));

  await tap(desk.getByRole("button", { name: second, exact: true }));
  await press(desk, "Show their code");
  await press(desk, "Replace the link");
  await press(desk, "Confirm");
  await eventually(
    async () => (await desk.getByLabel("Link", { exact: true }).inputValue()) !== links[1],
    true,
  );
  const lost = phones.get(second);
  phones.set(
    second,
    await club.open(await desk.getByLabel("Link", { exact: true }).inputValue(), SLOVAK),
  );
  await press(desk, "Close");
  await press(desk, /^Cancel$/);
  await tap(key(lost, "Kov"));
  await sees(lost, "Tento kód už neplatí");
  await lost.close();
  await throwAll(2);

  for (let round = 2; round <= 5; round++) {
    await sees(phones.get(best), /Turnaj vyhral \d\. hráč/);
    await press(desk, `Draw round ${round}`);
    await press(desk, "Draw it now");
    await closed(desk);
    for (const phone of phones.values()) await press(phone, "Ďalší zápas");
    await throwAll(1);
    await throwAll(2);
  }
  await sees(projector, `Celkový víťaz: ${best}`);
  await accessible(projector);

  // The public way in leads a phone that has its code back to its own page.
  await phones.get(best).goto("/events/1/player");
  await sees(phones.get(best), "Turnaj sa skončil");
});

test("a pupil's page leaves a game that is suspended or gone, and forgets a code", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { game: "prvok", secret: true, names: NAMES.slice(0, 3) });
  const { matches, lawns } = await event.state();
  const [own, paused] = matches[lawns[0].match - 1].names;
  const free = NAMES.slice(0, 3).find((name) => name !== own && name !== paused);
  const { players } = await club.api("/events/1/keys");
  const restore = await club.backUp();
  const phone = await club.open(players[NAMES.indexOf(own)].link);
  await sees(phone.locator(".thrower"), paused);

  await event.act({ type: "pause", name: paused });
  await sees(phone.locator(".thrower"), free);
  await tap(key(phone, "Water"));
  await sees(phone, "Your throw is saved");
  await restore();
  await sees(phone.locator(".thrower"), paused);
  await sees(phone, "Choose your throw");

  await press(phone, "This is not me");
  await sees(phone, "Tap your name");
  await phone.goto(new URL(players[NAMES.indexOf(own)].link).pathname);
  await sees(phone, "Ask whoever runs the game for your code");
});
