-- AlterTable
ALTER TABLE "games" ADD COLUMN     "tournament_id" UUID;

-- AlterTable
ALTER TABLE "seats" ADD COLUMN     "entrant_id" UUID;

-- AlterTable
ALTER TABLE "round_results" ADD COLUMN     "out_after" INTEGER;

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

-- CreateIndex
CREATE INDEX "games_tournament_id_id_idx" ON "games"("tournament_id", "id");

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
CREATE TRIGGER tournament_log_append_only BEFORE DELETE OR TRUNCATE ON "tournament_log"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TRIGGER tournament_log_only_blanked BEFORE UPDATE ON "tournament_log" FOR EACH ROW
    WHEN (NEW.reason IS NOT NULL OR to_jsonb(OLD) - 'reason' <> to_jsonb(NEW) - 'reason')
    EXECUTE FUNCTION refuse_change();

-- CreateIndex
CREATE INDEX "games_kind_dice_id_idx" ON "games"("kind", "dice", "id");
