import { finishBeforeClosing } from "../closing/closing";

/** Runs one job at a time, in the order given. The window stays open until the last has ended. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  add<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.last.then(job);
    this.last = result.catch(() => undefined);
    return finishBeforeClosing(result);
  }
}
