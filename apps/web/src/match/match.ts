export {
  advance,
  currentGame as match,
  isOvertaken,
  type LocalGame as Match,
} from '../local/local-game.ts';
