import { isDeepStrictEqual } from "node:util";
import type { Desktop } from "../../rig/desktop/desktop.ts";
import { until } from "../../rig/system/wait.ts";

export type Point = [x: number, y: number];

/** Bare wallpaper on every desktop. */
const ASIDE: Point = [10, 400];

/** The mouse of the X display that a desktop draws on. Only real input makes a shell hand out activation tokens. */
export class Pointer {
  constructor(private readonly desktop: Desktop) {}

  /** Waits until something is on the screen and has stopped moving, and points at it. */
  async hover(what: string, locate: () => Promise<Point | null>): Promise<void> {
    let last: Point | null = null;
    const settled = async () => {
      const before = last;
      last = await locate();
      return isDeepStrictEqual(before, last) && last;
    };
    await this.move(await until(what, settled, undefined, 250));
  }

  async click(what: string, locate: () => Promise<Point | null>, times = 1): Promise<void> {
    await this.hover(what, locate);
    await this.run("click", "--repeat", times, "--delay", 60, 1);
  }

  /** A pop-up under the pointer does not time out. */
  moveAside(): Promise<void> {
    return this.move(ASIDE);
  }

  /** In two steps, so that there is a motion even if it is there already. */
  private move([x, y]: Point): Promise<void> {
    const [left, top] = [Math.round(x), Math.round(y)];
    return this.run("mousemove", left + 2, top, "sleep", 0.1, "mousemove", left, top, "sleep", 0.1);
  }

  private async run(...words: (string | number)[]): Promise<void> {
    (await this.desktop.spawn(["xdotool", ...words.map(String)]).finish()).output();
  }
}
