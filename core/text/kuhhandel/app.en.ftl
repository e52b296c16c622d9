kuhhandel-app-score = Score
kuhhandel-app-cash = Money
kuhhandel-app-purse = Money cards: { $count }

kuhhandel-app-ask-turn = Auction, or pick an animal to trade for
kuhhandel-app-ask-trade = Pick an animal to trade for
kuhhandel-app-ask-auction = Your turn to auction
kuhhandel-app-ask-sealed = Your sealed bid?
kuhhandel-app-ties = { $place ->
    [1] You win any tie
   *[other] In a tie you are no. { $place } of { $count }
}
kuhhandel-app-ask-open = Your bid?
kuhhandel-app-ask-passed = You passed, but can still bid
kuhhandel-app-ask-sale = Sell it, or buy it yourself?
kuhhandel-app-ask-pay = You owe { $price }
kuhhandel-app-ask-answer = Counter, or accept unseen?
kuhhandel-app-ask-offer = A tie! Your second offer?

kuhhandel-app-auction = Auction
kuhhandel-app-sell = Sell for { $price }
kuhhandel-app-buy = Buy for { $price }
kuhhandel-app-accept = Accept
kuhhandel-app-accept-what = and give up the animal
kuhhandel-app-trade = Offer
kuhhandel-app-offer = Offer
kuhhandel-app-counter = Counter
kuhhandel-app-pay = Pay
kuhhandel-app-swapped = Each keeps the other's offer
kuhhandel-app-clear = Clear
kuhhandel-app-pick = Tap your money cards to lay them here
kuhhandel-app-picked = The cards that you picked
# The script puts a number in place of the %.
kuhhandel-app-lost = % lost: no change is given
kuhhandel-app-short = % short
kuhhandel-app-no-change = It would cost %: no change is given

kuhhandel-app-other = Other amount…
kuhhandel-app-pad = Bid { $least }–{ $most }, in tens. You hold { $cash }.
kuhhandel-app-erase = Erase
kuhhandel-app-bid = Bid
kuhhandel-app-costs = costs { $cost }
kuhhandel-app-bluff = bluff
kuhhandel-app-sure-bluff = That is more than you hold
kuhhandel-app-bluff-risk = If the auctioneer buys, you collect. If they sell to you, everyone sees your money.
kuhhandel-app-bluff-yes = Bluff

kuhhandel-app-panel-log = What happened
kuhhandel-app-panel-scores = Scores
