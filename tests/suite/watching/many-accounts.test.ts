import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Message } from "@jellybrick/dbus-next";
import { kill } from "../../rig/system/child.ts";
import { addCrowd, everyAccount } from "../../rig/app/crowd.ts";
import { addMaildir, Maildir } from "../../rig/mail/maildir.ts";
import { Mounts, scenarioWithMounts } from "../../rig/system/mounts.ts";
import { LOOPBACK } from "../../rig/network/ports.ts";
import { children, commandLine } from "../../rig/system/processes.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";
import { sleep, until } from "../../rig/system/wait.ts";

const inRepository = (path: string) => fileURLToPath(new URL(path, import.meta.url));

scenario("a low soft limit of descriptors is raised, and under a low hard one those that fit work", async (world) => {
  const { app } = world;
  const LIMIT = 64;
  const crowd = await addCrowd(world, LIMIT);
  app.launcher = ["prlimit", `--nofile=${LIMIT}:`];
  const owner = await world.watch("hidden");
  assert.match((await world.popUp("Soft limit", crowd.at(-1))).body, /Soft limit/);
  await owner.stop();

  app.launcher = ["prlimit", `--nofile=${LIMIT}:${LIMIT}`];
  await app.hidden();
  const namesLimit = new RegExp(`only ${LIMIT} files open`);
  const accounts = await everyAccount(
    app,
    ({ state, problem }) => state === "watching" || namesLimit.test(problem?.message ?? ""),
  );
  const watched = accounts.filter(({ state }) => state === "watching").map(({ name }) => name);
  assert(watched.length > 0 && watched.length < LIMIT, `${watched.length} are watched`);
  await crowd.find(({ name }) => name === watched[0])?.deliver("Hard limit");
  await world.notifications.shown("Hard limit");
});

scenarioWithMounts(
  "look-ups that hang in the system's resolver are few, and do not hold up another account's mail",
  async (world) => {
    const { app, desktop } = world;
    const ACCOUNTS = 100;
    const MOST_LOOK_UPS = 32;
    const mounts = await Mounts.start(app, "--net");
    await mounts.run("ip", "link", "set", "lo", "up");
    const files = {
      // A look-up then hangs for 150 s.
      "resolv.conf": `nameserver ${LOOPBACK}\noptions timeout:30 attempts:5\n`,
      // Not through a daemon of the machine's, which would ask its real resolver.
      "nsswitch.conf": "passwd: files\ngroup: files\nhosts: dns\n",
    };
    for (const [name, text] of Object.entries(files)) {
      writeFileSync(desktop.scratch(name), text);
      await mounts.run("mount", "--bind", desktop.scratch(name), `/etc/${name}`);
    }
    const resolver = mounts.spawn([
      process.execPath,
      inRepository("../../node_modules/tsx/dist/cli.mjs"),
      inRepository("../../rig/network/silent-resolver.ts"),
    ]);
    await resolver.reaches("a resolver", () => resolver.stdout);

    const maildir = Maildir.create(join(desktop.home, "Mail"));
    await app.run(...addMaildir(maildir.root));
    for (let number = 1; number <= ACCOUNTS; number++) {
      const account = [`user${number}@example.test`, "--host", `imap${number}.example.test`];
      (await app.attempt(["account", "add", ...account, "--no-check", "--password-stdin"], "secret\n")).output();
    }
    await desktop.bus.connection.requestName("org.freedesktop.login1", 0);
    app.launcher = mounts.launcher();
    await app.watch({ POSTBELL_DNS: undefined });
    // Each wake abandons the attempts under way, as their deadline would after 20 s.
    const wake = () =>
      desktop.bus.connection.send(
        Message.newSignal("/org/freedesktop/login1", "org.freedesktop.login1.Manager", "PrepareForSleep", "b", [false]),
      );
    const lookUps = () => resolver.stdout.trim().split("\n").length - 1;
    await until(`${MOST_LOOK_UPS} look-ups`, () => lookUps() >= MOST_LOOK_UPS, 60, 200);
    for (let wakes = 0; wakes < 3; wakes++) {
      wake();
      await sleep(1);
    }
    assert.equal(lookUps(), MOST_LOOK_UPS);
    assert.match((await world.popUp("Not held up", maildir)).body, /Not held up/);
  },
);

scenario("a window that has fallen behind an outage goes straight to the latest state", async (world) => {
  const { app, server } = world;
  const ACCOUNTS = 10;
  const crowd = await addCrowd(world, ACCOUNTS);
  await app.set("backoff-first", "500ms");
  await app.set("backoff-ceiling", "500ms");
  await world.watch();
  const user = await User.at(world);
  const showsAllWatched = () =>
    until("every card", async () => (await user.texts('article[data-state="watching"]')).length === ACCOUNTS);
  await showsAllWatched();
  await user.window.evaluate(`
    window.drawn = new Set();
    new MutationObserver(() => {
      const attempts = document.body.textContent.match(/Attempt \\d+/g);
      if (attempts) window.drawn.add(attempts.join());
    }).observe(document.body, { subtree: true, childList: true, characterData: true })`);

  // A page that is stopped falls behind on any machine, as it does with hundreds of accounts.
  const page = app
    .processes()
    .flatMap(children)
    .find((pid) => commandLine(pid).includes("WebKitWebProcess"));
  assert(page, "the window has no page");
  kill(page, "SIGSTOP");
  await server.stop();
  await everyAccount(app, ({ attempts }) => attempts >= 10);
  await server.resume();
  await everyAccount(app, ({ state }) => state === "watching");
  await world.popUp("Afterwards", crowd[0]);
  kill(page, "SIGCONT");

  await user.sees(card("User1"), /1 unread/);
  await showsAllWatched();
  const stale = await user.window.evaluate<string[]>("return [...window.drawn]");
  // One was on its way when the page stopped.
  assert(stale.length <= 1, `${stale.length} old states were drawn`);
});
