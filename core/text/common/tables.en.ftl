## Why a table says no

table-unknown = That table does not exist, or its link has been replaced.
not-seated = You have no seat at this table.
seated-already = You already have a seat here.
table-full = The table is full: it seats { $most }.
team-full = That team is full.
host-only = That is up to the host, { $host }.
no-computers = This game has no computer players, so it has no hints, stand-ins or clocks.
people-too-few = This game needs at least { $least } players. Find { $missing } more.
players-too-few = This game needs at least { $least } players. Find { $missing } more, or add computer players.
players-too-many = { $seated } are seated, and this variant takes at most { $most }. Choose one that fits, in the lobby.
seat-which = This table's seats are 1 to { $seats }. Send /join alone to choose from those that are free.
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
not-in-group = Seats are for the people in that table's group. If you are one, tap Join there.
kick-which = Say which seat, by its number in the lobby: 1 to { $seats }.
kick-gone = They have no seat here any more.
vote-none = You have no vote to take back.
claim-nobody-present = A player has to agree, and all of them are away. Ask again when one is back.
claim-pending = You have asked for that seat, and the players have yet to answer.
claim-closed = That request is no longer open.
claim-while-away = Only a player who is present can agree. Take your own seat back first.

## Names

computer-names = Bori Dubu Mandu Hodu Yuja Nabi Maru Kimchi Jadu Pogi Goguma Gamja
name-unknown = Anonymous

## The table's own options

table-option-pace-live = Live
table-option-pace-slow = Slow
table-option-pace-untimed = Untimed
table-option-turn-30 = ⏱ 30 s
table-option-turn-60 = ⏱ 60 s
table-option-turn-90 = ⏱ 90 s
table-option-turn-180 = ⏱ 180 s
table-option-level-easy = 🤖 Easy
table-option-level-normal = 🤖 Normal
table-option-level-hard = 🤖 Hard
table-option-draw-true = Seats: drawn
table-option-draw-false = Seats: as listed
table-option-reveal-true = Secrets: told after
table-option-reveal-false = Secrets: kept
table-option-hints-true = Hints: on
table-option-hints-false = Hints: off

## What else may be typed for an option, beside its label

words-for-short = quick
words-for-slow = daily
words-for-easy = weak
words-for-hard = strong
word-for-turn = { $seconds }s
