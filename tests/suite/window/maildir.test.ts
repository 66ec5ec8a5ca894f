import assert from "node:assert/strict";
import { join } from "node:path";
import { addMaildir, Maildir } from "../../rig/mail/maildir.ts";
import { entry, Mbox } from "../../rig/mail/mbox.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";

scenario("a Maildir is added in the window, after a wrong path was named", async (world) => {
  const { app } = world;
  const maildir = Maildir.create(join(world.desktop.home, "My Mail"));
  maildir.createFolder("Lists");
  maildir.deliver("Old", "Lists");
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: "local@example.test" });
  await user.press("Watch mail on this computer");
  await user.press("Test and save");
  await user.sees(".field:has([name=path]) [role=alert]", /path is empty/);
  assert.deepEqual([await user.value("host"), await user.value("password")], [null, null]);

  await user.fill({ path: "~/My Mial" });
  await user.press("Test and save");
  await user.sees("[role=alert]", /My Mial does not exist/);
  assert.doesNotMatch((await user.texts("[role=alert]")).join(), /server|connection/);
  assert.deepEqual(await app.accounts(), []);

  await user.fill({ path: "~/My Mail/" });
  await user.press("Folders and more options");
  await user.fill({ name: "Local" });
  await user.press("Choose folders from the Maildir");
  await user.press("Lists");
  await user.press("Test and save");
  await user.sees(card("Local", "watching"), /1 unread/);
  const [account] = await app.accounts();
  assert.deepEqual([account?.protocol, account?.path, account?.folders], ["maildir", maildir.root, ["INBOX", "Lists"]]);
  assert.match((await world.popUp("Fresh", maildir)).body, /^Fresh/);
  await user.sees(card("Local", "watching"), /2 unread/);
});

scenario("the window tells that a Maildir has gone, and takes its new path", async (world) => {
  const maildir = Maildir.create(join(world.desktop.home, "Mail"));
  await world.app.run(...addMaildir(maildir.root));
  await world.watch();
  const user = await User.at(world);
  await user.sees(card("Local", "watching"));
  const moved = maildir.moveTo(join(world.desktop.home, "Moved"));
  await user.sees(card("Local", "waiting"), /does not exist/);

  await user.press("Edit Local");
  await user.sees("[name=path]");
  assert.equal(await user.value("path"), maildir.root);
  await user.fill({ path: moved.root });
  await user.press("Test and save");
  await user.sees(card("Local", "watching"));
  assert.match((await world.popUp("Found again", moved)).body, /^Found again/);
});

scenario("an mbox is added in the window, and has no folders whatever was typed for a Maildir", async (world) => {
  const mbox = Mbox.create(world.scope, join(world.desktop.home, "mbox"), entry("Old"));
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: "spool@example.test" });
  await user.press("Watch mail on this computer");
  await user.press("Folders and more options");
  await user.fill({ name: "Spool", path: "~/mbx", folders: "Lists", archive_folder: "Attic" });
  await user.choose("protocol", "mbox");
  await user.press("Test and save");
  await user.sees(".failure", /^The mail could not be read/);
  await user.fill({ path: "~/mbox" });
  await user.seesNo("[name=folders], [name=archive_folder], [name=poll_interval], [name=proxy]");
  await user.press("Test and save");
  await user.sees(card("Spool", "watching"), /1 unread/);
  const [account] = await world.app.accounts();
  assert.deepEqual([account?.protocol, account?.path, account?.folders], ["mbox", mbox.path, ["INBOX"]]);
});
