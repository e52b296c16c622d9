move-unreadable = “{ $text }” is not a move; write a seat, a verb and its arguments
game-unknown = There is no game “{ $game }”; the games are { $allowed }
option-absent = This variant has no option “{ $option }”; it has { $allowed }
option-value = The option “{ $option }” cannot be “{ $value }”; it takes { $allowed }
seats-wrong = This game takes { $least }–{ $most } players, not { $seats }
seats-wrong-exactly = This game takes { $least } players, not { $seats }
