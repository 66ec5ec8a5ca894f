import { testSource } from "./behaviours.ts";

testSource("Graph");
