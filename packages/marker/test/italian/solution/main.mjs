import { readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { game } from './game.mjs';

const turns = game(process.argv.slice(2), {
  write: (text) => process.stdout.write(text),
  warn: (text) => process.stderr.write(text),
  random: Math.random,
  readFile: (name) => readFileSync(name, 'utf8'),
  writeFile: writeFileSync,
});

if (!turns.next().done) {
  for await (const line of createInterface({ input: process.stdin })) {
    if (turns.next(line).done) break;
  }
  process.stdin.destroy();
}
