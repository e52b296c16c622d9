## In the chat

button-review = 🔍 Review my play
command-review = What your decisions cost, and what was better
review-not-offered = There is no review of this game, or of this variant of it.
review-secrets-kept = This table keeps its secrets, so it has no review.
review-too-early = There is nothing to review until a round has been scored.
review-begun = Reviewing your decisions…
review-in-private = Your review comes to our private chat.
review-on-page = The review appears on the table's page (/watch).
review-yours = 🔍 Your review
review-so-far = I have judged { $done } of your { $total } decisions so far, and will write again when I have done them all.
review-lost = Of { $total } decisions, these cost the most. Clear mistakes lost you about { $loss } points a round.
review-clean = No clear mistake in { $total } { $total ->
    [one] decision
   *[other] decisions
}.
button-review-round = 🔍 Review round { $round }
review-no-round = There is no finished round { $round } to review.
review-too-many = You have { $most } reviews in the queue. Ask again once one of them is done.
review-yours-round = 🔍 Your review of round { $round }
review-lost-round = Of { $total } decisions, these cost the most. Clear mistakes lost you about { $loss } points.
review-everyone = Everyone's review

## Everywhere

review-cost = Round { $round } · about { $loss } points
review-played = Chosen
review-better = Better
review-wait = Wait
review-summary-lost = About { $loss } points lost a round
review-summary-none = No decision has been judged.
review-summary-pending = { $done } of { $total } decisions judged…

## On the pages

review-title = Review
review-method = Each decision is judged from what its player could know, against the computer's best play. Differences within its own noise are left out.
review-how = Send /review in the chat to see what each decision cost.
review-partial = Of { $played } rounds, only { $judged ->
    [one] the first has
   *[other] the first { $judged } have
} been judged.
review-the-rest = Send /review in the chat for the rest.
review-round-clean = No clear mistake was found in this round.
review-more = { $count } more
review-previous = Previous mistake
review-next = Next mistake

## The command

review-bad-seat = There is no seat { $seat }; the seats are 0–{ $most }.
review-no-choice = No decision with a choice was made there.
review-decision = Round { $round }, move { $move }: { $played } → { $best }, { $loss } ± { $error } points
