export { invite } from './create.ts';
export { OnlineSession } from './online-session.ts';
export * from './room-session.ts';
export { SeatKeeper } from './seat-keeper.ts';
export { refreshSeats } from './seat-list.ts';
export type { OnlineDevice, Seats } from './seats.ts';
