import type { Player, Setup } from '@battleship/engine';
import type { ScreenWords } from '@battleship/messages/screens';
import { screenWords } from './words.ts';

/** What a player is to whoever looks at the screen. */
export type Role = keyof ScreenWords['roles'];
export type Roles = Readonly<Record<Player, Role>>;

const TWO_PEOPLE: Roles = { 1: 'playerOne', 2: 'playerTwo' };
const AGAINST_COMPUTER: Roles = { 1: 'you', 2: 'computer' };

/** For a stored game. It has a `seat` if it was played online. */
export function rolesOf({ computer }: Setup, seat?: Player): Roles {
  if (seat) return rolesFor(seat);
  return computer ? AGAINST_COMPUTER : TWO_PEOPLE;
}

/** For a game between two devices. A watcher is neither player. */
export function rolesFor(you: Player | null): Roles {
  if (!you) return TWO_PEOPLE;
  return you === 1 ? { 1: 'you', 2: 'friend' } : { 1: 'friend', 2: 'you' };
}

export function roleWords(role: Role): ScreenWords['roles'][Role] {
  return screenWords().roles[role];
}
