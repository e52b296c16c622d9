## Files and records

file-too-large = The input is over { $most } MB; split it into smaller files
file-empty = The input is empty
file-unknown = The input is neither JSON records nor a game log; it starts with “{ $text }”
file-not-text = The input is not text in Unicode, CP949 or Windows-1252; if it is text, name its encoding, as in --encoding utf-16-le
file-encoding-unknown = “{ $encoding }” is not a known encoding; try utf-8, cp949 or cp1252
file-encoding-wrong = The input is not valid { $encoding } at line { $line }; mend that line, name another encoding, or leave --encoding out
file-encoding-guessed = Not Unicode, so it was read as { $encoding }. If names look wrong, name the encoding with --encoding
record-not-json = This is not valid JSON at line { $line }, column { $column }: “{ $text }”
record-cut-short = The record is cut short: a quote or a bracket is never closed
record-array-open = The array of records is never closed, so the file may be cut short
record-too-long = The record is over { $most } characters long
record-too-deep = The record is nested more than { $most } levels deep
record-number-too-long = The record holds a number that is too long to read
record-too-many-broken = { $most } records could not be read, so the rest of the file was not tried
record-too-damaged = Too many brackets are left open, so the rest of the file was not tried
record-not-object = A record is a JSON object with “game”, “players” and “moves”
record-format = The record's format is “{ $found }”; this release reads format { $known }
record-field-missing = The record has no “{ $field }”
record-field-wrong =
    The record's “{ $field }” must be { $kind ->
        [list] a list
        [dict] an object
       *[str] text
    }
record-not-seats = The record's “{ $field }” must list seats by number, as in [0, 2]
record-conceded = The record's “conceded” must list whole sides, by their seats from 0 to { $last }, and leave at least one side out
record-item-wrong = Item { $index } of the record's “{ $field }” must be text

## Other sites' logs

log-nothing-whole = The log holds no whole round
log-line-unreadable = “{ $text }” cannot be read
log-round-unfinished = Round { $round } (line { $line }) is unfinished, and was left out
log-round-refused = Round { $round } and all after it were left out. Line { $line }: { $cause }
log-round-incomplete = the round is scored before it is over
log-round-too-long = the round has more than { $most } lines
log-round-over = the round was already over
log-text-dropped = The text from line { $line }, “{ $text }”, is no round, and was left out
log-line-dropped = Line { $line } was left out: { $cause }
log-score-differs = Round { $round } scores { $logged } in the log, but { $ruled } by the rules, which are followed
log-more-notes = Further notes of these kinds, not shown: { $count }
log-player-replaced = { $new } replaced { $old } in round { $round }; the seat keeps its first name

## The commands

check-over = won by { $winners } after { $moves } moves: { $scores }
check-going = not over after { $moves } moves: { $scores }
check-bad-move = move { $move }, “{ $text }”: { $reason }
import-failed = { $place } could not be stored ({ $cause }). Import it again; nothing is stored twice.

arena-player-unknown = There is no player “{ $name }”; name a .py file, or one of { $allowed }
arena-function-missing = { $file } defines no function { $function }(view, rng)
arena-file-broken = { $file } cannot be loaded: { $cause }
arena-worker-died = A player's process was killed, or ran out of memory. These are the games so far.
arena-title = { $game }, { $seats } seats. Games: { $games }, rounds: { $rounds }, unfinished: { $unfinished }
arena-wins = wins (fair: { $fair })
arena-points = points a round
arena-lead = lead a round
arena-thinking = ms a move / slowest
arena-faults = illegal or failed
arena-legend = Brackets hold 95% intervals. Tallies are for one seat in one round.
arena-first-fault = The first fault of { $name }: { $fault }
