## The Mini App

app-open = 🎴 Open the table
app-no-script = This table needs JavaScript. The buttons in the chat play the whole game too.
app-hint = Hint
app-react = Send a reaction
app-panel = What happened, and the scores
app-controls = Your cards and moves
app-close = Close
app-cancel = Cancel
app-back = I'm back
app-resume = Continue
app-leave = Back to the chat
app-waiting = Waiting for { $names }…
app-unsent = No answer came. If the table does not move on, tap again.

## Why it says no

app-unsigned = Open this table again, with its button in your private chat with the bot.
app-not-for-game = This game has no table in the app. Play it with the buttons in the chat.
app-other-seat = That move is for another seat.
app-prompt-unreadable = “{ $text }” is no prompt. Send the one that came with the choice.
app-request-unreadable = The request cannot be read: { $why }
app-request-cut = The request did not arrive whole.
app-too-large = A request holds at most { $most } bytes.
app-too-many = You have too many tables open at once. Close one.
app-full = Too many people are playing here at once. The buttons in the chat still work.
app-unavailable = The bot is not answering just now. Try again in a moment.
