import { testSource } from "./behaviours.ts";

testSource("POP3");
