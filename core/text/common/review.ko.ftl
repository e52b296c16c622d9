## In the chat

button-review = 🔍 내 플레이 복기
command-review = 아쉬웠던 수와 더 나은 수 보기
review-not-offered = 이 게임 방식은 복기를 지원하지 않아요.
review-secrets-kept = 비밀을 공개하지 않는 테이블이라 복기할 수 없어요.
review-too-early = 한 라운드가 끝나야 복기할 수 있어요.
review-begun = 복기하고 있어요…
review-in-private = 복기 결과는 개인 채팅으로 보내 드려요.
review-on-page = 복기 결과는 테이블 페이지(/watch)에 나와요.
review-yours = 🔍 내 복기
review-so-far = { $total }수 중 { $done }수를 살펴봤어요. 다 보고 나면 다시 알려 드릴게요.
review-lost = { $total }수 중 가장 아쉬웠던 수예요. 뚜렷한 실수로 라운드당 약 { $loss }점을 잃었어요.
review-clean = { $total }수를 살펴봤는데 뚜렷한 실수가 없었어요.
button-review-round = 🔍 { $round }라운드 복기
review-no-round = 끝난 라운드 중에 { $round }라운드는 없어요.
review-too-many = 기다리는 복기가 벌써 { $most }개예요. 하나가 끝나면 다시 요청해 주세요.
review-yours-round = 🔍 내 { $round }라운드 복기
review-lost-round = { $total }수 중 가장 아쉬웠던 수예요. 뚜렷한 실수로 약 { $loss }점을 잃었어요.
review-everyone = 모두의 복기 보기

## Everywhere

review-cost = { $round }라운드 · 약 { $loss }점 손해
review-played = 실제
review-better = 추천
review-wait = 기다리기
review-summary-lost = 라운드당 약 { $loss }점 손해
review-summary-none = 살펴본 수가 없어요.
review-summary-pending = { $total }수 중 { $done }수 살펴보는 중…

## On the pages

review-title = 복기
review-method = 그때 그 사람이 알 수 있던 것만으로 컴퓨터가 찾은 최선의 수와 비교해요. 오차 범위 안의 차이는 빼요.
review-how = 채팅방에서 /review 를 보내면 아쉬웠던 수를 짚어 줘요.
review-partial = { $played }라운드 중 { $judged }라운드까지만 살펴봤어요.
review-the-rest = 채팅방에서 /review 를 보내면 나머지도 봐 드려요.
review-round-clean = 이 라운드에서는 뚜렷한 실수를 찾지 못했어요.
review-more = { $count }개 더 보기
review-previous = 이전 실수
review-next = 다음 실수

## The command

review-bad-seat = { $seat }번 자리는 없어요. 자리는 0–{ $most }번이에요.
review-no-choice = 고를 것이 있었던 수가 거기에는 없어요.
review-decision = { $round }라운드 { $move }번째 수: { $played } → { $best }, { $loss } ± { $error }점 손해
