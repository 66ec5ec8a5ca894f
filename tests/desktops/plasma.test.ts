import { testBehaviours } from "./runner.ts";
import { Plasma } from "./shells/plasma.ts";

testBehaviours({ name: "plasma", lacks: {}, start: (desktop) => Plasma.start(desktop) });
