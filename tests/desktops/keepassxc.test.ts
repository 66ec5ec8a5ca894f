// KeePassXC as the keyring. It asks its user for each client and entry, and a search alone opens its unlock dialog.

import assert from "node:assert/strict";
import { KeePassXC } from "../rig/desktop/keepassxc.ts";
import { Mailbox } from "../rig/mail/mailbox.ts";
import { scenario } from "../rig/scenario.ts";
import type { World } from "../rig/world.ts";

/** Longer than the longest pause between two tries of the keyring. */
const PATIENCE_SECONDS = 15;

function withTwoAccounts(name: string, body: (world: World, keepass: KeePassXC) => Promise<void>): void {
  scenario(
    name,
    async (world) => {
      const keepass = await KeePassXC.start(world.desktop);
      await world.add(world.work);
      await world.add(await Mailbox.create(world.server, "Home"));
      await body(world, keepass);
    },
    { without: ["keyring"] },
  );
}

/** It fails too if a further dialog is waiting for an answer. */
async function assertWatching({ app, desktop }: World, ...names: string[]): Promise<void> {
  for (const name of names) await app.account(name, "watching");
  assert(!(await desktop.hasWindow("Access Request|Unlock Database")), "a dialog is open");
}

withTwoAccounts("a locked database gets one unlock dialog, and one more for each retry", async (world, keepass) => {
  const { app } = world;
  await keepass.lock();
  await app.watch();
  assert.equal(await keepass.cancelEvery("Unlock Database", PATIENCE_SECONDS), 1);
  await app.account("Work", ({ problem }) => problem?.message.includes("locked"));
  await app.run("retry");
  assert.equal(await keepass.cancelEvery("Unlock Database", PATIENCE_SECONDS), 1);

  await app.run("retry");
  await keepass.unlockInDialog();
  await keepass.allowSelected();
  await assertWatching(world, "Work", "Home");
});

withTwoAccounts("a database that is unlocked later, unasked, is noticed", async (world, keepass) => {
  await keepass.lock();
  await world.app.watch();
  await keepass.cancelEvery("Unlock Database", 1);
  await keepass.unlockInMainWindow();
  await keepass.allowSelected();
  await assertWatching(world, "Work", "Home");
});

withTwoAccounts("one Allow Selected covers both accounts, and one added later asks once", async (world, keepass) => {
  await world.app.watch();
  await keepass.allowSelected();
  await assertWatching(world, "Work", "Home");

  await world.add(await Mailbox.create(world.server, "Club"));
  await keepass.allowSelected();
  await assertWatching(world, "Work", "Home", "Club");
});

withTwoAccounts("a request for access that is cancelled comes again only with a retry", async (world, keepass) => {
  await world.app.watch();
  assert.equal(await keepass.cancelEvery("Access Request", PATIENCE_SECONDS), 1);
  await world.app.run("retry");
  await keepass.allowSelected();
  await assertWatching(world, "Work", "Home");
});
