import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { contentSecurityPolicy, fontLicences, serviceWorker } from './scripts/plugins.ts';

export default defineConfig({
  // Relative addresses, so that the app works from any sub-path.
  base: './',
  plugins: [
    contentSecurityPolicy(),
    fontLicences(['@fontsource-variable/figtree', '@fontsource/fraunces']),
    serviceWorker(fileURLToPath(new URL('src/offline/service-worker.ts', import.meta.url))),
  ],
  worker: { format: 'es' },
  build: {
    target: ['chrome123', 'firefox128', 'safari17.5'],
    // The content security policy allows no `data:` address.
    assetsInlineLimit: 0,
    license: { fileName: 'licences.txt' },
    cssCodeSplit: false,
    modulePreload: { polyfill: false },
  },
});
