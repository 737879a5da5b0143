export {
  createGame,
  type GameAddress,
  makeLink,
  newToken,
  OnlineGame,
  type OnlineOptions,
  type OnlineRefusal,
  type OnlineResult,
  type OnlineState,
  parseLink,
} from '@battleship/online';
