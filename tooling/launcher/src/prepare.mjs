import { build, install } from './workspace.mjs';

// npm needs a build before it packs or installs from git. pnpm calls this too, in mid-install.
if (!/pnpm[^\\/]*$/.test(process.env.npm_execpath ?? '')) {
  install();
  build();
}
