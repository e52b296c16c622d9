tichu-app-us = 우리
tichu-app-them = 상대
tichu-app-partner = 파트너
tichu-app-tribute = 조공
tichu-app-total = 총점
tichu-app-tribute-cards = { tichu-chat-cards }
tichu-app-tribute-paid = 하위권이라 가장 좋은 { $count }장을 조공으로 바쳤어요. { JOSA($to, "이") } 곧 { $count }장을 돌려줘요.
tichu-app-ok = { button-ok }

tichu-app-hand = 내 패
tichu-app-from = { $name }에게 받음
tichu-app-in-bomb = 폭탄의 일부
tichu-app-sort = 정렬
tichu-app-group = 묶기
tichu-app-call = 티츄!
tichu-app-bomb = 폭탄
tichu-app-give = 주기
tichu-app-pass-forced = 낼 카드가 없으면 { tichu-auto-pass }

tichu-app-warned = 한 번 더 확인
tichu-app-which-bomb = 어느 폭탄을 낼까요?

tichu-app-panel-tricks = { tichu-page-tricks }
tichu-app-panel-out = 남의 패
tichu-app-panel-scores = 점수표
tichu-app-panel-options = 설정
tichu-app-trick-now = 이번 트릭
tichu-app-no-trick = 아직 낸 카드가 없어요.
tichu-app-out = 아직 나오지 않았고 내 패에도 없는 카드예요.
tichu-app-pass-forced-how = 잠깐 뜸을 들였다가 패스해서 티가 나지 않아요.
tichu-app-hand-how = 카드를 끌어서 옮길 수 있어요. 묶기는 고른 카드를 따로 모으거나 다시 풀어요. 정렬은 누를 때마다 낮은 순, 높은 순, 무늬별로 바뀌어요. 키보드에서는 ←와 →로 이동하고, 스페이스로 고르고, Shift와 화살표로 옮겨요.

## The rules and the review

tichu-app-combinations = 조합
tichu-app-example-single = 싱글
tichu-app-example-pair = 페어
tichu-app-example-triple = 트리플
tichu-app-example-full-house = 풀하우스 (트리플로 비교)
tichu-app-example-pairs = 연속 페어 (두 쌍 이상)
tichu-app-example-straight = 스트레이트 (5장 이상)
tichu-app-example-four = 💣 포카드
tichu-app-example-flush = 💣 스트레이트 플러시
tichu-app-trick-then = 그때의 트릭
tichu-app-hand-then = 그때의 내 패
