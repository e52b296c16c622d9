## What happened

kuhhandel-dealt = { $seat } starts with: { $dealt }
kuhhandel-turned = { $seat } put a { $animal } up for auction
kuhhandel-donkeypaid = Golden donkey! Everyone got { $amount }
kuhhandel-bid = { $seat } bid { $amount }
kuhhandel-bid-bluff = { $seat } bid { $amount }, holding only { $cash }
kuhhandel-passed = { $seat } passed
kuhhandel-answered = { $seat } gave a sealed answer
kuhhandel-unsold = Nobody bid, so { $seat } got the { $animal } for nothing
kuhhandel-closed = { $seat } bid highest for the { $animal }: { $price }
kuhhandel-sold = { $seat } sold the { $animal } to { $buyer } for { $price }
kuhhandel-kept = { $seat } used the buy option, and owes { $leader } { $price }
kuhhandel-exposed = { $seat } could not pay { $price }, and showed { $shown }. The auction starts again
kuhhandel-nochange = { $seat } lost { $lost } for want of change
kuhhandel-paid = { $seat } paid { $payee } { $price } for the { $animal } ({ $payment })
kuhhandel-paid-exact = { $seat } paid { $payee } { $price } for the { $animal }
kuhhandel-paid-over = { $seat } paid { $payee } { $total } for the { $animal }, which cost { $price }
kuhhandel-offered = { $seat } challenged { $rival } for { $prize }, offering { $offer }
kuhhandel-offered-again = { $seat } made { $rival } a second offer: { $offer }
kuhhandel-traded-accepted = { $rival } accepted { $offer }, and gave { $seat } { $prize }
kuhhandel-traded = { $winner } won { $prize } from { $loser }, { $high } against { $low }
kuhhandel-traded-tie = A tie! { $seat } offered { $offer }, { $rival } { $counter }; both take their money back
kuhhandel-traded-tie-again = A second tie, so { $seat } got { $prize } from { $rival } for nothing
kuhhandel-completed = { $seat } has all four { $animals }, and now scores { $score }

## Highlights

kuhhandel-bluffed = The biggest bluff: { $seat } bid { $price } for a { $animal } holding only { $cash }, and { $victim } paid it
kuhhandel-fooled = { $victim } gave { $seat } a { $animal } for { $count ->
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
kuhhandel-move-pass = Pass
kuhhandel-move-sell = Sell
kuhhandel-move-buy = Use the buy option
kuhhandel-move-pay = Pay { $cards }
kuhhandel-move-trade = Challenge { $rival } for the { $animals }, offering { $cards }
kuhhandel-move-accept = Accept the offer
kuhhandel-move-counter = Counter with { $cards }
kuhhandel-move-offer = Offer { $cards }
