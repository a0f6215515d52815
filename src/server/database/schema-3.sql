-- 1 once it has played a rated fight as a bot.
ALTER TABLE accounts ADD COLUMN bot INTEGER NOT NULL DEFAULT 0;
