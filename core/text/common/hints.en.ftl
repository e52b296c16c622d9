hint-runner-up = { $gap ->
    [0] Next best, and too close to tell apart: { $move }
    [one] Next best, about 1 point worse: { $move }
   *[other] Next best, about { $gap } points worse: { $move }
  }
hint-runner-up-ahead = { $gap ->
    [one] Less usual, though about 1 point better: { $move }
   *[other] Less usual, though about { $gap } points better: { $move }
  }
hint-failed = The hint could not be worked out. Please ask again.
hint-slow = I am still working the hint out. Tap 💡 again in a moment.
hint-then = { $move }. { $then }
