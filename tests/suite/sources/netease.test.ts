import { testSource } from "./behaviours.ts";

testSource("NetEase's persona");
