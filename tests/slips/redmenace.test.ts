import { testClumsyFights } from "./clumsy-fights.ts";

testClumsyFights("redmenace", ["use"]);
