// How folders are followed: on further connections where there is no NOTIFY, and without harm where there is.

import assert from "node:assert/strict";
import { numbered } from "../../rig/mail/message.ts";
import { type Persona, serverWith } from "../../rig/personas/persona.ts";
import { limitsConnections } from "../../rig/personas/quirks.ts";
import { Relay } from "../../rig/personas/relay.ts";
import { mailEvent, setbacks, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const TOO_MANY = "NO [ALERT] Too many simultaneous connections. (Failure)";

/** A folder with no connection of its own is asked by STATUS once a minute. */
const ASKED_SECONDS = 120;

/** Watches the inbox and these folders. */
async function watch(world: World, persona: Persona, folders: string[]) {
  for (const folder of folders) await world.work.phone.createFolder(folder);
  const relay = await Relay.start(world, persona);
  const chosen = ["INBOX", ...folders].flatMap((folder) => ["--folder", folder]);
  await world.add(world.work, [...chosen, "--no-check"], relay.port);
  return { relay, owner: await world.watch() };
}

const idlesIn = (relay: Relay, ...folders: string[]) =>
  until(`IDLE in ${folders.join(", ")}`, () => relay.idling().join() === folders.join());

scenario("without NOTIFY, the second and the third folder are pushed", async (world) => {
  const { relay, owner } = await watch(world, serverWith(), ["Second", "Third"]);
  await idlesIn(relay, "INBOX", "Second", "Third");
  for (const folder of ["Third", "Second", "INBOX"]) {
    await world.work.deliver(`For ${folder}`, folder);
    assert.equal((await mailEvent(owner, `For ${folder}`)).folder, folder);
  }
  await world.app.account("Work", ({ unread, mode }) => unread === 3 && mode === "push");
  assert.equal(relay.signIns.length, 3);

  await world.app.run("account", "pause", "Work");
  await until("every connection to end", () => relay.signedInNow() === 0);
});

scenario("without NOTIFY, five folders take three connections, and the last two are asked", async (world) => {
  const folders = ["Second", "Third", "Fourth", "Fifth"];
  const { relay, owner } = await watch(world, serverWith(), folders);
  await idlesIn(relay, "INBOX", "Second", "Third");
  for (const folder of folders) await world.work.deliver(`For ${folder}`, folder);
  for (const folder of folders) await mailEvent(owner, `For ${folder}`, ASKED_SECONDS);
  await world.app.account("Work", ({ unread }) => unread === 4);
  assert.deepEqual([subjects(owner).length, relay.mostAtOnce], [4, 3]);
});

/** Watches two folders on a server that allows one connection, and sees the inbox work after the refusal. */
async function watchRefused(world: World, refusal: string) {
  const { relay, owner } = await watch(world, serverWith(limitsConnections(1, refusal)), ["Second"]);
  await until("a refused connection", () => relay.signIns.includes(refusal));
  await world.work.deliver("For INBOX");
  await mailEvent(owner, "For INBOX");
  const { state, problem } = await world.app.account("Work", ({ unread }) => unread === 1);
  assert.deepEqual([state, problem, setbacks(owner)], ["watching", null, []]);
  return owner;
}

scenario(
  "a further connection that is one too many leaves the account watching, and its folder asked",
  async (world) => {
    const owner = await watchRefused(world, TOO_MANY);
    await world.work.deliver("For Second", "Second");
    await mailEvent(owner, "For Second", ASKED_SECONDS);
    assert.deepEqual(setbacks(owner), []);
  },
);

for (const refusal of [
  "BAD User is authenticated but not connected.",
  // These are Yahoo's words for a wrong password, which it also says at random.
  // See https://blog.freron.com/2017/slow-descent-into-madness-yahoo-imap
  "NO [AUTHENTICATIONFAILED] LOGIN Invalid credentials",
]) {
  scenario(`a further connection that gets "${refusal}" leaves the account watching`, async (world) => {
    await watchRefused(world, refusal);
  });
}

scenario("a further connection that is lost leaves the account watching, and loses no mail", async (world) => {
  const { relay, owner } = await watch(world, serverWith(), ["Second"]);
  await idlesIn(relay, "INBOX", "Second");
  relay.cut("Second");
  await world.work.deliver("Meanwhile", "Second");
  await mailEvent(owner, "Meanwhile", ASKED_SECONDS);
  await world.app.account("Work", ({ unread }) => unread === 1);
  assert.deepEqual([subjects(owner), setbacks(owner)], [["Meanwhile"], []]);
});

// Dovecot 2.3 panics at the next message if a folder was opened again under an earlier NOTIFY SET, unless the
// reopened folder happens to get the same place in memory. This setting makes that luck rare.
const UNLUCKY = "import_environment = $import_environment GLIBC_TUNABLES=glibc.malloc.tcache_count=0";

for (const folders of [["INBOX"], ["INBOX", "Second"]]) {
  scenario(
    `under NOTIFY for ${folders.join(" and ")}, mail that follows Archive does not crash Dovecot`,
    async ({ app, work, notifications, watchWork, popUp }) => {
      await work.phone.createFolder("Second");
      await watchWork(...folders.flatMap((folder) => ["--folder", folder]));
      for (const [archived, subject] of numbered("Message", 4).entries()) {
        await notifications.press(await popUp(subject), "Archive");
        await until("the move", async () => (await work.phone.messages("Attic")).length > archived);
        await app.account("Work", ({ unread }) => unread === 0);
      }
      assert.equal(work.signIns(), 2, "one sign-in to add it and one to watch it");
    },
    { server: { extra: UNLUCKY } },
  );
}
