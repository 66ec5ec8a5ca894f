import { readFileSync } from "node:fs";
import { join } from "node:path";
import { program } from "../../rig/app/postbell.ts";
import { holds, leaveUnread } from "../../rig/mail/inbox.ts";
import { scenario } from "../../rig/scenario.ts";
import { children, commandLine } from "../../rig/system/processes.ts";
import { until } from "../../rig/system/wait.ts";

// WebDriver's session would end with the page's process, so the keys are the display's own.
scenario("a page whose process dies comes back and takes keys, and the log says so", async (world) => {
  const { app, desktop, work } = world;
  await leaveUnread(work, ["One"]);
  await world.watchWork();
  const window = app.spawn([program("postbell")]);
  const xdotool = async (...words: string[]) => (await desktop.spawn(["xdotool", ...words]).finish()).stdout.trim();
  const id = await until("the window", () => xdotool("search", "--onlyvisible", "--name", "^Postbell$"));

  /** Presses the key until it has had its effect, since the page may still be loading. */
  async function pressUntil(key: string, what: string, hasEffect: () => Promise<boolean>): Promise<void> {
    const press = async () => {
      if (await hasEffect()) return true;
      await xdotool("windowfocus", id, "mousemove", "--window", id, "5", "5", "key", key);
      return false;
    };
    await until(what, press, 60, 1000);
  }
  const unread = async () => (await app.status()).unread;
  await pressUntil("e", "the first page to archive", async () => (await unread()) === 0);
  await holds(work, "Attic", "One \\Seen");

  const isPage = (pid: number) => commandLine(pid).includes("WebKitWebProcess");
  process.kill(await until("the page's process", () => children(window.pid).find(isPage)), "SIGKILL");
  await until("a line in the log", () => /page.*reloaded/i.test(readFileSync(join(app.home, "postbell.log"), "utf8")));
  await pressUntil("z", "the second page to undo", async () => (await unread()) === 1);
  await holds(work, "INBOX", "One");
});
