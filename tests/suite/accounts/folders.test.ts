import assert from "node:assert/strict";
import { WITHOUT_NOTIFY } from "../../rig/servers/dovecot-config.ts";
import { Link } from "../../rig/servers/link.ts";
import { mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep } from "../../rig/system/wait.ts";

const ODD = ["Two words", 'Say "hi"', "R&D-x", "Почта/Входящие", "日本語"];
const watching = (...folders: string[]) => ["INBOX", ...folders].flatMap((folder) => ["--folder", folder]);

scenario(
  "folders with odd names are listed, and pushed over the one connection",
  async ({ app, work, watchWork, notifications }) => {
    for (const folder of ODD) await work.phone.createFolder(folder);
    const owner = await watchWork(...watching(...ODD));
    for (const folder of ODD) {
      await work.deliver(`For ${ODD.indexOf(folder)}`, folder);
      assert.equal((await mailEvent(owner, `For ${ODD.indexOf(folder)}`)).folder, folder);
      await notifications.shown(`For ${ODD.indexOf(folder)}`);
    }
    const { folders } = await app.account("Work", ({ unread }) => unread === ODD.length);
    assert.deepEqual(
      folders.map(({ name, unread }) => [name, unread]),
      [["INBOX", 0], ...ODD.map((name) => [name, 1])],
    );
    assert.equal(work.signIns(), 2, "one sign-in to add it and one to watch it");

    const listed = await app.json<{ name: string; selectable: boolean }[]>("account", "folders", "Work");
    const selectable = listed.filter((folder) => folder.selectable).map(({ name }) => name);
    assert.deepEqual(selectable.sort(), ["INBOX", "Attic", ...ODD].sort());
  },
);

scenario(
  "without NOTIFY a second folder is checked in time",
  async ({ work, watchWork, notifications }) => {
    await work.phone.createFolder("R&D");
    const owner = await watchWork(...watching("R&D"), "--poll-interval", "5");
    await work.deliver("Filed", "R&D");
    assert.equal((await mailEvent(owner, "Filed", 90)).folder, "R&D");
    await notifications.shown("Filed");
    await work.deliver("Pushed");
    await mailEvent(owner, "Pushed");
    await notifications.shown("Pushed");
    assert.equal(work.signIns(), 3, "one sign-in to add it and one for each folder");
  },
  { server: { capabilities: WITHOUT_NOTIFY } },
);

scenario(
  "a missing folder is that folder's warning, and the rest is watched",
  async ({ app, work, watchWork, notifications }) => {
    const owner = await watchWork(...watching("Gone"), "--no-check");
    const { folders, problem } = await app.account("Work", "watching");
    assert.deepEqual(
      folders.map(({ name, warning }) => [name, warning !== null]),
      [
        ["INBOX", false],
        ["Gone", true],
      ],
    );
    assert.equal(problem, null);
    await work.deliver("Still here");
    await mailEvent(owner, "Still here");
    await notifications.shown("Still here");
  },
);

scenario(
  "a message that only moved between watched folders is not announced again",
  async ({ app, work, watchWork, popUp, notifications }) => {
    await work.phone.createFolder("Later");
    const owner = await watchWork(...watching("Later"));
    await popUp("Wanderer");
    await mailEvent(owner, "Wanderer");
    await work.phone.move("Wanderer", "Later");
    assert.match((await popUp("Marker", work, "Later")).body, /^Marker/);
    await mailEvent(owner, "Marker");
    assert.deepEqual(subjects(owner), ["Wanderer", "Marker"]);
    assert.equal(notifications.all.length, 2);
    await app.account("Work", ({ folders }) => folders[0]?.unread === 0 && folders[1]?.unread === 2);
  },
);

// Dovecot 2.3 stops pushing for other folders at every second NOTIFY SET, unless NOTIFY NONE came before it.
scenario("a second folder is still pushed after each move into it", async (world) => {
  const { work } = world;
  const link = await Link.start(world.scope, world.authority.server, world.server.ports.starttls);
  await work.phone.createFolder("Later");
  await world.add(work, watching("Later"), link.port);
  await world.watch();
  for (const round of [1, 2]) {
    await world.popUp(`Wanderer ${round}`);
    await work.phone.move(`Wanderer ${round}`, "Later");
    // What the move has stirred up has to be over, or the next message would be found by the way.
    await sleep(3);
    let firstWords: string | undefined;
    link.rewrite = (text) => {
      firstWords ??= text;
      return text;
    };
    await work.deliver(`Filed ${round}`, "Later");
    await world.notifications.shown(`Filed ${round}`, 90);
    assert.match(firstWords ?? "", /^\* STATUS .*\r\n$/, "it was found by asking, and not by a push");
  }
});

scenario(
  "a folder that was restored is not announced, and its next message is",
  async ({ work, watch, watchWork, notifications }) => {
    await work.phone.createFolder("Lists");
    await work.deliver("First life", "Lists");
    await (await watchWork(...watching("Lists"))).stop();
    await work.phone.deleteFolder("Lists");
    await work.phone.createFolder("Lists");
    const earlier = new Date(Date.now() - 60_000);
    for (const subject of ["Restored 1", "Restored 2", "Restored 3"]) await work.phone.save(subject, "Lists", earlier);

    const owner = await watch();
    await work.deliver("New", "Lists");
    await mailEvent(owner, "New");
    assert.deepEqual(subjects(owner), ["New"]);
    await notifications.shown(/^New$/m);
    assert.equal(notifications.all.length, 1);
  },
);
