import { testSource } from "./behaviours.ts";

testSource("Yahoo's persona");
