import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { filesHolding } from "../../rig/system/files.ts";
import { numbered } from "../../rig/mail/message.ts";
import { assertRefused, mail, mailEvent, subjects } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { sleep, until } from "../../rig/system/wait.ts";
import { endOfWarning, warning } from "../../rig/app/warnings.ts";

scenario("mail text cannot become markup", async ({ watchWork, popUp }) => {
  await watchWork();
  const { body } = await popUp({ subject: "<b>Tom</b> & <x@example.test>", body: '<a href="x">link</a>' });
  assert.match(body, /&lt;b&gt;Tom&lt;\/b&gt; &amp; &lt;x@example\.test&gt;/);
  assert.doesNotMatch(body, /<a /);
});

scenario(
  "a preview shows the first words, without quotes or HTML, and is never stored",
  async ({ app, watchWork, popUp, web }) => {
    const owner = await watchWork();
    const reply = await popUp({ subject: "Reply", body: "> Quoted words\n\nMarmalade at noon." });
    assert.match(reply.body, /^Reply\n.*Marmalade at noon/);
    assert.doesNotMatch(reply.body, /Quoted/);

    const hidden = '<style>p { color: red }</style><div style="display:none">Filler</div>';
    const body = `${hidden}<p>Marmalade <b>again</b></p><img src="https://localhost:${web.port}/pixel">`;
    const html = await popUp({ subject: "Html", body, headers: { "Content-Type": "text/html" } });
    assert.match(html.body, /Marmalade again/);
    assert.doesNotMatch(html.body, /Filler|color|&lt;/);
    assert.deepEqual(web.requests, []);

    await app.set("preview", "off");
    assert.equal((await popUp({ subject: "Bare", body: "Marmalade" })).body, "Bare");
    await owner.stop();
    assert.notDeepEqual(filesHolding(app.home, "Reply"), []);
    assert.deepEqual(filesHolding(app.home, "Marmalade"), []);
  },
);

scenario(
  "mail that is read or deleted elsewhere has its pop-up withdrawn, and only that",
  async ({ work, watchWork, popUp, notifications }) => {
    await watchWork();
    const [read, deleted] = [await popUp("Read"), await popUp("Deleted")];
    assert.notEqual(read.id, deleted.id);
    await work.phone.read("Read");
    await notifications.gone(read);
    assert(!notifications.withdrawn.includes(deleted.id));
    await work.phone.delete("Deleted");
    await notifications.gone(deleted);
  },
);

scenario(
  "a burst of 200 makes at most 5 pop-ups and one sound, and an event each",
  async ({ work, watchWork, popUp, notifications }) => {
    const owner = await watchWork();
    work.flood(numbered("Burst", 200));
    await owner.reaches("200 events", () => mail(owner).length >= 200);
    await notifications.shown(/(199|200) new messages/);
    assert.equal(new Set(subjects(owner)).size, 200);
    assert(new Set(notifications.all.map(({ id }) => id)).size <= 5);
    assert.equal(notifications.all.filter(({ sound }) => sound).length, 1);

    const later = await popUp("On its own");
    assert.deepEqual([later.summary, later.replaces], ["Ada Lovelace", false]);
  },
);

scenario(
  "the catch-up after a night switched off is one summary",
  async ({ work, watch, watchWork, notifications }) => {
    await (await watchWork()).stop();
    work.flood(numbered("Overnight", 30));
    await watch();
    await notifications.shown("30 new messages");
    assert.equal(new Set(notifications.all.map(({ id }) => id)).size, 1);
  },
);

