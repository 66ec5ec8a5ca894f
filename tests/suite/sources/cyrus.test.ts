import assert from "node:assert/strict";
import { Cyrus } from "../../rig/servers/cyrus.ts";
import { mailEvent, setbacks } from "../../rig/app/postbell.ts";
import { scenario } from "../../rig/scenario.ts";
import { testSource } from "./behaviours.ts";

testSource("Cyrus");

scenario("Cyrus without idled, as Debian ships it, has its mail announced all the same", async (world) => {
  const cyrus = await Cyrus.start(world.scope, world.authority.server, { idled: false });
  await world.app.run(...cyrus.addCommand());
  const owner = await world.watch();
  await cyrus.deliver("Late");
  await mailEvent(owner, "Late", 120);
  assert.deepEqual(setbacks(owner), []);
});
