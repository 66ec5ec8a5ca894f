import assert from "node:assert/strict";
import { existsSync, writeFileSync } from "node:fs";
import { scenario } from "../../rig/scenario.ts";
import { until } from "../../rig/system/wait.ts";

scenario(
  "the hook gets mail text in its environment, where it stays text",
  async ({ app, desktop, work, watchWork }) => {
    await watchWork();
    const names = ["ACCOUNT", "FOLDER", "UID", "FROM", "FROM_ADDRESS", "SUBJECT"].map((name) => `"$POSTBELL_${name}"`);
    await app.set("hook", `printf '%s\\n' ${names.join(" ")} >> ${desktop.scratch("hook")}`);
    const subject = `"; $(touch ${desktop.scratch("ran")}) '`;
    await work.deliver(subject);
    await until("the hook", () => desktop.lines("hook").length >= 6);
    assert.deepEqual(desktop.lines("hook"), ["Work", "INBOX", "1", "Ada Lovelace", "ada@example.test", subject]);
    assert(!existsSync(desktop.scratch("ran")));
  },
);

scenario("a slow hook delays no pop-up, and its runs do not overlap", async ({ app, desktop, watchWork, popUp }) => {
  await watchWork();
  const [log, gate] = [desktop.scratch("hook"), desktop.scratch("gate")];
  await app.set(
    "hook",
    `echo "start $POSTBELL_UID" >> ${log}; for _ in $(seq 300); do [ -e ${gate} ] || sleep 0.1; done; echo end >> ${log}`,
  );
  await popUp("First");
  await popUp("Second");
  assert.deepEqual(desktop.lines("hook"), ["start 1"]);
  writeFileSync(gate, "");
  await until("both runs", () => desktop.lines("hook").length >= 4);
  assert.deepEqual(desktop.lines("hook"), ["start 1", "end", "start 2", "end"]);
});

scenario("a hook's failure is shown until it works again", async ({ app, work, watchWork }) => {
  await watchWork();
  const warning = async () => (await app.status()).warnings.find(({ topic }) => topic === "hook");
  await app.set("hook", '[ "$POSTBELL_SUBJECT" = Good ] || exit 37');
  await work.deliver("Bad");
  assert.match((await until("a warning", warning)).message, /37/);
  await work.deliver("Good");
  await until("the warning's end", async () => !(await warning()));
});

scenario("on a terminal too, a hook is stopped with all that it started", async ({ add, app, desktop, work }) => {
  await add(work);
  await app.set("hook", `trap "" HUP; sleep 100 & echo $PPID $! > ${desktop.scratch("pids")}; wait`);
  await app.owning(app.onTerminal(["watch"]));
  await app.account("Work", "watching");
  await work.deliver("Slow");
  const [owner, sleeper] = (await until("the hook", () => desktop.lines("pids")[0])).split(" ");
  process.kill(Number(owner));
  await until("the end of the hook's child", () => !existsSync(`/proc/${sleeper}/exe`));
});

scenario("a new hook does not wait behind a run of the old one", async ({ app, desktop, work, watchWork }) => {
  await watchWork();
  await app.set("hook", `sleep 200 & echo $! > ${desktop.scratch("pid")}; wait`);
  await work.deliver("Stuck");
  const sleeper = await until("the old hook", () => desktop.lines("pid")[0]);
  await work.deliver("Waiting");
  await app.set("hook", `echo "$POSTBELL_SUBJECT" >> ${desktop.scratch("hook")}`);
  assert.equal(await until("the new hook", () => desktop.lines("hook").join()), "Waiting");
  await until("the end of the old hook's child", () => !existsSync(`/proc/${sleeper}/exe`));
  assert.deepEqual((await app.status()).warnings, []);
});