scenario("a code keeps its button after an outage, among few messages or many, and in a burst", async (world) => {
  const { app, work, server, notifications } = world;
  const amid = (count: number, code: string) => [
    ...numbered("Before", count),
    { subject: `Sign in ${count}`, body: `Your verification code is ${code}.` },
    ...numbered("After", count),
  ];
  const offer = (code: string) =>
    until(`a button for ${code}`, () =>
      notifications.all.find(({ actions }) => actions.get("copy") === `Copy ${code}`),
    );
  await app.set("backoff-ceiling", "1s");
  await world.watchWork();
  for (const [count, code] of [
    [2, "482913"],
    [20, "771204"],
  ] as const) {
    await server.stop();
    work.flood(amid(count, code));
    await server.resume();
    assert.match((await offer(code)).body, new RegExp(`^Sign in ${count}\n`));
  }
  work.flood(amid(15, "905618"));
  await notifications.press(await offer("905618"), "Copy 905618");
  await until("the code on the clipboard", async () => (await world.desktop.clipboard()) === "905618");
  assert.deepEqual([/^Ada Lovelace\nSign in 2\n/, /^Ada Lovelace\nSign in 20\n/].map(world.timesShown), [1, 1]);
});

scenario(
  "a pop-up waits for a late notification service, and survives its restart",
  async ({ app, work, watchWork, notifications }) => {
    const owner = await watchWork();
    for (const subject of ["Before the service", "Between services"]) {
      await work.deliver(subject);
      await mailEvent(owner, subject);
      assert.match(await warning(app, "notifications"), /no notification service, such as dunst or mako/);
      await notifications.start();
      await notifications.shown(subject, 60);
      await endOfWarning(app, "notifications");
      await notifications.stop();
      await sleep(3);
    }
    assert.deepEqual(subjects(owner), ["Before the service", "Between services"]);
    assert.equal(notifications.all.length, 2);
  },
  { without: ["notifications"] },
);

scenario(
  "a pop-up that could not be shown outlives the owner",
  async ({ work, watch, watchWork, notifications }) => {
    const owner = await watchWork();
    await work.deliver("Pending");
    await mailEvent(owner, "Pending");
    await owner.stop("SIGKILL");
    await notifications.start();
    await watch();
    assert.equal((await notifications.shown("Pending")).summary, "Ada Lovelace");
  },
  { without: ["notifications"] },
);

scenario("privacy hides the subject and the code, then the sender too", async ({ app, watchWork, popUp }) => {
  await watchWork();
  const shown = async (privacy: string) => {
    await app.set("privacy", privacy);
    const { summary, body, actions } = await popUp({ subject: "Your verification code is 482913", body: "Marmalade" });
    return [summary, body, ...actions.values()].join("\n");
  };
  const sender = await shown("sender");
  assert.match(sender, /Ada/);
  assert.doesNotMatch(sender, /verification|482913|Marmalade/);
  const count = await shown("count");
  assert.match(count, /new (message|mail)/i);
  assert.doesNotMatch(count, /Ada|ada@|verification|482913|Marmalade/);
});

scenario("the sound can be switched off", async ({ app, watchWork, popUp }) => {
  await watchWork();
  assert.equal((await popUp("Loud")).sound, true);
  await app.set("sound", "off");
  assert.equal((await popUp("Silent")).sound, false);
});

scenario("test-notification has the owner show one", async ({ app, notifications }) => {
  assertRefused(await app.attempt(["test-notification"]), /running|watch/i);
  await app.watch();
  await app.run("test-notification");
  await notifications.shown(/test|Postbell/i);
});

scenario("a pop-up has an icon that needs no theme, and action ids that keys can be bound to", async (world) => {
  const { app, work, notifications } = world;
  await world.watchWork();
  const { icon, actions } = await world.popUp("Your verification code is 482913");
  assert.deepEqual([...actions.keys()].sort(), ["archive", "copy", "default", "read"]);
  assert.equal(actions.get("read"), "Mark as read");
  assert(icon.startsWith(`${app.home}/`), icon);
  assert.equal(readFileSync(icon).toString("latin1", 1, 4), "PNG");

  await work.setPassword("changed");
  await work.server.stop();
  await work.server.resume();
  const alert = await notifications.shown("Work needs attention");
  assert.deepEqual([...alert.actions.keys()].sort(), ["default", "edit"]);
});
