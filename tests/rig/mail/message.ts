import { randomUUID } from "node:crypto";

export interface Letter {
  subject: string;
  from?: string;
  body?: string;
  headers?: Record<string, string>;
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
  const lines = Object.entries(fields).map(([name, value]) => `${name}: ${value}`);
  return [...lines, "", body ?? "A few ordinary words.", ""].join("\n");
}

export function numbered(subject: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${subject} ${index + 1}`);
}
