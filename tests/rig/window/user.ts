import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import type { State } from "../app/contract.ts";
import type { Mailbox } from "../mail/mailbox.ts";
import { sleep, until } from "../system/wait.ts";
import type { Window } from "./webdriver.ts";
import type { World } from "../world.ts";

export const card = (name: string, state?: State) =>
  `article[aria-label="${name}"]${state ? `[data-state="${state}"]` : ""}`;

const mailRow = (subject: string) => `//li[.//*[contains(@class, "mail-subject")][.="${subject}"]]`;

type Point = { x: number; y: number };

/** In text that is typed, this presses the key. */
export const ENTER = "\uE007";

const KEYS: Record<string, string> = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: ENTER,
  Shift: "\uE008",
  Ctrl: "\uE009",
  Escape: "\uE00C",
  End: "\uE010",
  Home: "\uE011",
  Right: "\uE014",
};

/** Two clicks that are closer than this in time and place make a double click. */
const DOUBLE_CLICK = { ms: 500, pixels: 20 };

function button(label: string): string {
  const named = `[normalize-space()="${label}" or @aria-label="${label}"][not(@aria-disabled="true")]`;
  return `//*[self::button or self::summary or self::label]${named}`;
}

/** Someone at the window, who knows its buttons by their words and its fields by their names. */
export class User {
  private lastClick = { x: 0, y: 0, at: -Infinity };

  static async at(world: World): Promise<User> {
    return new User(await world.openWindow());
  }

  private constructor(readonly window: Window) {}

  /** `within` is the XPath of a part of the page. */
  press(label: string, within = ""): Promise<void> {
    return this.click(within + button(label));
  }

  /** Presses Back on a page that holds something unsaved, and agrees to lose that. */
  async backAndDiscard(): Promise<void> {
    await this.press("Back");
    await this.answer("Discard");
  }

  /** Presses a button of the dialog, which then closes. */
  async answer(label: string): Promise<void> {
    await this.press(label, "//dialog");
    await this.seesNo("dialog");
  }

  /** Among several accounts, one has buttons such as "Edit NAME" only while it is chosen. */
  async pressForAccount(name: string, verb: "Edit" | "History of" | "Pause" | "Resume" | "Remove"): Promise<void> {
    await this.sees(card(name));
    const label = `${verb} ${name}`;
    if ((await this.texts(`button[aria-label="${label}"]`)).length === 0) await this.pressChip(name);
    await this.press(label);
  }

  /** Chooses an account in the strip, or all of them again if it was chosen. */
  pressChip(name: string): Promise<void> {
    return this.click(`//*[@role="toolbar"]/article[@aria-label="${name}"]/button`);
  }

  /** A row of mail has its buttons while the pointer is on it. */
  async pressForMail(subject: string, label: string): Promise<void> {
    await this.window.pointAt(mailRow(subject));
    await this.press(label, mailRow(subject));
  }

  /** Opens a message in the window. */
  read(subject: string): Promise<void> {
    return this.click(`${mailRow(subject)}//*[contains(@class, "mail-sender")]`);
  }

  /** Presses one key after another, such as "j", "Escape" or "Ctrl+w". */
  async keys(...names: string[]): Promise<void> {
    for (const name of names) await this.window.chord(name.split("+").map((key) => KEYS[key] ?? key));
  }

  /** Waits until the list of mail has drawn these subjects and no others, in this order. */
  async seesMail(...subjects: string[]): Promise<void> {
    let shown: string[] = [];
    const look = async () => isDeepStrictEqual((shown = await this.texts(".mail-subject")), subjects);
    await until("the list", look).catch((error: unknown) => {
      assert.deepEqual(shown, subjects);
      throw error;
    });
  }

  pressTwice(label: string): Promise<void> {
    return this.click(button(label), (path) => this.window.doubleClick(path));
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

  /** Waits for the keyboard to be in an element that can be seen whole without scrolling. */
  async isAt(selector: string): Promise<void> {
    const script = `const focused = document.activeElement;
      const { left, width, top, bottom } = focused.getBoundingClientRect();
      const isSeenAt = (y) => document.elementFromPoint(left + width / 2, y) === focused;
      return focused.matches(arguments[0]) && isSeenAt(top + 2) && isSeenAt(bottom - 2)`;
    await until(`the focus in view at ${selector}`, () => this.window.evaluate<boolean>(script, selector));
  }

  values(...names: string[]): Promise<(string | null)[]> {
    return Promise.all(names.map((name) => this.value(name)));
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

  /** The window ignores the second half of a double click, so two presses on one spot have to lie apart. */
  private async click(path: string, click = (path: string) => this.window.click(path)): Promise<void> {
    const { x, y } = await this.centre(path);
    const last = this.lastClick;
    if (Math.hypot(x - last.x, y - last.y) < DOUBLE_CLICK.pixels) {
      await sleep(Math.max(0, last.at + DOUBLE_CLICK.ms - performance.now()) / 1000);
    }
    await click(path);
    this.lastClick = { x, y, at: performance.now() };
  }

  /** WebDriver would scroll it only as far as the edge, where the form's bar covers it. */
  private centre(path: string): Promise<Point> {
    const script = `const found = document.evaluate(arguments[0], document).iterateNext();
      if (!found) return null;
      const control = found.closest("select") ?? found;
      control.scrollIntoView({ block: "center" });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 }`;
    return until(`the element ${path}`, () => this.window.evaluate<Point | null>(script, path));
  }
}
