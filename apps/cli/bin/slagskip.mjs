#!/usr/bin/env node
process.argv.splice(2, 0, 'slagskip');
await import('../dist/battleship.mjs');
