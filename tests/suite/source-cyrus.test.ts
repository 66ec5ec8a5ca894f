import { testSource } from "./behaviours.ts";

testSource("Cyrus");
