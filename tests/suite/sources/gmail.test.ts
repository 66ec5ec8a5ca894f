import { testSource } from "./behaviours.ts";

testSource("Gmail's persona");
