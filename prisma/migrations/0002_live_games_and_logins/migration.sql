-- AlterTable
ALTER TABLE "players" ADD COLUMN     "login_issuer" TEXT,
ADD COLUMN     "login_subject" TEXT;

-- AlterTable
ALTER TABLE "tokens" ADD COLUMN     "label" TEXT;

-- AlterTable
ALTER TABLE "games" ADD COLUMN     "due_at" TIMESTAMPTZ(3),
ADD COLUMN     "joinable" BOOLEAN NOT NULL DEFAULT false,
ADD COLUMN     "mover_id" UUID;

-- CreateTable
CREATE TABLE "tickets" (
    "hash" TEXT NOT NULL,
    "path" TEXT NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "token_id" TEXT NOT NULL,
    "token_expires_at" TIMESTAMPTZ(3),

    CONSTRAINT "tickets_pkey" PRIMARY KEY ("hash")
);

-- CreateIndex
CREATE UNIQUE INDEX "players_login_issuer_login_subject_key" ON "players"("login_issuer", "login_subject");

-- CreateIndex
CREATE INDEX "games_due_at_idx" ON "games"("due_at");
