-- AlterTable
ALTER TABLE "players" ADD COLUMN     "folded_name" TEXT,
ADD COLUMN     "suspended" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "guests" ADD COLUMN     "host_id" UUID NOT NULL;

-- AlterTable
ALTER TABLE "games" ADD COLUMN     "rules" TEXT,
ADD COLUMN     "voided" BOOLEAN NOT NULL DEFAULT false;

-- AlterTable
ALTER TABLE "round_results" ADD COLUMN     "coins_won" INTEGER,
ADD COLUMN     "sat_out" BOOLEAN NOT NULL;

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

-- CreateIndex
CREATE INDEX "admin_acts_subject_id_id_idx" ON "admin_acts"("subject_id", "id");

-- CreateIndex
CREATE INDEX "guests_host_id_idx" ON "guests"("host_id");

-- CreateIndex
CREATE INDEX "games_dice_id_idx" ON "games"("dice", "id");

-- CreateIndex
CREATE INDEX "games_rules_finished_at_idx" ON "games"("rules", "finished_at");

-- CreateIndex
CREATE INDEX "games_voided_idx" ON "games"("voided");

-- CreateIndex
CREATE INDEX "rolls_kind_source_rolled_at_game_id_seq_idx" ON "rolls"("kind", "source", "rolled_at", "game_id", "seq");

-- CreateIndex
CREATE INDEX "rolls_player_id_kind_source_rolled_at_game_id_seq_idx" ON "rolls"("player_id", "kind", "source", "rolled_at", "game_id", "seq");
CREATE TRIGGER admin_acts_append_only BEFORE DELETE OR TRUNCATE ON "admin_acts"
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- Erasing a person blanks the reasons that name them.
CREATE TRIGGER admin_acts_only_blanked BEFORE UPDATE ON "admin_acts" FOR EACH ROW
    WHEN (NEW.reason IS NOT NULL OR to_jsonb(OLD) - 'reason' <> to_jsonb(NEW) - 'reason')
    EXECUTE FUNCTION refuse_change();
