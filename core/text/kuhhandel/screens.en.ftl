## The table

kuhhandel-you = { $name } (you)
kuhhandel-purse = 💵 { kuhhandel-cards }
kuhhandel-turn-of = { $seat }’s turn
kuhhandel-left = { $count ->
    [0] deck empty
   *[other] { $count } left
}
kuhhandel-selling = { $seat } is selling
kuhhandel-now-sealed = 🔒 { $bidders }
kuhhandel-now-owners = Already owned: { $owners }
kuhhandel-bid-privately = Give your sealed bid in the private chat
kuhhandel-tie-order = A tie goes to whoever is listed first
kuhhandel-now-no-bid = No bid yet
kuhhandel-now-leading = { $leader } leads with { $price }
kuhhandel-now-waiting = Waiting for { $players }
kuhhandel-last-call = 🔨 { $price } going once, { $price } going twice…
kuhhandel-last-chance = 🔨 Last call for bids!
kuhhandel-now-sale = { $leader } bid highest: { $price }
kuhhandel-now-sold = Sold! { $leader } is paying { $seat } { $price }
kuhhandel-now-kept = Buy option! { $seat } is paying { $leader } { $price }
kuhhandel-now-trade = { $seat } challenges { $rival } for { $prize } ({ $worth })
kuhhandel-now-offer = Face down: { $offer }
kuhhandel-now-tied = { $seat } offers a second time, and wins if they tie again
kuhhandel-money = 💵 { $cards } = { $total }
kuhhandel-money-none = 💵 You have no money cards
kuhhandel-my-bid = { $amount ->
    [0] 🔒 You passed
   *[other] 🔒 Your bid: { $amount }
}

## The turn, the sale and the payment

kuhhandel-back = ‹ Back
kuhhandel-ask-turn = Auction the top card, or trade with someone?
kuhhandel-ask-trade = Whom do you challenge, and for what?
kuhhandel-auction = 🔨 Auction the top card
kuhhandel-ask-sale = Sell the { $animal }, or buy it yourself?
kuhhandel-ask-sale-forced = You cannot afford the buy option
kuhhandel-sell = Sell for { $price }
kuhhandel-buy = Buy for { $price }
kuhhandel-buy-inexact = With no change given, buying would cost you { $cost }
kuhhandel-ask-pay = You owe { $price }
kuhhandel-change-lost = { $lost ->
    [0] You can pay exactly { $cards }
   *[other] The cheapest way is { $cards }: { $lost } is lost for want of change
}
kuhhandel-other-cards = Pick other cards…

## Bidding

kuhhandel-ask-sealed = Your sealed bid?
kuhhandel-ask-open = Your bid?
kuhhandel-ask-passed = You passed, but can still bid
kuhhandel-other-amount = Other amount…
kuhhandel-ask-amount = Tap or type an amount
kuhhandel-bluff-above = More than { $cash } is a bluff
kuhhandel-ask-bluff = { $amount } is more than you hold. Bluff?
kuhhandel-bluff-risk = If the auctioneer buys, you collect. If they sell to you, everyone sees your money
kuhhandel-bluff-button = Bluff { $amount }
kuhhandel-bluff-toast = You hold only { $cash }. To bluff { $amount }, confirm it in our private chat
kuhhandel-bid-toast = You bid { $amount }
kuhhandel-bid-toast-inexact = You bid { $amount }. With no change given, it would cost you { $cost }
kuhhandel-pass-toast = You passed
kuhhandel-pass-spent = You have answered since that Pass was shown

## Picking cards

kuhhandel-ask-challenge = What do you offer { $rival } for { $prize } ({ $worth })?
kuhhandel-ask-answer = Counter, or accept the offer unseen?
kuhhandel-ask-offer = Your second offer?
kuhhandel-ask-cards = Pick cards worth { $price } or more
kuhhandel-holdings = You own { $mine }, and { $rival } owns { $theirs }
kuhhandel-picked = Picked: { $cards }
kuhhandel-picked-other = You have left that selection; pick the cards again
kuhhandel-accept = Accept, and give up the animal
kuhhandel-send-pay = Pay { $total }
kuhhandel-send-trade = { kuhhandel-send-offer }
kuhhandel-send-offer = { $count ->
    [0] Offer no cards
   *[other] Offer { $total } · { kuhhandel-cards }
}
kuhhandel-send-counter = { $count ->
    [0] Counter with no cards
   *[other] Counter with { $total } · { kuhhandel-cards }
}

## Typing

kuhhandel-typed-bid = Bid { $amount } for the { $animal }
kuhhandel-typed-pass = Pass on the { $animal }
kuhhandel-typed-unasked = No bid or offer is being asked of you now
kuhhandel-typed-negative = An amount cannot be negative
kuhhandel-typed-too-much = You hold { $total }, so you cannot lay down { $amount }
kuhhandel-typed-inexact = Your cards cannot make { $amount }; the nearest are { $below } and { $above }
