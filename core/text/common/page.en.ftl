page-brand = Hanpan
page-language = Language
page-language-en = English
page-language-ko = 한국어

## Notices

page-home-title = Board games, played in Telegram
page-home = Send /watch in the chat where you are playing, and the bot gives you your table's address.
page-unknown-title = There is no table here
page-unknown = The address may be cut short, or may have been renewed. Send /watch in your chat for today's.
page-no-record-title = There is no record to download
page-no-record = A record comes once the game is over, unless its table chose to keep its secrets.
page-no-replay-title = There is nothing to replay
page-no-replay = This game has not started, or was played under rules that have since been corrected.
page-full-title = The house is full
page-full = Too many people are watching at once. Try again in a moment.
page-outage-title = Back in a moment
page-outage = The database cannot be read just now. No game is lost; try again in a few seconds.
page-bad-title = Something in the address is wrong
page-bad-move = There is no move “{ $text }”; this game has moves { $least }–{ $most }.
page-bad-seat = There is no seat “{ $text }”; choose { $least }–{ $most }, or “all” for all cards up.
page-bad-page = There is no page “{ $text }”; the pages are { $least }–{ $most }.
page-offline = Connection lost. Trying again…
page-unreachable = That move could not be fetched. Try again.

## Link previews

page-preview-table = Watch the table as the game is played, then see the scores and the replay.
page-preview-replay = Go through the game move by move.
page-preview-television = Your group's current table, for the big screen.
page-preview-group = The group's games, ratings and partnerships.

## The table

page-stage-lobby = Lobby
page-stage-playing = Playing
page-stage-paused = Paused
page-stage-finished = Final
page-stage-ended = Ended early
page-stage-conceded = Conceded
page-stage-closed = Closed
page-stage-replay = Replay
page-pause-asked = Paused, until a player taps Continue
page-pause-deserted = Paused, because everyone is away
page-pause-outage = Paused, because the bot was down
page-pause-fault = Paused, because something went wrong
page-lobby-title = Waiting for players
page-lobby-closed = This table closed before its game began
page-lobby = Join in the chat. The game appears here when it starts.
page-free-seat = Free seat
page-television = Television
page-idle-title = No game yet
page-idle = Open a table in your group's chat, and it will appear here.
page-table = The table
page-scores = Scores
page-points = { $points } { $points ->
    [one] pt
   *[other] pts
}
page-sound = Sound
page-pass = Pass
page-awaited = Deciding
page-away = Away 🤖
page-left = Left 🤖
page-clock = Time left
page-seconds-left = { $seconds } s left
page-log = Last moves
page-earlier = Earlier
page-later = Later
page-log-empty = The cards are being shuffled

## The end

page-winners = { $names } { $count ->
    [one] wins
   *[other] win
}!
page-you-win = You win!
page-conceded = { $names } conceded
page-standings = The standings when play stopped
page-chart = How it went
page-chart-label = A chart of the scores, from the start to the end
page-story = The story
page-watch-replay = Watch the replay
page-download = Record

## Replay

page-move = Move
page-previous = Previous move (←)
page-next = Next move (→)
page-previous-score = Previous score (Shift ←)
page-next-score = Next score (Shift →)
page-autoplay = Play by itself (Space)
page-go = Show
page-perspective = Whose cards to show
page-perspective-table = As the table saw it
page-perspective-all = All cards up
page-perspective-seat = As { $name } saw it
page-back-live = The table now
page-back-scores = Scores
page-secret-still = These cards are still secret
page-secret-kept = This table keeps its secrets

## A group

page-group = Our group
page-games = { $count } { $count ->
    [one] game
   *[other] games
}
page-won-of = { stats-wins }
page-with-computers = { $count } with computers
page-computers = With computers
page-partnerships = Partnerships
page-ratings = A rating starts at 1,000. It rises with each player you beat, and a little as it grows surer.
page-ratings-none = Ratings appear here after the first rated game.
page-fixtures = Games
page-open-television = Open on a television
page-newer = Newer
page-older = Older
