export { Battleship, type IBattleship, SAMPLE_LEVELS } from './battleship.ts';
export { Board, type Shot, type ShotResult } from './board.ts';
export { MAX_BOARD_STRING } from './board-string.ts';
export { Cell, type LetteredShip } from './cell.ts';
export { type Chart, chartAfter, chartOf, type Mark } from './chart.ts';
export type { PlayedShot } from './context.ts';
export { type Berth, berthsOf, emptyCellsOf, marginOf } from './deduction.ts';
export {
  type Fleet,
  fleetOf,
  fleetOfShips,
  fleetWithout,
  isWholeFleet,
  type Squadron,
  squadronsOf,
} from './fleet.ts';
export {
  type Ending,
  endingOf,
  type Game,
  isComputersTurn,
  newGame,
  type Phase,
  phaseOf,
  play,
  setupOf,
  shotsOf,
  turnOf,
  winnerOf,
} from './game.ts';
export {
  type Coordinate,
  coordinateOf,
  type Dimensions,
  indexOf,
  isOnBoard,
  isSameCell,
  isSameDimensions,
  MAX_SIDE,
  rowsOf,
} from './grid.ts';
export {
  type History,
  historyOf,
  layoutOf,
  momentsOf,
  replay,
  replayInSteps,
  turnsOf,
} from './history.ts';
export { battleshipMachine } from './machine.ts';
export {
  cellsCalled,
  type Move,
  moveSchema,
  RESIGN_REASONS,
  type ResignReason,
  shotMove,
} from './move.ts';
export {
  columnLetter,
  makeCoordinate,
  makeFleet,
  makePlacement,
  makeSize,
  makeXy,
  parseCoordinate,
  parseFleet,
  parsePlacement,
  parseSize,
  parseXy,
} from './notation.ts';
export { fitFleet, isDeadEnd, type PackOptions, packFleet } from './packing/pack.ts';
export {
  canCoexist,
  checkLayout,
  checkPlacement,
  checkWholeLayout,
  type Layout,
  placementsOf,
} from './placement.ts';
export { COMPUTER, opponentOf, PLAYERS, type Player } from './player.ts';
export { MAX_SEED, Random } from './random.ts';
export { checkMarked } from './referee.ts';
export type { Refusal, RefusalCode } from './refusal.ts';
export { accept, collect, RefusalError, type Result, refuse, unwrap } from './result.ts';
export {
  CONTACTS,
  type Contact,
  checkRules,
  PRESET_NAMES,
  PRESETS,
  type PresetName,
  presetOf,
  type Rules,
  rulesSchema,
  type ShipName,
  SLAGSKIP_SHIPS,
} from './rules.ts';
export { parseRules } from './save/load.ts';
export { makeRules, makeSave } from './save/make.ts';
export { parseSave } from './save/parse.ts';
export { MAX_SAVE_BYTES, SAVE_VERSION, type SavedRules, savedRulesSchema } from './save/schema.ts';
export {
  type Computer,
  DIALOGUES,
  type Dialogue,
  dialogueFor,
  LEVELS,
  type Level,
  type Setup,
} from './setup.ts';
export {
  areaOf,
  cellsOf,
  covers,
  type Direction,
  directionsOf,
  isSameSize,
  layShip,
  type Proximity,
  proximityOf,
  type Ship,
  type ShipSize,
  shipSize,
  sizeOf,
} from './ship.ts';
export { Target } from './target.ts';
export { decodeText, encodingOf, excerptOf } from './text.ts';
export {
  boardStringOf,
  publicChart,
  reveal,
  type Sight,
  screenViewOf,
  shotsDueOf,
  type View,
  viewOf,
  type Waters,
} from './view.ts';
