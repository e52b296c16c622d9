## Whether a game is rated

table-option-rated-true = 레이팅: 반영
table-option-rated-false = 레이팅: 미반영
rated-yes = 📊 이번 판은 레이팅에 반영돼요.
rated-if-apart = 📊 사람끼리 서로 다른 팀이 되면 레이팅에 반영돼요.
rated-turned-off = 친선전이에요. 방장이 레이팅을 껐어요.
rated-hints = 힌트가 켜져 있어서 레이팅에 반영되지 않아요.
rated-one-side = 상대편에도 사람이 있어야 레이팅에 반영돼요.
ratings-moved = 레이팅 변동

## Seasons

command-season = 시즌 마감하기 (관리자)
button-close-season = 시즌 마감
season-name = 시즌 { $number }
season-question = 시즌 { $number }, 마감할까요? 지금 순위가 확정되고, 다음 시즌은 모두 1,000에서 시작해요. 되돌릴 수 없어요.
season-leader = { $game } 현재 1위: { $names }
season-over = 시즌 { $number } 종료!
season-champion = 🏆 { $game } 챔피언: { $names }
season-begun = 지금부터 시즌 { $number } 시작! 모두 1,000에서 출발해요.
season-empty = 이번 시즌에는 아직 레이팅에 반영된 게임이 없어서 마감할 수 없어요.
season-closed-already = 이미 마감된 시즌이에요.

## The group's page

page-seasons = 시즌
page-this-season = 이번 시즌
page-all-time = 통산
page-champion = 챔피언
page-champions = 역대 챔피언
page-rating-chart = 레이팅
page-rating-peak = 최고 { $rating }
page-partners = 같은 편일 때
page-rivals = 상대 전적
page-part-only = 일부만 참가
page-ratings-which = 사람끼리 맞붙고, 힌트 없이, 끝까지 하거나 기권으로 끝난 게임만 반영돼요.
page-results-csv = 전적 받기 (CSV)
page-bad-season = “{ $text }” 시즌은 없어요. { $least }부터 { $most }까지의 숫자나 “all”을 적어 주세요.
