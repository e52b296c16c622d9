## Opening an evening

command-evening = An evening at several tables, for up to 24
evening-which-game = What shall we play this evening? Up to 24 can join, and I make new tables for each game.
evening-game-unknown = There is no game “{ $word }”. Send /evening alone to choose one.
evening-words-sheet = score sheet sheets
evening-words-people = nobots
evening-open = This group already has an evening. End it first, in its menu.
lobby-evening = Or make it an /evening, with several tables, new partners for each game, and standings.
lobby-full = { table-full } More can play at an /evening.
button-evening = 🌙 Make it an evening

## Its board

evening-title = { $game } evening
evening-game = Game { $number }
evening-begin = Start game { $number }
evening-plan =
    👥 { $people } people, { $tables ->
        [1] one table
       *[other] { $tables } tables
    }
evening-plan-computers = { $count } 🤖 to fill up
evening-plan-out =
    { $count ->
        [1] one sits out
       *[other] { $count } sit out
    }
evening-host-begins = It starts when { $host } says so. Anybody may still join.
evening-anybody-begins = { $host } seems to be away, so anybody on the list may start it.
evening-unreached = ✉️ No seat until they open my private chat: { $names }
evening-sitting-out = ☕ Sitting out: { $names }
evening-latecomers = 👋 In from the next game: { $names }
evening-unconfirmed = To be confirmed
evening-standings = Standings
evening-page = 📺 Every table, and the standings
evening-winners =
    🏆 { $names } { $count ->
        [1] wins
       *[other] win
    } the evening!
evening-no-winner = No game has been finished.
evening-closed = This sign-up has closed.
evening-restored = ⏪ The bot was restored from a backup. This evening has gone back to where it stood then.
evening-scoring = A game gives +1 for each side that you beat, and −1 for each that beats you. Sitting out gives 0. The margin, which is your lead over your rivals' average score, breaks ties.

## Its menu

evening-menu = ⚙️ Options hold from the next game on. ✕ takes somebody off the list.
evening-computers-true = 🤖 Fill seats
evening-computers-false = People only
evening-end = 🏁 End the evening
evening-confirm-end = End the evening? The host or an admin can, and the standings become final.
evening-confirm-cut = End the evening? The host or an admin can. These unfinished games will stop, and will not count: { $tables }
evening-confirm-begin = Start the next game now? These unfinished games will stop, and will not count: { $tables }
evening-confirm-anonymous = To end the evening, send: { $command }

## For one person

evening-joined = You are on the list.
evening-joined-late = You are on the list, and play in the next game.
evening-welcome = You are on the evening's list. Your cards will come here when the next game starts.
evening-left = You are off the list. Tap Join to come back.
evening-left-playing = You are off the list, so this game is your last. Tap Join to stay on.
evening-kicked = The host has taken you off the evening's list.
evening-removed = They are off the list.
evening-you-sit-out = ☕ You sit out game { $number }, which costs you nothing in the standings. You can watch any table:
evening-own-place = You are in place { $place }, with { $points }.
evening-leading = Leading: { $names }
evening-still-playing = Still playing: { $tables }
button-standings = 🌙 Standings
button-next = Next game

## Why not

evening-unknown = That evening does not exist here.
evening-over = That evening is over.
evening-full = The list is full: an evening takes { $most }.
evening-joined-already = You are already on the list.
evening-not-joined = You are not on this evening's list.
evening-begun-already = That game has already been started.
evening-unfinished = Some tables are still playing.
evening-too-few = A game needs at least { $least } people whom I can write to, and the list has { $ready }.
evening-kick-in-menu = Once the evening has begun, choose whom to remove in its menu.
evening-no-rematch = An evening's tables have no rematch. The next game is started from its board.
evening-seated-elsewhere = You already have a seat at another of this evening's tables.

## Its page

page-evenings = Evenings
page-evening-preview = Every table of the evening, and the standings.
page-evening-sign-up = Who is coming
page-evening-join = Join in the chat. The tables appear here when the first game starts.
page-evening-between = Between games
page-evening-wins = Won
page-evening-points = Points
page-evening-margin = Margin
