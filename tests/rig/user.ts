import type { State } from "./contract.ts";
import type { Mailbox } from "./mailbox.ts";
import { until } from "./wait.ts";
import type { Window } from "./webdriver.ts";
import type { World } from "./world.ts";

export const card = (name: string, state?: State) =>
  `article[aria-label="${name}"]${state ? `[data-state="${state}"]` : ""}`;

function button(label: string): string {
  const named = `[normalize-space()="${label}" or @aria-label="${label}"][not(@aria-disabled="true")]`;
  return `//*[self::button or self::summary or self::label]${named}`;
}

/** Someone at the window, who knows its buttons by their words and its fields by their names. */
export class User {
  static async at(world: World): Promise<User> {
    return new User(await world.openWindow());
  }

  private constructor(readonly window: Window) {}

  /** `within` is the XPath of a part of the page. */
  press(label: string, within = ""): Promise<void> {
    return this.click(within + button(label));
  }

  async pressTwice(label: string): Promise<void> {
    await this.centre(button(label));
    await this.window.doubleClick(button(label));
  }

  toggle(name: string): Promise<void> {
    return this.click(`//input[@name="${name}"]`);
  }

  choose(name: string, value: string): Promise<void> {
    return this.click(`//select[@name="${name}"]/option[@value="${value}"]`);
  }

  async fill(fields: Record<string, string>): Promise<void> {
    for (const [name, text] of Object.entries(fields)) await this.window.type(`[name="${name}"]:enabled`, text);
  }

  /** Opens the form and fills it in by hand, all but the way to sign in. */
  async describe({ address, name, server }: Mailbox, port = server.ports.tls): Promise<void> {
    await this.press("Add account");
    await this.fill({ address });
    await this.press("Enter the server manually");
    await this.fill({ host: "localhost", port: String(port) });
    await this.press("Folders and more options");
    await this.fill({ name });
    await this.press("Folders and more options");
  }

  /** What a field holds. A switch holds "on" or "off". */
  value(name: string): Promise<string | null> {
    const script = `const field = document.getElementsByName(arguments[0])[0];
      return field?.type === "checkbox" ? (field.checked ? "on" : "off") : field?.value ?? null`;
    return this.window.evaluate(script, name);
  }

  /** The text of all that a CSS selector finds at this moment. */
  texts(selector: string): Promise<string[]> {
    const script = "return [...document.querySelectorAll(arguments[0])].map((element) => element.innerText)";
    return this.window.evaluate(script, selector);
  }

  /** Waits for an element with this text. */
  sees(selector: string, text = /^/): Promise<RegExpExecArray> {
    const look = async () => (await this.texts(selector)).map((words) => text.exec(words)).find(Boolean);
    return until(`${selector} with ${String(text)}`, look);
  }

  async seesNo(selector: string): Promise<void> {
    await until(`the end of ${selector}`, async () => (await this.texts(selector)).length === 0);
  }

  private async click(path: string): Promise<void> {
    await this.centre(path);
    await this.window.click(path);
  }

  /** WebDriver would scroll it only as far as the edge, where the form's bar covers it. */
  private async centre(path: string): Promise<void> {
    const script = `const found = document.evaluate(arguments[0], document).iterateNext();
      (found?.closest("select") ?? found)?.scrollIntoView({ block: "center" });
      return found !== null`;
    await until(`the element ${path}`, () => this.window.evaluate<boolean>(script, path));
  }
}
