hint-runner-up = { $gap ->
    [0] 차선(뚜렷한 차이 없음): { $move }
   *[other] 차선(약 { $gap }점 손해): { $move }
  }
hint-runner-up-ahead = 정석은 아니지만 약 { $gap }점 이득: { $move }
hint-failed = 힌트를 계산하지 못했어요. 다시 눌러 주세요.
hint-slow = 아직 힌트를 계산하고 있어요. 잠시 후 💡를 다시 눌러 주세요.
hint-then = { $move } 후 { $then }
