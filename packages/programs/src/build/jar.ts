import { buffer } from 'node:stream/consumers';
import { membersOfZip } from '../submissions/archives.ts';
import type { Copied } from './candidate.ts';

const MAX_BYTES = 1e6;
/** A class file's major version is this much more than that of the Java that it needs. */
const MAJOR_OFFSET = 44;
const MAJOR_AT = 6;

export function isJar({ name }: Copied): boolean {
  return /\.jar$/i.test(name);
}

/** With its long lines joined again. Throws `NotRunnable` if the jar is damaged. */
export async function manifestOf(jar: Copied): Promise<string> {
  const manifest = await memberOf(jar, (name) => name.toUpperCase() === 'META-INF/MANIFEST.MF');
  return `${manifest ?? ''}`.replace(/\r?\n /g, '');
}

export async function mainClassOf(jar: Copied): Promise<string | undefined> {
  return /^Main-Class: *(\S+)/im.exec(await manifestOf(jar))?.[1];
}

/** The Java that its main class needs or, if it has none, its first class. */
export async function javaNeededBy(jar: Copied): Promise<number> {
  const manifest = await manifestOf(jar);
  // Eclipse and Spring start a loader of their own, and name the student's class apart.
  const [, main] =
    /^(?:Rsrc-Main|Start)-Class: *(\S+)/im.exec(manifest) ??
    /^Main-Class: *(\S+)/im.exec(manifest) ??
    [];
  const end = `/${main?.replaceAll('.', '/')}.class`;
  const bytes = await memberOf(jar, (name) =>
    main ? `/${name}`.endsWith(end) : /^(?!META-INF|module-info).*\.class$/.test(name),
  );
  return bytes && bytes.length > MAJOR_AT + 1 ? bytes.readUInt16BE(MAJOR_AT) - MAJOR_OFFSET : 0;
}

async function memberOf(
  { path }: Copied,
  isWanted: (name: string) => boolean,
): Promise<Buffer | undefined> {
  for await (const { name, size, content } of membersOfZip(Buffer.from(path))) {
    if (isWanted(name) && size <= MAX_BYTES) return await buffer(content());
  }
  return undefined;
}
