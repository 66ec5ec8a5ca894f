import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";

const BACKUP = 'section[aria-label="Backup"]';
const CHOOSER = "[name=backup]";

scenario("a backup is restored after its commands were shown, and its account asks for the password", async (world) => {
  const { app, work } = world;
  const hook = "echo '<b>new</b>'";
  await world.add(work);
  await app.run("rule", "add", "mute", "domain", "shop.test");
  await app.set("hook", hook);
  const user = await User.at(world);
  await user.press("Settings");
  await user.press("Back up");
  const { input: path } = await user.sees(`${BACKUP} code`);
  assert(!readFileSync(path, "utf8").includes(work.password));
  await user.window.chooseFile(CHOOSER, path);
  await user.sees(BACKUP, /nothing to add/);

  await user.press("Remove rule: Mute Domain shop.test");
  await user.sees(".rule.removed");
  await app.run("account", "remove", "Work");
  await app.set("hook", "off");
  await user.window.chooseFile(CHOOSER, path);
  await user.sees("dialog[open]", /Accounts\s+Work\s+Rules\s+1[^]*password or sign-in of Work/);
  assert((await user.texts("dialog code")).join().includes(hook));
  await user.keys("Enter");
  await user.answer("Cancel");
  assert.deepEqual(await app.accounts(), []);

  await user.window.chooseFile(CHOOSER, path);
  await user.answer("Allow and restore");
  await user.sees(BACKUP, /is restored/);
  await user.sees(".rule:not(.removed)", /shop\.test/);
  assert.equal(await user.value("hook"), hook);

  await user.press("Back");
  await user.press("Enter the password…");
  await user.isAt("[name=password]");
  await user.fill({ password: work.password });
  await user.press("Test and save");
  await user.sees(card("Work", "watching"));
});

scenario("a file that is too large, or is no backup, is refused", async (world) => {
  const [large, other] = [world.desktop.scratch("large"), world.desktop.scratch("other")];
  writeFileSync(large, Buffer.alloc(4 * 1024 * 1024 + 1));
  writeFileSync(other, "Dear diary");
  const user = await User.at(world);
  await user.press("Settings");
  await user.window.chooseFile(CHOOSER, other);
  await user.sees(`${BACKUP} [role=alert]`, /^The restore failed/);
  await user.window.chooseFile(CHOOSER, large);
  await user.sees(`${BACKUP} [role=alert]`, /larger than 4 MB/);
  await user.seesNo("dialog");
});
