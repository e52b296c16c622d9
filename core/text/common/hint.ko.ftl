hint-failed = 힌트를 계산하지 못했어요. 다시 눌러 주세요.
