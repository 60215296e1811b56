packages:
  - apps/*
  - packages/*

# `pnpm start` and `pnpm test` install first, so they work in a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  "@prisma/engines": false
  esbuild: false
  msgpackr-extract: false
  # A devDependency, so that `npx pnpm` finds it at once and does not read all of node_modules first, which takes seconds.
  pnpm: true
  prisma: false
