import type { AddCommand } from '../command-line.ts';
import { addArena } from './arena.ts';
import { addBoards } from './boards.ts';
import { addBot } from './bot.ts';
import { addCoach } from './coach.ts';
import { addContest } from './contest.ts';
import { addDialogues } from './dialogues.ts';
import { addGrade } from './grade.ts';
import { addHandout } from './handout.ts';
import { addPlay } from './play.ts';
import { addServe } from './serve.ts';
import { addWeb } from './web.ts';

/** In the order of `--help`. Each file only declares a command, and imports its work when it runs. */
export const ALL_COMMANDS: readonly AddCommand[] = [
  addDialogues,
  addPlay,
  addBoards,
  addWeb,
  addServe,
  addCoach,
  addGrade,
  addHandout,
  addArena,
  addContest,
  addBot,
];
