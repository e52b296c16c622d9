tichu-rules-1 = Tichu in a minute
    Four play, in two teams, with partners facing each other. Get rid of your cards before the others do, and win tricks with points in them on the way.

    The deck has 2 to A in four suits (💚 jade, 🗡️ sword, 🏯 pagoda, ⭐ star), and four specials: 🐦 Mah Jong, 🐶 Dog, 🔥 Phoenix, 🐉 Dragon.

    Sure that you will be out first? Call Tichu, and stake 100 points on it. The first team to 1,000, or to the table's own target, wins.

tichu-rules-2 = A round
    1. You see 8 cards. Call Grand Tichu (±200) now or never, and take the other 6.
    2. Give one card to each of the others. They all move at once.
    3. Whoever holds the Mah Jong leads any combination.
    4. In turn, beat it with a higher one of the same kind and length, or pass. After a pass you may still play later in the trick.
    5. When the others have all passed, the last to play takes the trick and leads; if they are out, the next with cards does.

    You may call Tichu (±100) at any moment until you play your first card, unless you called Grand Tichu. As the rulebook has it, though some descriptions do not, calls close once anyone is out.

tichu-rules-3 = Combinations and bombs
    Single: 7
    Pair: 7 7
    Triple: 7 7 7
    Full house, ranked by its triple: 7 7 7 2 2
    A run of two or more pairs: 7 7 8 8
    Straight of five or more, Ace high only: 7 8 9 10 J

    💣 Four of a kind is a bomb, and so is every straight in one suit. A bomb beats all else; of two bombs the longer wins, and then the higher.

    You may bomb any trick in progress, in turn or not, even on top of your own play, and for a few seconds after the last pass. Play goes on from you.

tichu-rules-4 = The four specials
    🐦 Mah Jong is a 1: alone, or at the bottom of a straight. With it you may wish for a rank. Until one is played, whoever can play it in their turn must, even in a bomb, and you too. They may bomb the trick instead, and the wish stays.

    🐶 Dog can only be led, and cannot be bombed. Your partner gets the lead; if they are out, the next after them.

    🔥 Phoenix (−25) is any rank from 2 to A in a combination, but never in a bomb, and meets no wish. Alone it is half a rank above the last single, or 1½ when led. It beats an Ace but not the Dragon.

    🐉 Dragon (+25) is the highest single, and fits no combination. As the rulebook has it, though some descriptions do not, you give a trick that it wins to an opponent.

tichu-rules-5 = Scoring
    Each 5 counts 5, each 10 and King 10, the Dragon 25 and the Phoenix −25, which makes 100.

    The round stops when the third player is out. The last one's hand goes to the other team, and their tricks to whoever was out first.

    If partners are out first and second, that is a double victory: 200, and no cards are counted.

    A call is made only if the caller is out first. Otherwise it costs what it would have won.

    Once a team is at the target after a round, the higher score wins. Level teams play on.

tichu-rules-6 = Playing in the chat
    The buttons under your hand are whole plays. For any other, tap “Select”, or type it: 88, 10 j q k a, phoenix 8, pass.

    💣 shows whenever you may bomb. Suits matter only for bombs, so the buttons choose suits that keep yours whole. A play that breaks one has a ⚠️, and asks first. In a slow game you can set a bomb, to fall if an opponent is about to take the trick.

    “Sit out” passes for you until the trick is taken. “Auto-pass” passes whenever you cannot play. Both take a few seconds: that gives nothing away in a live game, but is quick enough to show in a slow one. With fewer than four cards, and too few for the combination, you pass at once.

tichu-rules-7 = Tientsin, for six
    Two teams of three sit alternately. What changes:
    • Grand Tichu is called on six cards.
    • You give one card to each partner, and none to opponents.
    • With the Dog, you choose which partner leads.
    • The last player's hand and tricks go to the other team, and the fifth's tricks to whoever was out first.
    • There is no double victory. First, second and third together score 300.

    Our rulings:
    • There is one deck. Two neighbours get 10 cards and the rest 9, and that pair moves on by a seat each round.
    • If the Dog's partner is out, the next with cards after them leads.
    • 300 ends the round at once, and no cards are counted. Otherwise play goes on until five are out.

tichu-rules-8 = Grand Seigneur, for 5 to 12
    Everyone plays alone, with no calls, no card points and no Dog. The order of going out ranks you from Great Lord down to Wretch, and is the next round's order of play.

    From round two, the last three pay the first three their best 3, 2 and 1 cards (with five players, 2 and 1), and get as many back. Best is Dragon, Phoenix, Mah Jong, then by rank.

    Our rulings:
    • All cards are dealt; any extra go to the highest ranks.
    • Tribute is taken for you; of equal ranks ⭐ goes first, then 🏯, 🗡️, 💚. Any card may be given back, even one just received.
    • The Mah Jong leads, and wishes as usual. The Dragon keeps its trick.
    • You score 1 for each player who is out after you. A game is two rounds unless the table says otherwise, and equal scores share the win.

tichu-rules-9 = Grand Seigneur with two decks
    Seven or more play with two decks and one Mah Jong. A second Dragon beats the first, and a bomb of four needs all four suits.

    Our rulings:
    • Two identical cards are simply two of that rank: they make a pair, and neither beats the other.
    • Four of a rank without four suits is no combination, nor is five or more of a rank.
    • A bomb does not beat an equal bomb.
    • A combination holds one Phoenix at most. Two Phoenixes, or two Dragons, are no pair.
    • A Phoenix on a Phoenix adds another half rank: two on an 8 count as a 9. It never beats a Dragon.
