import { testClumsyFights } from "./clumsy-fights.ts";

testClumsyFights("steel-and-chaos", ["attack", "endRound"]);
