import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type Plugin, transformWithOxc } from 'vite';

const OWN = ['script', 'style', 'img', 'font', 'connect', 'worker', 'manifest'];
const POLICY = [
  "default-src 'none'",
  ...OWN.map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** In the page itself, so that it holds on any host. The development server needs inline styles. */
export function contentSecurityPolicy(): Plugin {
  const charset = '<meta charset="utf-8" />';
  const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
  return {
    name: 'content-security-policy',
    apply: 'build',
    transformIndexHtml: (html) => html.replace(charset, `${charset}\n    ${policy}`),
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

/** Vite bundles a worker apart, with an engine of its own. As a chunk it shares the page's. */
export function workerAsChunk(): Plugin {
  return {
    name: 'worker-as-chunk',
    apply: 'build',
    enforce: 'pre',
    load(id) {
      const [file = '', query] = id.split('?');
      if (query !== 'worker&url') return undefined;
      const chunk = this.emitFile({ type: 'chunk', id: file });
      return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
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
      const { code } = await transformWithOxc(readFileSync(source, 'utf8'), source);
      // A classic script, which every browser takes as a service worker.
      const script = code.replace(/^export \{\s*\};?$/m, '');
      writeFileSync(join(dir, 'sw.js'), `const RELEASE = ${JSON.stringify(release)};\n${script}`);
    },
  };
}

export function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => statSync(join(folder, file)).isFile())
    .map((file) => file.replaceAll(sep, '/'))
    .sort();
}
