import { execFileSync } from "node:child_process";
import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { locate } from "./child.ts";
import type { Scope } from "./scope.ts";

export interface Identity {
  cert: string;
  key: string;
  /** In capitals, with colons. */
  sha256: string;
}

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

  issue(names: string): Identity {
    const extensions = ["basicConstraints=CA:FALSE", "extendedKeyUsage=serverAuth", `subjectAltName=${names}`];
    const signer = ["-CA", "authority.pem", "-CAkey", "authority.key"];
    return this.make("server", [...signer, ...extensions.flatMap((extension) => ["-addext", extension])]);
  }

  /** Marked as an authority and with no DNS name, like Proton Bridge's. */
  selfSigned(): Identity {
    return this.make("homemade", ["-addext", "subjectAltName=IP:127.0.0.1"]);
  }

  private make(name: string, more: string[]): Identity {
    const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30 -subj /CN=${name}`;
    const files = ["-keyout", `${name}.key`, "-out", `${name}.pem`];
    execFileSync(locate("openssl"), [...request.split(" "), ...files, ...more], { cwd: this.folder, stdio: "pipe" });
    const read = (ending: string) => readFileSync(join(this.folder, `${name}.${ending}`), "utf8");
    return { cert: read("pem"), key: read("key"), sha256: new X509Certificate(read("pem")).fingerprint256 };
  }
}
