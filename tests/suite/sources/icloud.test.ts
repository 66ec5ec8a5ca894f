import { testSource } from "./behaviours.ts";

testSource("iCloud's persona");
