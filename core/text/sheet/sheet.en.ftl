command-score = Keep the score of a game with real cards
command-guest = Put people without Telegram on a score sheet, by name
button-score = 📝 Score a game with real cards
sheet-which-game = Which game is on the table?
sheet-game-unknown = There is no score sheet for “{ $word }”. Send /score alone to choose a game.

## Who is on it

sheet-lobby = A score sheet for real cards. Whoever is playing joins it.
sheet-lobby-guests = For people without Telegram, send { $command } Kim, Lee
sheet-guest = guest
sheet-guest-name = Guest { $number }
sheet-start-filled = Start with { $missing ->
    [1] 1 guest
   *[other] { $missing } guests
}
button-add-guest = + Guest
button-remove-guest = − Guest
sheet-guests-only = Guests can only be on a score sheet. /score opens one.
sheet-guest-unnamed = Write the guests’ names after the command, such as /guest Kim, Lee
sheet-guests-named = Every guest on this sheet has a name, and no seat can be added now.

## The form

sheet-empty = Nothing has been entered yet.
sheet-target = The game is to { $target } points.
sheet-earlier = { $count } earlier rounds are in the log.
sheet-enter = 📝 Enter a score
sheet-save = ✅ Save
sheet-clear = ↩️ Clear
sheet-correct = ✏️ Correct
sheet-ready = If that is right, tap Save.
sheet-same = ⚠️ Round { $round } is already on the sheet, with this very result.
sheet-repeat = It happened again
sheet-which-round = Which round is wrong?
sheet-strike-round = 🗑 Remove round { $round }
sheet-strike = 🗑 Remove
sheet-strike-ready = Tap Remove to take it off the sheet.
sheet-changed = The entry has changed since that button was drawn. Look it over, and tap again.
sheet-too-many-picks = This entry has been changed too often. Tap Clear, and start it again.
sheet-typed = A score sheet is filled in with its buttons.
closed-entry-passed = Somebody has just written on the sheet. Look at it before you enter anything.

## What was written

sheet-line = Round { $round }: { $points }
sheet-corrected = Round { $round } was corrected to { $points }
sheet-struck = Round { $round } was removed

## The end

sheet-unconfirmed = The game is over once { $names } confirms the sheet, or after a day with no correction.
sheet-unconfirmed-evening = The game is over once { $names } confirms the sheet, or after 10 minutes with no correction.
sheet-or = {" or "}
button-confirm = ✅ Confirm the result
sheet-not-over = The game is not over, so there is nothing to confirm.
sheet-confirm-stale = The sheet has changed since. Look it over again.
sheet-confirm-other = A player on another side has to confirm it: { $names }.
sheet-no-conceding = With more than two sides, the others’ places would be unknown. Enter the result, or send /end.

## What the rules refuse

sheet-over = The game is already over, so there is no further round. A wrong entry can be corrected.
sheet-no-such-round = The sheet has no round “{ $word }”.
sheet-ends-sooner = The game would then have ended with round { $round }. Remove the later rounds first.
sheet-move-unknown = “{ $text }” is not a move of this sheet; write “* { $verb } …”, “* correct N …” or “* strike N”
