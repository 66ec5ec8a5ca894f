import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

/** Where scripts/test-desktops keeps Debian 13, and where the screenshots go. */
export const FOLDER = resolve(REPOSITORY, process.env.CARGO_TARGET_DIR ?? "target", "desktops");
