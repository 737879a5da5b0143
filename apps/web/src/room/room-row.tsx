import { type KnownRoom, relistRoom, unlistRoom } from '@battleship/session';
import type { VNode } from 'preact';
import { device } from '../device.ts';
import { GameRow } from '../logbook/game-row.tsx';
import { tell } from '../notices.ts';
import { hrefOf } from '../route.ts';
import { words } from '../words.ts';

/** A room in the home screen's list. */
export function RoomRow({ room }: { room: KnownRoom }): VNode {
  const { untitled, back } = words().online.room;
  const leave = (): void => {
    unlistRoom(device, room);
    // For a host, this row may be the only copy of the link.
    const run = (): void => relistRoom(device, room);
    tell(({ friends }) => friends.roomUnlisted, { label: ({ shell }) => shell.undo, run });
  };
  return (
    <GameRow
      href={hrefOf('room', room.id)}
      facts={[back]}
      deleteLabel={words().friends.unlist}
      onDelete={leave}
    >
      {room.title ?? untitled}
    </GameRow>
  );
}
