import { testSource } from "./behaviours.ts";

testSource("Microsoft's persona");
