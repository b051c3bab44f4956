-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "name" TEXT,
    "role" TEXT NOT NULL DEFAULT 'PLAYER',
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tokens" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "guests" (
    "id" UUID NOT NULL,
    "name" TEXT,

    CONSTRAINT "guests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "games" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "dice" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "host_id" UUID NOT NULL,
    "join_code" TEXT,
    "version" INTEGER NOT NULL,
    "last_hash" TEXT NOT NULL,
    "state" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "games_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "game_secrets" (
    "game_id" UUID NOT NULL,
    "secret" TEXT NOT NULL,

    CONSTRAINT "game_secrets_pkey" PRIMARY KEY ("game_id")
);

-- CreateTable
CREATE TABLE "seats" (
    "game_id" UUID NOT NULL,
    "index" SMALLINT NOT NULL,
    "kind" TEXT NOT NULL,
    "player_id" UUID,
    "guest_id" UUID,
    "resigned" BOOLEAN NOT NULL,
    "total" INTEGER NOT NULL,
    "rank" SMALLINT NOT NULL,

    CONSTRAINT "seats_pkey" PRIMARY KEY ("game_id","index")
);

-- CreateTable
CREATE TABLE "rounds" (
    "game_id" UUID NOT NULL,
    "number" SMALLINT NOT NULL,
    "play" JSON NOT NULL,

    CONSTRAINT "rounds_pkey" PRIMARY KEY ("game_id","number")
);

-- CreateTable
CREATE TABLE "round_results" (
    "game_id" UUID NOT NULL,
    "round" SMALLINT NOT NULL,
    "seat" SMALLINT NOT NULL,
    "player_id" UUID,
    "points" INTEGER NOT NULL,
    "got_bonus" BOOLEAN,
    "master_throws" SMALLINT,

    CONSTRAINT "round_results_pkey" PRIMARY KEY ("game_id","round","seat")
);

-- CreateTable
CREATE TABLE "events" (
    "game_id" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "body" JSON NOT NULL,

    CONSTRAINT "events_pkey" PRIMARY KEY ("game_id","seq")
);

-- CreateTable
CREATE TABLE "rolls" (
    "game_id" UUID NOT NULL,
    "seq" INTEGER NOT NULL,
    "kind" TEXT NOT NULL,
    "round" SMALLINT NOT NULL,
    "turn" INTEGER NOT NULL,
    "seat" SMALLINT NOT NULL,
    "player_id" UUID,
    "sent_by" TEXT NOT NULL,
    "cast_number" SMALLINT NOT NULL,
    "dice" SMALLINT[],
    "held" BOOLEAN[],
    "source" TEXT NOT NULL,
    "rolled_at" TIMESTAMPTZ(3) NOT NULL,
    "hash" TEXT NOT NULL,
    "undone" BOOLEAN NOT NULL DEFAULT false,

    CONSTRAINT "rolls_pkey" PRIMARY KEY ("game_id","seq")
);

-- CreateTable
CREATE TABLE "idempotency_keys" (
    "caller_id" UUID NOT NULL,
    "key" TEXT NOT NULL,
    "input_hash" TEXT NOT NULL,
    "subject_id" UUID NOT NULL,
    "after_seq" INTEGER NOT NULL,
    "last_seq" INTEGER NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "idempotency_keys_pkey" PRIMARY KEY ("caller_id","key")
);

-- CreateIndex
CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");

-- CreateIndex
CREATE INDEX "tokens_player_id_idx" ON "tokens"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "games_join_code_key" ON "games"("join_code");

-- CreateIndex
CREATE INDEX "games_host_id_id_idx" ON "games"("host_id", "id");

-- CreateIndex
CREATE INDEX "games_status_id_idx" ON "games"("status", "id");

-- CreateIndex
CREATE INDEX "games_visibility_id_idx" ON "games"("visibility", "id");

-- CreateIndex
CREATE INDEX "games_kind_id_idx" ON "games"("kind", "id");

-- CreateIndex
CREATE INDEX "seats_player_id_game_id_idx" ON "seats"("player_id", "game_id");

-- AddForeignKey
ALTER TABLE "tokens" ADD CONSTRAINT "tokens_player_id_fkey" FOREIGN KEY ("player_id") REFERENCES "players"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "game_secrets" ADD CONSTRAINT "game_secrets_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "seats" ADD CONSTRAINT "seats_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "rounds" ADD CONSTRAINT "rounds_game_id_fkey" FOREIGN KEY ("game_id") REFERENCES "games"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "round_results" ADD CONSTRAINT "round_results_game_id_round_fkey" FOREIGN KEY ("game_id", "round") REFERENCES "rounds"("game_id", "number") ON DELETE CASCADE ON UPDATE CASCADE;
-- The log is append-only, whoever asks.
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP;
END
$$;

CREATE TRIGGER events_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "events"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER rolls_append_only BEFORE DELETE OR TRUNCATE ON "rolls"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER rolls_only_undone BEFORE UPDATE ON "rolls" FOR EACH ROW
    WHEN (NOT NEW.undone OR to_jsonb(OLD) - 'undone' <> to_jsonb(NEW) - 'undone')
    EXECUTE FUNCTION refuse_change();
