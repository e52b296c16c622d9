# Why a hint gives its move. `points` are of expected score, and the other figures are money.
# An offer wins `better` times out of `of`.

kuhhandel-why-often = { $better ->
    [0] hardly ever
    [10] nearly always
    [one] about once in { $of }
   *[other] about { $better } times in { $of }
}

## A turn

kuhhandel-why-no-trade = Nobody else owns an animal that you own.
kuhhandel-why-stalled = Trade after trade has finished no set, and a new card moves the game on.
kuhhandel-why-auction = { $gain ->
    [0] No trade is likely to gain you anything.
   *[other] Your best trade, with { $who }, would gain about { $gain } in money. It takes { $needed } to beat an auction.
}

## An auction

kuhhandel-why-bid = It adds about { $points } to the score you can expect, so it is worth bidding up to { $most }.
kuhhandel-why-push = It would add about { $points } to the score { $who } can expect, so it is worth bidding up to { $most }.
kuhhandel-why-dear = { $most ->
    [0] It adds only about { $points } to the score you can expect, which is not worth a bid of { $least }.
   *[other] It adds about { $points } to the score you can expect, which is worth a bid of { $most }. The lowest bid your cards make is { $least }.
}
kuhhandel-why-broke = You hold { $cash }, and could not pay a bid of { $least }.
kuhhandel-why-limit = You may bid no higher.
kuhhandel-why-bluff = { $who } needs it for a set and holds about { $cash }, so may buy it at a price that you cannot pay.
kuhhandel-why-sell = Keeping it means paying { $cost } and not getting { $price }. It is worth only about { $worth } to you.
kuhhandel-why-buy = Keeping it means paying { $cost } and not getting { $price }, but it is worth about { $worth } to you.
kuhhandel-why-must-sell = { kuhhandel-ask-sale-forced }.
kuhhandel-why-pay = { $lost ->
    [0] These cards make the price exactly.
   *[other] This overpays by { $lost }, the least that your cards allow.
}

## A cattle trade

kuhhandel-why-theirs = { $who } puts in about { $theirs } on average.
kuhhandel-why-offer = { kuhhandel-why-theirs } This wins { kuhhandel-why-often }, and a win is worth about { $worth } in money.
kuhhandel-why-precious = { kuhhandel-why-theirs } This wins { kuhhandel-why-often }, and a win is worth more than you hold.
kuhhandel-why-mix = This amount is drawn at random, to keep { $who } guessing. It wins { kuhhandel-why-often }.
kuhhandel-why-unopposed = As far as the money can be followed, { $who } has nothing in this trade, so the least will do.
kuhhandel-why-accept = { kuhhandel-why-theirs } A win is worth about { $worth } in money, and no counter-offer is likely to repay its cost.
kuhhandel-why-must-accept = You have no money to counter with.
