import { presetOf } from '@battleship/session';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import { rulesLine, rulesName } from '../rules-text.ts';
import { copy } from '../saves/share.ts';
import { Button } from '../ui/button.tsx';
import { MessageScreen } from '../ui/message-screen.tsx';
import { observed } from '../ui/observed.ts';
import { Title } from '../ui/title.tsx';
import { words } from '../words.ts';
import { ConnectionStatus, type OnlineProps, warnIfRefused } from './controls.tsx';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface InvitationProps extends OnlineProps {
  /** Whether the player's fleet is placed already. */
  isReady: boolean;
  children: ComponentChildren;
}

/** The link to send, until somebody has joined. */
export function Invitation({ session, isReady, children }: InvitationProps): VNode {
  const { online: text, saves } = words();
  const { link, state } = observed(session);
  // Closing the share sheet rejects too, and the link is on the screen in any case.
  const share = (): Promise<void> =>
    navigator.share({ text: text.shareText, url: link }).catch(() => undefined);
  return (
    <div class="invitation card">
      <div>
        <Title>{text.invite}</Title>
        <p>{wasOpenedBy(link) ? text.ownInvitation : text.inviteHelp}</p>
      </div>
      <QrCode link={link} />
      <div>
        <label class="field">
          {text.link}
          <input
            type="text"
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        {LOOPBACK.test(location.hostname) && <p class="tip">{text.loopback}</p>}
        <div class="tools">
          {'share' in navigator && (
            <Button look="primary" icon="link" onClick={share}>
              {text.share}
            </Button>
          )}
          <Button icon="copy" onClick={() => copy(link)}>
            {saves.copyLink}
          </Button>
          {children}
        </div>
        <ConnectionStatus state={state} otherwise={isReady ? text.readyAlone : text.nobodyYet} />
      </div>
    </div>
  );
}

/** What the link opens for a visitor. Only the button takes the seat. */
export function Join({ session }: OnlineProps): VNode {
  const { invited, join } = words().online;
  const { view, state, keeper } = observed(session);
  const { rules } = view.enemy;
  const [isJoining, setJoining] = useState(false);
  const takeSeat = async (): Promise<void> => {
    setJoining(true);
    await warnIfRefused(keeper.join());
    setJoining(false);
  };
  return (
    <MessageScreen title={invited}>
      {presetOf(rules) && <b>{rulesName(rules)}</b>}
      <p>{rulesLine(rules)}</p>
      <Button look="primary" unavailable={isJoining} onClick={takeSeat}>
        {join}
      </Button>
      <ConnectionStatus state={state} />
    </MessageScreen>
  );
}

/** Whether the page came from following this link, as when its sender tries it in a second tab. */
function wasOpenedBy(link: string): boolean {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return load?.type === 'navigate' && load.name === link;
}

function QrCode({ link }: { link: string }): VNode {
  const { size, data } = encode(link, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={words().online.qrCode}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
