#!/usr/bin/env node
console.error("No commands yet.");
process.exitCode = 2;
