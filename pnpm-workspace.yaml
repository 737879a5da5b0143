packages:
  - apps/*
  - packages/*
  - tooling/*

catalog:
  "@biomejs/biome": 2.6.11
  "@dodona/dolos-core": 1.2.1
  "@exodus/bytes": 1.16.0
  "@fontsource-variable/figtree": 5.3.0
  "@fontsource/fraunces": 5.3.0
  "@hono/node-server": 2.1.13
  "@lezer/common": 1.5.7
  "@lezer/cpp": 1.1.6
  "@lezer/java": 1.2.2
  "@lezer/javascript": 1.5.8
  "@lezer/python": 1.1.21
  "@playwright/test": 1.66.1
  "@preact/signals": 2.12.0
  "@types/node": 20.19.43
  "@types/pg": 8.23.1
  "@types/selenium-webdriver": 4.35.7
  "@types/yauzl": 3.4.0
  "@valibot/to-json-schema": 1.8.1
  "@xterm/headless": 6.0.0
  ajv: 8.20.0
  ansi-escapes: 7.3.0
  axe-core: 4.13.0
  chalk: 5.6.2
  comlink: 4.4.2
  commander: 14.0.3
  csv-parse: 7.0.3
  csv-stringify: 6.9.0
  diff: 10.0.1
  env-paths: 3.0.0
  fast-check: 4.11.1
  fastest-levenshtein: 1.0.16
  fflate: 0.8.4
  get-east-asian-width: 1.7.0
  happy-dom: 21.0.4
  hono: 4.13.28
  ipaddr.js: 2.5.0
  jschardet: 4.1.0
  kysely: 0.28.21
  libsql: 0.5.29
  p-limit: 7.3.3
  pg: 8.23.1
  preact: 11.3.0
  rate-limiter-flexible: 11.7.1
  rolldown: 1.5.1
  # Later versions need Node 22.
  rolldown-plugin-dts: 0.20.0
  # Later versions need Node 22.
  selenium-webdriver: 4.46.0
  tar-stream: 3.3.0
  tsx: 4.23.16
  turbo: 2.11.14
  typescript: 7.1.2
  uqr: 0.1.2
  valibot: 1.6.0
  vite: 8.4.5
  vitest: 4.1.12
  wrap-ansi: 9.0.2
  write-excel-file: 4.1.1
  xstate: 5.33.4
  yauzl: 3.4.0

engineStrict: true

# Its binary arrives as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# It is given finished declarations, so it never calls TypeScript.
peerDependencyRules:
  allowedVersions:
    rolldown-plugin-dts>typescript: "7"

# npm reads the root manifest when it installs from a git URL and rejects `catalog:`,
# so the root's own tools are declared under tooling/ and lifted to the root here.
publicHoistPattern:
  - turbo
  - "@biomejs/biome"
