import { describeSeat } from '@battleship/messages/online';
import { isWanted, type KnownRoom, type Seat } from '@battleship/session';
import type { VNode } from 'preact';
import { GameRow } from '../logbook/game-row.tsx';
import { tell } from '../notices.ts';
import { useNow } from '../online/status.tsx';
import { RoomRow } from '../room/room-row.tsx';
import { hrefOf } from '../route.ts';
import { seatOf, storeSeat } from '../storage/seats.ts';
import { words } from '../words.ts';

export function OnlineRows({
  seats,
  rooms,
}: {
  seats: readonly Seat[];
  rooms: readonly KnownRoom[];
}): VNode {
  return (
    <>
      {seats.map((seat) => (
        <SeatRow key={seat.id} seat={seat} />
      ))}
      {rooms.map((room) => (
        <RoomRow key={room.id} room={room} />
      ))}
    </>
  );
}

function SeatRow({ seat }: { seat: Seat }): VNode {
  const { home, friends, date } = words();
  const { id, rules, shots, updated, opponent, deadline } = seat;
  const [standing, ...marks] = describeSeat(words(), seat, useNow(deadline));
  // The seat is kept, with its draft and any unsent move, which is still sent.
  const setUnlisted = (unlisted: boolean): void => storeSeat({ ...(seatOf(id) ?? seat), unlisted });
  const unlist = (): void => {
    setUnlisted(true);
    tell((now) => now.friends.unlisted, {
      label: ({ shell }) => shell.undo,
      run: () => setUnlisted(false),
    });
  };
  return (
    <GameRow
      href={hrefOf('online', id)}
      facts={[...marks, shots > 0 && home.shotsFired(shots), date(updated)]}
      deleteLabel={friends.unlist}
      onDelete={unlist}
    >
      <span class="outcome" data-outcome={isWanted(seat) ? undefined : 'quiet'}>
        {standing}
      </span>{' '}
      {rules && `${words().rulesName(rules)} · `}
      {opponent ?? words().online.online}
    </GameRow>
  );
}
