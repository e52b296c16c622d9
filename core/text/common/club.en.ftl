## Whether a game is rated

table-option-rated-true = Rating: on
table-option-rated-false = Rating: off
rated-yes = 📊 This game will be rated.
rated-if-apart = 📊 This game will be rated only if the people are not all on one team.
rated-turned-off = Not rated: the host has turned that off.
rated-hints = Not rated, because hints are on.
rated-one-side = Not rated, unless people play on at least two sides.
ratings-moved = New ratings

## Seasons

command-season = Close the season (admins)
button-close-season = Close the season
season-name = Season { $number }
season-question = Close season { $number }? Its standings become final, and everybody starts the next at 1,000. This cannot be undone.
season-leader = Leading in { $game }: { $names }
season-over = Season { $number } is over!
season-champion = 🏆 { $game } champion: { $names }
season-begun = Season { $number } begins now, with everybody at 1,000.
season-empty = This season has no rated game yet, so there is nothing to close.
season-closed-already = That season is already closed.

## The group's page

page-seasons = Seasons
page-this-season = This season
page-all-time = All time
page-champion = Champion
page-champions = Champions
page-rating-chart = Rating
page-rating-peak = best { $rating }
page-partners = With partners
page-rivals = Against rivals
page-part-only = Played part of a game
page-ratings-which = A game is rated if people played on at least two sides, hints were off, and it was played out or conceded.
page-results-csv = Results (CSV)
page-bad-season = “{ $text }” is not one of this group's seasons. Use a number from { $least } to { $most }, or “all”.
