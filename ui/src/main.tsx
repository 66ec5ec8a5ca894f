import { render } from "preact";
import { App } from "./App";
import { ignoreDoublePresses } from "./lib/doublePress";
import { handleLeaving } from "./lib/leaving";

handleLeaving();
ignoreDoublePresses();
render(<App />, document.body);
