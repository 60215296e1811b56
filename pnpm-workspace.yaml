packages:
  - apps/*
  - packages/*

# `pnpm start` and `pnpm test` install first, so they work in a fresh clone.
verifyDepsBeforeRun: install

allowBuilds:
  "@prisma/engines": false
  esbuild: false
  msgpackr-extract: false
  prisma: false
