import { join } from "node:path";
import { FOLDER } from "./folder.ts";
import { testBehaviours } from "./runner.ts";
import { Gnome } from "./shells/gnome.ts";

testBehaviours({ name: "gnome-48", lacks: {}, start: (desktop) => Gnome.start(desktop, join(FOLDER, "debian-13")) });
