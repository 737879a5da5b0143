import type { Rules } from '@battleship/engine';
import { checkServer, MAX_TITLE, type OnlineRefusal, parseTitle } from '@battleship/online';
import { invite, openRoom } from '@battleship/session/online';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { goTo } from '../route.ts';
import { SERVER } from '../storage/seats.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Submission, TextField } from '../ui/submission.tsx';
import { refusalText, words } from '../words.ts';
import { onlineDevice } from './games.ts';
import { useName } from './use-name.tsx';

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TURN_LIMITS = [10, 20, 30, MINUTE, 2 * MINUTE, 10 * MINUTE, HOUR, DAY, 3 * DAY, 7 * DAY];

interface CreateDialogProps {
  place: 'online' | 'room';
  rules: Rules;
  onClose(): void;
}

/** Makes a game or a room on the server and goes to it, or says why not. */
export function CreateDialog({ place, rules, onClose }: CreateDialogProps): VNode {
  const { friends } = words();
  const isRoom = place === 'room';
  const name = useName();
  const [typedTitle, setTypedTitle] = useState('');
  const title = parseTitle(typedTitle);
  const isTitleBad = !title && typedTitle.trim() !== '';
  const [refusal, setRefusal] = useState<OnlineRefusal>();
  const isOpen = useRef(true);
  useEffect(() => {
    void checkServer(SERVER).then((found) => found && setRefusal(found));
    return () => {
      isOpen.current = false;
    };
  }, []);

  const create = async (): Promise<void> => {
    const options = { title, turnSeconds: settings.value.turnSeconds };
    const made = await (isRoom ? openRoom : invite)(onlineDevice, SERVER, rules, options);
    if (!made.ok) setRefusal(made.refusal);
    // A player who tired of a slow server may be in another game by now.
    else if (isOpen.current) goTo(place, made.value.id);
  };
  return (
    <Dialog title={isRoom ? friends.openRoom : friends.play} onClose={onClose}>
      {refusal?.code === 'no-server' ? (
        <>
          <p>{friends.needsServer}</p>
          <code>battleship serve --host</code>
        </>
      ) : (
        <Submission
          action={friends.create}
          isValid={isRoom ? !isTitleBad : name.isValid}
          onSubmit={create}
        >
          {isRoom && <p>{friends.roomHelp}</p>}
          {isRoom ? (
            <TextField
              label={friends.roomTitle}
              value={typedTitle}
              fault={isTitleBad && friends.badTitle(MAX_TITLE)}
              onInput={setTypedTitle}
            />
          ) : (
            name.field
          )}
          <TurnLimit />
          {refusal && (
            <p class="refused" role="alert">
              {refusalText(refusal)}
            </p>
          )}
        </Submission>
      )}
    </Dialog>
  );
}

function TurnLimit(): VNode {
  const { limit, none } = words().online.clock;
  return (
    <label class="field">
      {limit}
      <select
        value={settings.value.turnSeconds ?? 0}
        onChange={({ currentTarget }) =>
          changeSettings({ turnSeconds: Number(currentTarget.value) || undefined })
        }
      >
        <option value={0}>{none}</option>
        {TURN_LIMITS.map((seconds) => (
          <option key={seconds} value={seconds}>
            {words().duration(seconds)}
          </option>
        ))}
      </select>
    </label>
  );
}
