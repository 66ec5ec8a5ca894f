// What a click starts: with the desktop's activation token, and with a report if it fails.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { numbered } from "../rig/message.ts";
import { NotificationService } from "../rig/notification-service.ts";
import { CLIENT_ID, MAIL_SCOPE } from "../rig/oauth.ts";
import { scenario } from "../rig/scenario.ts";
import { User } from "../rig/user.ts";
import { until } from "../rig/wait.ts";
import { warning } from "../rig/warnings.ts";

const WEBMAIL = "https://mail.example.test/inbox";
/** What xdg-open does when it finds no browser. */
const NO_BROWSER = "exit 3";

scenario(
  "a click's activation token reaches the opener, and serves no later click",
  async ({ app, desktop, watchWork, popUp }) => {
    const shell = await NotificationService.start(desktop, "GNOME 43");
    desktop.script("xdg-open", `echo "$1,$XDG_ACTIVATION_TOKEN,$DESKTOP_STARTUP_ID" >> ${desktop.scratch("opened")}`);
    await watchWork("--webmail", WEBMAIL);
    const [first, second] = [await popUp("With a token"), await popUp("With none")];
    shell.press(first, "Open", "token-1");
    await until("xdg-open", () => desktop.opened().length);
    await app.account("Work", ({ unread }) => unread === 2);
    shell.press(second, "Open");
    await until("xdg-open again", () => desktop.opened().length > 1);
    assert.deepEqual(desktop.opened(), [`${WEBMAIL},token-1,token-1`, `${WEBMAIL},,`]);
  },
  { without: ["notifications"] },
);

scenario(
  "a click on a summary opens the window with the activation token",
  async ({ app, desktop, work, watch, watchWork }) => {
    const shell = await NotificationService.start(desktop, "GNOME 48");
    await (await watchWork("--webmail", WEBMAIL)).stop();
    work.flood(numbered("Row", 2));
    await watch("hidden");
    shell.press(await shell.listed(/^2 new messages/), "Open", "token-1");
    await until("a window", () => desktop.hasWindow("Postbell"));
    const [window] = app.windows();
    const environment = readFileSync(`/proc/${window}/environ`, "utf8").split("\0");
    for (const name of ["XDG_ACTIVATION_TOKEN", "DESKTOP_STARTUP_ID"])
      assert(environment.includes(`${name}=token-1`), `the window has no ${name}`);
    assert.deepEqual(desktop.opened(), []);
  },
  { without: ["notifications"] },
);

scenario(
  "an opener that fails after a click is reported",
  async ({ app, desktop, watchWork, popUp, notifications }) => {
    desktop.script("xdg-open", NO_BROWSER);
    await watchWork("--webmail", WEBMAIL);
    await notifications.click(await popUp("Open me"));
    await notifications.shown("Postbell could not open your mail");
    await warning(app, "action");
  },
);

scenario("with no browser, account add --oauth says so and takes a sign-in made by hand", async (world) => {
  const { oauth, mailbox } = await world.cloud();
  world.desktop.script("xdg-open", NO_BROWSER);
  const child = world.app.start([
    ...mailbox.addCommand(),
    ...["--oauth", "--oauth-provider", "other", "--client-id", CLIENT_ID, "--scope", MAIL_SCOPE],
    ...["--auth-url", oauth.authUrl, "--token-url", oauth.tokenUrl],
  ]);
  await child.reaches("a report", () => child.stderr.includes("No browser could be opened"));
  await world.browser.signIn(await until("an address", () => /https:\/\/localhost\S+(?=\s)/.exec(child.stderr)?.[0]));
  (await child.ended()).output();
});

scenario("with no browser, the window's sign-in says so", async (world) => {
  const { oauth, mailbox } = await world.cloud();
  world.desktop.script("xdg-open", NO_BROWSER);
  const user = await User.at(world);
  await user.describe(mailbox);
  await user.choose("method", "oauth");
  await user.choose("provider", "other");
  await user.fill({ client_id: CLIENT_ID, auth_url: oauth.authUrl, token_url: oauth.tokenUrl, scope: MAIL_SCOPE });
  await user.press("Sign in with the browser");
  await user.sees("[role=alert]", /No browser could be opened/);
});
