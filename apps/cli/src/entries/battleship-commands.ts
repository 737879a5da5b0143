import { runCommand } from '../command-line.ts';
import { ALL_COMMANDS } from '../commands/all.ts';

runCommand(process.argv.slice(2), ALL_COMMANDS);
