kuhhandel_sheet-name = { kuhhandel-name } 점수표
kuhhandel_sheet-icon = { tichu_sheet-icon }
kuhhandel_sheet-page-log = 입력 내역 전체
kuhhandel_sheet-app-panel-scores = { page-scores }

kuhhandel_sheet-entering = 누가 어떤 세트를 모았나요?
kuhhandel_sheet-correcting = 세트 고치기
kuhhandel_sheet-ask = { $name }님의 세트를 누른 뒤 다음 사람을 골라 주세요. 남은 세트: { $left }

kuhhandel_sheet-line = 세트 점수: { $points }
kuhhandel_sheet-corrected = 세트를 고쳤어요: { $points }
kuhhandel_sheet-struck = 적은 세트를 삭제했어요

kuhhandel_sheet-seats = { $seats }명의 세트를 “/”로 나눠 적어 주세요. 지금은 { $given }명이에요
kuhhandel_sheet-animal = “{ $word }”라는 동물은 없어요. 동물: { $allowed }
kuhhandel_sheet-twice = { $animal } 세트는 하나뿐이에요.
kuhhandel_sheet-unowned = 모든 세트가 완성돼야 게임이 끝나니, { $animal } 세트도 주인이 있어야 해요.
