import { describeSeat } from '@battleship/messages/online';
import type { KnownRoom, Seat } from '@battleship/session';
import type { VNode } from 'preact';
import { GameRow } from '../logbook/game-row.tsx';
import { onlineWords } from '../online/words.ts';
import { RoomRow } from '../room/room-row.tsx';
import { hrefOf } from '../route.ts';
import { rulesName } from '../rules-text.ts';
import { unlist } from '../storage/seats.ts';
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
  const { home, online, date, language } = words();
  const { id, rules, shots, updated, opponent, status } = seat;
  const [standing, ...marks] = describeSeat(language, seat);
  const isQuiet = status !== 'yourTurn' && status !== 'placing' && seat.rematch !== 'offered';
  return (
    <GameRow
      href={hrefOf('online', id)}
      facts={[...marks, shots > 0 && home.shotsFired(shots), date(updated)]}
      deleteLabel={online.unlist}
      onDelete={() => unlist(id, (now) => now.online.unlisted)}
    >
      <span class="outcome" data-outcome={isQuiet ? 'quiet' : undefined}>
        {standing}
      </span>{' '}
      {rules && `${rulesName(rules)} · `}
      {opponent ?? onlineWords().online}
    </GameRow>
  );
}
