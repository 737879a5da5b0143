import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = [
  // First, because it takes a third less processor time than the whole browser.
  'chromium-headless-shell',
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'chrome',
];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].map(
    (folder = '') => join(folder, 'Google/Chrome/Application/chrome.exe'),
  ),
];

const UNWANTED = [
  // The window's own toolbar and address bar, whose drawing would double the time of every test.
  'InitialWebUI,PreloadTopChromeWebUI,WebUIReloadButton',
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup',
  // This list replaces Playwright's, so it repeats what would call home or upset a test.
  'AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding',
].join();

/** Under a name, loopback is no secure context: like a laptop on a home network. */
const NAMED = ['--host-resolver-rules=MAP laptop.test 127.0.0.1', '--no-proxy-server'];

/** How to start a real Chromium. Installs one if there is none, and throws if it cannot. */
export function launchOptions(): LaunchOptions {
  const given = process.env.CHROME_PATH;
  if (given && !existsSync(given)) throw new Error(`CHROME_PATH names no file: ${given}`);
  const executablePath = given || find() || installDebians() || installPlaywrights();
  if (!executablePath) {
    throw new Error('No Chrome or Chromium could be found or installed. Set CHROME_PATH to one.');
  }
  // Test workers inherit this, and need not search again.
  process.env.CHROME_PATH = executablePath;
  return {
    executablePath,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED}`, ...NAMED],
  };
}

function find(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  // Ubuntu has a `chromium-browser` that only says how to install one.
  const commands = COMMANDS.flatMap((name) => folders.map((folder) => join(folder, name))).filter(
    (path) => existsSync(path) && spawnSync(path, ['--version']).status === 0,
  );
  return [...commands, ...APPLICATIONS, chromium.executablePath()].find(existsSync);
}

function installDebians(): string | undefined {
  if (!existsSync('/etc/debian_version') || process.getuid?.() !== 0) return undefined;
  run('apt-get', ['update', '-qq']);
  run('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell']);
  return find();
}

function installPlaywrights(): string | undefined {
  const cli = createRequire(import.meta.url).resolve('@playwright/test/cli');
  run(process.execPath, [cli, 'install', '--no-shell', 'chromium']);
  return find();
}

function run(command: string, args: string[]): void {
  console.error(`No Chrome or Chromium found. Running: ${command} ${args.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, args, { stdio: ['ignore', 2, 2], env });
}
