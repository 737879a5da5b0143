// Declarations name the workspace's packages, which an installed copy does not have. This points
// them at each other's files, and at the built engine.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import config from '../tsconfig.build.json' with { type: 'json' };

const { outDir, paths } = config.compilerOptions;

function publishedName(name: string, file: string): string {
  const toTop = '../'.repeat(file.split(/[\\/]/).length - 1);
  if (name === '@battleship/engine') return `${toTop}../../../engine/dist/index.js`;
  const [scope, folder, topic] = name.split('/');
  const [source = name] = paths[(topic ? `${scope}/${folder}/*` : name) as keyof typeof paths];
  return source.replace('../', toTop).replace('*', topic ?? '');
}

for (const file of readdirSync(outDir, { recursive: true, encoding: 'utf8' })) {
  if (!file.endsWith('.d.ts')) continue;
  const text = readFileSync(`${outDir}/${file}`, 'utf8');
  const linked = text.replace(/(?<=['"])@battleship\/[\w/-]+/g, (name) =>
    publishedName(name, file),
  );
  writeFileSync(`${outDir}/${file}`, linked);
}
