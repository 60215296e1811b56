CREATE TABLE "install" (
    "only_row" BOOLEAN NOT NULL DEFAULT true,
    "id" UUID NOT NULL,
    "secret_check" TEXT NOT NULL,

    CONSTRAINT "install_pkey" PRIMARY KEY ("only_row"),
    CONSTRAINT "install_has_one_row" CHECK ("only_row")
);

CREATE TABLE "workers" (
    "id" UUID NOT NULL,
    "role" TEXT NOT NULL,
    "host" TEXT NOT NULL,
    "consuming" BOOLEAN NOT NULL,
    "started_at" TIMESTAMPTZ(3) NOT NULL,
    "seen_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "workers_pkey" PRIMARY KEY ("id")
);
