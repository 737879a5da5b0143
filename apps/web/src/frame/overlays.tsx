import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dismiss, type Notice, notices } from '../notices.ts';
import { isFileOverPage } from '../open/drop-and-paste.ts';
import { uncopied } from '../saves/share.ts';
import { Button } from '../ui/button.tsx';
import { Question } from '../ui/confirm.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { guardAgainstDoubleTap } from '../ui/double-tap.ts';
import { Icon } from '../ui/icon.tsx';
import { words } from '../words.ts';

/** Problems push the screen down and news lies over the masthead, so neither covers the game. */
export function Notices(): VNode {
  const problems = useRef<HTMLDivElement>(null);
  const latest = notices.value.findLast(({ kind }) => kind !== 'news');
  useEffect(() => {
    if (latest) problems.current?.scrollIntoView({ block: 'nearest' });
  }, [latest]);
  return (
    <aside class="notices" aria-label={words().shell.notices}>
      <div role="alert" ref={problems}>
        {noticeOf('storage')}
        {noticeOf('problem')}
      </div>
      <div role="status">{noticeOf('news')}</div>
    </aside>
  );
}

/** What may show above any screen. */
export function Overlays(): VNode {
  return (
    <>
      {isFileOverPage.value && <div class="drop-here">{words().saves.dropHere}</div>}
      <Uncopied />
      <Question />
    </>
  );
}

function noticeOf(kind: Notice['kind']): VNode | undefined {
  const notice = notices.value.find((candidate) => candidate.kind === kind);
  if (!notice) return undefined;
  const { text, action } = notice;
  const close = (): void => {
    dismiss(notice);
    guardAgainstDoubleTap();
  };
  const act = (): void => {
    close();
    action?.run();
  };
  return (
    <div class={`notice ${kind}`}>
      {kind !== 'news' && <Icon name="warning" />}
      <p>{text(words())}</p>
      {action && <Button onClick={act}>{action.label(words())}</Button>}
      <Button look="quiet" icon="close" label={words().shell.close} onClick={close} />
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
