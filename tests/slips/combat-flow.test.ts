import { testClumsyFights } from "./clumsy-fights.ts";

testClumsyFights("combat-flow", ["attack", "firstAid", "taunt"]);
