import { testBehaviours } from "./runner.ts";
import { Sway } from "./shells/sway.ts";

testBehaviours({
  name: "sway",
  lacks: {
    "time-out": "mako's pop-ups stay on the screen",
    "buttons in the list": "mako has no list besides the screen",
    "lock screen": "swaylock tells no other program that the screen is locked",
    "raising the browser": "sway 1.7 rejects mako's activation token, because a pop-up has no keyboard focus",
  },
  start: (desktop) => Sway.start(desktop),
});
