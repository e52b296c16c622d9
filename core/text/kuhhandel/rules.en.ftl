kuhhandel-rules-1 =
    Kuhhandel in a minute
    Collect sets of four animals. A set scores its number:

    🐓 rooster 10 · 🦆 goose 40
    🐈 cat 90 · 🐕 dog 160
    🐑 sheep 250 · 🐐 goat 350
    🦓 donkey 500 · 🐖 pig 650
    🐄 cow 800 · 🐎 horse 1,000

    Your score is the sum of your sets, times how many you have, so even the roosters matter: (650 + 160 + 10) × 3 = 2,460.

    You start with 90 in money: 0 0 10 10 10 10 50. Others see how many cards you hold, never which. Money scores nothing at the end.

    On your turn, auction the top card or start a cattle trade.
kuhhandel-rules-2 =
    Auctions
    Everyone but the auctioneer may bid, in steps of 10. If nobody does, the auctioneer gets the animal free.

    The auctioneer then sells to the highest bidder, or uses the buy option: pays that bidder the price, and keeps the animal. That takes enough money.

    Nobody gives change. If you owe 30 and hold 10 10 50, the 50 goes.

    Sealed bids: you answer once, in private. A tie goes to the first seat after the auctioneer, and only the winning bid is shown.

    Open auction: each bid beats the last. After a pass you can still bid, and you are asked again whenever the price rises. The leader neither raises nor passes.
kuhhandel-rules-3 =
    Bluffs and donkeys
    You may bid more than you hold, up to all the money in the game (940 a player). If the auctioneer uses the buy option, you collect.

    If they sell and you cannot pay, everyone sees your money and the auction starts again. For that animal you may then bid only what you showed.

    Each donkey that is turned up pays everyone one card: 50, then 100, 200 and 500. A restarted auction does not pay again.
kuhhandel-rules-4 =
    Cattle trades
    Pick a player and an animal that you both own, and lay money face down: any cards, or none. The 0s make an offer look bigger.

    Your rival accepts it unseen and gives you the animal, or counters face down. Then you swap the offers, each keeps what they get, and the higher offer takes the animal.

    Equal offers go back, and the challenger offers again. After a second tie the challenger gets the animal free.

    If you both own two, the trade is for the pair; otherwise it is for one. The others see only how many cards were laid, and who won.
kuhhandel-rules-5 =
    The end
    When the deck is empty, every turn is a trade. Whoever has no unfinished set is skipped.

    The game ends when all ten sets are complete. The highest score wins, and equal scores share the win.

    Short game: everyone starts with four animals. Each donkey among them pays as if it were turned up.

    You can type in the private chat too: 120 is a bid, and 50 0 0 is an offer of three cards.
