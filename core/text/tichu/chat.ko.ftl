## The table

tichu-chat-round-to = { $round }라운드 · 목표 { $target }
tichu-chat-round-of = 그랑 세뇨르 · { $round }/{ $rounds }라운드
tichu-chat-us-them = 우리 { $us } · 상대 { $them }
tichu-chat-partner = { $name } (파트너)
tichu-chat-cards = { $count }장
tichu-chat-points = { $points }점
tichu-chat-out = 🏁 { $place }등
tichu-chat-on-table = 바닥: { $play }
tichu-chat-pot = { $points }점 걸림
tichu-chat-wish = 🐦 소원: { $wish }
tichu-chat-passed = 패스: { $names }
tichu-chat-unplayed = 안 나온 카드
tichu-chat-none-out = 특수 카드와 A, K, Q 중에 남이 가진 건 없어요
tichu-chat-no-cards = 남은 카드가 없어요.
tichu-chat-awaited-draw = 라지 티츄 고민 중: { $names }
tichu-chat-awaited-exchange = 줄 카드 고르는 중: { $names }
tichu-chat-awaited-give-back = 돌려줄 카드 고르는 중: { $names }
tichu-chat-awaited-lead = { tichu-page-lead }
tichu-chat-awaited-play = { $names } 차례예요
tichu-chat-awaited-window = 모두 패스했어요. 폭탄 있나요?
tichu-chat-awaited-gift = { JOSA($names, "이") } 용 트릭을 누구에게 줄지 고르고 있어요
tichu-chat-in-private = 개인 대화에서 이어서 해 주세요.
tichu-chat-pass-for = 패스 ({ $name })

## What happened

tichu-chat-wished = (소원 { $wish })
tichu-chat-dog-leads = ({ $to }에게)
tichu-chat-took = { $points ->
    [0] (가져감)
   *[other] (가져감 { $worth })
}
tichu-chat-gifted = { JOSA($seat, "이") } { $to }에게 줌{ $points ->
    [0] { "" }
   *[other] { " " }({ $worth })
}
tichu-chat-earlier = … 더 앞의 트릭은 📜 기록에 있어요
tichu-chat-stood-in = 🤖 { $who } 대신 컴퓨터가 했어요: { $what }
tichu-chat-stood-in-draw = 라지 티츄 안 함
tichu-chat-stood-in-give = { tichu-exchange }
tichu-chat-stood-in-pass = 패스
tichu-chat-swapped = { $name }에게 { $gave } 주고 { $got } 받음
tichu-chat-tribute-paid = { $name }에게 { $gave } 바침 · 곧 { $count }장 돌려받아요
tichu-chat-tribute-paid-back = { $name }에게 { $gave } 바치고 { $got } 돌려받음
tichu-chat-tribute-got = { $name }에게서 조공으로 { $got } 받음
tichu-chat-tribute-got-back = { $name }에게서 조공으로 { $got } 받고 { $gave } 돌려줌

## Calls and the exchange. A label of the last row may have only a quarter of its width.

tichu-chat-grand = 📣 라지 티츄…
tichu-chat-tichu = 📣 티츄…
tichu-chat-no-call = 선언 취소
tichu-chat-called = 📣 스몰 티츄를 선언했어요
tichu-chat-give-ready = 이대로 줄까요? 바꾸려면 그 카드를 다시 누르세요.
tichu-chat-give = 주기 ({ $picked }/{ $count })
tichu-chat-clear = 모두 빼기

## A turn

