# Why the computer would make a move. Each follows the move itself, in a hint.

tichu-hint-draw = These cards do not promise enough for a Grand Tichu.
tichu-hint-grand = These cards are strong enough to stake 200 on going out first.
tichu-hint-call = This hand should go out first often enough to be worth the call.
tichu-hint-give = It parts with what the hand can best spare, and gives rivals little.
tichu-hint-give-caller = Your partner has called, so help them and give rivals little.
tichu-hint-gift = This rival is likelier to finish last, and so to lose the trick again.

tichu-hint-nothing-beats = Nothing in your hand beats it.
tichu-hint-partner-has-it = Your partner is winning this trick.
tichu-hint-make-way = Your partner has called, so leave them room.
tichu-hint-save-bomb = Keep the bomb for a moment that matters more.
tichu-hint-keep-hand = Beating it would cost cards that you will need later.

tichu-hint-go-out = This takes you out.
tichu-hint-meet-wish = The wish must be met.
tichu-hint-take-for-dog = Win the trick back, and then lead the Dog to your partner, who has called.
tichu-hint-dog = The Dog can only be led, and it hands your partner the lead.
tichu-hint-mah-jong = The Mah Jong beats nothing, so play it while you have the lead.
tichu-hint-lead-strong = This is hard to beat, so you may well keep the lead.
tichu-hint-lead-many = It sheds many cards at once, and few hands can answer it.
tichu-hint-lead-low = Shed weak cards while you have the lead, and keep the strong ones to win it back.
tichu-hint-stop-call = That rival has called, so do not let them have the trick cheaply.
tichu-hint-stop-rival = That rival is nearly out, so keep the lead from them.
tichu-hint-take-points = There are points in this trick.
tichu-hint-take-lead = It is worth a strong card to fight for the lead now.
tichu-hint-shed = It is a good chance to get rid of this.
