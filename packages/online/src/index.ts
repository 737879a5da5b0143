export { MAX_NAME, MAX_TITLE, parseName, parseTitle, TURN_SECONDS } from './limits.ts';
export {
  type GameAddress,
  makeLink,
  makeRoomLink,
  newToken,
  parseLink,
  parseRoomLink,
  parseServer,
  type RoomAddress,
} from './link.ts';
export { OnlineGame, type OnlineOptions, type OnlineState } from './online-game.ts';
export { OnlineRoom, type Room, type RoomState, type SentRoom } from './online-room.ts';
export type { Outbox } from './outbox.ts';
export type { RematchStatus } from './protocol.ts';
export type { OnlineRefusal, OnlineResult } from './refusal.ts';
export { checkServer, createGame, createRoom } from './server.ts';
export type { GameStatus } from './status.ts';
export { type GameSummary, summarizeGames } from './summaries.ts';
