FROM node:22-trixie-slim AS build
WORKDIR /source
COPY . .
RUN npx -y pnpm install --frozen-lockfile --ignore-scripts \
 && npx -y pnpm pack --out /tmp/loopgate.tgz \
 && mkdir /app \
 && tar -xzf /tmp/loopgate.tgz -C /app --strip-components=1 \
 && cp pnpm-lock.yaml pnpm-workspace.yaml /app \
 && cp --parents apps/*/package.json packages/*/package.json /app \
 && cp package.json /app
# The versions in the lockfile, and no development tools.
WORKDIR /app
RUN npx -y pnpm install --frozen-lockfile --ignore-scripts --prod

FROM node:22-trixie-slim
# For `loopgate backup` and `loopgate restore`. It is version 17, as the server in docker-compose.yml is.
RUN apt-get update \
 && apt-get install -y --no-install-recommends postgresql-client \
 && rm -rf /var/lib/apt/lists/*
COPY --from=build /app /app
RUN ln -s /app/dist/node/loopgate.js /usr/local/bin/loopgate
USER node
WORKDIR /home/node
ENV NODE_ENV=production HOST=0.0.0.0 PORT=7420
EXPOSE 7420
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/readyz`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
CMD ["loopgate", "start"]
