import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { type Message, MessageType, Variant } from "@jellybrick/dbus-next";
import { PROPERTIES } from "./bus.ts";
import type { Child } from "../system/child.ts";
import type { Desktop } from "./desktop.ts";
import { until } from "../system/wait.ts";

export const NAME = "org.freedesktop.Notifications";
export const PATH = "/org/freedesktop/Notifications";
const DUNST = { destination: NAME, path: PATH, interface: "org.dunstproject.cmd0" };

/** One Notify call that the service accepted. */
export interface Popup {
  id: number;
  /** It updated one that was there. */
  replaces: boolean;
  summary: string;
  /** As sent, so with markup. */
  body: string;
  /** Each action's label by its key. */
  actions: Map<string, string>;
  icon: string;
  hints: Record<string, unknown>;
  /** It asks the service to play a sound. */
  sound: boolean;
  /** By performance.now(). */
  at: number;
}

export type NotifyArguments = [string, number, string, string, string, string[], Record<string, Variant>];

/** A real dunst, and a record of what the bus carried to it. */
export class Notifications {
  readonly all: Popup[] = [];
  /** The ids that a program asked to close. */
  readonly withdrawn: number[] = [];
  private readonly unanswered = new Map<string, Popup>();
  private dunst: Child | undefined;

  static async record(desktop: Desktop): Promise<Notifications> {
    const notifications = new Notifications(desktop);
    const rules = [`type='method_call',interface='${NAME}'`, `type='method_return',sender='${NAME}'`];
    await desktop.bus.monitor(rules, (message) => notifications.see(message));
    return notifications;
  }

  private constructor(private readonly desktop: Desktop) {}

  async start(): Promise<void> {
    // Dunst offers the buttons through a menu program. Ours picks the line that `press` asks for.
    const menu = this.desktop.script("menu", `grep -F -f ${this.desktop.scratch("choice")}`);
    const config = `[global]\ndmenu = ${menu}\nmarkup = full\nstack_duplicates = false\n[stay]\nsummary = "*"\noverride_dbus_timeout = 0\n`;
    writeFileSync(this.desktop.scratch("dunstrc"), config);
    // Dunst plays no sound, so Postbell would reach for the speakers of whoever runs the tests.
    this.desktop.script("paplay", "");
    this.dunst = this.desktop.spawn(["dunst", "-config", this.desktop.scratch("dunstrc")]);
    await this.dunst.reaches("a notification service", () => this.desktop.bus.has(NAME));
  }

  async stop(): Promise<void> {
    await this.dunst?.stop("SIGKILL");
    await until("dunst to leave the bus", async () => !(await this.desktop.bus.has(NAME)));
  }

  freeze(): void {
    this.dunst?.process.kill("SIGSTOP");
  }

  thaw(): void {
    this.dunst?.process.kill("SIGCONT");
  }

  /** Dunst's Do Not Disturb. */
  async pause(paused: boolean): Promise<void> {
    const target = { ...DUNST, interface: PROPERTIES };
    await this.desktop.bus.call(target, "Set", "ssv", DUNST.interface, "paused", new Variant("b", paused));
  }

  /** How many pop-ups dunst itself holds, on the screen or waiting for it. */
  async count(): Promise<number> {
    const target = { ...DUNST, interface: PROPERTIES };
    type Lengths = Record<"displayedLength" | "waitingLength", Variant<number>>;
    const [lengths] = await this.desktop.bus.call<[Lengths]>(target, "GetAll", "s", DUNST.interface);
    return lengths.displayedLength.value + lengths.waitingLength.value;
  }

  matching(text: string | RegExp): Popup[] {
    const holds = (words: string) => (typeof text === "string" ? words.includes(text) : text.test(words));
    return this.all.filter(({ summary, body }) => holds(`${summary}\n${body}`));
  }

  /** Waits for a pop-up with this text. */
  shown(text: string | RegExp, seconds?: number): Promise<Popup> {
    return until(`a pop-up with ${String(text)}`, () => this.matching(text).at(-1), seconds, 20);
  }

  /** Waits for the pop-up that follows the first `count`. */
  after(count: number): Promise<Popup> {
    return until("a further pop-up", () => this.all[count], undefined, 20);
  }

  async gone(popup: Popup): Promise<void> {
    await until(`the withdrawal of "${popup.summary}"`, () => this.withdrawn.includes(popup.id));
  }

  async press(popup: Popup, label: string): Promise<void> {
    const key = [...popup.actions].find(([, text]) => text === label)?.[0];
    assert(key, `no "${label}" among ${[...popup.actions.values()].join(", ")}`);
    await this.invoke(popup, key);
  }

  click(popup: Popup): Promise<void> {
    return this.invoke(popup, "default");
  }

  private async invoke(popup: Popup, key: string): Promise<void> {
    writeFileSync(this.desktop.scratch("choice"), `[${popup.id},${key}]\n`);
    await this.desktop.bus.call(DUNST, "ContextMenuCall");
  }

  private see(message: Message): void {
    if (message.member === "CloseNotification") {
      this.withdrawn.push(message.body[0] as number);
    } else if (message.member === "Notify") {
      this.unanswered.set(`${message.sender} ${message.serial}`, readPopup(message.body as NotifyArguments));
    } else if (message.type === MessageType.METHOD_RETURN) {
      const popup = this.unanswered.get(`${message.destination} ${message.replySerial}`);
      if (popup) this.all.push({ ...popup, id: message.body[0] as number });
    }
  }
}

export function readPopup([, id, icon, summary, body, pairs, variants]: NotifyArguments): Popup {
  const actions = new Map<string, string>();
  for (let index = 0; index < pairs.length; index += 2) actions.set(pairs[index] ?? "", pairs[index + 1] ?? "");
  const hints = Object.fromEntries(Object.entries(variants).map(([name, { value }]) => [name, value]));
  const sound = "sound-name" in hints && hints["suppress-sound"] !== true;
  return { id, replaces: id !== 0, summary, body, actions, icon, hints, sound, at: performance.now() };
}
