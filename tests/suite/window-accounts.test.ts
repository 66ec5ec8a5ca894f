import assert from "node:assert/strict";
import { createServer } from "node:net";
import { Mailbox } from "../rig/mailbox.ts";
import { listen } from "../rig/ports.ts";
import { scenario } from "../rig/scenario.ts";
import { card, User } from "../rig/user.ts";
import { until } from "../rig/wait.ts";

scenario("an account is edited, paused, resumed and removed", async (world) => {
  const { app, work, keyring } = world;
  await work.phone.createFolder("Post/Entwürfe");
  await world.watchWork();
  const user = await User.at(world);
  await user.press("Edit Work");
  await user.press("Folders and more options");
  await user.fill({ name: "Office" });
  await user.press("Choose folders from the server");
  await user.press("Folders in Post");
  await user.press("Entwürfe");
  await user.fill({ "folder-filter": "att" });
  await user.sees(".folder-picker ul", /^\s*Attic\s*$/);
  await user.press("Test and save");
  await user.sees(card("Office", "watching"));
  assert.deepEqual((await app.accounts())[0]?.folders, ["INBOX", "Post/Entwürfe"]);

  await user.press("Pause Office");
  await user.sees(card("Office", "paused"));
  await user.press("Resume Office");
  await user.sees(card("Office", "watching"));

  await user.press("Remove Office");
  await user.sees("dialog[open]", /Remove Office\?/);
  await user.press("Cancel");
  await user.seesNo("dialog");
  assert.equal((await app.accounts()).length, 1);
  await user.press("Remove Office");
  await user.press("Remove");
  await user.sees(".welcome");
  assert.deepEqual(await app.accounts(), []);
  await until("an empty keyring", async () => (await keyring.secrets()).length === 0);
});

scenario(
  "bad input is named, a test is cancelled, and an account that is out of reach is saved anyway",
  async (world) => {
    const { app, work, server } = world;
    let hungUp = false;
    const mute = createServer((socket) => socket.resume().on("close", () => (hungUp = true)));
    const mutePort = await listen(world.scope, mute);
    const user = await User.at(world);
    await user.describe(work, 99_999);
    await user.fill({ password: work.password });
    await user.press("Test and save");
    await user.sees(".field:has([name=port]) [role=alert]", /65,?535/);

    await user.fill({ port: String(mutePort) });
    await user.press("Test and save");
    await user.sees(".form-bar", /Checking the certificate/);
    await user.press("Cancel");
    await until("the connection to end", () => hungUp, 10);
    await user.seesNo("[role=alert]");

    await server.stop();
    await user.fill({ port: String(server.ports.tls) });
    await user.press("Test and save");
    await user.sees("[role=alert]", /The connection failed/);
    assert.deepEqual(await app.accounts(), []);
    await user.press("Save anyway");
    await user.sees(card("Work", "waiting"));
    await server.resume();
    await user.sees(card("Work", "watching"));
  },
);

scenario("a corrected address is looked up again", async (world) => {
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: "me@gmial.test" });
  await user.press("Continue");
  await user.sees("[role=status]", /No mail server was found/);
  await user.fill({ address: "me@gmail.com" });
  await user.press("Continue");
  await user.sees('[aria-label="Server"]', /imap\.gmail\.com/);
});

scenario("a changed address watches the new mailbox", async (world) => {
  const other = await Mailbox.create(world.server, "Other");
  other.flood(["One", "Two", "Three"]);
  await world.watchWork();
  const user = await User.at(world);
  await user.press("Edit Work");
  await user.fill({ address: other.address });
  await user.press("Test and save");
  await user.sees(card("Work", "watching"), /3 unread/);
});
