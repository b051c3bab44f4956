-- CreateSchema
CREATE SCHEMA IF NOT EXISTS "public";

-- CreateTable
CREATE TABLE "players" (
    "id" UUID NOT NULL,
    "name" TEXT,
    "folded_name" TEXT,
    "role" TEXT NOT NULL DEFAULT 'PLAYER',
    "suspended" BOOLEAN NOT NULL DEFAULT false,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "login_issuer" TEXT,
    "login_subject" TEXT,

    CONSTRAINT "players_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tokens" (
    "id" UUID NOT NULL,
    "player_id" UUID NOT NULL,
    "hash" TEXT NOT NULL,
    "label" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "tokens_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tickets" (
    "hash" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "token_id" TEXT NOT NULL,
    "token_expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "tickets_pkey" PRIMARY KEY ("hash")
);

-- CreateTable
CREATE TABLE "guests" (
    "id" UUID NOT NULL,
    "name" TEXT,
    "host_id" UUID NOT NULL,

    CONSTRAINT "guests_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "games" (
    "id" UUID NOT NULL,
    "kind" TEXT NOT NULL,
    "dice" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "status" TEXT NOT NULL,
    "rules" TEXT,
    "voided" BOOLEAN NOT NULL DEFAULT false,
    "host_id" UUID NOT NULL,
    "tournament_id" UUID,
    "join_code" TEXT,
    "version" INTEGER NOT NULL,
    "last_hash" TEXT NOT NULL,
    "state" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,
    "finished_at" TIMESTAMPTZ(3),
    "due_at" TIMESTAMPTZ(3),
    "mover_id" UUID,
    "joinable" BOOLEAN NOT NULL DEFAULT false,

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
    "entrant_id" UUID,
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
    "sat_out" BOOLEAN NOT NULL,
    "coins_won" INTEGER,
    "out_after" INTEGER,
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
CREATE TABLE "admin_acts" (
    "id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "by_id" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "subject_id" UUID NOT NULL,
    "reason" TEXT,

    CONSTRAINT "admin_acts_pkey" PRIMARY KEY ("id")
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

-- CreateTable
CREATE TABLE "tournaments" (
    "id" UUID NOT NULL,
    "version" INTEGER NOT NULL,
    "name" TEXT NOT NULL,
    "visibility" TEXT NOT NULL,
    "join_code" TEXT NOT NULL,
    "format" JSON NOT NULL,
    "round_count" SMALLINT NOT NULL,
    "last_draw" JSON,
    "finished_at" TIMESTAMPTZ(3),

    CONSTRAINT "tournaments_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "organizers" (
    "tournament_id" UUID NOT NULL,
    "player_id" UUID NOT NULL,

    CONSTRAINT "organizers_pkey" PRIMARY KEY ("tournament_id","player_id")
);

-- CreateTable
CREATE TABLE "entrants" (
    "id" UUID NOT NULL,
    "tournament_id" UUID NOT NULL,
    "name" TEXT NOT NULL,
    "club" TEXT,
    "player_id" UUID,
    "claim_code" TEXT,
    "withdrawn" BOOLEAN NOT NULL,
    "erased" BOOLEAN NOT NULL,
    "roll_off" SMALLINT[],

    CONSTRAINT "entrants_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tournament_tables" (
    "tournament_id" UUID NOT NULL,
    "round" SMALLINT NOT NULL,
    "number" SMALLINT NOT NULL,
    "entrant_ids" UUID[],
    "game_id" UUID,

    CONSTRAINT "tournament_tables_pkey" PRIMARY KEY ("tournament_id","round","number")
);

-- CreateTable
CREATE TABLE "tournament_results" (
    "tournament_id" UUID NOT NULL,
    "round" SMALLINT NOT NULL,
    "entrant_id" UUID NOT NULL,
    "points" JSON NOT NULL,

    CONSTRAINT "tournament_results_pkey" PRIMARY KEY ("tournament_id","round","entrant_id")
);

-- CreateTable
CREATE TABLE "tournament_log" (
    "id" UUID NOT NULL,
    "tournament_id" UUID NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "by_id" UUID NOT NULL,
    "action" TEXT NOT NULL,
    "entrant_id" UUID,
    "round" SMALLINT,
    "before" JSON,
    "after" JSON,
    "points" DOUBLE PRECISION,
    "dice" JSON,
    "reason" TEXT,

    CONSTRAINT "tournament_log_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE UNIQUE INDEX "players_login_issuer_login_subject_key" ON "players"("login_issuer", "login_subject");

-- CreateIndex
CREATE UNIQUE INDEX "tokens_hash_key" ON "tokens"("hash");

-- CreateIndex
CREATE INDEX "tokens_player_id_idx" ON "tokens"("player_id");

-- CreateIndex
CREATE INDEX "guests_host_id_idx" ON "guests"("host_id");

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
CREATE INDEX "games_kind_dice_id_idx" ON "games"("kind", "dice", "id");

-- CreateIndex
CREATE INDEX "games_due_at_idx" ON "games"("due_at");

-- CreateIndex
CREATE INDEX "games_dice_id_idx" ON "games"("dice", "id");

-- CreateIndex
CREATE INDEX "games_rules_finished_at_idx" ON "games"("rules", "finished_at");

-- CreateIndex
CREATE INDEX "games_voided_idx" ON "games"("voided");

-- CreateIndex
CREATE INDEX "games_tournament_id_id_idx" ON "games"("tournament_id", "id");

-- CreateIndex
CREATE INDEX "seats_player_id_game_id_idx" ON "seats"("player_id", "game_id");

-- CreateIndex
CREATE INDEX "rolls_kind_source_rolled_at_game_id_seq_idx" ON "rolls"("kind", "source", "rolled_at", "game_id", "seq");

-- CreateIndex
CREATE INDEX "rolls_player_id_kind_source_rolled_at_game_id_seq_idx" ON "rolls"("player_id", "kind", "source", "rolled_at", "game_id", "seq");

-- CreateIndex
CREATE INDEX "admin_acts_subject_id_id_idx" ON "admin_acts"("subject_id", "id");

-- CreateIndex
CREATE INDEX "idempotency_keys_created_at_idx" ON "idempotency_keys"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "tournaments_join_code_key" ON "tournaments"("join_code");

-- CreateIndex
CREATE INDEX "tournaments_visibility_id_idx" ON "tournaments"("visibility", "id");

-- CreateIndex
CREATE INDEX "organizers_player_id_idx" ON "organizers"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "entrants_claim_code_key" ON "entrants"("claim_code");

-- CreateIndex
CREATE INDEX "entrants_player_id_idx" ON "entrants"("player_id");

-- CreateIndex
CREATE UNIQUE INDEX "entrants_tournament_id_player_id_key" ON "entrants"("tournament_id", "player_id");

-- CreateIndex
CREATE INDEX "tournament_log_tournament_id_id_idx" ON "tournament_log"("tournament_id", "id");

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

-- AddForeignKey
ALTER TABLE "organizers" ADD CONSTRAINT "organizers_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_tables" ADD CONSTRAINT "tournament_tables_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_results" ADD CONSTRAINT "tournament_results_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tournament_log" ADD CONSTRAINT "tournament_log_tournament_id_fkey" FOREIGN KEY ("tournament_id") REFERENCES "tournaments"("id") ON DELETE RESTRICT ON UPDATE CASCADE;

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

CREATE TRIGGER admin_acts_append_only BEFORE DELETE OR TRUNCATE ON "admin_acts"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Erasing a person blanks the reasons that name them.
CREATE TRIGGER admin_acts_only_blanked BEFORE UPDATE ON "admin_acts" FOR EACH ROW
    WHEN (NEW.reason IS NOT NULL OR to_jsonb(OLD) - 'reason' <> to_jsonb(NEW) - 'reason')
    EXECUTE FUNCTION refuse_change();

CREATE TRIGGER tournament_log_append_only BEFORE DELETE OR TRUNCATE ON "tournament_log"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER tournament_log_only_blanked BEFORE UPDATE ON "tournament_log" FOR EACH ROW
    WHEN (NEW.reason IS NOT NULL OR to_jsonb(OLD) - 'reason' <> to_jsonb(NEW) - 'reason')
    EXECUTE FUNCTION refuse_change();

-- A batch rewrites all the rows of a page at once. With room for both versions, no index has to change.
ALTER TABLE "games" SET (fillfactor = 30);
