import type { ComponentChildren, VNode } from 'preact';
import { encode } from 'uqr';
import { copy } from '../saves/share.ts';
import { Button } from '../ui/button.tsx';
import { words } from '../words.ts';

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

interface SharedLinkProps {
  label: string;
  link: string;
  /** Goes with the link in a message. Without it, the link is not for sending to others. */
  message?: string;
  /** More buttons. */
  children?: ComponentChildren;
}

/** A link to scan, read, copy or share. */
export function SharedLink({ label, link, message, children }: SharedLinkProps): VNode {
  const { friends, saves } = words();
  // Closing the share sheet rejects too, and the link is on the screen in any case.
  const share = (): Promise<void> =>
    navigator.share({ text: message, url: link }).catch(() => undefined);
  return (
    <div class="shared-link">
      <QrCode link={link} />
      <div>
        <label class="field">
          {label}
          <input
            type="text"
            readOnly
            value={link}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </label>
        <div class="tools">
          {message && 'share' in navigator && (
            <Button icon="link" onClick={share}>
              {friends.share}
            </Button>
          )}
          <Button icon="copy" onClick={() => copy(link)}>
            {saves.copyLink}
          </Button>
          {children}
        </div>
        {LOOPBACK.test(location.hostname) && <p class="tip">{friends.loopback}</p>}
      </div>
    </div>
  );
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
      aria-label={words().friends.qrCode}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
