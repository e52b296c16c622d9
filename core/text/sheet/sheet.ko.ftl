command-score = 실물 카드 게임 점수 적기
command-guest = 텔레그램이 없는 사람을 점수표에 이름으로 넣기
button-score = 📝 실물 카드 점수표
sheet-which-game = 어떤 게임의 점수를 적을까요?
sheet-game-unknown = “{ $word }” 점수표는 없어요. /score 만 보내면 게임을 고를 수 있어요.

## Who is on it

sheet-lobby = 실물 카드용 점수표예요. 같이 치는 사람은 참가해 주세요.
sheet-lobby-guests = 텔레그램이 없는 사람은 이렇게 넣어요: { $command } 철수, 영희
sheet-guest = 손님
sheet-guest-name = 손님 { $number }
sheet-start-filled = 손님 { $missing }명 넣고 시작
button-add-guest = + 손님
button-remove-guest = − 손님
sheet-guests-only = 손님은 점수표에만 넣을 수 있어요. /score 로 열어 주세요.
sheet-guest-unnamed = 명령어 뒤에 손님 이름을 적어 주세요. 예: /guest 철수, 영희
sheet-guests-named = 이름 없는 손님이 없고, 지금은 자리를 늘릴 수 없어요.

## The form

sheet-empty = 아직 적은 점수가 없어요.
sheet-target = { $target }점 내기예요.
sheet-earlier = 앞의 { $count }라운드는 기록에서 볼 수 있어요.
sheet-enter = 📝 점수 적기
sheet-save = ✅ 저장
sheet-clear = ↩️ 취소
sheet-correct = ✏️ 고치기
sheet-ready = 맞으면 저장을 눌러 주세요.
sheet-same = ⚠️ 똑같은 결과가 { $round }라운드에 이미 적혀 있어요.
sheet-repeat = 또 똑같이 나왔어요
sheet-which-round = 몇 라운드를 고칠까요?
sheet-strike-round = 🗑 { $round }라운드 삭제
sheet-strike = 🗑 삭제
sheet-strike-ready = 삭제를 누르면 점수표에서 빠져요.
sheet-changed = 입력한 내용이 방금 바뀌었어요. 확인하고 다시 눌러 주세요.
sheet-too-many-picks = 너무 여러 번 바꿨어요. 취소를 누르고 다시 입력해 주세요.
sheet-typed = 점수표는 버튼으로 입력해요.
closed-entry-passed = 방금 다른 사람이 점수를 적었어요. 점수표부터 확인해 주세요.

## What was written

sheet-line = { $round }라운드: { $points }
sheet-corrected = { $round }라운드를 고쳤어요: { $points }
sheet-struck = { $round }라운드를 삭제했어요

## The end

sheet-unconfirmed = { $names }님이 확인하면 결과가 확정돼요. 하루 동안 아무도 고치지 않아도 그대로 확정돼요.
sheet-unconfirmed-evening = { $names }님이 확인하면 결과가 확정돼요. 10분 동안 아무도 고치지 않아도 그대로 확정돼요.
sheet-or = {"님이나 "}
button-confirm = ✅ 결과 확정
sheet-not-over = 게임이 아직 끝나지 않아서 확정할 결과가 없어요.
sheet-confirm-stale = 그사이 점수표가 바뀌었어요. 다시 확인해 주세요.
sheet-confirm-other = 상대편인 { $names }님이 확정해야 해요.
sheet-no-conceding = 편이 셋 이상이면 기권으로는 순위를 알 수 없어요. 결과를 적거나 /end 로 끝내 주세요.

## What the rules refuse

sheet-over = 이미 승부가 나서 라운드를 더 적을 수 없어요. 잘못 적은 점수는 고칠 수 있어요.
sheet-no-such-round = 점수표에 “{ $word }” 라운드는 없어요.
sheet-ends-sooner = 그러면 { $round }라운드에서 게임이 끝나요. 그 뒤의 라운드를 먼저 삭제해 주세요.
sheet-move-unknown = “{ $text }”: 점수표에 없는 수예요. “* { $verb } …”, “* correct N …”, “* strike N” 중 하나로 적어 주세요
