# What the chat and the app both say.

## Questions

tichu-ask-draw = 이 패로 라지 티츄를 선언할까요?
tichu-ask-exchange = { $count ->
    [1] 줄 카드를 한 장 누르세요.
   *[other] 줄 카드 { $count }장을 순서대로 누르세요.
}
tichu-ask-give-back = 조공의 답례로 { $to }에게 돌려줄 { $count }장을 고르세요.
tichu-ask-lead = 내가 선이에요. 무엇을 낼까요?
tichu-ask-beat = 내 차례예요. { $top }보다 높게 내거나 패스하세요.
tichu-ask-wished = 내 차례예요. 소원인 { JOSA($wish, "을") } 낼 수 있으니 꼭 내야 해요.
tichu-ask-pass = 내 차례인데 낼 수 있는 카드가 없어요.
tichu-ask-bomb = 내 차례예요. 낼 수 있는 건 폭탄뿐이에요.
tichu-ask-dragon = 내 차례예요. 용은 폭탄으로만 잡을 수 있어요.
tichu-ask-gift = 용으로 딴 트릭을 누구에게 줄까요?
tichu-ask-phoenix = 🔥봉황을 무엇으로 쓸까요?
tichu-ask-wish = 소원을 부를까요?
tichu-ask-partner = 어느 파트너에게 선을 넘길까요?
tichu-ask-anyway = 그래도 낼까요?
tichu-sure-tichu = 스몰 티츄를 선언할까요?
tichu-sure-grand = 라지 티츄를 선언할까요?

## Warnings

tichu-warn-call = 1등이면 +{ $stake }점, 아니면 −{ $stake }점이에요.
tichu-warn-breaks = ⚠️ 폭탄이 깨져요: { $bombs }
tichu-warn-own-play = 지금 바닥은 내가 낸 카드예요.
tichu-warn-dog-returns = 선이 곧바로 나에게 돌아와요.

## Acts

tichu-draw = 그냥 { $count }장 더 받기
tichu-yes-tichu = 네, 스몰 티츄!
tichu-yes-grand = 네, 라지 티츄!
tichu-given = 선택 완료 ✓
tichu-give-full = { $count }장만 줄 수 있어요. 바꿀 카드를 먼저 다시 눌러 빼 주세요.
tichu-retract = 주기 취소
tichu-play = 내기
tichu-no-wish = 소원 없음
tichu-sit-out = 미리 패스
tichu-auto-pass = 자동 패스
tichu-set-bomb = 폭탄 예약 (상대가 가져가려 하면)

## Things

tichu-round = { $round }라운드
tichu-round-over = { $round }라운드가 끝났어요
tichu-trick = { $number }번째 트릭
tichu-others-hold = 남들이 가진 카드
tichu-tribute-why = 조공: 지난 라운드 하위권이 상위권에게 가장 좋은 카드를 바치고, 같은 장수를 돌려받아요.
tichu-exchange = 카드 교환
