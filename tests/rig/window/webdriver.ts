import { once } from "node:events";
import { type IncomingMessage, request } from "node:http";
import { json } from "node:stream/consumers";
import type { Env } from "../system/child.ts";
import type { Desktop } from "../desktop/desktop.ts";
import { accepts, LOOPBACK, reservePort } from "../network/ports.ts";
import { until } from "../system/wait.ts";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

/** A real window, driven through WebKitWebDriver. A selector that starts with "/" is XPath, any other CSS. */
export class Window {
  /** When the program was asked for, by performance.now(). */
  launchedAt = 0;

  static async open(desktop: Desktop, binary: string, env: Env, args: string[] = []): Promise<Window> {
    const port = await reservePort(desktop.scope);
    const driver = desktop.spawn(["WebKitWebDriver", `--port=${port}`], { ...env, TAURI_WEBVIEW_AUTOMATION: "true" });
    await driver.reaches("a listening WebDriver", () => accepts(port));
    const launchedAt = performance.now();
    const capabilities = { alwaysMatch: { "webkitgtk:browserOptions": { binary, args } } };
    const { sessionId } = await send<{ sessionId: string }>("POST", `http://${LOOPBACK}:${port}/session`, {
      capabilities,
    });
    return Object.assign(new Window(`http://${LOOPBACK}:${port}/session/${sessionId}`), { launchedAt });
  }

  private constructor(private readonly session: string) {}

  async click(selector: string): Promise<void> {
    await this.post(`/element/${await this.find(selector)}/click`);
  }

  /** Two clicks on one spot, so the second meets whatever the first has put there. */
  async doubleClick(selector: string): Promise<void> {
    const move = { type: "pointerMove", origin: { [ELEMENT]: await this.find(selector) }, x: 0, y: 0 };
    const click = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    const actions = [move, ...click, { type: "pause", duration: 80 }, ...click];
    await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Moves the pointer there, and leaves it. */
  async pointAt(selector: string): Promise<void> {
    const origin = { [ELEMENT]: await this.find(selector) };
    const actions = [-2, 0].map((x) => ({ type: "pointerMove", origin, x, y: 0 }));
    await this.post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Holds these keys down together, wherever the focus is, and lets them go. */
  async chord(keys: string[]): Promise<void> {
    const down = keys.map((value) => ({ type: "keyDown", value }));
    const up = keys.map((value) => ({ type: "keyUp", value })).reverse();
    await this.post("/actions", { actions: [{ type: "key", id: "keyboard", actions: [...down, ...up] }] });
  }

  /** Replaces what the field holds. */
  async type(selector: string, text: string): Promise<void> {
    const element = await this.find(selector);
    await this.post(`/element/${element}/clear`);
    // Clearing sends no input event, so the page would put the old text back if it drew itself just now.
    const tell = 'arguments[0].value = ""; arguments[0].dispatchEvent(new Event("input", { bubbles: true }))';
    if (text !== "") await this.evaluate(tell, { [ELEMENT]: element });
    await this.post(`/element/${element}/value`, { text });
  }

  /** Chooses a file for a file field, as its dialog would. */
  async chooseFile(selector: string, path: string): Promise<void> {
    await this.post(`/element/${await this.find(selector)}/value`, { text: path });
  }

  async text(selector = "body"): Promise<string> {
    return send("GET", `${this.session}/element/${await this.find(selector)}/text`);
  }

  /** Waits until the page says this. */
  shows(text: RegExp, seconds?: number): Promise<RegExpExecArray> {
    const look = async () => text.exec(await this.evaluate<string>("return document.body?.innerText ?? ''"));
    return until(`the window to show ${String(text)}`, look, seconds, 25);
  }

  /** Runs the body of a function in the page. */
  evaluate<T>(script: string, ...args: unknown[]): Promise<T> {
    return this.post("/execute/sync", { script, args });
  }

  async close(): Promise<void> {
    await send("DELETE", this.session);
  }

  private find(selector: string): Promise<string> {
    const query = { using: selector.startsWith("/") ? "xpath" : "css selector", value: selector };
    return until(
      `the element ${selector}`,
      async () => (await this.post<Record<string, string>[]>("/elements", query))[0]?.[ELEMENT],
    );
  }

  private post<T>(path: string, body: object = {}): Promise<T> {
    return send("POST", this.session + path, body);
  }
}

async function send<T>(method: string, url: string, body?: object): Promise<T> {
  const call = request(url, { method, agent: false, signal: AbortSignal.timeout(60_000) }).end(
    body && JSON.stringify(body),
  );
  const [response] = (await once(call, "response").catch((cause: unknown) => {
    throw new Error(`${method} ${url} got no answer`, { cause });
  })) as [IncomingMessage];
  const { value } = (await json(response)) as { value: T };
  if (response.statusCode !== 200) throw new Error(`${method} ${url}: ${JSON.stringify(value)}`);
  return value;
}
