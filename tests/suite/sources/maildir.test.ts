import { testSource } from "./behaviours.ts";

testSource("Maildir");
