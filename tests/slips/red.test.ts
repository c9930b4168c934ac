import { testClumsyFights } from "./clumsy-fights.ts";

testClumsyFights("red", ["attack", "grab", "hazard", "stabilize"]);
