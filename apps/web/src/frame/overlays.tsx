import type { VNode } from 'preact';
import { dismiss, type Notice, notices } from '../notices.ts';
import { isFileOverPage } from '../saves/intake.ts';
import { uncopied } from '../saves/share.ts';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words.ts';

/** What may show above any screen. */
export function Overlays(): VNode {
  const { shell, saves } = words();
  return (
    <>
      <aside class="notices" aria-label={shell.notices}>
        <div role="alert">{noticeOf('problem')}</div>
        <div role="status">{noticeOf('news')}</div>
      </aside>
      {isFileOverPage.value && <div class="drop-here">{saves.dropHere}</div>}
      <Uncopied />
    </>
  );
}

function noticeOf(kind: Notice['kind']): VNode | undefined {
  const notice = notices.value.find((candidate) => candidate.kind === kind);
  if (!notice) return undefined;
  const { text, action } = notice;
  const act = (): void => {
    dismiss(notice);
    action?.run();
  };
  return (
    <div class={`notice ${kind}`}>
      {kind === 'problem' && <Icon name="warning" />}
      <p>{text(words())}</p>
      {action && <Button onClick={act}>{action.label(words())}</Button>}
      <Button
        look="quiet"
        icon="close"
        label={words().shell.close}
        onClick={() => dismiss(notice)}
      />
    </div>
  );
}

function Uncopied(): VNode | null {
  if (!uncopied.value) return null;
  const { text, note } = uncopied.value;
  const { copyYourself } = words().saves;
  const close = (): void => {
    uncopied.value = undefined;
  };
  return (
    <Dialog title={copyYourself} onClose={close}>
      <textarea
        readOnly
        rows={5}
        aria-label={copyYourself}
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      {note && <p>{note(words())}</p>}
    </Dialog>
  );
}
