## The Mini App

app-open = 🎴 Open the table
app-no-script = This table needs JavaScript. The buttons in the chat play the whole game too.
app-hint = Hint
app-react = Send a reaction
app-panel = What happened, and the scores
app-controls = Your cards and moves
app-close = { button-close }
app-cancel = { button-cancel }
app-back = { button-back }
app-resume = Continue
app-waiting = Waiting for { $names }…
app-unsent = No answer came. If the table does not move on, tap again.

## Around the table

app-menu = Menu
app-rules = Rules
app-options = Options
app-hosts-options = The host's choices
app-stand-ins = Somebody is not answering?
app-stopping = Stop playing
app-other-tables = My other tables
app-home = My tables
app-home-button = 🏠 My tables
app-home-alone = Against the computer
app-home-start = New game
app-home-last = My last game
app-home-groups = In my groups
app-ask-seat = Ask for { $name }’s seat
app-home-friends = To play with friends, add the bot to your group and pick a game there. The table then appears here.
app-claim = 🙋 { $name } asks for { $seat }’s seat.
app-concede-votes = 🏳 Wants to concede: { $names }
app-failed = The table cannot be opened here.
app-failed-chat = The connection may be poor, or this device’s browser too old. The buttons in the chat play the whole game too.
app-again = Try again

## Why it says no

app-unsigned = This window has expired. Close it, and open it again from your private chat with the bot.
app-stranger = Send /start in your private chat with the bot first.
app-not-offered = That cannot be done any more. Nothing was changed.
app-not-for-game = This game has no table in the app. Play it with the buttons in the chat.
app-other-seat = That move is for another seat.
app-prompt-unreadable = “{ $text }” is no prompt. Send the one that came with the choice.
app-request-unreadable = The request cannot be read: { $why }
app-request-cut = The request did not arrive whole.
app-too-large = A request holds at most { $most } bytes.
app-too-many = You have too many tables open at once. Close one.
app-full = Too many people are playing here at once. The buttons in the chat still work.
app-unavailable = The bot is not answering just now. Try again in a moment.
