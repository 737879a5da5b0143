import type { Rules } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changeSettings } from '../storage/settings.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { refusalText, words } from '../words.ts';

/** Starts an online game under these rules, if they can be played. */
export function PlayAFriend({ rules }: { rules: Rules | undefined }): VNode {
  const { online } = words();
  const [isAsking, setAsking] = useState(false);
  const [refusal, setRefusal] = useState<OnlineRefusal>();
  const invite = async (): Promise<void> => {
    if (!rules) return;
    setAsking(true);
    try {
      changeSettings({ rules });
      // The code comes from the same server as the game.
      const games = await import('../online/games.ts').catch(() => undefined);
      setRefusal(games ? await games.inviteFriend(rules) : { code: 'unreachable' });
    } finally {
      setAsking(false);
    }
  };
  return (
    <>
      <Button icon="link" unavailable={!rules || isAsking} onClick={invite}>
        {online.play}
      </Button>
      {refusal && (
        <Dialog title={online.play} onClose={() => setRefusal(undefined)}>
          {refusal.code === 'no-server' ? (
            <>
              <p>{online.needsServer}</p>
              <code>battleship serve --host</code>
            </>
          ) : (
            <p class="refused">{refusalText(refusal)}</p>
          )}
        </Dialog>
      )}
    </>
  );
}
