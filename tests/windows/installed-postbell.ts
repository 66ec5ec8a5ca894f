import type { Child, Env } from "../rig/system/child.ts";
import { Postbell } from "../rig/app/postbell.ts";
import type { Scope } from "../rig/system/scope.ts";
import { PROFILE, type Wine } from "./wine.ts";

export const DATA = `${PROFILE}\\AppData\\Local\\postbell`;
export const USUAL_FOLDER = `${PROFILE}\\AppData\\Local\\Programs\\Postbell`;

/** The programs where the installer has put them, on the data directory that they choose by themselves. */
export class InstalledPostbell extends Postbell {
  override readonly home: string;
  folder = USUAL_FOLDER;

  constructor(
    scope: Scope,
    private readonly wine: Wine,
  ) {
    super(scope, {});
    this.home = wine.path(DATA);
  }

  override start(args: string[], env?: Env): Child {
    return this.wine.spawn([`${this.folder}\\postbellctl.exe`, ...args], env);
  }
}
