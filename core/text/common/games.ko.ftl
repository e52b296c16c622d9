move-unreadable = “{ $text }”: 수를 읽을 수 없어요. 자리, 동작, 내용 순서로 적어 주세요
game-unknown = “{ $game }” 게임은 없어요. 있는 게임: { $allowed }
option-absent = 이 변형 규칙에는 “{ $option }” 옵션이 없어요. 있는 옵션: { $allowed }
option-value = “{ $option }” 옵션에 “{ $value }” 값은 쓸 수 없어요. 쓸 수 있는 값: { $allowed }
seats-wrong = 이 게임은 { $seats }명이 아니라 { $least }–{ $most }명이 해요
seats-wrong-exactly = 이 게임은 { $seats }명이 아니라 { $least }명이 해요
