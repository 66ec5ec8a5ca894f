import { testSource } from "./behaviours.ts";

testSource("IMAP");
