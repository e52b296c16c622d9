# The notes of core/lessons/tichu.json. A note's last line says what to do.
# Its `-else` answers any other legal move, whose verb is $verb. It must fit a toast.

tichu-lesson-draw =
    You and { $seat2 } are a team. Try to go out first, by playing all your 14 cards. Grand Tichu bets 200 points on that after seeing only 8: too bold for these.
    Take the other 6.
tichu-lesson-draw-else = Grand Tichu loses 200 unless you go out first, and these eight have no Ace. Take the other 6.
tichu-lesson-exchange =
    Everyone now gives one card to each other player: a good one to their partner, and leftovers to the rivals. Keep 1 to 5, which you can play together.
    Tap the 7, the A and the 8, in that order, and give them.
tichu-lesson-exchange-else = { $verb ->
    [tichu] Wait to see which cards you are given before you bet. First give the 7, the A and the 8.
   *[other] The 7 and 8 fit nothing that you hold, and the A helps your partner. Clear your picks, and tap 7, A, 8 in that order.
}
tichu-lesson-call =
    Your partner gave you the 🐉Dragon, the highest card! Until you play your first card, you may call Tichu: +100 if you go out first, −100 if not.
    This hand can do it. Call Tichu.
tichu-lesson-call-else = Once you have played a card it is too late to call, and this hand is worth the bet. Call Tichu first.
tichu-lesson-lead =
    The 🐦Mah Jong is a 1, and its holder leads: plays first, one card or a combination. Five or more in a row are a straight. It also wishes for a rank, which the next who can must play.
    Play 🐦 2 3 4 5, and wish for a 7.
tichu-lesson-lead-else = The straight sheds your five worst cards at once, and you know who has a 7: you gave it away. Play 🐦 2 3 4 5, and wish for a 7.
tichu-lesson-pass =
    Your wish forced out the 7. To follow, you need the same kind of play, only higher, and you have no straight left. Once all pass, the last to play takes the cards (the trick) and leads.
    Pass. Save your four Queens, a 💣bomb.
tichu-lesson-pass-else = Four of a kind is a bomb, and you have only one. Save it for when it decides the round. Pass.
tichu-lesson-follow =
    { $seat1 } led a single, so this trick is all singles. Cards rank from 2 up to Ace, whatever their suit. Beat the 8 cheaply, with a card that you do not need.
    Play the 9.
tichu-lesson-follow-else = { $verb ->
    [pass] You may pass, and even play later in the trick. But this is a free chance to shed a weak card. Play the 9.
   *[other] That is more than an 8 needs, and you will want it later. Play the 9.
}
tichu-lesson-dragon =
    The trick has come round again, with an Ace on top. The 🐉Dragon beats every single card, and winning the trick gives you the lead.
    Play the Dragon.
tichu-lesson-dragon-else = { $verb ->
    [pass] Then a rival would lead, and you need the lead to go out first. Play the Dragon.
   *[other] That wins too, but it can also beat a pair, and the Dragon cannot. Play the Dragon.
}
tichu-lesson-gift =
    Some cards score for whoever takes their trick. The Dragon is worth 25, but its trick goes to a rival. Whoever finishes last loses their tricks, so pick the one with more cards.
    Give it to { $seat3 }.
tichu-lesson-gift-else = That rival has only 7 cards left, and will probably keep the points. Give it to the one with 12.
tichu-lesson-dog =
    The 🐶Dog beats nothing: it hands the lead to your partner. It can only be led, so use it while you can, or you will be stuck with it.
    Play the Dog.
tichu-lesson-dog-else = If you never get the lead again, the Dog stays in your hand and your Tichu fails. Play the Dog.
tichu-lesson-partner =
    Your partner is winning with pairs in a row, so let them. You can also lead a pair, a triple, a full house (a triple with a pair) or a straight.
    Pass.
tichu-lesson-partner-else = That would spend your bomb on your own partner. Pass.
tichu-lesson-phoenix =
    This trick is pairs. The 🔥Phoenix is a joker in any combination but a bomb; alone, it beats any single but the Dragon. It counts −25 points.
    Play the 10 with the Phoenix, as a pair.
tichu-lesson-phoenix-else = Shed the lone 10 now, and keep the four Queens together for the finish. Play the 10 with the Phoenix.
tichu-lesson-bomb =
    Kings beat your pair. But four of a kind, or a straight in one suit, is a 💣bomb: it beats any other play, even out of turn.
    Bomb with your Queens, and go out first!
tichu-lesson-bomb-else = These are your last cards, so the bomb makes your Tichu. Play the four Queens!
tichu-lesson-end =
    The others played on until one was left. Each 5 in your tricks counts 5, each 10 and King 10, the Dragon 25 and the Phoenix −25.
    The last player gives their hand to the other team, and their tricks to whoever went out first. That made 90, and your Tichu 100 more.
    Partners who go out first and second get 200 instead of counting cards. The first team to 1,000 wins.
    { lesson-what-next }
