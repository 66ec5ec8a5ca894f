import type { Postbell } from "./postbell.ts";
import { until } from "../system/wait.ts";

async function message(app: Postbell, topic: string): Promise<string | undefined> {
  return (await app.status()).warnings.find((warning) => warning.topic === topic)?.message;
}

/** Waits for a warning on this topic, and gives its words. */
export function warning(app: Postbell, topic: string): Promise<string> {
  return until(`a warning about ${topic}`, () => message(app, topic), 60, 250);
}

export async function endOfWarning(app: Postbell, topic: string): Promise<void> {
  await until(`the end of the warning about ${topic}`, async () => !(await message(app, topic)), 60, 250);
}
