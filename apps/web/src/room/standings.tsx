import type { Room } from '@battleship/online';
import type { VNode } from 'preact';
import { Confirm } from '../ui/confirm.tsx';
import { words } from '../words.ts';

/** More than these are set in two columns where there is room, so that a projector shows a class. */
const MOST_IN_A_COLUMN = 12;

interface StandingsProps {
  room: Room;
  /** For the host. */
  onRemove?(name: string): void;
}

export function Standings({ room: { members, you }, onRemove }: StandingsProps): VNode {
  const { standings, columns, noMembers, remove, removeQuestion } = words().online.room;
  return (
    <section
      class="card standings"
      aria-labelledby="standings"
      data-long={members.length > MOST_IN_A_COLUMN || undefined}
    >
      <h2 id="standings">{standings}</h2>
      {members.length === 0 ? (
        <p class="tip">{noMembers}</p>
      ) : (
        <div>
          <table>
            <thead>
              <tr>
                <td />
                {Object.values(columns).map((column) => (
                  <th key={column} scope="col">
                    {column}
                  </th>
                ))}
                {onRemove && <td />}
              </tr>
            </thead>
            <tbody>
              {members.map(({ name, wins, losses }) => (
                <tr key={name} aria-current={name === you || undefined}>
                  <td>
                    {1 +
                      members.findIndex((other) => other.wins === wins && other.losses === losses)}
                  </td>
                  <th scope="row">
                    <bdi>{name}</bdi>
                  </th>
                  <td>{wins}</td>
                  <td>{losses}</td>
                  {onRemove && (
                    <td>
                      <Confirm
                        icon="close"
                        label={`${remove}: ${name}`}
                        question={removeQuestion(name)}
                        onConfirm={() => onRemove(name)}
                      >
                        {remove}
                      </Confirm>
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
