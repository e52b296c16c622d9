kuhhandel-name = Kuhhandel
kuhhandel-icon = 🐄
kuhhandel-command = Play Kuhhandel: auctions and bluffs, 3–5 players

kuhhandel-option-bidding = Bidding
kuhhandel-option-bidding-sealed = Sealed bids
kuhhandel-option-bidding-open = Open auction
kuhhandel-option-short = Length
kuhhandel-option-short-false = Full game
kuhhandel-option-short-true = Short game

kuhhandel-tally-sets = Sets finished
kuhhandel-tally-bought = Animals bought
kuhhandel-tally-trades = Cattle trades
kuhhandel-tally-won = Trades won
kuhhandel-tally-caught = Caught bluffing

kuhhandel-animal-rooster = rooster
kuhhandel-animal-goose = goose
kuhhandel-animal-cat = cat
kuhhandel-animal-dog = dog
kuhhandel-animal-sheep = sheep
kuhhandel-animal-goat = goat
kuhhandel-animal-donkey = donkey
kuhhandel-animal-pig = pig
kuhhandel-animal-cow = cow
kuhhandel-animal-horse = horse

kuhhandel-animals-rooster = roosters
kuhhandel-animals-goose = geese
kuhhandel-animals-cat = cats
kuhhandel-animals-dog = dogs
kuhhandel-animals-sheep = { kuhhandel-animal-sheep }
kuhhandel-animals-goat = goats
kuhhandel-animals-donkey = donkeys
kuhhandel-animals-pig = pigs
kuhhandel-animals-cow = cows
kuhhandel-animals-horse = horses

kuhhandel-stake = { $count ->
    [1] a { $animal }
   *[2] two { $animals }
}
kuhhandel-cards = { $count ->
    [0] no cards
    [1] 1 card
   *[other] { $count } cards
}
