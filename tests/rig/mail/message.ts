import { randomUUID } from "node:crypto";

export interface Letter {
  subject: string;
  from?: string;
  body?: string;
  /** Null leaves out a header that a message usually has. */
  headers?: Record<string, string | null>;
}

/** A string stands for the subject of an otherwise ordinary message. */
export function compose(letter: Letter | string): string {
  const { subject, from, body, headers }: Letter = typeof letter === "string" ? { subject: letter } : letter;
  const fields = {
    From: from ?? "Ada Lovelace <ada@example.test>",
    To: "you@example.test",
    Subject: subject,
    Date: new Date().toUTCString(),
    "Message-ID": `<${randomUUID()}@example.test>`,
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value === null ? [] : `${name}: ${value}`));
  return [...lines, "", body ?? "A few ordinary words.", ""].join("\n");
}

/** The text of a composed message. */
export function bodyOf(message: string): string {
  return message.replace(/^.*?\r?\n\r?\n/s, "").trim();
}

export function numbered(subject: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${subject} ${index + 1}`);
}
