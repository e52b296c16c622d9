## People in a sentence. The reader is "you", which CAP() turns into "You".

who-you = you
who-person = { $name }
who-stand-in = { $name }’s stand-in 🤖
who-your-stand-in = your stand-in 🤖

## Looking back

button-log = 📜 Log
button-earlier = ‹ Earlier
button-later = Later ›
log-empty = Nothing has happened yet.
link-replay = ▶️ Replay

## A tap that makes no move

turn-yours = It is your turn.
turn-theirs = Waiting for { $names }.
turn-nobody = Nobody is being waited for just now.
closed = { $why }
closed-by-you = Your earlier move was made; this tap did nothing.
closed-by-stand-in = The computer has moved for you.
table-restored = ⏪ The bot was restored from a backup. This table has gone back to where it stood then, and any later moves are lost.
tables-lost = ⏪ The bot was restored from a backup. The tables that were opened after that backup are gone, with their results.
typed-before-restore = That { $command } came before this chat knew of the restore, so it did nothing. Send it again if you still mean it.
closed-by-restore = That button is from before the bot was restored, and did nothing.
closed-not-yours = That button is not for you.
step-back = ‹ Back
button-ok = OK
