import { testSource } from "./behaviours.ts";

testSource("Dovecot's own Maildir");
