# The notes of core/lessons/kuhhandel.json. A note's last line says what to do.
# Its `-else` answers any other legal move, whose verb is $verb. It must fit a toast.

kuhhandel-lesson-auction =
    You join a game near its end. An animal scores only once you have all four, a set (✅). You have three 🐕dogs and three 🐖pigs. Your 💵 money cards are secret. On your turn you auction the top card, or trade.
    Auction the top card.
kuhhandel-lesson-auction-else = Trading comes in a moment. The last dog and pig are still in the deck, so auction the top card.
kuhhandel-lesson-buy =
    Your fourth dog! The auctioneer cannot bid, but has the last word: sell for the best bid, or pay that bidder the same price and keep the animal. That is the buy option.
    Buy the dog for 30.
kuhhandel-lesson-buy-else = You would get 30, and lose the dog that finishes a set worth 160. Buy it yourself.
kuhhandel-lesson-change =
    There is never any change. You owe 30, your 10 is too little, and so the dog costs you a whole 50. Small cards are worth keeping.
    Pay with the 50.
kuhhandel-lesson-change-else = You get nothing back, so that would lose even more. Pay with the 50 alone.
kuhhandel-lesson-donkey =
    A golden donkey! Each one pays everybody: 50, 100, 200, and this last one 500. It is then auctioned as usual. You have no donkeys, and the last pig is still to come.
    Pass.
kuhhandel-lesson-donkey-else = One donkey scores nothing, and you will need your money for the pig. Pass.
kuhhandel-lesson-bid =
    The pig finishes your set, worth 650. Everyone but the auctioneer makes one secret bid, and the highest wins. If you win and cannot pay, everybody sees your money and bids again.
    Bid 300.
kuhhandel-lesson-bid-else = { $verb ->
    [pass] Then a rival gets the pig, and your three score nothing without it. Bid 300.
   *[other] A low bid may lose the pig, and a high one leaves nothing for trades. Your 100 and 200 make exactly 300: bid that.
}
kuhhandel-lesson-pay =
    Your bid was the highest, and { $seat0 } sells. The money goes to the auctioneer, so each sale makes a rival richer.
    Pay 300.
kuhhandel-lesson-pay-else = No change is given, and your 0s are about to be useful. Pay with just the 100 and the 200.
kuhhandel-lesson-bluff =
    Two sets double your score, and three triple it. So trade: challenge a rival for an animal that you both own, with money face down. They see only how many cards, so 0s are for bluffing!
    Challenge for the roosters, and offer 0, 0 and 10.
kuhhandel-lesson-bluff-else = Three cards look like a lot and cost only 10, and you need your 500 for the sheep. Choose the roosters, and offer 0, 0 and 10.
kuhhandel-lesson-counter =
    It worked: { $seat0 } accepted unseen, and got just 10. Now { $seat2 } wants your 🐑sheep. If you counter, the offers are swapped, and the higher wins the animals. Money scores nothing at the end.
    Counter with your 500.
kuhhandel-lesson-counter-else = { $verb ->
    [accept] That takes the money unseen and gives up your sheep, and money scores nothing. Counter with your 500.
   *[other] The higher offer wins the sheep, and leftover money scores nothing. Counter with your 500.
}
kuhhandel-lesson-end =
    Your 500 beat 200. A trade wins one animal, or two if you each own a pair. The game ends once every set is complete.
    Add up your sets, and multiply by how many you have: (650 + 250 + 160 + 10) × 4 = 4,280.
    Without those cheap roosters it would be 1,060 × 3 = 3,180, and last place. Every set counts!
    A real game starts with no animals and 90 in money. { lesson-what-next }
