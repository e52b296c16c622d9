## What happened

kuhhandel-dealt = { CAP($seat) } started with: { $dealt }
kuhhandel-turned = { CAP($seat) } put a { $animal } up for auction
kuhhandel-donkeypaid = Golden donkey! Everyone got { $amount }
kuhhandel-bid = { CAP($seat) } bid { $amount }
kuhhandel-bid-bluff = { CAP($seat) } bid { $amount }, holding only { $cash }
kuhhandel-bidding = Bids for the { $animal }: { $bids }
kuhhandel-passed = { CAP($seat) } passed
kuhhandel-answered = { CAP($seat) } gave a sealed answer
kuhhandel-unsold = Nobody bid, so { $seat } got the { $animal } for nothing
kuhhandel-closed = { CAP($seat) } bid highest for the { $animal }: { $price }
kuhhandel-tielost = { CAP($seat) } also bid { $price }, and the tie went to { $leader }, who sits nearer after the auctioneer
kuhhandel-sold = { CAP($seat) } sold the { $animal } to { $buyer } for { $price }
kuhhandel-kept = { CAP($seat) } used the buy option, at { $price } to { $leader }
kuhhandel-exposed = { CAP($seat) } could not pay { $price }, and showed { $shown }. The auction starts again
kuhhandel-nochange = { CAP($seat) } lost { $lost } for want of change
kuhhandel-paid = { kuhhandel-bought } ({ $payment })
kuhhandel-bought = { $option ->
    [1] { CAP($seat) } kept the { $animal } by the buy option, at { $price } to { $payee }
   *[0] { CAP($seat) } bought the { $animal } from { $payee } for { $price }
}
kuhhandel-paid-exact = { kuhhandel-bought }
kuhhandel-paid-over = { kuhhandel-bought }, and paid { $total }: no change is given
kuhhandel-offered = { CAP($seat) } challenged { $rival } for { $prize }, offering { $offer }
kuhhandel-offered-again = { CAP($seat) } made { $rival } a second offer: { $offer }
kuhhandel-traded-accepted = { CAP($rival) } accepted unseen: gave { $seat } { $prize }, and got { $offer }
kuhhandel-traded = { CAP($winner) } offered more, and won { $prize } from { $loser }. Offers swapped: { $winner } got { $low }, { $loser } got { $high }
kuhhandel-traded-tie = A tie! { CAP($seat) } offered { $offer }, { $rival } { $counter }; both took their money back
kuhhandel-traded-tie-again = A second tie goes to the challenger: both took their money back, and { $seat } got { $prize } from { $rival } for nothing
kuhhandel-completed = { CAP($seat) } got all four { $animals }, for a score of { $score }

## Highlights

kuhhandel-bluffed = The biggest bluff: { $seat } bid { $price } for a { $animal } holding only { $cash }, and { $victim } paid it
kuhhandel-fooled = { CAP($victim) } gave { $seat } a { $animal } for { $count ->
    [1] one card, and it was a 0
   *[other] { $count } cards, and every one was a 0
}
kuhhandel-pipped = By a whisker: { $seat } beat { $loser } to the { $animals }, { $high } against { $low }
kuhhandel-caught = Caught bluffing: { $seat } bid { $price } for a { $animal } holding only { $cash }
kuhhandel-dearest = The dearest auction: { $seat } bought a { $animal } for { $price }
kuhhandel-overpaid = The most lost for want of change: { $seat } paid { $paid } for a { $animal } that cost { $price }
kuhhandel-gifted = The best gift: nobody bid, and { $seat } got a { $animal } for nothing

## Moves, as advice

kuhhandel-move-auction = Auction the top card
kuhhandel-move-bid = Bid { $amount }
kuhhandel-move-pass = { page-pass }
kuhhandel-move-sell = Sell
kuhhandel-move-buy = Use the buy option
kuhhandel-move-pay = Pay { $cards }
kuhhandel-move-trade = Challenge { $rival } for the { $animals }, offering { $cards }
kuhhandel-move-accept = Accept the offer
kuhhandel-move-counter = Counter with { $cards }
kuhhandel-move-offer = Offer { $cards }

## Warnings

kuhhandel-warn-bluff = You hold only { $cash }. If the auctioneer buys, you collect. If they sell to you, everyone sees your money.
kuhhandel-ask-empty = Offer no cards?
kuhhandel-warn-empty = With no cards, your rival sees that you offer nothing.
