kuhhandel-app-score = Score
kuhhandel-app-cash = Money
kuhhandel-app-purse = Money cards: { $count }

kuhhandel-app-ties = { $place ->
    [1] You win any tie
   *[other] In a tie you are no. { $place } of { $count }
}

kuhhandel-app-auction = Auction
kuhhandel-app-accept-what = and give up the animal
kuhhandel-app-trade = { kuhhandel-app-offer }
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

kuhhandel-app-pad = Bid { $least }–{ $most }, in tens. You hold { $cash }.
kuhhandel-app-uneven = Bids go in tens
kuhhandel-app-too-low = The lowest bid is { $least }
kuhhandel-app-too-high = The most you may bid is { $most }
kuhhandel-app-erase = Erase
kuhhandel-app-bid = Bid
kuhhandel-app-costs = costs { $cost }
kuhhandel-app-bluff = bluff

kuhhandel-app-panel-log = What happened
kuhhandel-app-panel-scores = { page-scores }
