kuhhandel_sheet-name = Kuhhandel score sheet
kuhhandel_sheet-icon = { tichu_sheet-icon }
kuhhandel_sheet-page-log = All that was entered
kuhhandel_sheet-app-panel-scores = { page-scores }

kuhhandel_sheet-entering = Who has which sets?
kuhhandel_sheet-correcting = Correcting the sets
kuhhandel_sheet-ask = Tap { $name }’s sets, and then the next player. Still to give out: { $left }

kuhhandel_sheet-line = The sets score { $points }
kuhhandel_sheet-corrected = The sets were corrected, and score { $points }
kuhhandel_sheet-struck = The sets were removed

kuhhandel_sheet-seats = Write the sets of { $seats } players with “/” between them, not of { $given }
kuhhandel_sheet-animal = There is no animal “{ $word }”; the animals are { $allowed }
kuhhandel_sheet-twice = There is only one { $animal } set.
kuhhandel_sheet-unowned = The game ends when every set is whole, so somebody has the { $animal } set.
