## Getting started

welcome = Hanpan deals and referees card games for you and your friends.
welcome-private = Pick a game to play against the computer. To play with friends, add me to your group; your cards will come to this chat.
welcome-group = Pick a game to open a table. Everyone gets their cards in a private chat with me.
help-words = Words after a game's command set its options, such as short, open, slow, untimed, hard or 500. In a private chat you can also type a move.
rules-which = Which game's rules?
language-name = English
language-which = Which language shall I speak here?
language-set = I will speak English here.
command-join = Take a seat
command-addbot = Seat a computer player
command-begin = Start the game
command-status = Bring the table down here
command-log = All that has happened
command-watch = Watch in a browser
command-nudge = Ring whoever is awaited
command-menu = Pace, stand-ins and more
command-pause = Pause the game
command-resume = Continue the game
command-leave = Give up your seat
command-end = End the game early
command-stats = This group's ratings
command-tv = An address for a television
command-renew = Replace this group's links (admins)
command-tables = My tables, and who is awaited
command-rules = Learn a game
command-language = 한국어 or English
command-forget = Erase my name and id
command-help = All commands

## The lobby

lobby-players =
    { $spread ->
        [1] { $least } players
       *[other] { $least }–{ $most } players
    }
lobby-length-live = about { $minutes } min
lobby-length-slow = a day for each turn
lobby-length-untimed = about { $minutes } min, no clock
lobby-host = host
lobby-team = Team { $team }
lobby-unreached = ✉️ has to open my chat
lobby-waiting = We start as soon as my private chat is opened by: { $names }
lobby-crowded = There are { $seated } of you. The host can choose a variant that fits.
lobby-short = Waiting for { $missing } more.
lobby-ready = Ready when { $host } taps Start.
joined = You have a seat.
joined-unreached = { $name } has a seat. Open my private chat, where your cards will come.
rematch-opened = The rematch is open.
rematch-open = The rematch was already opened, as table #{ $table }.

## At the table

clock = ⏱ Time is up
clock-warned = ⏰ Hurry! Time is up
paused-asked = ⏸ Paused.
paused-deserted = ⏸ Paused, because nobody is answering.
paused-outage = ⏸ Paused, because I was offline for a while.
paused-fault = ⏸ Paused, because of a fault of mine. Every move is saved.
away-you = 🤖 The computer is playing for you.
welcome-back = The seat is yours again.
note-away = 🤖 The computer is playing for: { $names }
note-left = 🚪 Left, so anyone may take over with { $join }: { $names }
note-unreached = ✉️ I cannot write to: { $names }. Unblock me, and tap Play.
note-end-votes = 🏳 Voted to end the game: { $names }
end-winners =
    🏆 { $names } { $count ->
        [1] wins!
       *[other] win!
    }
end-early = The game was ended early. The standings:
menu = The host sets the pace. Any player can do the rest.
nudged = 🔔 The table is waiting for:
stand-in-votes =
    { $needed ->
        [0] The computer now plays for { $name }.
       *[other] Counted. It takes { $needed } more to let the computer play for { $name }.
    }
end-votes = Counted. It takes { $needed } more to end the game.
left = { $name } has left the table.
confirm-leave = Give up your seat? The computer plays it until someone takes over.
confirm-end = End the game now? The host or an admin can; otherwise it takes most of the players.
which-table = Which table?
which-seat = The game has started. Whose seat will you take over from the computer?
typed-confirm = Did you mean this?
tables-you = 👉 Your move
tables-awaited = Waiting for { $names }
tables-lobby = In the lobby
tables-playing = Playing
tables-paused = Paused
tables-none = You are at no table.

## Links, groups and people

reach-computer = This link opens only on the computer that runs the bot. Its owner can share it by setting HANPAN_PUBLIC_URL.
reach-network = This link opens only on the same Wi-Fi as the computer that runs the bot.
reach-world = Anyone with this link can watch.
television = 📺 This address always shows the group's current table
stats-none = This group has not finished a game yet.
stats-games =
    { $games ->
        [1] 1 game
       *[other] { $games } games
    }
stats-wins = won { $wins } of { $games }
stats-computers = 🤖 Some of these games had computer players.
stats-page = 📊 All the group's games and ratings
renewed = The group's old links no longer work. Ask me again for new ones.
confirm-forget = Erase your name and Telegram id from all that I store? You leave your tables, and your seats in past games become nameless. This cannot be undone.
forgotten = Your name and id are erased. If you write to me again, we start as strangers.
anonymous = You are writing anonymously. Tap below, so that I know who you are.

## Why not

no-table = There is no open table here. Open one with { $commands }
not-a-number = “{ $word }” is not a number that I can use here.
command-unknown = I do not know that command. See /help
button-unknown = That is not a button of mine.
button-stale = That question has closed. Nothing was changed.
button-repeated = I already had that tap.
typed-no-game = No game of yours is waiting for a move. See /tables or /help
private-only = That works only in a private chat with me.
group-only = That works only in a group.
admin-only = Only the group's admins can do that.
admin-unknown = Telegram did not tell me whether you are an admin. Please try again.
end-not-allowed = Only its players and the group's admins can end a game.
hints-off = Hints are off at this table.
hint-not-asked = It is not your move, so there is nothing to advise.
too-fast = That is too many at once. Wait a few seconds.
try-again = I could not save that. Please try again in a moment.
our-fault = Something went wrong on my side. It is logged, and the game is saved.

## Buttons

button-join = Join
button-leave = Leave
button-add-computer = + 🤖 Computer
button-remove-computer = − 🤖 Computer
button-any-team = Any team
button-open-bot = ✉️ Open my private chat
button-start = Start
button-start-filled = Start with { $missing } more 🤖
button-variant =
    { $missing ->
        [0] Play { $name }
       *[other] Play { $name }, with { $missing } more
    }
button-play = 💬 Play
button-peek = 👀 My hand
button-watch = 📺 Watch
button-menu = ⚙️ Menu
button-hint = 💡 Hint
button-back = I'm back
button-rematch = 🔁 Rematch
button-rules = 📖 Rules
button-nudge = 🔔 Nudge
button-pause = ⏸ Pause
button-resume = ▶️ Continue
button-end = End the game
button-stand-in = 🤖 Computer plays for { $name }
button-cancel = Cancel
button-close = Close
button-forget = Erase me
button-as-myself = It's me
