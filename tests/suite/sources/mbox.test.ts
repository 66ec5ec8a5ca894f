import { testSource } from "./behaviours.ts";

testSource("mbox");
testSource("Dovecot's own mbox");
