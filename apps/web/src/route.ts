import { signal } from '@preact/signals';
import { dismissOnLeaving } from './notices.ts';

/** Where the fragment of the address leads. Links that people keep rely on these names. */
const PLACES = ['game', 'review', 'history', 'save', 'replay', 'open', 'online', 'room'] as const;
export type Place = (typeof PLACES)[number] | 'home';

export interface Route {
  readonly place: Place;
  /** What follows `=`: the id of a game or a room, or a packed save and what goes with it. */
  readonly value: string;
}

export const route = signal(readRoute());

addEventListener('hashchange', arrive);

export function hrefOf(place: Place, value?: string): string {
  if (place === 'home') return '#';
  return value === undefined ? `#${place}` : `#${place}=${value}`;
}

/** The whole address, for use outside the page. */
export function linkTo(place: Place, value: string): string {
  return new URL(hrefOf(place, value), location.href).href;
}

export function goTo(place: Place, value?: string): void {
  history.pushState(null, '', hrefOf(place, value));
  arrive();
}

/** Goes there in place of the current address, so that Back does not return to it. */
export function redirectTo(place: Place, value?: string): void {
  history.replaceState(null, '', hrefOf(place, value));
  route.value = readRoute();
}

function arrive(): void {
  dismissOnLeaving();
  route.value = readRoute();
}

function readRoute(): Route {
  const [, name, value = ''] = /^#([^=]*)=?(.*)/.exec(location.hash) ?? [];
  const place = PLACES.find((known) => known === name) ?? 'home';
  // A chat app may take the punctuation after an invitation for a part of it.
  return {
    place,
    value: place === 'online' || place === 'room' ? value.replace(/[^\w-].*/, '') : value,
  };
}
