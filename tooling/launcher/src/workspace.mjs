// Plain JavaScript with no dependencies: this runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../..', import.meta.url));

/** The ignored folder that holds the pinned pnpm and the record of the last build. */
export const home = join(root, '.launcher');

const pnpmEntry = join(home, 'node_modules/pnpm/bin/pnpm.cjs');

// An outer `npm install -g` or `npm pack --dry-run` passes these down, and they would steer our own install.
const OUTER_SETTINGS =
  /^npm_config_(global|prefix|local_prefix|location|dry_run|omit|production|install_links|ignore_scripts|json)$/i;

/** @returns {NodeJS.ProcessEnv} */
function environment() {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !OUTER_SETTINGS.test(name) && !/^(path|node_env)$/i.test(name),
  );
  return {
    ...Object.fromEntries(inherited),
    // turbo looks for pnpm on the PATH.
    PATH: [join(home, 'node_modules/.bin'), process.env.PATH].join(delimiter),
    TURBO_TELEMETRY_DISABLED: '1',
  };
}

/**
 * Runs a step, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, stdout?: 1 | 2 }} options
 */
function step(command, args, { cwd = root, stdout = 2 }) {
  // By default a step gets no stdin and no stdout, because both belong to the game.
  const { status, error } = spawnSync(command, args, {
    cwd,
    env: environment(),
    stdio: ['ignore', stdout, 2],
  });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} folder */
function manifestOf(folder) {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

function ensurePnpm() {
  /** @type {string} */
  const pinned = manifestOf(root).packageManager;
  if (existsSync(pnpmEntry)) {
    if (`pnpm@${manifestOf(join(home, 'node_modules/pnpm')).version}` === pinned) return;
  }
  mkdirSync(home, { recursive: true });
  writeFileSync(join(home, 'package.json'), '{ "private": true }\n');
  const [command = 'npm', ...script] = npmCommand();
  step(command, [...script, 'install', '--no-audit', '--no-fund', '--no-package-lock', pinned], {
    cwd: home,
  });
}

/** On Windows `npm` is a batch file, which only a shell can start, so Node runs npm's script. */
function npmCommand() {
  const caller = process.env.npm_execpath;
  if (caller?.endsWith('npm-cli.js')) return [process.execPath, caller];
  if (process.platform !== 'win32') return ['npm'];
  return [process.execPath, join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js')];
}

/**
 * Runs the pinned pnpm, fetching it first if need be.
 * @param {string[]} args
 * @param {1 | 2} [stdout] Where its output goes.
 */
export function pnpm(args, stdout) {
  ensurePnpm();
  step(process.execPath, [pnpmEntry, ...args], { stdout });
}

export function install() {
  pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false']);
}

export function build() {
  pnpm(['exec', 'turbo', 'run', 'build', '--output-logs=errors-only']);
}
