import type { Exam } from '../exam.ts';
import * as basics from './basics.ts';
import * as chance from './chance.ts';
import * as computer from './computer.ts';
import { chooseCase, directions } from './opening.ts';
import * as options from './options.ts';
import { peeking } from './peeking.ts';
import * as refusals from './refusals.ts';
import { saving } from './saving.ts';
import { shortening } from './shortening.ts';

/** Plain games come first, so that a fault in them is known before it can be blamed on a special case. */
export const SCENARIOS: Readonly<Record<string, (exam: Exam) => Promise<void> | void>> = {
  chooseCase,
  winning: basics.winning,
  losing: basics.losing,
  edges: chance.edges,
  crowding: chance.crowding,
  directions,
  saving,
  refusedShips: refusals.refusedShips,
  touchingShips: refusals.touchingShips,
  badShotInput: refusals.badShotInput,
  repeating: basics.repeating,
  boardSize: options.boardSize,
  optionOrder: options.optionOrder,
  largestBoard: options.largestBoard,
  sizeLimit: options.sizeLimit,
  fleetVariety: computer.fleetVariety,
  sweeping: computer.sweeping,
  quitting: basics.quitting,
  peeking,
  shortening,
};
