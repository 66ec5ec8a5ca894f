import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Dovecot } from "./servers/dovecot.ts";
import { Scope } from "./system/scope.ts";
import { createWorld, type World, type WorldOptions } from "./world.ts";

/** A test in a world of its own. A failure comes with what each party saw. */
export function scenario(name: string, body: (world: World) => Promise<void>, options?: WorldOptions): void {
  void test(name, { timeout: 240_000 }, async (context) => {
    const scope = new Scope();
    context.after(() => scope.close());
    const world = await createWorld(scope, options);
    try {
      await body(world);
      // Postbell reconnects after such a crash, so nothing else would show it.
      assert.deepEqual(Dovecot.panics(scope), [], "Dovecot has panicked");
    } catch (error) {
      context.diagnostic(await evidence(world));
      throw error;
    }
  });
}

async function evidence({ app, scope, server, notifications }: World): Promise<string> {
  const tail = (text: string) => text.trimEnd().split("\n").slice(-12).join("\n");
  const log = join(app.home, "postbell.log");
  return [
    `status: ${await app.run("status", "--json").catch(String)}`,
    `pop-ups: ${JSON.stringify(notifications.all.slice(-12).map(({ id, summary, body }) => [id, summary, body]))}`,
    `postbell.log:\n${existsSync(log) ? tail(readFileSync(log, "utf8")) : "none"}`,
    `dovecot:\n${tail(server.log())}`,
    ...Dovecot.panics(scope),
  ].join("\n");
}
