export type { Device, DeviceStorage } from './device.ts';
export type { Draft } from './draft.ts';
export { cellName } from './names.ts';
export { nameOn, rememberName } from './online/name.ts';
export { type KnownRoom, knownRooms, relistRoom, unlistRoom } from './online/rooms.ts';
export {
  isEnded,
  isListed,
  type RematchState,
  type Seat,
  type SeatStatus,
  seatSchema,
} from './online/seat.ts';
export { type Seating, seatingOf } from './seating.ts';
export type { Session } from './session.ts';
export type { Turn } from './turn.ts';
export { NOTHING_UNPLAYED, type Unplayed, unplayedSchema } from './unplayed.ts';
export { rethrowBug, type Thread, WorkerClient } from './worker/client.ts';
