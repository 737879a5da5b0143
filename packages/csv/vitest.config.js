export { default } from '@battleship/vitest';
