// Who the mail servers run as. Dovecot and Cyrus both refuse to handle mail as root.

import { execFileSync } from "node:child_process";
import { userInfo } from "node:os";

export const user = userInfo().uid === 0 ? "nobody" : userInfo().username;

const id = (flag: string) => execFileSync("id", [flag, user], { encoding: "utf8" }).trim();

export const uid = Number(id("-u"));
export const gid = Number(id("-g"));
export const group = id("-gn");
