import type { Rules } from '@battleship/engine';
import { describeTime, ONLINE_WORDS, type OnlineWords } from '@battleship/messages/online';
import { rulesLine } from '../rules-text.ts';
import { words } from '../words.ts';

export function onlineWords(): OnlineWords {
  return ONLINE_WORDS[words().language];
}

export function rulesAndClock(rules: Rules, turnSeconds: number | undefined): string {
  const clock =
    turnSeconds && onlineWords().clock.perTurn(describeTime(words().language, turnSeconds));
  return [rulesLine(rules), clock].filter(Boolean).join(' · ');
}
