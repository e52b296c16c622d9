## Why a table says no

table-unknown = That table does not exist, or its link has been replaced.
not-seated = You have no seat at this table.
seated-already = You already have a seat here.
table-full = The table is full: it seats { $most }.
team-full = That team is full.
host-only = That is up to the host, { $host }.
players-too-few = This game needs at least { $least } players. Find { $missing } more, or add computer players.
players-too-many = { $seated } are seated, and this variant takes at most { $most }. Choose one that fits, in the lobby.
seat-taken = Somebody is playing that seat.
seat-second = You have seen another seat's cards in this game, so you can only return to that one.
no-free-seat = The game has started, and no seat is free for you.
not-awaited = The table is not waiting for that player.
nobody-awaited = The table is not waiting for any person.
nudged-already = They were nudged a moment ago.
stage-lobby = The game has not started yet.
stage-playing = The game has already started.
stage-paused = The game is paused. Tap Continue.
stage-finished = That game is over.
stage-ended = That game was ended.
stage-closed = This lobby has closed.
tables-too-many = You are already at { $most } tables. Leave one first.
group-tables-too-many = This group already has { $most } open tables. End one first.
word-unknown = This game has no option “{ $word }”. It takes: { $allowed }

## The table's own options

table-option-pace-live = Live
table-option-pace-slow = Slow
table-option-pace-untimed = Untimed
table-option-level-easy = 🤖 Easy
table-option-level-normal = 🤖 Normal
table-option-level-hard = 🤖 Hard
table-option-draw-true = Seats: drawn
table-option-draw-false = Seats: as listed
table-option-reveal-true = Secrets: told after
table-option-reveal-false = Secrets: kept
table-option-hints-true = Hints: on
table-option-hints-false = Hints: off
