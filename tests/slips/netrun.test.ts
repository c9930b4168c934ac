import { testClumsyFights } from "./clumsy-fights.ts";

testClumsyFights("netrun", ["jackIn", "goTo", "jackOut", "zap"]);
