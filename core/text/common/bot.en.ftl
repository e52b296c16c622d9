## Getting started

welcome = Hanpan deals and referees card games for you and your friends.
welcome-private = Pick a game to play against the computer. To play with friends, add me to your group; your cards will come to this chat.
welcome-group = Pick a game to open a table. Everyone gets their cards in a private chat with me.
help-words = Words after a game's command set its options, such as short, open, slow, untimed, hard or 500. In a private chat you can also type a move.
help-in-private = Only in a private chat with me: { $commands }
help-in-group = Only in a group: { $commands }
rules-which = Which game's rules?
language-name = English
language-which = Which language shall I speak here?
language-set = I will speak English here.
command-join = Take a seat
command-addbot = Seat a computer player
command-kick = Free a lobby seat, by its number (host)
command-begin = Start the game
command-status = Bring the table down here
command-log = All that has happened
command-watch = Watch in a browser
command-nudge = Ring whoever is awaited
command-menu = Options, votes and more
command-pause = Pause the game
command-resume = Continue the game
command-back = Take your seat back from the computer
command-concede = Concede the game
command-withdraw = Take back a vote to end or concede
command-rematch = Play your last game again
command-start = Say hello, and pick a game
command-hint = What the computer would do
command-leave = Give up your seat
command-end = End the game early
command-stats = Results and ratings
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
lobby-open = That game already has a lobby here. I have brought it down.
options-host = ⚙️ Options for { $name }. Tap to change.
options-guest = ⚙️ Options for { $name }. The rest is up to the host.
kicked = The host has freed your seat in this lobby.
joined = You have a seat.
joined-unreached = { $name } has a seat. Open my private chat, where your cards will come.
rematch-opened = The rematch is open.
rematch-open = The rematch was already opened, as table #{ $table }.
rematch-none = You have no past game here to play again.

## At the table

clock = ⏱ Time runs out
clock-warned = ⏰ Hurry! Time runs out
paused-asked = ⏸ Paused.
paused-deserted = ⏸ Paused, because nobody is answering.
paused-outage = ⏸ Paused, because I was offline for a while.
paused-fault = ⏸ Paused, because of a fault of mine. Every move is saved.
away-you = 🤖 The computer is playing for you.
welcome-back = The seat is yours again.
not-away = The seat is yours already.
resumed = ▶️ The game goes on.
not-paused = The game is not paused.
note-away = 🤖 The computer is playing for: { $names }
note-left = 🚪 Left, so anyone here may ask for the seat with { $join }: { $names }
note-unreached = ✉️ I cannot write to: { $names }. Unblock me, and tap Play.
note-end-votes = ✋ Voted to end the game: { $names }
note-concede-votes = 🏳 Wants to concede: { $names }. A partner can agree, under Menu.
note-conceded = 🏳 Conceded: { $names }
note-held = ⏳ Telegram is not delivering a player’s question, so their clock is held.
note-claim = 🙋 { $name } asks for { $seat }’s seat. Players can answer under Menu.
end-winners =
    🏆 { $names } { $count ->
        [1] wins!
       *[other] win!
    }
result-handed = { $last } finished the game for { $name }, who made most of that seat’s moves and so gets its result.
end-early = The game was ended early. The standings:
menu = The host sets the options. Any player can do the rest.
nudged = 🔔 The table is waiting for:
stand-in-votes =
    { $needed ->
        [0] The computer now plays for { $name }.
       *[other] Counted. It takes { $needed } more to let the computer play for { $name }.
    }
