import { testClumsyFights } from "./clumsy-fights.ts";

testClumsyFights("xyberpunk", ["attack", "grapple", "aim"]);
