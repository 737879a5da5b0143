export { OnlineSession } from './online-session.ts';
export { type OnlineDevice, SeatKeeper, type Seats } from './seat-keeper.ts';
export { refreshSeats } from './seat-list.ts';
