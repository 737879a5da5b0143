import { readFileSync } from 'node:fs';
import { Breakdown, type Cure } from '../obstacle.ts';

export interface System {
  readonly platform: NodeJS.Platform;
  /** A file's text, if there is such a file. */
  read(path: string): string | undefined;
}

export const NOT_INSTALLED = 'bwrap: no such command';

/** By a name that `/etc/os-release` gives the distribution or its parent. */
const INSTALLERS: readonly (readonly [RegExp, string])[] = [
  [/fedora|rhel/, 'dnf install'],
  [/suse/, 'zypper install'],
  [/arch/, 'pacman -S'],
  [/alpine/, 'apk add'],
];

const LOAD_PROFILE = [
  'sudo apt install apparmor-profiles',
  'sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/',
  'sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict',
];

/** Settings that forbid user namespaces when they are 0, and a value that allows them. */
const SWITCHES = { 'kernel.unprivileged_userns_clone': 1, 'user.max_user_namespaces': 10_000 };

const THIS_SYSTEM: System = {
  platform: process.platform,
  read(path) {
    try {
      return readFileSync(path, 'utf8');
    } catch {
      return undefined;
    }
  },
};

/** `complaint` is what bubblewrap said. */
export function noSandbox(complaint: string): Breakdown {
  const cure = cureFor(complaint, THIS_SYSTEM);
  return new Breakdown({ code: 'no-sandbox', detail: complaint, cure });
}

export function cureFor(complaint: string, { platform, read }: System): Cure {
  if (platform !== 'linux') return { kind: platform === 'win32' ? 'windows' : 'not-linux' };
  if (complaint === NOT_INSTALLED) {
    const names = `${read('/etc/os-release')?.match(/^ID(_LIKE)?=.*/gm)}`;
    const installer = INSTALLERS.find(([name]) => name.test(names))?.[1] ?? 'apt install';
    return { kind: 'install', commands: [`sudo ${installer} bubblewrap`] };
  }
  if (complaint.includes('Unknown option')) return { kind: 'upgrade' };
  // A container shows its host's settings, which cannot be changed from inside.
  if ((read('/.dockerenv') ?? read('/run/.containerenv')) !== undefined) {
    return { kind: 'container' };
  }
  const setting = (name: string) => read(`/proc/sys/${name.replace('.', '/')}`)?.trim();
  if (setting('kernel.apparmor_restrict_unprivileged_userns') === '1') {
    return { kind: 'apparmor', commands: LOAD_PROFILE };
  }
  const off = Object.entries(SWITCHES).find(([name]) => setting(name) === '0');
  if (off) return { kind: 'namespaces', commands: [`sudo sysctl -w ${off.join('=')}`] };
  return { kind: 'unknown' };
}
