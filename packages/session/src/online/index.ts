export { type OnlineAction, OnlineSession } from './online-session.ts';
export { RoomBeside } from './room-beside.ts';
export * from './room-session.ts';
export { roomWatchedFrom } from './rooms.ts';
export { type Arrival, SeatKeeper } from './seat-keeper.ts';
export { refreshSeats, watchSeats } from './seat-list.ts';
export { invite, type OnlineDevice, type Seats } from './seats.ts';
