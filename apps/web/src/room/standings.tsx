import { MAX_NAME, parseName, type Room, rankOf, type StandingsRow } from '@battleship/online';
import type { RoomSession, RowActions } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { warnIfRefused } from '../online/status.tsx';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Submission, TextField } from '../ui/submission.tsx';
import { refusalText, words } from '../words.ts';

/** More than these are set in two columns where there is room, so that a projector shows a class. */
const MOST_IN_A_COLUMN = 12;

export interface RoomProps {
  session: RoomSession;
  room: Room;
}

export function Standings({ session, room: { members, you } }: RoomProps): VNode {
  const { standings, columns, noMembers, change, gone } = words().online.room;
  const [chosenName, choose] = useState<string>();
  const mayChange = (member: StandingsRow): boolean =>
    session.actionsOn(member).rename !== undefined;
  const chosen = members.find((member) => member.name === chosenName && mayChange(member));
  const hasButtons = members.some(mayChange);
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
                {hasButtons && <td />}
              </tr>
            </thead>
            <tbody>
              {members.map((member) => (
                <tr
                  key={`${member.name} ${member.gone}`}
                  aria-current={(member.name === you && !member.gone) || undefined}
                >
                  <td>{rankOf(member, members)}</td>
                  <th scope="row">
                    <bdi>{member.name}</bdi>
                    {member.gone && <small> ({gone[member.gone]})</small>}
                  </th>
                  <td>{member.wins}</td>
                  <td>{member.losses}</td>
                  {hasButtons && (
                    <td>
                      {mayChange(member) && (
                        <Button
                          look="quiet"
                          icon="settings"
                          label={`${change}: ${member.name}`}
                          onClick={() => choose(member.name)}
                        />
                      )}
                    </td>
                  )}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {chosen && (
        <MemberDialog
          name={chosen.name}
          {...session.actionsOn(chosen)}
          onClose={() => choose(undefined)}
        />
      )}
    </section>
  );
}

function MemberDialog({
  name,
  rename,
  remove,
  onClose,
}: RowActions & { name: string; onClose(): void }): VNode {
  const { room: text, badName } = words().online;
  const [typed, setTyped] = useState(name);
  const [fault, setFault] = useState<string | false>(false);
  const to = parseName(typed);
  const type = (text: string): void => {
    setTyped(text);
    setFault(!parseName(text) && badName(MAX_NAME));
  };
  const submit = async (): Promise<void> => {
    const refusal = await rename?.(to ?? '');
    if (refusal) setFault(refusalText(refusal));
    else onClose();
  };
  const confirm = (): void => {
    onClose();
    if (remove) void warnIfRefused(remove());
  };
  return (
    <Dialog title={name} onClose={onClose}>
      <Submission action={text.rename} isValid={to !== undefined} onSubmit={submit}>
        <TextField label={text.newName} value={typed} fault={fault} onInput={type} />
      </Submission>
      {remove && (
        <Confirm icon="close" question={text.removeQuestion(name)} onConfirm={confirm}>
          {text.remove}
        </Confirm>
      )}
    </Dialog>
  );
}
