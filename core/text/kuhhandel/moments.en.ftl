## Announcements over the table. A title must fit one line of a phone, in large type.

kuhhandel-moment-donkey = Golden donkey!
kuhhandel-moment-payout = Everyone gets { $amount }
kuhhandel-moment-highest = Highest bid: { $price }
kuhhandel-moment-unsold = No bids
kuhhandel-moment-sold = Sold for { $price }!
kuhhandel-moment-kept = Kept for { $price }!
kuhhandel-moment-got = { CAP($name) } got the { $animal }
kuhhandel-moment-bluff = Caught bluffing!
kuhhandel-moment-held = { $name } bid { $price }, holding { $cash }
kuhhandel-moment-challenge = Cattle trade!
kuhhandel-moment-showdown = Who offered more…?
kuhhandel-moment-tie = A tie!
kuhhandel-moment-won = { CAP($name) } won!
kuhhandel-moment-set = All four { $animals }!