end-votes = Counted. It takes { $needed } more to end the game. You can take your vote back under Menu.
concede-votes = Counted. It takes { $needed } more of your team. You can take it back under Menu.
vote-withdrawn = Your vote is taken back.
left = { $name } has left the table.
confirm-leave = Give up your seat, { $name }? The computer plays it until someone takes over.
confirm-leave-empty = Give up your seat, { $name }? It stays empty until someone takes over.
confirm-leave-last = You are the last person at this table, { $name }, so leaving ends the game. Leave?
confirm-concede = Concede? The game is then over, and counts as lost.
confirm-concede-others = Concede? You come last, and the others play on with the computer in your seat.
concede-mates = It also takes the word of { $names }.
confirm-end-anonymous = To end the game for everyone, send: { $command }
confirm-end = End the game now? The host or an admin can; otherwise it takes most of the players.
confirm-end-alone = End the game now?
confirm-end-by-vote = End the game now? It takes most of the players, or an admin.
confirm-kick = Take { $name } off the list?
which-table = Which table?
which-empty-seat = The game has started. Which of the empty seats would you like? A player has to agree, unless it was yours.
which-seat = The game has started. Which of the seats that the computer is playing would you like? A player has to agree, unless it was yours.
claim-made = I have asked the players, in the group.
claim-question =
    🙋 { $name } asks to take over { $seat }’s seat, and will see its cards. { $needed ->
        [1] One player has
       *[other] { $needed } players have
    } to agree.
claim-votes = Counted. It takes { $needed } more to hand the seat over.
claim-declined = A player has said no, so { $name } does not get the seat.
seat-handed-over = 🔁 { $name } has taken over { $seat }’s seat.
seat-lost = While you were away, most of the other players agreed to give your seat to { $name }.
typed-confirm = Did you mean this?
tables-you = 👉 Your move
tables-awaited = Waiting for { $names }
tables-lobby = In the lobby
tables-playing = { page-stage-playing }
tables-paused = Paused
tables-none = You are at no table.

## Links, groups and people

reach-computer = This link opens only on the computer that runs the bot. Its owner can share it by setting HANPAN_PUBLIC_URL.
reach-network = This link opens only on the same Wi-Fi as the computer that runs the bot.
reach-world = Anyone with this link can watch.
television = 📺 This address shows whichever table the group is playing at
stats-none = No rated game yet. A game is rated if people play on at least two sides, with hints off.
stats-games =
    { $games ->
        [1] 1 game
       *[other] { $games } games
    }
stats-wins = won { $wins } of { $games }
stats-computers = 🤖 Some of these games had computer players.
stats-own-none = You have not finished a game yet.
stats-own-computers = 🤖 With computer players: { $games }
stats-own-rating = 📊 { $group }: rated { $rating }, place { $place } of { $of }
stats-page = 📊 All the group's games and ratings
renewed = The group's old links no longer work. Ask me again for new ones.
confirm-forget = Erase your name and Telegram id from all that I store? You leave your tables, and your seats in past games become nameless. This cannot be undone.
forgotten = Your name and id are erased. If you write to me again, we start as strangers.
anonymous = You are writing anonymously. Tap below, so that I know who you are.

## Why not

no-table = There is no open table here. Open one with { $commands }
not-a-number = “{ $word }” is not a number that I can use here.
command-unknown = I do not know that command. See /help
button-unknown = That button does not work any more. Nothing was changed.
button-not-yours = That button is for whoever asked. Send the command to get your own.
forwarded = I act only on what you write yourself, and not on a forwarded message.
button-stale = That question has closed. Nothing was changed.
button-changed = That button has only just changed, so nothing was done. If you mean it, tap again.
button-repeated = I already had that tap.
typed-confirm-late = The question may have changed since you wrote “{ $text }”. Did you mean this?
typed-refused = “{ $text }”: { $why }
typed-read-as = I read that as [{ $reading }]. { $why }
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
try-again-if = That may not have been saved. Check with /status before you try again.
comes-again = I could not save that yet. Telegram will bring it to me again, so do not repeat it.
overtaken = That reached me after something that you did later, so I left it out.
our-fault = Something went wrong on my side. It is logged, and the game is saved.

## Buttons

button-join = Join
button-options = ⚙️ Options
button-done = Done
button-kick = ✕ Remove { $name }
button-kick-yes = Yes, remove
button-play-game = Play { $game }
button-concede = 🏳 Concede
button-withdraw = Take back my vote
button-agree = Let { $name } in
button-decline = No to { $name }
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
button-skip = 🤖 Computer plays for { $name }
button-cancel = Cancel
button-close = Close
button-forget = Erase me
button-as-myself = It's me
