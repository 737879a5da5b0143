import { computed, effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app.tsx';
import { warn } from './notices.ts';
import { acceptDropsAndPastes } from './open/drop-and-paste.ts';
import { settings } from './storage/settings.ts';
import { browserLanguage, loadLanguage } from './words.ts';
import './styles/index.css';

const language = computed(() => settings.value.language ?? browserLanguage());

effect(() => {
  document.documentElement.dataset.theme = settings.value.theme;
});

// Not a top-level await: the chunks that load later import this one.
void loadLanguage(language.value).then(() => {
  effect(() => void loadLanguage(language.value));
  render(<App />, document.getElementById('app') as HTMLElement);
  acceptDropsAndPastes();
  addEventListener('unhandledrejection', () => warn(({ shell }) => shell.failed));
  // Without a service worker the app still plays, though not offline.
  if (import.meta.env.PROD) navigator.serviceWorker?.register('sw.js').catch(() => undefined);
});
