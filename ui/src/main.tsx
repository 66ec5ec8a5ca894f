import { render } from "preact";
import { App } from "./App";
import { ignoreDoublePresses } from "./lib/doublePress";
import { loadLanguage } from "./lib/language";
import { handleLeaving } from "./lib/leaving";

handleLeaving();
ignoreDoublePresses();
render(<App hasWords={Promise.allSettled([loadLanguage()])} />, document.body);
