#!/usr/bin/env node
import { runCommand } from './command-line.ts';

runCommand(process.argv.slice(2));
