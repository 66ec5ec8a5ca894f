/** The server's name, which is also the realm of its passwords. */
export const REALM = "mail.example.test";

/** Folders are named as in Cyrus's own default: beside the inbox, with "/" between their parts. */
export function configuration(root: string): string {
  return `
servername: ${REALM}
configdirectory: ${root}/state
defaultpartition: default
partition-default: ${root}/mail
sievedir: ${root}/sieve
idlesocket: ${root}/idle
autocreate_quota: 0
autocreate_inbox_folders: Attic
xlist-archive: Attic
allowplaintext: yes
sasl_mech_list: PLAIN LOGIN
sasl_pwcheck_method: auxprop
sasl_auxprop_plugin: sasldb
sasl_sasldb_path: ${root}/sasldb
tls_server_cert: ${root}/cert.pem
tls_server_key: ${root}/key.pem
tls_session_timeout: 0
`;
}

export interface Service {
  name: string;
  /** A program of Cyrus, and its options. */
  command: string;
  port: number;
}

/** What one master process serves. */
export function services(root: string, wanted: Service[]): string {
  const rows = wanted.map(
    ({ name, command, port }) =>
      `  ${name} cmd="${root}/bin/${command} -C ${root}/imapd.conf" listen="127.0.0.1:${port}" proto="tcp4"`,
  );
  return ["SERVICES {", ...rows, "}", ""].join("\n");
}
