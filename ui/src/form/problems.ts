// The problems of a saved account that its form can cure.

import type * as T from "../types";

/** The other problems of the kind "tls" are about the handshake, and have no certificate to show. */
const ABOUT_CERTIFICATE = new Set([
  "tls-pin-mismatch",
  "tls-expired",
  "tls-not-valid-yet",
  "tls-other-name",
  "tls-bad-signature",
  "tls-unsupported-key",
  "tls-revoked",
  "tls-unknown-authority",
]);

export const isAboutCertificate = (problem: T.Problem | null) =>
  problem !== null && ABOUT_CERTIFICATE.has(problem.message.id);

/** The password or sign-in was refused, or there is none, as after a restore. */
export const needsSecret = (problem: T.Problem | null) =>
  problem?.kind === "credentials" || problem?.message.id === "credentials-missing";
