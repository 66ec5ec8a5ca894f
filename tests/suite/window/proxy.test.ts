import assert from "node:assert/strict";
import { filesHolding } from "../../rig/system/files.ts";
import { MAIL_HOST, PROXY_PASSWORD, ProxyServer } from "../../rig/network/proxies.ts";
import { scenario } from "../../rig/scenario.ts";
import { card, User } from "../../rig/window/user.ts";

scenario("a proxy that is given before the look-up serves the look-up and the account", async (world) => {
  const { app, work } = world;
  const proxy = await ProxyServer.start(world.scope, "socks5", PROXY_PASSWORD);
  await proxy.stop();
  const user = await User.at(world);
  await user.press("Add account");
  await user.fill({ address: work.address });
  await user.pressTwice("Use a proxy");
  await user.fill({ proxy: "socks4://127.0.0.1:1" });
  await user.press("Continue");
  await user.sees(".field:has([name=proxy]) [role=alert]", /socks5/);

  await user.fill({ proxy: ` ${proxy.url} `, proxy_password: PROXY_PASSWORD });
  await user.press("Continue");
  await user.sees("[role=alert]", new RegExp(`proxy.*${proxy.address}`));
  await proxy.resume();
  await user.pressTwice("Continue");
  await user.sees('[aria-label="Server"]', new RegExp(MAIL_HOST));
  await user.fill({ password: work.password });
  await user.pressTwice("Test and save");
  await user.sees(card(work.address, "watching"));

  assert.deepEqual(
    (await app.accounts()).map((account) => account.proxy),
    [proxy.url],
  );
  assert.deepEqual(world.dns.asked, []);
  assert.deepEqual(
    [...filesHolding(app.home, PROXY_PASSWORD), ...filesHolding(world.desktop.home, PROXY_PASSWORD)],
    [],
  );
});

scenario("a proxy is set among the options, keeps its password through an edit, and is taken away", async (world) => {
  const { app, work, keyring } = world;
  const proxy = await ProxyServer.start(world.scope, "http", PROXY_PASSWORD);
  const user = await User.at(world);
  await user.describe(work);
  await user.fill({ host: MAIL_HOST, password: work.password });
  await user.press("Folders and more options");
  await user.fill({ proxy: proxy.url.replace("@", `:${PROXY_PASSWORD}@`) });
  // The complaint has to come into view although its field is folded away.
  await user.press("Folders and more options");
  await user.press("Test and save");
  await user.sees("details[open] .field:has([name=proxy]) [role=alert]", /password/);

  await user.fill({ proxy: proxy.url, proxy_password: "wrong" });
  await user.press("Test and save");
  await user.sees("[role=alert]", new RegExp(`proxy.*${proxy.address}`));
  await user.fill({ proxy_password: PROXY_PASSWORD });
  await user.press("Test and save");
  await user.sees(card("Work", "watching"));

  await user.press("Edit Work");
  await user.press("Folders and more options");
  assert.deepEqual([await user.value("proxy"), await user.value("proxy_password")], [proxy.url, ""]);
  await user.fill({ name: "Office" });
  await user.press("Choose folders from the server");
  await user.sees(".folder-picker ul", /Attic/);
  await user.press("Test and save");
  await user.sees(card("Office", "watching"));

  await proxy.stop();
  await user.sees(card("Office", "waiting"), new RegExp(`proxy.*${proxy.address}`));
  world.dns.host(MAIL_HOST);
  await user.press("Edit Office");
  await user.press("Folders and more options");
  await user.fill({ proxy: "none" });
  await user.press("Test and save");
  await user.sees(card("Office", "watching"));
  assert.equal((await app.accounts())[0]?.proxy, "none");
  await user.press("Edit Office");
  await user.press("Folders and more options");
  await user.sees('[name=proxy_password][placeholder="If the proxy wants one"]');
  assert(!(await keyring.secrets()).join().includes(PROXY_PASSWORD));
});
