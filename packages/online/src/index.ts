export { type GameAddress, makeLink, newToken, parseLink, parseServer } from './link.ts';
export { OnlineGame, type OnlineOptions, type OnlineState } from './online-game.ts';
export type { OnlineRefusal, OnlineResult } from './refusal.ts';
export { checkServer, createGame } from './server.ts';
