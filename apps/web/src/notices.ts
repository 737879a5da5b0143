import { signal } from '@preact/signals';
import type { AppWords } from './words.ts';

/** Text that is put into words when it is shown, so that it follows a change of language. */
export type Phrase = (words: AppWords) => string;

export interface Notice {
  /** Trouble with the storage is a kind of its own, so that no other problem takes its place. */
  readonly kind: 'news' | 'problem' | 'storage';
  readonly text: Phrase;
  readonly action?: { readonly label: Phrase; readonly run: () => void };
}

/** The latest notice of each kind. */
export const notices = signal<readonly Notice[]>([]);

const NEWS_MS = 8000;

export function tell(text: Phrase, action?: Notice['action']): void {
  const notice = post({ kind: 'news', text, action });
  if (!action) setTimeout(() => dismiss(notice), NEWS_MS);
}

/** A problem stays until it is dismissed, or the player goes elsewhere. */
export function warn(text: Phrase, action?: Notice['action']): void {
  post({ kind: 'problem', text, action });
}

export function dismiss(notice: Notice | undefined): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function dismissProblem(): void {
  dismiss(notices.peek().find(({ kind }) => kind === 'problem'));
}

/** News and problems belong to the screen on which they were told. */
export function dismissOnLeaving(): void {
  notices.value = notices.peek().filter(({ kind }) => kind === 'storage');
}

export function post(notice: Notice): Notice {
  notices.value = [...notices.peek().filter(({ kind }) => kind !== notice.kind), notice];
  return notice;
}
