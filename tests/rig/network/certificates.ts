import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { locate } from "../system/child.ts";
import type { Scope } from "../system/scope.ts";

export interface Identity {
  cert: string;
  key: string;
  /** In capitals, with colons. */
  sha256: string;
}

const NEW_KEYS = {
  "P-256": "-newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes",
  "P-521": "-newkey ec -pkeyopt ec_paramgen_curve:P-521 -nodes",
  RSA: "-newkey rsa:2048 -nodes",
};
export type KeyKind = keyof typeof NEW_KEYS;

const NAMES = "IP:127.0.0.1,DNS:localhost,DNS:example.test,DNS:*.example.test,DNS:*.hoster.test";

/** A certificate authority that only the programs under test trust. */
export class Authority {
  readonly file: string;
  readonly server: Identity;
  private readonly folder: string;

  constructor(scope: Scope) {
    this.folder = scope.folder("certificates");
    this.file = join(this.folder, "authority.pem");
    this.make("authority", []);
    this.server = this.issue(NAMES);
  }

  issue(names: string, key?: KeyKind): Identity {
    const extensions = ["basicConstraints=CA:FALSE", "extendedKeyUsage=serverAuth", `subjectAltName=${names}`];
    const signer = ["-CA", "authority.pem", "-CAkey", "authority.key"];
    return this.make("server", [...signer, ...extensions.flatMap((extension) => ["-addext", extension])], key);
  }

  /** Marked as an authority and with no DNS name, like Proton Bridge's. */
  selfSigned(): Identity {
    return this.make("homemade", ["-addext", "subjectAltName=IP:127.0.0.1"]);
  }

  /** Version 1, with no extensions, as older guides to OpenSSL make it. */
  oldFashioned(key: KeyKind = "P-256"): Identity {
    this.openssl(`req -new ${NEW_KEYS[key]} -subj /CN=old -keyout old.key -out old.csr`);
    this.openssl("x509 -req -in old.csr -signkey old.key -out old.pem");
    return this.read("old");
  }

  private make(name: string, more: string[], key: KeyKind = "P-256"): Identity {
    this.openssl(`req -x509 ${NEW_KEYS[key]} -days 30 -subj /CN=${name} -keyout ${name}.key -out ${name}.pem`, more);
    return this.read(name);
  }

  private openssl(words: string, more: string[] = []): void {
    execFileSync(locate("openssl"), [...words.split(" "), ...more], { cwd: this.folder, stdio: "pipe" });
  }

  private read(name: string): Identity {
    const read = (ending: string) => readFileSync(join(this.folder, `${name}.${ending}`), "utf8");
    return { cert: read("pem"), key: read("key"), sha256: new X509Certificate(read("pem")).fingerprint256 };
  }
}
