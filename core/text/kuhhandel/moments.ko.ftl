## Announcements over the table. A title must fit one line of a phone, in large type.

kuhhandel-moment-donkey = 황금 당나귀!
kuhhandel-moment-payout = 모두 { $amount }씩 받아요
kuhhandel-moment-highest = 최고가 { $price }
kuhhandel-moment-unsold = 입찰 없음
kuhhandel-moment-sold = { $price }에 낙찰!
kuhhandel-moment-kept = { $price }에 직접 구매!
kuhhandel-moment-got = { JOSA($name, "이") } { JOSA($animal, "을") } 가져가요
kuhhandel-moment-bluff = 블러핑 들통!
kuhhandel-moment-held = { $name } · 입찰 { $price }, 가진 돈 { $cash }
kuhhandel-moment-challenge = 트레이드!
kuhhandel-moment-showdown = 누가 더 걸었을까…?
kuhhandel-moment-tie = 동점!
kuhhandel-moment-won = { JOSA($name, "이") } 따냈어요!
kuhhandel-moment-set = { $animals } 세트 완성!
