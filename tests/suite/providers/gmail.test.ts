// What Gmail's persona has and others lack: flags that are not pushed, and the inbox's tabs.

import assert from "node:assert/strict";
import type { Check } from "../../rig/app/contract.ts";
import { categorised, gmail } from "../../rig/personas/gmail.ts";
import { Relay } from "../../rig/personas/relay.ts";
import { assertRefused, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";
import { until } from "../../rig/system/wait.ts";
import type { World } from "../../rig/world.ts";

const PRIMARY = ["--only", "primary"];

async function addGmail(world: World, options: string[], persona = gmail()): Promise<Relay> {
  const relay = await Relay.start(world, persona);
  await world.add(world.work, options, relay.port);
  return relay;
}

const counts = ({ app }: World, expected: number, seconds?: number) =>
  app.account("Work", ({ unread }) => unread === expected, seconds);

const only = async ({ app }: World) => (await app.accounts())[0]?.only;

for (const folders of [["INBOX"], ["INBOX", "Label"]]) {
  const folder = folders.at(-1);
  scenario(`mail in ${folder} that is read on a phone loses its pop-up and count, with no push`, async (world) => {
    const { work, notifications } = world;
    await work.phone.createFolder("Label");
    const options = folders.flatMap((name) => ["--folder", name]);
    const relay = await addGmail(world, options);
    await world.watch();
    const popup = await world.popUp("Lunch?", work, folder);
    await counts(world, 1);
    await until("IDLE", () => relay.idling().join() === folders.join());

    await work.phone.read("Lunch?", folder);
    await counts(world, 0, 60);
    await notifications.gone(popup);
  });
}

scenario("Primary only: the other tabs neither pop up nor count", async (world) => {
  const { app, work, notifications } = world;
  await work.deliver("Old letter");
  await work.deliver(categorised("social", "Old friend request"));
  await addGmail(world, PRIMARY);
  assert.equal(await only(world), "primary");
  assert.equal((await app.json<Check>("check")).unread, 1);

  const owner = await world.watch();
  await counts(world, 1);
  for (const category of ["promotions", "social", "updates", "forums"] as const) {
    await work.deliver(categorised(category, `In ${category}`));
  }
  assert.match((await world.popUp("Letter")).body, /^Letter/);
  await counts(world, 2);

  await owner.stop();
  await work.deliver(categorised("promotions", "Sale while off"));
  await work.deliver("Letter while off");
  await world.watch();
  await notifications.shown("Letter while off");
  await counts(world, 3);
  assert.deepEqual(
    notifications.all.map(({ body }) => body.split("\n")[0]),
    ["Letter", "Letter while off"],
  );
});

scenario("every tab counts by default, and --only changes that under a running owner", async (world) => {
  const { app, work } = world;
  await work.deliver("Letter");
  await addGmail(world, []);
  assert.equal(await only(world), "all");
  await world.watch();
  assert.match((await world.popUp(categorised("promotions", "Sale"))).body, /^Sale/);
  await counts(world, 2);

  await app.run("account", "edit", "Work", ...PRIMARY);
  await counts(world, 1);
  await app.run("account", "edit", "Work", "--name", "Work");
  assert.equal(await only(world), "primary");
  await app.run("account", "edit", "Work", "--only", "all");
  await counts(world, 2);
});

scenario("Primary only: mail of a category whose tab is off is in Primary", async (world) => {
  await addGmail(world, PRIMARY, gmail(["promotions"]));
  await world.watch();
  await world.work.deliver(categorised("promotions", "Sale"));
  assert.match((await world.popUp(categorised("updates", "Receipt"))).body, /^Receipt/);
  await counts(world, 1);
});

scenario("Primary only: an inbox without tabs, where nothing is in Primary, is not silenced", async (world) => {
  await world.work.deliver("Old");
  await addGmail(world, PRIMARY, gmail([]));
  await world.watch();
  assert.match((await world.popUp("Letter")).body, /^Letter/);
  await counts(world, 2);
});

scenario("Primary only: a label that the user chose is watched whole", async (world) => {
  await world.work.phone.createFolder("Shops");
  await addGmail(world, [...PRIMARY, "--folder", "INBOX", "--folder", "Shops"]);
  const owner = await world.watch();
  assert.match((await world.popUp(categorised("promotions", "Sale"), world.work, "Shops")).body, /^Sale/);
  await mailEvent(owner, "Sale");
  await counts(world, 1);
  assert.deepEqual(subjects(owner), ["Sale"]);
});

scenario("Primary only is refused for a server that has no tabs to offer", async (world) => {
  const { app, work } = world;
  const cause = /Gmail/;
  assertRefused(await world.tryAdd(work, PRIMARY), cause);
  assert.deepEqual(await app.accounts(), []);

  await world.add(work);
  assertRefused(await app.attempt(["account", "edit", "Work", ...PRIMARY]), cause);
  assert.equal(await only(world), "all");
});

scenario("Primary only is chosen in the window", async (world) => {
  await world.work.deliver("Letter");
  await world.work.deliver(categorised("promotions", "Sale"));
  await addGmail(world, []);
  await world.watch();
  const user = await User.at(world);
  await user.sees(card("Work", "watching"), /2 unread/);

  for (const [before, after, unread] of [
    ["all", "primary", /1 unread/],
    ["primary", "all", /2 unread/],
  ] as const) {
    await user.press("Edit Work");
    await user.press("Folders and more options");
    assert.equal(await user.value("only"), before);
    await user.choose("only", after);
    await user.press("Test and save");
    await user.sees(card("Work", "watching"), unread);
    assert.equal(await only(world), after);
  }
});
