## The table

kuhhandel-you = { $name } (you)
kuhhandel-peek = 👀 My money
kuhhandel-earlier = … and { $count } more before these, in 📜 Log
kuhhandel-purse = 💵 { kuhhandel-cards }
kuhhandel-turn-of = { $seat }’s turn
kuhhandel-left = { $count ->
    [0] 🎴 The deck is empty
   *[other] 🎴 { $count } left
}
kuhhandel-next-donkey = the next { $sign } pays { $amount }
kuhhandel-selling = { kuhhandel-seat-is } selling
kuhhandel-now-sealed = 🔒 { $bidders }
kuhhandel-now-owners = Already owned: { $owners }
kuhhandel-privately-bid = 💬 Give your sealed bid in the private chat
kuhhandel-privately-turn = 💬 A trade is started in the private chat
kuhhandel-privately-pay = 💬 The payment is made in the private chat
kuhhandel-privately-answer = 💬 The answer is given in the private chat
kuhhandel-privately-offer = 💬 The second offer is made in the private chat
kuhhandel-tie-order = A tie goes to whoever is listed first
kuhhandel-now-no-bid = No bid yet
kuhhandel-now-leading = Highest bid: { $price }, by { $leader }
kuhhandel-last-call = 🔨 { $price } going once, { $price } going twice…
kuhhandel-last-chance = 🔨 Last call for bids!
kuhhandel-now-sale = { CAP($leader) } bid highest: { $price }
kuhhandel-now-sold = Sold! { CAP($leader) } must pay { $seat } { $price }
kuhhandel-now-kept = Buy option! { CAP($seat) } must pay { $leader } { $price }
kuhhandel-now-trade = { CAP($seat) } challenged { $rival } for { $prize } ({ $worth })
kuhhandel-now-offer = Face down: { $offer }
kuhhandel-now-tied = This is the second offer: another tie, and it goes to { $seat }
kuhhandel-money = { $count ->
    [1] 💵 { $total }
   *[other] 💵 { $cards } = { $total }
}
kuhhandel-money-none = 💵 You have no money cards
kuhhandel-my-bid = { $amount ->
    [0] 🔒 You passed
   *[other] 🔒 Your bid: { $amount }
}

## The turn, the sale and the payment

kuhhandel-back = { step-back }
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
kuhhandel-ask-outbid = You can bid no higher
kuhhandel-ask-passed = You passed, but can still bid
kuhhandel-other-amount = Other amount…
kuhhandel-ask-amount = Tap or type an amount
kuhhandel-bluff-above = More than { $cash } is a bluff
kuhhandel-ask-bluff = Bluff { $amount }?
kuhhandel-bluff-button = Bluff { $amount }
kuhhandel-bluff-toast = You hold only { $cash }. To bluff { $amount }, confirm it in our private chat
kuhhandel-bid-toast = You bid { $amount }
kuhhandel-bid-toast-inexact = You bid { $amount }. With no change given, it would cost you { $cost }
kuhhandel-bid-inexact = ⚠️ With no change given, your { $amount } would cost you { $cost }
kuhhandel-pass-toast = You passed
kuhhandel-idle-outbid = { $value } is too low now, so nothing was bid
kuhhandel-pass-spent = Your answer was made, and that Pass is from before it

## Picking cards

kuhhandel-ask-challenge = What do you offer { $rival } for { $prize } ({ $worth })?
kuhhandel-ask-answer = Counter, or accept and give up the animal?
kuhhandel-ask-offer = Your second offer?
kuhhandel-ask-cards = Pick cards worth { $price } or more
kuhhandel-holdings = You own { $mine }, and { $rival } owns { $theirs }
kuhhandel-picked = Picked: { $cards }
kuhhandel-picked-other = You have left that selection; pick the cards again
kuhhandel-picked-nothing = Pick your offer first, or tap No cards
kuhhandel-no-cards = No cards
kuhhandel-sent-at-time-out = If time runs out, these are sent
kuhhandel-send-unpicked = Pick your offer above
kuhhandel-accept = Accept unseen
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
kuhhandel-typed-trade = { $rival }’s { $animal }: offer { $total }
kuhhandel-typed-unasked = It is not your move: we are waiting for { $names }
kuhhandel-typed-unknown = “{ $text }” is not an amount or a move; type digits such as 60, or what a button says
kuhhandel-typed-verb = { $verb }
kuhhandel-typed-several = That names more than one move; type one
kuhhandel-typed-other-animal = The animal on the table is the { $animal }
kuhhandel-typed-for-turn = Now type “auction”, or a rival and an animal that you both own
kuhhandel-typed-for-bid = Now type a bid such as 60, or “pass”
kuhhandel-typed-for-sale = Now type “sell” or “buy”; the price is the highest bid
kuhhandel-typed-for-pay = Now type “pay”, or cards such as 50 10
kuhhandel-typed-for-answer = Now type “accept”, or a counter-offer such as 50 10 0
kuhhandel-typed-for-offer = Now type your second offer, such as 50 10 0
kuhhandel-typed-negative = An amount cannot be negative
kuhhandel-typed-too-much = You hold { $total }, so you cannot lay down { $amount }
kuhhandel-typed-inexact = Your cards cannot make { $amount }; the nearest are { $below } and { $above }
