import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { build, type Plugin } from 'vite';

const OWN = ['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest'];
const POLICY = [
  "default-src 'none'",
  ...OWN.map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The development server needs inline styles. */
export function contentSecurityPolicy(): Plugin {
  const attrs = { 'http-equiv': 'Content-Security-Policy', content: POLICY };
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: () => [{ tag: 'meta', attrs, injectTo: 'head-prepend' }],
  };
}

/** The fonts' licence asks to travel with them. Vite lists only the licences of scripts. */
export function fontLicences(packages: readonly string[]): Plugin {
  return {
    name: 'font-licences',
    apply: 'build',
    generateBundle() {
      const texts = packages.map((name) =>
        readFileSync(new URL(`../node_modules/${name}/LICENSE`, import.meta.url), 'utf8'),
      );
      this.emitFile({ type: 'asset', fileName: 'licences-fonts.txt', source: texts.join('\n\n') });
    },
  };
}

/** Writes the service worker, with the list of the files that it keeps for offline play. */
export function serviceWorker(source: string): Plugin {
  return {
    name: 'service-worker',
    apply: 'build',
    async writeBundle({ dir = 'dist' }) {
      const built = filesIn(dir);
      const hash = createHash('sha256');
      for (const file of built) hash.update(file).update(readFileSync(join(dir, file)));
      const release = {
        hash: hash.digest('hex').slice(0, 16),
        files: built.map((file) => (file === 'index.html' ? './' : file)),
      };
      const postBanner = `const RELEASE = ${JSON.stringify(release)};`;
      // A classic script, which every browser takes as a service worker.
      const output = { format: 'iife', entryFileNames: 'sw.js', postBanner } as const;
      await build({
        configFile: false,
        publicDir: false,
        logLevel: 'warn',
        build: {
          outDir: dir,
          emptyOutDir: false,
          rolldownOptions: { input: source, output },
        },
      });
    },
  };
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}
