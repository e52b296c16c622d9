# Why a move is better, in a hint or a review. `better` and `worse` count deals out of `of`.

tichu-why-whose = { $me ->
    [1] 내
   *[0] { $who }의
}
tichu-why-goes = { $me ->
    [1] 내가
   *[0] { JOSA($who, "이") }
}
tichu-why-often = { $of }번 중 { $better }번
tichu-why-against = (다른 수는 { $worse }번)
tichu-why-victory = { $seats ->
    [6] 원투쓰리
   *[other] 원투
}

## The largest part of the gap between two moves

tichu-why-call-made = 이렇게 하면 { tichu-why-whose } 티츄가 { tichu-why-often } 성공해요{ tichu-why-against }.
tichu-why-call-fails = 이렇게 하면 { tichu-why-whose } 티츄가 { tichu-why-often } 실패해요{ tichu-why-against }.
tichu-why-call-pays = 부르면 { tichu-why-goes } { tichu-why-often } 1등으로 나가요.
tichu-why-call-too-bold = 불러도 { tichu-why-goes } 1등으로 나가는 건 { tichu-why-often }이라, 점수를 걸기에는 부족해요.
tichu-why-later-call-made = 이렇게 하면 { tichu-why-often } { tichu-why-goes } 나중에 티츄를 불러 성공해요{ tichu-why-against }.
tichu-why-later-call-fails = 이렇게 하면 { tichu-why-often } { tichu-why-goes } 나중에 티츄를 불렀다가 실패해요{ tichu-why-against }.
tichu-why-sweep = 이렇게 하면 { $me ->
    [1] 우리
   *[0] { $who }
} 팀이 { tichu-why-often } { tichu-why-victory }를 해요{ tichu-why-against }.
tichu-why-rivals-sweep = 이렇게 하면 상대 팀에 { tichu-why-victory }를 내주는 건 { tichu-why-often }이에요{ tichu-why-against }.
tichu-why-cards = 이렇게 하면 카드 점수에서 약 { $points }점 이득이에요.
tichu-why-cards-and-last = 이렇게 하면 카드 점수에서 약 { $points }점 이득이고, { tichu-why-often } 상대가 꼴찌예요{ tichu-why-against }.
tichu-why-no-one-cause = 차이가 나는 뚜렷한 이유 하나를 찾지는 못했어요.

## Where no move is clearly ahead

tichu-why-call-outlook = 이렇게 하면 { tichu-why-whose } 티츄가 { tichu-why-often } 성공해요.
tichu-why-first = 이렇게 하면 { tichu-why-goes } { tichu-why-often } 1등으로 나가요.
tichu-why-not-last = 이렇게 하면 { tichu-why-goes } { tichu-why-often } 라운드가 끝나기 전에 손을 털어요.
tichu-why-must-pass = 이길 수 있는 카드가 없어요.
tichu-why-must-play = 지금은 이것만 낼 수 있어요.
