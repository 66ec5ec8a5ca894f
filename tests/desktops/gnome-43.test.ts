import { testBehaviours } from "./runner.ts";
import { Gnome } from "./shells/gnome.ts";

testBehaviours({
  name: "gnome-43",
  lacks: {
    "buttons in the list": "GNOME 43 draws buttons only on the banner",
    "raising the browser": "GNOME 43 sends no activation token",
  },
  start: (desktop) => Gnome.start(desktop, "/"),
});
