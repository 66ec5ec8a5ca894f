import { render } from "preact";
import { App } from "./App";
import { ignoreDoublePresses } from "./lib/doublePress";

ignoreDoublePresses();
render(<App />, document.body);
