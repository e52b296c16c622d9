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
