export {
  computerMoves,
  type HeatMaps,
  heatMapsOf,
  type Memory,
  parseMemory,
  remember,
} from '@battleship/ai';
