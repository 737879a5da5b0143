export { computerMoves } from '@battleship/ai';
