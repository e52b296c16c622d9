## Text that is no move

kuhhandel-verb-unknown = Kuhhandel has no move “{ $text }”
kuhhandel-form-bare = “{ $verb }” takes nothing after it
kuhhandel-form-bid = A bid is one amount, such as 60
kuhhandel-form-trade = A trade names a seat and an animal, then the money cards
kuhhandel-number = “{ $text }” is not an amount; write it in digits, such as 60
kuhhandel-number-long = That number has too many digits: there is not so much money in the game
kuhhandel-animal-unknown = “{ $text }” is not one of the ten animals
kuhhandel-card-unknown = “{ $text }” is not a money card; they are 0, 10, 50, 100, 200 and 500

## Moves out of their time

kuhhandel-no-seat = There is no seat { $number }
kuhhandel-over = The game is over
kuhhandel-waiting-deck = The cards have not been dealt yet
kuhhandel-seat-is = { $seat ->
    [you] you are
   *[other] { $seat } is
}
kuhhandel-waiting-turn = Not now: { kuhhandel-seat-is } choosing between an auction and a trade
kuhhandel-waiting-bid = Not now: the auction is still taking bids
kuhhandel-waiting-sale = Not now: { kuhhandel-seat-is } deciding whether to sell
kuhhandel-waiting-pay = Not now: { $seat } must pay first
kuhhandel-waiting-answer = Not now: { $seat } must accept or counter first
kuhhandel-waiting-offer = Not now: { $seat } must make a second offer first

## Moves against the rules

kuhhandel-deck-wrong = A deck has four of each animal, and this one has { $count } of the { $animal }
kuhhandel-deck-empty = The deck is empty, so the turn must be a trade
kuhhandel-auctioneer-bids = The auctioneer neither bids nor passes
kuhhandel-leader-bids = Your { $price } is the highest bid, so you can neither raise nor pass
kuhhandel-has-answered = You have already given your sealed answer
kuhhandel-has-passed = You have already passed at this price
kuhhandel-bid-uneven = A bid is 10, 20, 30 and so on, so it cannot be { $amount }
kuhhandel-bid-low = The bidding is at { $price }, and { $amount } does not beat it
kuhhandel-bid-high = No bid can exceed { $limit }, which is all the money in the game
kuhhandel-bid-above-shown = You showed { $limit }, and may bid no more than that for this animal
kuhhandel-buy-short = The buy option costs { $price }, and you do not have that much
kuhhandel-pay-short = That is { $total }, and the price is { $price }
kuhhandel-not-held = { $held ->
    [0] You have no { $card } card
    [1] You have only one { $card } card
   *[other] You have only { $held } cards of { $card }
}
kuhhandel-no-rival = A trade is with another player at the table
kuhhandel-not-shared = To trade { $animals }, both players must own one