tichu-chat-not-your-turn = 다른 사람 차례예요.
tichu-chat-last-chance = 모두 패스했어요. 폭탄을 낼 마지막 기회예요!
tichu-chat-more = 모든 조합
tichu-chat-pick = 직접 선택
tichu-chat-back = { step-back }
tichu-chat-picking = 낼 카드를 누르세요.
tichu-chat-none-picked = 아직 고른 카드가 없어요
tichu-chat-play-picked = 고른 카드로 확정
tichu-chat-confirm = 선택: { $move }
tichu-chat-is-bomb = 이 카드들은 폭탄이에요.
tichu-chat-then-play = 고른 뒤 “{ tichu-play }”를 누르세요.
tichu-chat-sent-at-time-out = 시간이 다 되면 고른 대로 내요.
tichu-chat-already-played = 이미 냈어요.
tichu-chat-nothing-to-confirm = 지금은 확인을 기다리는 수가 없어요.
tichu-chat-kind-single = 싱글
tichu-chat-kind-pair = 페어
tichu-chat-kind-triple = 트리플
tichu-chat-kind-house = 풀하우스
tichu-chat-kind-pairs = 연속 페어
tichu-chat-kind-straight = 스트레이트
tichu-chat-kind-bomb = 폭탄

## Passing and bombing in advance

tichu-chat-rejoin = 패스 취소
tichu-chat-sitting-out = 이번 트릭은 끝까지 대신 패스할게요.
tichu-chat-auto-on = { tichu-auto-pass } ✓
tichu-chat-offer = 앞으로 낼 카드가 없을 때는 대신 패스할까요?
tichu-chat-offer-hidden = 잠깐 뜸을 들여서 티가 나지 않아요.
tichu-chat-offer-shows = 몇 초 만에 패스해서, 느긋한 게임에서는 티가 날 수 있어요.
tichu-chat-offer-yes = 네, 자동으로
tichu-chat-offer-no = 아니요, 직접
tichu-chat-auto-set-yes = 자동 패스를 켰어요. 낼 카드가 없으면 대신 패스할게요.
tichu-chat-auto-set-no = 자동 패스를 껐어요. 매번 물어볼게요.
tichu-chat-unset-bomb = ✓ 폭탄 예약됨 · 누르면 취소
tichu-chat-bomb-set = 상대가 이 트릭을 가져가기 직전에 { JOSA($bomb, "을") } 대신 낼게요.

## Typing

tichu-chat-unread = 어떤 카드인지 모르겠어요. 88, 3-7, 봉황 8, 패스처럼 입력해 주세요.
tichu-chat-too-few = 손에 { JOSA($card, "이") } 모자라요.
tichu-chat-give-whom = 누구에게 어느 카드를 줄지 모르겠어요. 이름 뒤에 카드를 한 장씩 적고 쉼표로 나눠 주세요.
tichu-chat-phoenix-alone = 봉황을 한 장만 내면 숫자를 고를 수 없고, 앞 카드보다 0.5 높아요. 그렇게 내려면 “봉황”이라고만 입력해 주세요.
tichu-chat-wish-unread = 소원은 2부터 A까지 숫자 하나예요.
tichu-chat-no-bomb = 지금 낼 수 있는 폭탄이 없어요.
tichu-chat-no-such-bomb = 손에 그런 폭탄은 없어요.
tichu-chat-no-grand = 라지 티츄는 나머지 카드를 받기 전에만 선언할 수 있어요.
tichu-chat-no-tichu = 티츄는 라운드에 한 번, 첫 카드를 내기 전이고 아무도 나가지 않았을 때만 선언할 수 있어요.
tichu-chat-draw-first = 먼저 라지 티츄를 선언할지 정해 주세요. “네”나 “아니요”로 답하면 돼요.
tichu-chat-give-first = 먼저 줄 카드를 골라 주세요. 카드를 누르거나 순서대로 입력하면 돼요.
tichu-chat-gift-first = 먼저 용으로 딴 트릭을 누구에게 줄지 골라 주세요.

## A round's sum

tichu-chat-order-out = 나간 순서: { $names }
tichu-chat-sum-cards = 딴 트릭 { $points }
tichu-chat-sum-hand = { tichu-whose } 남은 카드 { $points }
tichu-chat-sum-tricks = { tichu-whose } 트릭 { $points }
tichu-chat-sum-sweep = { $size ->
    [2] 원투
   *[other] 1·2·3등 독식
} { $points }
tichu-chat-sum-made = { JOSA($name, "의") } { $call } 성공 { $points }
tichu-chat-sum-failed = { JOSA($name, "의") } { $call } 실패 { $points }
